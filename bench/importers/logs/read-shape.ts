import { groupBy, unique } from "../../core/collections.js";
import { BenchError, type Place } from "../../core/errors.js";
import { isRecord, type Located } from "../document.js";
import { activeBranch, linkedBranch } from "./active-branch.js";
import { apiRole, callsTool, hasAttachment, isToolItem, type Said, saidIn, storedParts } from "./content.js";
import { type Entry, fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import type { LogCondition, LogPath, Rule, Shape } from "./log-format.js";
import { byTime } from "./order.js";
import { decoded, type Item, itemsAt, itemsOf, meets, stringAt, valueAt } from "./paths.js";
import { findSpeaker, namesOf, roleOf } from "./speakers.js";
import { offsetBetween, provenOrder, timeOf } from "./times.js";

/** One listed item: a message, or a prompt with its reply. */
interface Row {
  message: unknown;
  conversation: Record<string, unknown>;
  place(): Place;
}

function pick({ message, conversation }: Row, source: LogPath | Rule<unknown> | undefined): unknown {
  return typeof source === "function" ? source(fieldsOf(message), conversation) : valueAt(message, source);
}

function is({ message, conversation }: Row, test: LogCondition | Rule<boolean> | undefined): boolean {
  return typeof test === "function" ? test(fieldsOf(message), conversation) : meets(message, test);
}

export function conversationsIn(record: Located, { conversations, messages }: Shape): Item[] | undefined {
  if (conversations) return itemsAt(record, conversations);
  return messages ? itemsOf(record) : [record];
}

export function messagesIn(conversation: Item, { messages }: Shape): Item[] | undefined {
  return messages ? itemsAt(conversation, messages) : itemsOf(conversation);
}

function roleIn(row: Row, shape: Shape, word: string | undefined): string | undefined {
  if (isToolItem(row.message)) return "tool";
  const marked = (["system", "assistant", "user"] as const).find((role) => is(row, shape[role]));
  if (marked || is(row, shape.bot)) return marked ?? "assistant";
  const stated = roleOf(word ?? "");
  if (stated === "system" || stated === "tool" || !shape.user === !shape.assistant) return stated;
  return shape.user ? "assistant" : "user";
}

const named = (path: LogPath | undefined): string => `${[path].flat()[0]}`;

/** The message, and each set of keys on the way to its text. */
function holdersOf({ message }: Row, source: Shape["text"]): unknown[] {
  const paths = typeof source === "function" ? [] : [source ?? []].flat();
  const above = paths.flatMap((path) => path.split(".").map((_, end, keys) => keys.slice(0, end).join(".")));
  return [message, ...above.flatMap((path) => decoded(valueAt(message, path)))];
}

function wordsIn(
  row: Row,
  shape: Shape,
  source: Shape["text"],
  isRead: boolean,
): Pick<Entry, "text" | "wordless"> & Said {
  const written = shape.hasStoredParts ? storedParts(pick(row, source)) : pick(row, source);
  const said = saidIn(typeof written === "number" ? `${written}` : (written ?? ""), shape.joiner);
  const text = shape.strip ? (said?.text ?? "").replace(shape.strip, "") : (said?.text ?? "");
  if (text.trim() !== "" || !isRead) return { text };
  const holders = holdersOf(row, source);
  if (said?.tool || holders.some(callsTool)) return { text: "", tool: true };
  const isAttached = said?.attached || is(row, shape.attachment) || holders.some(hasAttachment);
  if (said && (isAttached || said.text !== text)) return { text, wordless: true };
  if (said && written !== undefined) return { text };
  const remedy = "Add it. In a logFormat, correct the path, or name such messages under skip or attachment.";
  throw new BenchError(
    `this message has no text${typeof source === "function" ? "" : ` under "${named(source)}"`}`,
    remedy,
    row.place(),
  );
}

function turnOf(row: Row, shape: Shape, time: string | undefined): Entry[] {
  const { place } = row;
  const isReply = (holder: unknown): boolean => roleOf(stringOf(apiRole(fieldsOf(holder))) ?? "") === "assistant";
  const listed = listOf(decoded(pick(row, shape.prompt))).flat();
  if (listed.length > 1 && [...listed, ...holdersOf(row, shape.prompt).slice(1)].some(isReply)) {
    const remedy = 'Log each call as { "request": { "messages": … }, "response": … }, which needs no logFormat.';
    throw new BenchError("logFormat.prompt holds a whole history, and not just the user's text", remedy, place());
  }
  const asked = pick(row, shape.prompt) === undefined ? undefined : wordsIn(row, shape, shape.prompt, true);
  const { tool, ...answer } = wordsIn(row, shape, shape.reply, true);
  const answered = timeOf(pick(row, shape.replyTime)) && timeOf(pick(row, shape.replyTime), pick(row, shape.date));
  const reply = { ...answer, role: tool ? "tool" : "assistant", time: answered ?? time, place };
  return asked?.text ? [{ role: "user", text: asked.text, time, place }, reply] : [reply];
}

function entriesOf(row: Row, shape: Shape, { timezone }: LogOptions): Entry[] {
  const local = timeOf(pick(row, shape.time), pick(row, shape.date));
  const utc = shape.utc?.isSame ? timeOf(pick(row, shape.utc.time)) : undefined;
  // The local time is the exporting computer's, which a named zone overrules.
  const time = timezone ? (utc ?? local) : (local ?? utc);
  if (shape.reply) return turnOf(row, shape, time);
  const [name, word] = [shape.speaker, shape.role].map((source) => stringOf(pick(row, source)));
  const speaker = name ?? word;
  const role = roleIn(row, shape, word ?? name);
  if (!role && !speaker) {
    const cause = `this ${shape.messages ? "message" : "row"} has no speaker`;
    throw new BenchError(cause, "Fill it in, or remove it.", row.place());
  }
  const { tool, text, wordless } = wordsIn(row, shape, shape.text, role !== "tool");
  const { expect } = fieldsOf(row.message);
  return [
    {
      speaker,
      role: tool ? "tool" : role,
      text,
      wordless,
      time,
      expect: isRecord(expect) ? expect : undefined,
      place: row.place,
    },
  ];
}

export function withoutThinking(entry: Entry, thinking: RegExp | undefined): Entry {
  const text = thinking && entry.role === "assistant" ? entry.text.replace(thinking, "") : entry.text;
  return text === entry.text ? entry : { ...entry, text: text.trim() };
}

function counted(rows: Row[], { counter }: Shape): Row[] {
  const countOf = ({ message }: Row): number => Number(stringAt(message, counter));
  return counter && !rows.map(countOf).includes(Number.NaN) ? rows.toSorted((a, b) => countOf(a) - countOf(b)) : rows;
}

function rowsIn(conversation: Item, shape: Shape): Row[] {
  const listed = messagesIn(conversation, shape);
  if (!listed)
    throw new BenchError(`this conversation lacks "${named(shape.messages)}"`, "Add it.", conversation.placeOf([]));
  const fields = fieldsOf(conversation.value);
  return (shape.tree ? activeBranch(listed, conversation, shape.tree) : listed).map(({ value, placeOf }, index) => ({
    message: shape.message ? shape.message(value, fields, index) : value,
    conversation: fields,
    place: () => placeOf([]),
  }));
}

function groupsOf(rows: readonly Row[], shape: Shape): [id: string, rows: Row[]][] {
  let id = "";
  return [
    ...groupBy(rows, (row) => {
      const written = pick(row, shape.groupBy);
      // A spreadsheet's merged cells leave the id on a conversation's first row only.
      if (written !== "") id = stringOf(written) ?? "";
      return id;
    }),
  ];
}

function onShow(rows: Row[], conversation: Item, shape: Shape): Row[] {
  if (shape.tree || !rows.some(({ message }) => Object.keys(fieldsOf(message)).some((key) => /^parent/i.test(key))))
    return rows;
  const nodes = rows.map((row) => ({
    row,
    value: row.message,
    placeOf: row.place,
    side: JSON.stringify([pick(row, shape.role ?? shape.speaker), is(row, shape.user), is(row, shape.assistant)]),
    isSkipped: is(row, shape.skip),
  }));
  return linkedBranch(nodes, conversation, Boolean(shape.messages ?? shape.groupBy)).map(({ row }) => row);
}

/** What only the whole conversation shows about its speakers. */
function settleSpeakers(rows: readonly Row[], entries: readonly Entry[][], shape: Shape): void {
  const replies = rows.flatMap((row, index) => {
    const [entry] = entries[index] ?? [];
    return entry?.role === "assistant" ? { row, entry, id: stringAt(row.message, shape.speakerId) } : [];
  });
  if (unique(replies.flatMap(({ id }) => id ?? [])).length > 1)
    for (const { entry, id } of replies) entry.speaker ??= id;
  // Beside a bot's account, "Ai" or "Model" is a person's name.
  const namesakes = shape.bot ? replies.filter(({ row }) => !is(row, shape.bot)) : [];
  if (namesakes.length === 0 || namesakes.length === replies.length) return;
  for (const { entry } of namesakes) entry.role = "user";
  for (const entry of entries.flat()) entry.role ??= "user";
}

function withBots(logs: readonly Log[], { character }: LogOptions, place: Place): Log[] {
  const chosen = logs.filter(({ entries }) =>
    character
      ? findSpeaker(character, namesOf(entries.map(({ speaker }) => speaker)))
      : entries.some(({ role }) => role === "assistant"),
  );
  if (chosen.length > 0) return chosen;
  const cause = `no chat in this export is with ${character ? `"${character}"` : "a bot"}`;
  throw new BenchError(cause, "Pass --character with the name that the app shows.", place);
}

/** The one reader of every log that is a list of messages somewhere. */
export function readShape(record: Located, shape: Shape, options: LogOptions): Log[] {
  const chats = (conversationsIn(record, shape) ?? []).flatMap((conversation) =>
    groupsOf(rowsIn(conversation, shape), shape).map(([group, all]) => {
      const rows = onShow(counted(all, shape), conversation, shape).filter((row) => !is(row, shape.skip));
      const entries = rows.map((row) =>
        entriesOf(row, shape, options).map((one) => withoutThinking(one, shape.thinking)),
      );
      if (shape.bot || shape.speakerId) settleSpeakers(rows, entries, shape);
      return { conversation, group, all, entries };
    }),
  );
  const dateOrder = shape.order === "time" ? provenOrder(chats.flatMap(({ entries }) => entries.flat())) : undefined;
  const logs = chats.map(({ conversation, group, all, entries }): Log => {
    const isFlat = Array.isArray(conversation.value) || Boolean(shape.groupBy);
    const stated = (path: LogPath | undefined): string | undefined =>
      stringAt(fieldsOf(conversation.value), path) ??
      (path && isFlat ? all.map(({ message }) => stringAt(message, path)).find(Boolean) : undefined);
    const { utc } = shape;
    const offset = utc && offsetBetween(all.map((row) => [pick(row, shape.time), pick(row, utc.time)]));
    const listed = shape.order === "newest-first" ? entries.toReversed() : entries;
    return {
      id: group || (stringAt(fieldsOf(conversation.value), shape.id) ?? conversation.key),
      language: stated(shape.language),
      timezone: stated(shape.timezone) ?? options.timezone ?? offset,
      entries: (shape.order === "time" ? byTime(listed, dateOrder ?? options.dateOrder) : listed).flat(),
      place: () => (isFlat ? all[0]?.place() : undefined) ?? conversation.placeOf([]),
    };
  });
  return shape.isAccount ? withBots(logs, options, record.placeOf([])) : logs;
}
