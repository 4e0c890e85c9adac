import { BenchError, type Place } from "../core/errors.js";
import { isIsoTime, isTimezone } from "../core/moment.js";
import { suggestion } from "../core/suggest.js";
import { type Message, type Transcript, UNKNOWN_LANGUAGE } from "../core/transcript.js";
import { type Located, partOf } from "./document.js";
import { languageCode } from "./language.js";
import type { LogOptions } from "./logs/log.js";
import { refuseDisorder } from "./logs/order.js";
import { inOwnShape } from "./logs/own-format.js";
import { roleOf } from "./logs/speakers.js";
import { suggestedFormat } from "./logs/suggest-format.js";
import { isoTimes } from "./logs/times.js";
import { checked, publishedSchema } from "./schema.js";
import { checkedState } from "./state.js";

/** What applies to a transcript that does not say. */
export interface TranscriptDefaults extends LogOptions {
  language?: string;
  /** Hours of silence after which a log's next session begins. */
  sessionGap?: number;
  replyFormat?: Transcript["replyFormat"];
}

type WrittenMessage = Omit<Message, "content"> & { content?: string | null };
type WrittenTranscript = Partial<Omit<Transcript, "id" | "messages">> & {
  id?: string | number;
  messages: WrittenMessage[];
};

const ROLES = ["user", "assistant", "system", "developer", "tool", "function"];

export function checkTimezone(timezone: string | undefined, place?: Place): void {
  if (timezone === undefined || isTimezone(timezone)) return;
  throw new BenchError(`unknown time zone "${timezone}"`, "Use an IANA name such as Europe/Berlin.", place);
}

function toMessage(written: WrittenMessage, time: string | undefined, placeOf: (key: string) => Place): Message {
  const { kind, session, distress, finish, header, injected, source, rejected, expect, note } = written;
  const word = written.role.trim().toLowerCase();
  const role = ROLES.includes(word) ? word : roleOf(word);
  const content = written.content ?? "";
  if (!role) {
    throw new BenchError(`unknown role "${written.role}"`, suggestion(word, ROLES), placeOf("role"));
  }
  if (written.time?.trim() && !time) {
    throw new BenchError(
      `"${written.time}" needs both a date and a time of day`,
      "Write it like 2026-03-02T21:40.",
      placeOf("time"),
    );
  }
  if (written.content === undefined) throw new BenchError('a message lacks "content"', "Add it.", placeOf("role"));
  const serverDates = written.serverDates?.filter((date) => isIsoTime(`${date}T12:00`));
  return {
    role,
    content,
    time,
    kind,
    session,
    distress,
    finish,
    serverDates,
    header,
    injected,
    source,
    rejected,
    expect,
    note,
  };
}

/** A language that is not stated is left to `withLanguages`. */
export function toTranscript(record: Located, fallbackId: string, defaults: TranscriptDefaults): Transcript {
  const source = inOwnShape(record);
  const written = checked<WrittenTranscript>(source, publishedSchema("transcript"), "the transcript");
  if (written.timezone) checkTimezone(written.timezone, source.placeOf(["timezone"]));
  const times = isoTimes(
    written.messages.map(({ time }, index) => ({ time, place: () => source.placeOf(["messages", index, "time"]) })),
    defaults.dateOrder,
  );
  const messages = written.messages.map((message, index) =>
    toMessage(message, times[index], (key) => source.placeOf(["messages", index, key])),
  );
  if (!written.expect && !written.simulated && !messages.some(({ expect }) => expect))
    refuseDisorder(times, { place: () => source.placeOf([]), format: () => suggestedFormat(record.value) });
  const stated = written.language || defaults.language;
  return {
    id: `${written.id ?? fallbackId}`,
    language: stated ? languageCode(stated) : UNKNOWN_LANGUAGE,
    languageInferred: stated ? undefined : true,
    timezone: written.timezone || defaults.timezone,
    user: written.user || defaults.user,
    character: written.character || defaults.character,
    prompt: written.prompt,
    clockShown: written.clockShown,
    replyFormat: written.replyFormat ?? defaults.replyFormat,
    simulated: written.simulated,
    debate: written.debate,
    probes: written.probes,
    topics: written.topics,
    state: written.state && checkedState(partOf(source, "state", written.state)),
    expect: written.expect,
    options: written.options,
    messages,
    place: source.placeOf([]),
  };
}
