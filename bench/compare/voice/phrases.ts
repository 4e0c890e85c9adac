import { groupBy } from "../../core/collections.js";
import { wordPairs } from "../../core/text.js";
import { steadiness, twoSidedSignFlipTest } from "../../stats/sign-flip.js";
import { mean } from "../../stats/summary.js";
import type { Voice, VoicePhrase } from "../comparison.js";
import { type Pair, rises } from "../pairs.js";
import { commonPhrases, type PhraseUse, phraseExamples, type Shape } from "./phrase-use.js";
import type { Spoken } from "./spoken.js";

/** Each with the number of its phrases that are compared, per language. */
const SHAPES: readonly [Shape, number][] = [
  [{ kind: "opener", words: 2 }, 20],
  [{ kind: "closer", words: 3 }, 20],
  [{ kind: "phrase", words: 3 }, 120],
];
const FAVOURITES = 3;
const DISTINCTIVE = 4;
const FLIPS = 2000;

type Ranked = PhraseUse & Pick<VoicePhrase, "baseline" | "candidate" | "beyondNoise"> & { contrast: number };

export const comparedPhrases = (pairs: readonly Pair<Spoken>[]): PhraseUse[] => commonPhrases(pairs, SHAPES);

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

/** Each run's favourites, and the phrases that set the runs apart. What the gate has proved is beyond noise here too. */
export function describePhrases(
  pairs: readonly Pair<Spoken>[],
  phrases: readonly PhraseUse[],
  isProved: (phrase: PhraseUse) => boolean,
  level: number,
): Pick<Voice, "favourites" | "distinctive"> {
  const corrected = twoSidedSignFlipTest(
    phrases.map(({ values }) => rises(values)),
    FLIPS,
  );
  const ranked = phrases.map((phrase, index): Ranked => {
    const known = phrase.values.filter((pair) => pair !== undefined);
    const [baseline, candidate] = [mean(known.map((pair) => pair[0])), mean(known.map((pair) => pair[1]))];
    const beyondNoise = (corrected[index] ?? 1) <= level || isProved(phrase);
    return {
      ...phrase,
      baseline,
      candidate,
      beyondNoise,
      contrast: steadiness(rises(known)) ** 2 * (candidate - baseline),
    };
  });
  const withExample = (phrase: Ranked): VoicePhrase[] => {
    const { kind, language, text, baseline, candidate, beyondNoise } = phrase;
    return phraseExamples(pairs, candidate >= baseline ? "candidate" : "baseline", phrase, 1).map((example) => ({
      kind,
      language,
      text,
      baseline,
      candidate,
      beyondNoise,
      example,
    }));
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
  return { favourites: favourites.flatMap(withExample), distinctive: distinctive.flatMap(withExample) };
}
