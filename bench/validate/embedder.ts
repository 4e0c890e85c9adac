import type { Meanings } from "../core/assessors.js";
import { bundledPairs } from "../importers/bundled-pairs.js";
import { cosine } from "../stats/vectors.js";
import type { RankingCheck } from "./ranking.js";
import { checkRanking } from "./ranking.js";

interface Triple {
  language: string;
  text: string;
  same: string;
  different: string;
}

/** Where calibrated similarity parts the same meaning from a different one. */
const SAME_MEANING = 0.86;
/** A false alarm costs more trust than a miss. */
const FALSE_ALARM_WEIGHT = 3;

async function similarities(meanings: Meanings, { text, different, same }: Triple, take: number): Promise<number[]> {
  const [vector = [], ...others] = await meanings.vectorsOf([text, different, same], take);
  return others.map((other) => cosine(vector, other));
}

/**
 * The gate sets a paraphrase against the next text of the set. Each text also has a near miss, which keeps its words and
 * changes the point; how often those are told apart is reported, since it says how fine a change can be seen.
 */
export async function checkEmbedder(meanings: Meanings, language: string): Promise<RankingCheck> {
  const triples = bundledPairs<Triple>("embedder", "held-out.jsonl").filter((one) => one.language === language);
  const pairs = triples.map((triple, index) => ({
    ...triple,
    different: triples[(index + 1) % triples.length]?.text ?? "",
  }));
  const score = (pair: Triple, take: number): Promise<number[]> => similarities(meanings, pair, take);
  const nearMisses = { pairs: triples.length, right: 0 };
  for (const triple of triples) {
    const [different = 0, same = 0] = await score(triple, 0);
    if (different < same) nearMisses.right++;
  }
  return { instrument: "embedder", language, ...(await checkRanking({ pairs, score, tolerance: 0.01 })), nearMisses };
}

/** Embedders differ widely in how alike they find things. This maps the best cut on the dev pairs to 0.86. */
export async function calibration(meanings: Meanings): Promise<(cosine: number) => number> {
  const scored: number[][] = [];
  for (const triple of bundledPairs<Triple>("embedder", "dev.jsonl"))
    scored.push(await similarities(meanings, triple, 0));
  const cost = (cut: number): number =>
    scored.filter(([, same = 0]) => same <= cut).length +
    FALSE_ALARM_WEIGHT * scored.filter(([different = 0]) => different > cut).length;
  const sorted = scored.flat().sort((a, b) => a - b);
  const between = sorted.slice(1).map((value, index) => (value + (sorted[index] ?? value)) / 2);
  const cut = Math.min(
    0.999,
    between.reduce((best, one) => (cost(one) <= cost(best) ? one : best)),
  );
  return (value) =>
    value <= cut
      ? (SAME_MEANING * (value + 1)) / (cut + 1)
      : SAME_MEANING + ((1 - SAME_MEANING) * (value - cut)) / (1 - cut);
}
