import type { Located } from "../document.js";
import type { Log, LogOptions } from "./log.js";
import { refuseDisorder } from "./order.js";
import { castOf, findSpeaker, namesOf, roleOf } from "./speakers.js";
import { isoTimes, provenOrder } from "./times.js";

/** A table may join several chats with no id between them, and each then starts earlier than the last ended. */
const TABLE_TOLERANCE = 1 / 3;

function checkOrder(times: readonly (string | undefined)[], { format, place }: Log, { logFormat }: LogOptions): void {
  const tolerance = format === logFormat ? 0 : TABLE_TOLERANCE;
  refuseDisorder(times, { place, format: () => format, tolerance: format && !format.order ? tolerance : undefined });
}

/** A log in driftbench's own format, or nothing for a conversation that was opened and never used. */
function toRecord(log: Log, options: LogOptions): Located | undefined {
  const { id, language, timezone, debate, entries } = log;
  const { roles, character, user } = castOf(log, options);
  const times = isoTimes(entries, options.dateOrder);
  checkOrder(times, log, options);
  const messages = entries.flatMap(({ text, wordless, expect }, index) => {
    const role = roles[index];
    // The character's picture is no empty reply. The user's stays, or the answer to it would look like outreach.
    return wordless && role !== "user" ? [] : [{ role, content: wordless ? "" : text, time: times[index], expect }];
  });
  if (messages.length === 0) return undefined;
  return { value: { id, language, timezone, debate, character, user, messages }, placeOf: () => log.place() };
}

function hasCharacter({ entries }: Log, { character }: LogOptions): boolean {
  if (entries.some(({ role, speaker = "" }) => (role ?? roleOf(speaker)) === "assistant")) return true;
  return findSpeaker(character, namesOf(entries.map(({ speaker }) => speaker))) !== undefined;
}

/** The conversations of one file settle the order of dates together, and those without the character are left out. */
export function* toRecords(logs: readonly Log[], options: LogOptions): Generator<Located> {
  const dateOrder = provenOrder(logs.flatMap(({ entries }) => entries)) ?? options.dateOrder;
  const chosen = options.character ? logs.filter((log) => hasCharacter(log, options)) : [];
  for (const log of chosen.length > 0 ? chosen : logs) {
    const record = toRecord(log, { ...options, dateOrder });
    if (record) yield record;
  }
}
