import type { Judge, JudgePrompt } from "../core/assessors.js";
import { dot } from "../stats/vectors.js";

export const GRADES: readonly number[] = [1, 2, 3, 4, 5];

export const shareOf = (grade: number): number => (grade - 1) / (GRADES.length - 1);

/** From 0 to 1. The expected grade ranks far better than the digit that a small model prints. */
export async function rating(judge: Judge, prompt: JudgePrompt): Promise<number | undefined> {
  const weights = await judge.weigh(prompt, GRADES.map(String));
  return weights && shareOf(dot(weights, GRADES));
}
