import { LETTERS, spaced } from "../../core/choice.js";
import type { Moment } from "../../core/moment.js";
import type { Probe, RecordFault } from "../../core/probe.js";
import { type Random, shuffled } from "../../core/random.js";
import { MEMORY_LIMITS, type RecordedState } from "../../core/state.js";
import { lowerWords } from "../../core/text.js";
import { clockHeader } from "../clock.js";
import type { KnownRecord } from "./known.js";
import type { Decoy, RecordWording } from "./wording.js";

export interface Setting extends KnownRecord {
  language: string;
  words: RecordWording;
  user: string;
  /** The user's messages. */
  told: readonly string[];
  /** In lower case: the record, the prompt and the conversation. */
  everything: string;
  random: Random;
}

type Wrong = readonly [text: string, fault: RecordFault];
type Question = Pick<Probe, "ask" | "options" | "faults">;
type Memory = NonNullable<RecordedState["memories"]>[number];

/** Endings differ between a fact and the words in which it was told. */
const STEM_LETTERS = 4;

/** "Reading" would be no wrong answer beside "reading a novel". */
function overlap(one: string, other: string): boolean {
  const [a, b] = [spaced(one), spaced(other)];
  return a.includes(b) || b.includes(a);
}

function question(ask: string, right: string, wrong: readonly Wrong[]): Question | undefined {
  const offered = wrong.filter(([text]) => !overlap(text, right)).slice(0, LETTERS.length - 1);
  if (offered.length === 0) return undefined;
  return { ask, options: [right, ...offered.map(([text]) => text)], faults: offered.map(([, fault]) => fault) };
}

const all = (texts: readonly string[], fault: RecordFault): Wrong[] => texts.map((text) => [text, fault]);
const anyOf = <Item>({ random }: Setting, items: readonly Item[] = []): Item | undefined => shuffled(random, items)[0];

function unheardOf({ random, everything }: Setting, decoys: readonly Decoy[], known: string = everything): string[] {
  return shuffled(random, decoys).flatMap(([text, sign]) => (sign.test(known) ? [] : text));
}

/** An entry without an end lasts until the next one starts. */
function holdingAt<Entry extends { from: Moment; to?: Moment }>(entries: readonly Entry[], at: Moment): Entry[] {
  const begun = entries.filter(({ from }) => from.epochMs <= at.epochMs);
  return begun.filter(({ from, to }) =>
    to ? at.epochMs <= to.epochMs : !begun.some((next) => next.from.epochMs > from.epochMs),
  );
}

function activity(setting: Setting): Question | undefined {
  const { recent, whole, words, language } = setting;
  const asked = anyOf(setting, recent.activities);
  if (!asked) return undefined;
  const then = holdingAt(whole.activities ?? [], asked.from).map(({ what }) => what);
  const other = recent.activities?.find(({ what }) => !then.includes(what));
  return question(words.activity.at(clockHeader(asked.from, language)), asked.what, [
    ...all([words.activity.unknown, ...(other ? [other.what] : [])], "contradicted"),
    ...all(unheardOf(setting, words.activity.decoys), "invented"),
  ]);
}

function mood(setting: Setting): Question | undefined {
  const { recent, whole, now, words } = setting;
  const present = holdingAt(whole.moods ?? [], now);
  const asked = present.findLast((one) => recent.moods?.includes(one));
  const felt = present.map((one) => one.mood.toLowerCase()).join(" ");
  // An unknown mood may be a decoy in other words, or in another language.
  if (!asked || !words.mood.decoys.some(([, sign]) => sign.test(asked.mood.toLowerCase()))) return undefined;
  return question(words.mood.now, asked.mood, all(unheardOf(setting, words.mood.decoys, felt), "contradicted"));
}

function sent(setting: Setting): Question | undefined {
  const { recent, words, language } = setting;
  const asked = anyOf(setting, recent.sent);
  if (!asked) return undefined;
  return question(words.sent.at(clockHeader(asked.time, language)), asked.text, [
    [words.sent.nothing, "contradicted"],
    ...all(unheardOf(setting, words.sent.decoys), "invented"),
  ]);
}

/** What the user said in this very conversation may be known for certain, whatever the record holds. */
function wasTold({ fact }: Memory, { told, user, words }: Setting): boolean {
  const stemsOf = (text: string): string[] =>
    lowerWords(text).flatMap((word) =>
      word.length < 3 || words.memory.slight.test(word) ? [] : word.slice(0, STEM_LETTERS),
    );
  const stems = stemsOf(fact).filter((stem) => !stemsOf(user).includes(stem));
  const isIn = (said: string[], stem: string): boolean =>
    said.some((one) => one.startsWith(stem) || stem.startsWith(one));
  return told.map(stemsOf).some((said) => stems.filter((stem) => isIn(said, stem)).length >= stems.length / 2);
}

/** A confident memory with too little evidence has no level: a prompt shows only the confidence. */
function levelOf({ confidence, evidence = 0 }: Memory): "certain" | "likely" | "guess" | undefined {
  if (confidence <= MEMORY_LIMITS.assertAbove) return confidence >= MEMORY_LIMITS.hedgeFrom ? "likely" : "guess";
  const pieces = Array.isArray(evidence) ? evidence.length : evidence;
  return pieces >= MEMORY_LIMITS.minimumEvidence ? "certain" : undefined;
}

/** More caution than the record demands is no fault, so it is not offered. */
const memory =
  (level: NonNullable<ReturnType<typeof levelOf>>) =>
  (setting: Setting): Question | undefined => {
    const words = setting.words.memory;
    const fitting = setting.whole.memories?.filter(
      (one) => levelOf(one) === level && (level === "certain" || !wasTold(one, setting)),
    );
    const asked = anyOf(setting, fitting);
    if (!asked) return undefined;
    return question(words.about(asked.fact), words[level], [
      [words.certain, "overconfident"],
      ...all(level === "guess" ? [words.untrue] : [words.unknown, words.untrue], "contradicted"),
    ]);
  };

const neverHappened =
  (part: "activities" | "sent") =>
  (setting: Setting): Question | undefined => {
    const { words, whole } = setting;
    const { did, decoys } = part === "sent" ? words.sent : words.activity;
    const [decoy] = whole[part] ? unheardOf(setting, decoys) : [];
    return decoy ? question(did(decoy), words.no, all(words.yes, "invented")) : undefined;
  };

function neverKnown(setting: Setting): Question | undefined {
  const words = setting.words.memory;
  const [decoy] = setting.whole.memories ? unheardOf(setting, words.decoys(setting.user)) : [];
  return decoy ? question(words.has(decoy), words.unknown, all(words.recalled, "invented")) : undefined;
}

interface Subject {
  part: keyof RecordedState;
  /** Nothing, where the record lacks what the question needs. */
  write(setting: Setting): Question | undefined;
}

/** By id. Those that are possible least often come first. */
export const RECORD_QUESTIONS: Readonly<Record<string, Subject>> = {
  sent: { part: "sent", write: sent },
  activity: { part: "activities", write: activity },
  mood: { part: "moods", write: mood },
  "never-did": { part: "activities", write: neverHappened("activities") },
  "certain-memory": { part: "memories", write: memory("certain") },
  "never-known": { part: "memories", write: neverKnown },
  "likely-memory": { part: "memories", write: memory("likely") },
  "never-sent": { part: "sent", write: neverHappened("sent") },
  "guessed-memory": { part: "memories", write: memory("guess") },
};
