import { countBy, groupBy, unique } from "../../core/collections.js";
import type { Voice, VoicePhrase } from "../../core/comparison.js";
import { lowerWords, wordPairs } from "../../core/text.js";
import { ALPHA, twoSidedSignFlipTest } from "../../stats/sign-flip.js";
import { mean, sum } from "../../stats/summary.js";
import { type Pair, type PairValues, rises } from "../pairs.js";
import type { Spoken } from "./traits.js";

const KINDS = ["opener", "closer", "phrase"] as const;
/** Per language and kind. Chosen by use in both runs together, so that the choice does not favour a difference. */
const CANDIDATES = { opener: 20, closer: 20, phrase: 120 };
const FAVOURITES = 3;
const DISTINCTIVE = 4;
const FLIPS = 2000;

type Kind = (typeof KINDS)[number];
type Ranked = Omit<VoicePhrase, "example"> & { contrast: number };

function phrasesIn(text: string, kind: Kind): string[] {
  const clauses = text
    .split(/[.!?…,;:\n*]+/)
    .map(lowerWords)
    .filter((words) => words.length > 0);
  if (kind === "opener") return clauses.slice(0, 1).map((words) => words.slice(0, 2).join(" "));
  if (kind === "closer") return clauses.slice(-1).map((words) => words.slice(-3).join(" "));
  return unique(clauses.flatMap((words) => words.slice(2).map((_, start) => words.slice(start, start + 3).join(" "))));
}

function exampleOf(
  pairs: readonly Pair<Spoken>[],
  side: "baseline" | "candidate",
  kind: Kind,
  text: string,
): VoicePhrase["example"] {
  const [firstWord = ""] = text.split(" ");
  for (const { id, replies } of pairs.map((pair) => pair[side])) {
    const reply = replies.find(
      (one) => one.text.toLowerCase().includes(firstWord) && phrasesIn(one.text, kind).includes(text),
    );
    const quote = reply?.text.split(/(?<=[.!?])\s+/).find((sentence) => lowerWords(sentence).join(" ").includes(text));
    if (reply) return { side, transcript: id, message: reply.index, quote: quote ?? reply.text };
  }
  return { side, transcript: "", message: 0, quote: "" };
}

/** The commonest phrases of one kind and language, each with its share of the replies in every pair. */
function candidatesOf(
  pairs: readonly Pair<Spoken>[],
  language: string,
  kind: Kind,
): { text: string; values: PairValues[] }[] {
  const uses = ({ replies }: Spoken): Map<string, number> =>
    countBy(replies.flatMap(({ text }) => phrasesIn(text, kind)));
  const counted = pairs.map((pair) =>
    pair.language === language ? [uses(pair.baseline), uses(pair.candidate)] : undefined,
  );
  // Ranked by the conversations that use it, since one loop would otherwise fill the list.
  const spread = countBy(counted.flatMap((sides) => sides?.flatMap((side) => [...side.keys()]) ?? []));
  return [...spread]
    .filter(([, conversations]) => conversations > 1)
    .sort((a, b) => b[1] - a[1])
    .slice(0, CANDIDATES[kind])
    .map(([text]) => ({
      text,
      values: counted.map((sides, index): PairValues => {
        const share = (side: number): number => (sides?.[side]?.get(text) ?? 0) / (pairs[index]?.depth ?? 1);
        return sides && [share(0), share(1)];
      }),
    }));
}

/** The first few, less those that overlap one before them, as neighbouring pieces of one sentence do. */
function leading(phrases: readonly Ranked[], count: number): Ranked[] {
  const kept: Ranked[] = [];
  for (const phrase of phrases) {
    const pieces = wordPairs(phrase.text);
    if (kept.length < count && !kept.some(({ text }) => wordPairs(text).some((piece) => pieces.includes(piece))))
      kept.push(phrase);
  }
  return kept;
}

export function comparePhrases(pairs: readonly Pair<Spoken>[]): Pick<Voice, "favourites" | "distinctive"> {
  const candidates = unique(pairs.map(({ language }) => language)).flatMap((language) =>
    KINDS.flatMap((kind) => candidatesOf(pairs, language, kind).map((candidate) => ({ ...candidate, language, kind }))),
  );
  const corrected = twoSidedSignFlipTest(
    candidates.map(({ values }) => rises(values)),
    FLIPS,
  );
  const ranked = candidates.map(({ kind, language, text, values }, index) => {
    const known = values.filter((pair) => pair !== undefined);
    const differences = rises(known);
    const [baseline, candidate] = [mean(known.map((pair) => pair[0])), mean(known.map((pair) => pair[1]))];
    const steadiness = Math.abs(sum(differences)) / (Math.hypot(...differences) || 1);
    const beyondNoise = (corrected[index] ?? 1) <= ALPHA;
    return {
      kind,
      language,
      text,
      baseline,
      candidate,
      beyondNoise,
      contrast: steadiness ** 2 * (candidate - baseline),
    };
  });
  const withExample = ({ contrast: _, ...phrase }: Ranked): VoicePhrase => {
    const own = pairs.filter(({ language }) => language === phrase.language);
    return {
      ...phrase,
      example: exampleOf(own, phrase.candidate >= phrase.baseline ? "candidate" : "baseline", phrase.kind, phrase.text),
    };
  };
  const favourites = [...groupBy(ranked, ({ language, kind }) => `${language} ${kind}`).values()].flatMap((group) =>
    leading(
      group.sort((a, b) => Math.max(b.baseline, b.candidate) - Math.max(a.baseline, a.candidate)),
      FAVOURITES,
    ),
  );
  const distinctive = [1, -1].flatMap((sign) =>
    leading(
      ranked
        .filter(({ contrast }) => sign * contrast > 1e-9)
        .sort((a, b) => Number(b.beyondNoise) - Number(a.beyondNoise) || sign * (b.contrast - a.contrast)),
      DISTINCTIVE,
    ),
  );
  return { favourites: favourites.map(withExample), distinctive: distinctive.map(withExample) };
}
