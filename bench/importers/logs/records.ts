import { type Located, parseJson, partOf } from "../document.js";
import { chatGptLogs, isChatGpt } from "./chatgpt.js";
import { debateLogs, isDebate, isDebateStep } from "./debate.js";
import type { Log, LogOptions } from "./log.js";
import { isOpenWebUi, openWebUiLogs } from "./open-webui.js";
import { holdsMessages, isMessage } from "./own-format.js";
import { isShareGpt, isShareGptMessage, shareGptLogs } from "./share-gpt.js";
import { isSillyTavern, isSillyTavernHeader, isSillyTavernMessage, sillyTavernLogs } from "./silly-tavern.js";
import { isTelegram, telegramLogs } from "./telegram.js";

interface Format {
  matches(value: unknown): boolean;
  read(record: Located, options: LogOptions): Log[];
}

/** Tried before driftbench's own format, since several of them have `messages` too. */
const FORMATS: readonly Format[] = [
  { matches: isChatGpt, read: chatGptLogs },
  { matches: isOpenWebUi, read: openWebUiLogs },
  { matches: isTelegram, read: telegramLogs },
  { matches: isShareGpt, read: shareGptLogs },
  { matches: isSillyTavern, read: sillyTavernLogs },
  { matches: isDebate, read: debateLogs },
];

/** One item of a conversation, as opposed to a whole one. */
function isPiece(value: unknown): boolean {
  return [isMessage, isShareGptMessage, isSillyTavernMessage, isSillyTavernHeader, isDebateStep].some((is) =>
    is(value),
  );
}

/** The logs in a record of a foreign format. */
export function foreignLogs(record: Located, options: LogOptions): Log[] | undefined {
  return FORMATS.find(({ matches }) => matches(record.value))?.read(record, options);
}

export function isConversation({ value }: Located): boolean {
  return holdsMessages(value) || FORMATS.some(({ matches }) => matches(value));
}

/** The conversations of a document that holds one or a list. */
export function* recordsIn(document: Located): Generator<Located> {
  const { value } = document;
  if (value === null) return;
  if (!Array.isArray(value) || isPiece(value[0])) yield document;
  else for (const [index, item] of value.entries()) yield partOf(document, index, item);
}

function joined(pieces: readonly Located[], file: string): Located {
  return {
    value: pieces.map(({ value }) => value),
    placeOf: ([index = 0]) => pieces[Number(index)]?.placeOf([]) ?? { file },
  };
}

/** JSON Lines holds a conversation a line, which streams, or a message a line. */
export function* lineRecords(lines: Iterable<string>, file: string): Generator<Located> {
  let pieces: Located[] = [];
  let line = 0;
  for (const written of lines) {
    line++;
    // Trimming also takes the byte-order marks that joined files leave inside.
    const text = written.trim();
    if (text === "") continue;
    const record = parseJson(text, file, line);
    if (isSillyTavernHeader(record.value) && pieces.length > 0) {
      yield joined(pieces, file);
      pieces = [];
    }
    if (isPiece(record.value)) pieces.push(record);
    else yield* recordsIn(record);
  }
  if (pieces.length > 0) yield joined(pieces, file);
}
