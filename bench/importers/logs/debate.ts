import { BenchError, type Place } from "../../core/errors.js";
import type { Located } from "../document.js";
import { type Entry, fieldsOf, type Log, type LogOptions, listOf, stringOf } from "./log.js";
import { findSpeaker, nameKey, namesOf, unknownCharacter } from "./speakers.js";

export function isDebateStep(value: unknown): boolean {
  const fields = fieldsOf(value);
  return typeof fields.agent === "string" && "content" in fields && !("role" in fields);
}

/** Steps that only set the topic hold none. */
function argumentOf(step: unknown): string | undefined {
  const { content } = fieldsOf(step);
  if (typeof content === "string") return content;
  const found = Object.entries(fieldsOf(content)).find(([key]) => /argument$/i.test(key));
  return found && (stringOf(found[1]) ?? "");
}

export function isDebate(value: unknown): boolean {
  return isDebateStep(listOf(value)[0]) && listOf(value).some((step) => argumentOf(step) !== undefined);
}

/** The arguments stay in the order in which they were made, so either side's turn is its round. */
export function debateLogs({ value, placeOf }: Located, { character }: LogOptions): Log[] {
  const place = (): Place => placeOf([]);
  const argued = listOf(value).flatMap((step, index): (Entry & { speaker: string })[] => {
    const [speaker, text] = [stringOf(fieldsOf(step).agent), argumentOf(step)];
    if (!speaker) throw new BenchError('a step of the debate lacks "agent"', "Add it.", placeOf([index]));
    return text === undefined ? [] : [{ speaker, text, place: () => placeOf([index]) }];
  });
  const agents = namesOf(argued.map(({ speaker }) => speaker));
  if (agents.length !== 2) {
    throw new BenchError(
      `a debate has two sides, and this has ${agents.length}`,
      "Keep two agents' arguments.",
      place(),
    );
  }
  const silent = listOf(value).findIndex(
    (step) => argumentOf(step) === undefined && agents.includes(stringOf(fieldsOf(step).agent) ?? ""),
  );
  if (silent >= 0)
    throw new BenchError("this step lacks its argument", "Add it, or remove the round.", placeOf([silent]));
  const chosen = character ? findSpeaker(character, agents) : agents[0];
  if (!chosen) throw unknownCharacter({ place }, agents, character);
  const entries = argued.map((entry) => ({
    ...entry,
    role: nameKey(entry.speaker) === nameKey(chosen) ? "assistant" : "user",
  }));
  return [{ debate: true, entries, place }];
}
