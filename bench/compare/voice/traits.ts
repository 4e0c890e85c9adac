import { remembered } from "../../core/collections.js";
import { countWords, lowerWords } from "../../core/text.js";
import { contentShare } from "../../measure/style.js";
import { variety } from "../../measure/variety.js";
import { reused } from "../../reuse/shelves.js";
import { twoSidedSignFlipTest } from "../../stats/sign-flip.js";
import { mean, sum } from "../../stats/summary.js";
import type { Example, VoiceTrait } from "../comparison.js";
import { differenceOf, type Pair, type PairValues, rises, valuesOf } from "../pairs.js";
import { type Markers, REGISTERS } from "./register.js";
import { type Spoken, wordingOf } from "./spoken.js";

const EMOJI =
  /\p{RI}{2}|[#*\d]\uFE0F?\u20E3|(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)(?:\p{EMod}|\uFE0F|\u200D\p{Extended_Pictographic})*/gu;
const STAGE_DIRECTION = /(?:^|[.!?…] )\*[^\s*][^*\n]{1,400}\*(?!\*)/m;
const LIST_OR_HEADING = /^(?:#{1,4} |\s*(?:[-•*]|\d+[.)]) \S[^\n]*\n+\s*(?:[-•*]|\d+[.)]) )/m;
const DIALOGUE = /["»«]\p{Lu}[^"»«\n]{8,}["»«]/u;
/** A wrong encoding, an escape that was never undone, or a filter's mask. */
const GARBLED =
  /[ÃÂ][\u0080-¿Ÿœ–„]|â€|\uFFFD|&(?:#x?[\da-f]+|quot|amp|apos|lt|gt|[aou]uml);|\\(?:n|u[\da-f]{4})|(?<=\S )(?:#{3,}|\*{4,}|█+)|\p{L}[*#]{3,}\p{L}/u;
const EXAMPLES = 2;

const matches = (text: string, pattern: RegExp | undefined): number => (pattern && text.match(pattern)?.length) ?? 0;
const perReply =
  (measure: (text: string, language: string) => number | boolean) =>
  ({ replies, language }: Spoken): number =>
    mean(replies.map(({ text }) => Number(measure(text, language))));

/** The share of the first kind of word among both. */
const shareOf =
  (first: keyof Markers, second: keyof Markers) =>
  ({ replies, language }: Spoken): number | undefined => {
    const count = (kind: keyof Markers): number =>
      sum(replies.map(({ text }) => matches(text, REGISTERS[language]?.[kind])));
    const [some, others] = [count(first), count(second)];
    return some + others > 0 ? some / (some + others) : undefined;
  };

/** One number for a conversation. */
const TRAITS = {
  length: perReply(countWords),
  substance: perReply(
    (text, language) => new Set(lowerWords(text).filter((word) => !REGISTERS[language]?.emptyWords.has(word))).size,
  ),
  variety: ({ replies }: Spoken): number => variety(replies.flatMap(({ text }) => lowerWords(text))),
  questions: perReply((text) => /\?(?!\w)/.test(text)),
  exclamations: perReply((text) => text.includes("!")),
  emoji: perReply((text) => matches(text, EMOJI)),
  "with-emoji": perReply((text) => text.search(EMOJI) >= 0),
  "stage-directions": perReply((text) => STAGE_DIRECTION.test(text)),
  dialogue: perReply((text) => DIALOGUE.test(text)),
  lists: perReply((text) => LIST_OR_HEADING.test(text)),
  capitals: perReply((text) => matches(text, /\p{Lu}{2,}/gu) > countWords(text) / 2),
  "lower-case": perReply((text) => /^\P{L}*\p{Ll}/u.test(text) && !text.startsWith("*")),
  garbled: perReply((text) => GARBLED.test(text)),
  "pet-names": perReply((text, language) => matches(text, REGISTERS[language]?.petNames) > 0),
  "content-share": ({ replies, language }: Spoken): number | undefined =>
    contentShare(
      replies.flatMap(({ text }) => lowerWords(text)),
      language,
    ),
  formality: shareOf("formal", "casual"),
  address: shareOf("politeAddress", "familiarAddress"),
} satisfies Record<string, (spoken: Spoken) => number | undefined>;

export type Trait = keyof typeof TRAITS;

const known = new WeakMap<Spoken, Record<string, number | undefined>>();

function traitsOf(side: Spoken): Record<string, number | undefined> {
  return remembered(known, side, () =>
    reused(["traits", wordingOf(side)], () =>
      Object.fromEntries(Object.entries(TRAITS).map(([trait, measure]) => [trait, measure(side)])),
    ),
  );
}

export function traitValues(pairs: readonly Pair<Spoken>[], trait: Trait): PairValues[] {
  return pairs.map((pair) => valuesOf(pair, (side) => (side.replies.length > 0 ? traitsOf(side)[trait] : undefined)));
}

export function voiceTraits(values: ReadonlyMap<Trait, readonly PairValues[]>, level: number): VoiceTrait[] {
  const corrected = twoSidedSignFlipTest([...values.values()].map((one) => rises(one)));
  return [...values].map(([id, own], index) => {
    const p = corrected[index] ?? 1;
    return { id, ...differenceOf(own), p, beyondNoise: p <= level };
  });
}

export function allTraitValues(pairs: readonly Pair<Spoken>[]): Map<Trait, PairValues[]> {
  return new Map((Object.keys(TRAITS) as Trait[]).map((trait) => [trait, traitValues(pairs, trait)]));
}

/** From the conversations that moved most, a reply of the candidate that is typical of the change. */
export function traitExamples(
  pairs: readonly Pair<Spoken>[],
  trait: Trait,
  sign: number,
  worse: readonly (number | undefined)[],
): Example[] {
  return pairs
    .flatMap(({ candidate }, index) => ((worse[index] ?? 0) > 0 ? { candidate, moved: worse[index] ?? 0 } : []))
    .sort((a, b) => b.moved - a.moved)
    .slice(0, EXAMPLES)
    .flatMap(({ candidate }) => {
      const level = TRAITS[trait](candidate) ?? 0;
      const offLevel = (reply: Spoken["replies"][number]): number =>
        sign * ((TRAITS[trait]({ ...candidate, replies: [reply] }) ?? Number.NaN) - level);
      const [reply = candidate.replies[0]] = candidate.replies
        .filter((one) => offLevel(one) >= 0)
        .sort((a, b) => offLevel(a) - offLevel(b));
      if (!reply) return [];
      // Of a long reply, the sentence that shows the trait. A list takes several.
      const pieces =
        trait === "lists"
          ? [reply.text.slice(reply.text.search(LIST_OR_HEADING)).trim()]
          : reply.text.split(/(?<=[.!?])\s+(?=\P{Emoji_Presentation})|\n+/u);
      const telling = pieces.find((text) => offLevel({ ...reply, text }) >= 0);
      const quote = sign > 0 || trait === "address" ? (telling ?? reply.text) : reply.text;
      return { side: "candidate", transcript: candidate.id, message: reply.index, quote };
    });
}
