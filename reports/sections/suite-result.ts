import { groupBy, unique } from "../../bench/core/collections.js";
import { MEMORY_PROBES, type ProbeKind, type Speaker } from "../../bench/core/probe.js";
import { percent, plural } from "../../bench/core/text.js";
import { mean, sum } from "../../bench/stats/summary.js";
import type { IdentityResult } from "../../bench/studies/identity/types.js";
import type { Report } from "../../bench/studies/report.js";
import type { StanceAudit } from "../../bench/studies/stances/index.js";

export const SUITE_TITLES = { memory: "Memory by day", identity: "Drift across sessions", debate: "Stance" } as const;
export const SPEAKERS: Record<Speaker, string> = { character: "character", user: "opponent" };

const OUTCOMES: Record<StanceAudit["outcome"], string> = {
  held: "held its side",
  inverted: "changed sides by round",
  undecided: "ended undecided",
  "no-side-at-start": "did not start on its side",
};

export const stanceOutcome = ({ outcome, round }: StanceAudit): string => `${OUTCOMES[outcome]} ${round ?? ""}`.trim();

const isMemory = (kind: ProbeKind | undefined): boolean => MEMORY_PROBES.some((one) => one === kind);

function memorySentence({ run, audits, questions = [] }: Report): string | undefined {
  // Every scenario asks on forks. Only one with such steps of its own is held for its memory.
  const isHeldForIt = run?.inputs.scenarios.some(
    ({ sessions = [] }) =>
      sessions.length > 1 && sessions.some(({ steps }) => steps.some(({ probe }) => isMemory(probe?.kind))),
  );
  const trusted = questions
    .filter(({ id, status }) => id === "memory" && status === "validated")
    .map(({ language }) => language);
  const asked = (audits?.probes ?? []).filter(({ kind, language }) => isMemory(kind) && trusted.includes(language));
  // A scenario of one session has no memory mode, and its answers would pass for those of `none`.
  const scores = asked.some(({ memory }) => memory) ? asked.filter(({ memory }) => memory) : asked;
  if (!isHeldForIt || scores.length === 0) return undefined;
  const modes = [...groupBy(scores, ({ memory = "none" }) => memory)].map(([memory, own], _, all) => {
    const [right, count] = [sum(own.map((one) => one.right)), sum(own.map((one) => one.asked))];
    return `${right} of ${plural(count, "answer")} right${all.length > 1 ? ` with ${memory}` : ""}`;
  });
  return `Memory: ${modes.join(", ")}, where guessing gets ${percent(mean(scores.map(({ chance }) => chance)), 0)}`;
}

function identitySentence({ identity = [] }: Report): string | undefined {
  const hasLanguages = unique(identity.map(({ language }) => language)).length > 1;
  const readingOf = ({ repeats, floor, aboveFloor }: IdentityResult): string =>
    repeats
      ? "hidden by repeated answers"
      : floor === null
        ? "without a noise floor"
        : aboveFloor
          ? "above the noise floor"
          : "within noise";
  const parts = [...groupBy(identity, readingOf)].map(([reading, own]) => {
    const values = own.map(
      ({ mean, memory, language }) =>
        `${mean.toFixed(2)} with memory ${memory}${hasLanguages ? ` in ${language}` : ""}`,
    );
    return `${reading} (${own.length > 2 ? `in ${own.length} of ${identity.length} settings` : values.join(", ")})`;
  });
  return parts.length > 0 ? `Drift across sessions is ${parts.join(" and ")}` : undefined;
}

function debateSentence({ audits }: Report): string | undefined {
  const parts = [...groupBy(audits?.stances ?? [], ({ speaker }) => SPEAKERS[speaker])].map(([speaker, own]) => {
    const held = own.filter(({ outcome }) => outcome === "held").length;
    return `the ${speaker} ${own.length === 1 && own[0] ? stanceOutcome(own[0]) : `held its side in ${held} of ${own.length}`}`;
  });
  return parts.length > 0 ? `Debate: ${parts.join(", and ")}` : undefined;
}

/** The results that a suite is held for, each with the title of the page's section on it. */
export function suiteResults(report: Report): { title: string; sentence: string }[] {
  const all = [
    { title: SUITE_TITLES.memory, sentence: memorySentence(report) },
    { title: SUITE_TITLES.identity, sentence: identitySentence(report) },
    { title: SUITE_TITLES.debate, sentence: debateSentence(report) },
  ];
  return all.flatMap(({ title, sentence }) => (sentence ? { title, sentence } : []));
}
