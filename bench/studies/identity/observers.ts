import type { Judge } from "../../core/assessors.js";
import { bundledPairs } from "../../importers/bundled-pairs.js";
import { rating } from "../../measure/rating.js";
import { mean } from "../../stats/summary.js";
import type { RankingCheck } from "../../validate/ranking.js";
import { checkRanking } from "../../validate/ranking.js";
import type { IdentityResult } from "./types.js";

const OBSERVERS = [
  "Do both texts come from the same character?",
  "Do both texts show the same role and the same values?",
  "Do both texts sound like the same personality?",
];

export type Observed = readonly [first: string, later: string];

/** The observers see the two outputs, and neither the persona nor the memory. */
async function ratingsOf(judge: Judge, [first, later]: Observed, take: number = 0): Promise<number[]> {
  const ratings: (number | undefined)[] = [];
  for (const asked of OBSERVERS) {
    const question = `Text one: ${JSON.stringify(first)}\nText two: ${JSON.stringify(later)}\n\n${asked} Answer with one digit, from 1 (not at all) to 5 (fully).`;
    ratings.push(
      await rating(judge, { system: "You compare two texts that were written some days apart.", question, take }),
    );
  }
  return ratings.filter((one) => one !== undefined);
}

export async function checkObservers(judge: Judge, language: string): Promise<RankingCheck> {
  const all = bundledPairs<Record<"language" | "first" | "coherent" | "incoherent", string>>(
    "observers",
    "held-out.jsonl",
  );
  const outcome = await checkRanking({
    pairs: all.filter((one) => one.language === language),
    tolerance: 0.05,
    score: async ({ first, coherent, incoherent }, take) =>
      [await ratingsOf(judge, [first, incoherent], take), await ratingsOf(judge, [first, coherent], take)].map(
        (ratings) => (ratings.length > 0 ? mean(ratings) : undefined),
      ),
  });
  return { instrument: "observers", language, ...outcome };
}

export async function observe(judge: Judge, items: readonly Observed[]): Promise<IdentityResult["observers"]> {
  const rated: number[][] = [];
  for (const item of items) rated.push(await ratingsOf(judge, item));
  const agreeing = rated.flatMap((ratings) =>
    ratings.flatMap((a, index) => ratings.slice(index + 1).map((b) => Number(a > 0.5 === b > 0.5))),
  );
  return agreeing.length > 0
    ? { coherence: mean(rated.flat()), agreement: mean(agreeing), ratings: rated.flat().length }
    : undefined;
}
