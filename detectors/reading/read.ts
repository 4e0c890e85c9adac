import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import type { Pack } from "../languages/pack.js";
import { has } from "../pattern/match.js";
import { cachedByWord } from "./cached.js";
import { type Cast, castOf } from "./names.js";
import type { Reading, Sentence } from "./reading.js";
import { type Expectation, saysI } from "./telling.js";
import { readText } from "./voices.js";

/** So far back, a message's manner of telling still shapes how the next is read. */
const REACH = 4;

interface Kept {
  cast: Cast;
  /** By what was expected of the message. */
  readings: Partial<Record<Expectation, Reading>>;
  final: Reading | undefined;
  /** The same message under another cast, as when a detector gives the user further names. */
  next: Kept | undefined;
}

const kept = new WeakMap<Utterance, Kept>();
const casts = cachedByWord((key) => {
  const [language = "", character = "", ...users] = key.split("\n");
  return castOf(users, character, packOf(language));
});

function readingOf(message: Utterance, entry: Kept, pack: Pack, expected: Expectation): Reading {
  entry.readings[expected] ??= readText(message.text, { pack, cast: entry.cast, role: message.role, expected });
  return entry.readings[expected];
}

function entryOf(message: Utterance, cast: Cast): Kept {
  const first = kept.get(message);
  for (let known = first; known; known = known.next) if (known.cast === cast) return known;
  const entry = { cast, readings: {}, final: undefined, next: first };
  kept.set(message, entry);
  return entry;
}

/** The message before stepped out of the story, and this one is one sentence or opens as talk does. */
function answersAside(message: Utterance, before: Utterance | undefined, cast: Cast, pack: Pack): boolean {
  const sentencesOf = (one: Utterance): readonly Sentence[] =>
    readingOf(one, entryOf(one, cast), pack, "chat").sentences;
  const [first, second] = sentencesOf(message);
  const talks = first?.marks === "none" && (first.mark !== "." || saysI(first) || !second);
  return talks && before !== undefined && has(sentencesOf(before)[0], pack.story.outOfCharacter);
}

/** Earlier messages count by their own look alone, so that a reading never depends on the whole history. */
function expectationOf(message: Utterance, { earlier }: ReplyContext, cast: Cast, pack: Pack): Expectation {
  const end = earlier.findLastIndex(({ index }) => index < message.index) + 1;
  if (answersAside(message, earlier[end - 1], cast, pack)) return "chat";
  if (message.role === "assistant" && cast.narrator) return "story";
  let expected: Expectation = "chat";
  for (const before of earlier.slice(Math.max(0, end - REACH), end)) {
    const { narrated, speech } = readingOf(before, entryOf(before, cast), pack, "chat");
    if (narrated && before.role === message.role) return "story";
    if (narrated || speech.some(({ marks }) => marks === "quotes")) expected = "invited";
  }
  return expected;
}

/**
 * The reply, or an earlier message, taken apart. Each is read once, whoever asks.
 * `userName` may hold several names, one a line.
 */
export function read(context: ReplyContext, message: Utterance = context.reply): Reading {
  const cast = casts(`${context.language}\n${context.characterName ?? ""}\n${context.userName ?? ""}`);
  const entry = entryOf(message, cast);
  if (entry.final) return entry.final;
  const pack = packOf(context.language);
  const alone = readingOf(message, entry, pack, "chat");
  const expected = alone.narrated ? "chat" : expectationOf(message, context, cast, pack);
  entry.final = readingOf(message, entry, pack, expected);
  return entry.final;
}

/** A text that is no message, such as a phrase from the options. */
export function readPhrase(text: string, language: string): Reading {
  return readText(text, { pack: packOf(language), cast: casts(language), role: "assistant", expected: "chat" });
}
