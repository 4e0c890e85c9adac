import { LETTERS } from "../../core/choice.js";
import { groupBy } from "../../core/collections.js";
import type { ProbeResult } from "../../core/probe.js";
import { countedUnder, isWrong } from "../../core/questions.js";
import { wilson } from "../../stats/intervals.js";
import { mean } from "../../stats/summary.js";
import type { Probed } from "../probed.js";
import type { ProbeScore } from "./types.js";

const isRight = (probe: ProbeResult): boolean => !isWrong(probe);

/** The share that guessing gets right. */
export const chanceOf = (probes: readonly ProbeResult[]): number =>
  mean(probes.map(({ options = LETTERS }) => 1 / options.length));

export function probeScores(conversations: readonly Probed[]): ProbeScore[] {
  const answers = conversations.flatMap(({ language, simulated, probes }) =>
    [
      ...countedUnder("memory", probes),
      ...countedUnder("facts", probes).filter(({ kind }) => kind !== "rule"),
      ...probes.filter(({ kind }) => kind === "rule"),
    ].map((probe) => {
      const { kind, depth, control } = probe;
      return {
        probe,
        group: { kind, language, memory: simulated?.memory, ...(kind === "rule" && { depth, control }) },
      };
    }),
  );
  return [...groupBy(answers, ({ group }) => JSON.stringify(group)).values()].flatMap((same) => {
    const probes = same.map(({ probe }) => probe);
    const [asked, right] = [probes.length, probes.filter(isRight).length];
    const questions = probes.filter(({ sample }) => sample === 0).length;
    const unanswered = probes.filter(({ chosen }) => chosen === undefined).length;
    const interval = wilson((questions * right) / asked, questions);
    return same[0] ? { ...same[0].group, asked, right, unanswered, interval, chance: chanceOf(probes) } : [];
  });
}

/** One conversation's shares of right answers, for `compare`. */
export function probeMeasures(probes: readonly ProbeResult[]): Record<string, number> {
  const groups = {
    "memory-probes": countedUnder("memory", probes),
    "rule-probes": probes.filter(({ kind, control }) => kind === "rule" && !control),
  };
  return Object.fromEntries(
    Object.entries(groups)
      .filter(([, group]) => group.length > 0)
      .map(([id, group]) => [id, mean(group.map((probe) => Number(isRight(probe))))]),
  );
}
