import { groupBy, unique } from "../../core/collections.js";
import { meanInterval } from "../../stats/intervals.js";
import { mean } from "../../stats/summary.js";
import { cosine } from "../../stats/vectors.js";
import type { EmbeddedAnswer, IdentityResult } from "./types.js";

type Drift = Pick<IdentityResult, "drift" | "mean" | "final" | "floor" | "intervals" | "aboveFloor">;

/** Under this, distances are the rounding of equal vectors. */
const ROUNDING = 1e-4;

const distance = (a: EmbeddedAnswer, b: EmbeddedAnswer): number =>
  a.answer === b.answer ? 0 : 1 - cosine(a.vector, b.vector);

/** One probe of one conversation, through its sessions. */
export const threadsOf = (answers: readonly EmbeddedAnswer[]): EmbeddedAnswer[][] => [
  ...groupBy(answers, ({ transcript, probe }) => `${transcript} ${probe}`).values(),
];

/** Undefined until a second session has been answered. */
export function driftOf(answers: readonly EmbeddedAnswer[]): Drift | undefined {
  const sessions = unique(answers.map(({ session }) => session)).sort((a, b) => a - b);
  const threads = threadsOf(answers).flatMap((thread) => {
    const opening = thread.filter(({ session }) => session === sessions[0]);
    const [reference] = opening;
    const bySession = sessions.map((session) => {
      const answer = thread.find((one) => one.session === session);
      return answer && reference && distance(reference, answer);
    });
    const later = bySession.slice(1).filter((value) => value !== undefined);
    const noise = opening.flatMap((a, index) => opening.slice(index + 1).map((b) => distance(a, b)));
    return later.length > 0 ? { bySession, mean: mean(later), floor: noise.length > 0 ? mean(noise) : undefined } : [];
  });
  if (threads.length === 0) return undefined;
  const columns = sessions.map((_, index) => threads.flatMap(({ bySession }) => bySession[index] ?? []));
  const drift = columns.map(mean);
  const floors = threads.flatMap(({ floor }) => floor ?? []);
  const excess = meanInterval(threads.flatMap((one) => (one.floor === undefined ? [] : one.mean - one.floor)));
  const interval = (values: readonly number[]): [number, number] | null => {
    const bounds = meanInterval(values);
    return bounds && [Math.max(0, bounds[0]), bounds[1]];
  };
  return {
    drift,
    mean: mean(drift.slice(1)),
    final: drift.at(-1) ?? 0,
    floor: floors.length > 0 ? mean(floors) : null,
    intervals: {
      drift: columns.map(interval),
      mean: interval(threads.map((one) => one.mean)),
      floor: interval(floors),
    },
    aboveFloor: excess !== null && excess[0] > ROUNDING,
  };
}
