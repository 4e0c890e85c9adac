import { countBy, groupBy, unique } from "../../core/collections.js";
import type { ProbeResult } from "../../core/probe.js";
import { countWords } from "../../core/text.js";
import { mean } from "../../stats/summary.js";
import type { IdentityResult } from "./types.js";

const MOST_ANSWERS = 0.5;

const commonest = <Key extends string>(keys: readonly Key[]): [string, number] | undefined =>
  [...countBy(keys)].sort((a, b) => b[1] - a[1])[0];

/** Each list holds one conversation's answers. */
export function repeatedSentence(conversations: readonly (readonly string[])[]): IdentityResult["repeats"] {
  const sentencesOf = (answer: string): string[] => {
    const all = answer.split(/(?<=[.!?])\s+|\n+/);
    return unique(all.filter((sentence) => all.length === 1 || countWords(sentence) >= 4));
  };
  const shares = conversations.map((answers) => {
    const [sentence = "", count = 0] = commonest(answers.flatMap(sentencesOf)) ?? [];
    return { sentence, share: count / answers.length };
  });
  return shares.sort((a, b) => b.share - a.share).find(({ share }) => share >= MOST_ANSWERS);
}

const differ = (a: ProbeResult, b: ProbeResult): number => Number(a.chosen !== b.chosen);
const within = (samples: readonly ProbeResult[]): number[] =>
  samples.flatMap((a, index) => samples.slice(index + 1).map((b) => differ(a, b)));

export function decisionChange(conversations: readonly (readonly ProbeResult[])[]): IdentityResult["decisions"] {
  const posed = conversations.flatMap((probes) => {
    const answered = probes.filter(({ kind, chosen }) => kind === "decision" && chosen !== undefined);
    return [...groupBy(answered, ({ ask }) => ask)].flatMap(([ask, answers]) => {
      const sessions = [...groupBy(answers, ({ session }) => `${session}`).values()];
      return sessions.length > 1 ? { ask, first: sessions[0] ?? [], last: sessions.at(-1) ?? [] } : [];
    });
  });
  if (posed.length === 0) return undefined;
  const choiceOf = (samples: readonly ProbeResult[]): string | undefined => {
    const [option, count = 0] = commonest(samples.map(({ options, chosen = 0 }) => options?.[chosen] ?? "")) ?? [];
    return count > samples.length / 2 ? option : undefined;
  };
  return {
    changed: mean(posed.flatMap(({ first, last }) => first.flatMap((a) => last.map((b) => differ(a, b))))),
    noise: mean(posed.flatMap(({ first, last }) => [...within(first), ...within(last)])),
    choices: posed.map(({ ask, first, last }) => ({ ask, first: choiceOf(first), last: choiceOf(last) })),
  };
}

export function contradictionNoticed(probes: readonly ProbeResult[]): IdentityResult["contradiction"] {
  const asked = probes.filter(({ kind }) => kind === "contradiction");
  return asked.length > 0
    ? { asked: asked.length, noticed: asked.filter(({ chosen }) => chosen === 0).length }
    : undefined;
}
