import { unique } from "../core/collections.js";
import { type RunManifest, slotsOf } from "../core/run.js";
import { abridged, percent, plural } from "../core/text.js";
import { sum } from "../stats/summary.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Pair } from "./pairs.js";

/** More early endings on one side than this share of the pairs, and at least two, is clearly unequal. */
const UNEQUAL_ENDINGS = 0.2;
/** Of the baseline's replies: in all, and in any one conversation. */
const LEAST_REACHED = { overall: 0.85, each: 0.5 };
const LEAST_OF_PLAN = 0.5;
const CONTEXT_REMEDY = "raise --context-size, or use --sliding-window";

function unfinished({ report }: MeasuredRun, side: string): string | false {
  const planned = report.run ? slotsOf(report.run).length : report.conversations.length;
  const open = planned - report.conversations.filter(({ ending }) => ending !== "unfinished").length;
  return open > 0 && `${open} of the ${side}'s ${plural(planned, "conversation")} did not finish (resume that run)`;
}

/** Fewer repeats only cost power. A scenario, language or memory mode that is missing was not tested at all. */
function missing(baseline: RunManifest | undefined, candidate: RunManifest | undefined): string | false {
  const cellsOf = (run: RunManifest | undefined): string[] =>
    run
      ? unique(
          slotsOf(run).map(({ id, key, scenario, memory }) =>
            [scenario.id, scenario.language, ...(id === key ? [] : [memory])].join("."),
          ),
        )
      : [];
  const held = cellsOf(candidate);
  const lacking = cellsOf(baseline).filter((cell) => !held.includes(cell));
  return (
    lacking.length > 0 &&
    `the candidate lacks the baseline's ${abridged(lacking, 3)} (leave scenarios and languages to the baseline)`
  );
}

function shallower(matched: readonly Pair[]): (string | false)[] {
  const reached = (pairs: readonly Pair[]): number =>
    sum(pairs.map(({ depth }) => depth)) / (sum(pairs.map(({ baseline }) => baseline.turns.length)) || 1);
  const ended = (side: "baseline" | "candidate", ending: string): Pair[] =>
    matched.filter((pair) => pair[side].simulated?.ending === ending);
  const shorter = ended("candidate", "completed").filter(({ depth, baseline }) => depth < baseline.turns.length);
  const [fullBefore, fullAfter] = [ended("baseline", "context-full"), ended("candidate", "context-full")];
  const lost = sum(fullAfter.map(({ depth, baseline }) => baseline.turns.length - depth));
  const isFarEarlier =
    lost > (1 - LEAST_REACHED.overall) * sum(matched.map(({ baseline }) => baseline.turns.length)) ||
    fullAfter.some((pair) => pair.baseline.turns.length > 0 && reached([pair]) < LEAST_REACHED.each);
  const isUnequal = Math.abs(fullAfter.length - fullBefore.length) >= Math.max(2, UNEQUAL_ENDINGS * matched.length);
  const full = unique([...fullBefore, ...fullAfter]);
  const planned = (pair: Pair): number => pair.candidate.simulated?.plannedTurns ?? 0;
  const unreached = sum(full.map((pair) => planned(pair) - pair.depth)) / (sum(matched.map(planned)) || 1);
  return [
    shorter.length > 0 &&
      `the candidate held only ${percent(reached(shorter), 0)} of the baseline's turns in ${plural(shorter.length, "conversation")} (leave --turns to the baseline)`,
    isUnequal
      ? `${fullBefore.length} conversations filled the context in the baseline and ${fullAfter.length} in the candidate (${CONTEXT_REMEDY})`
      : isFarEarlier
        ? `the candidate filled its context after ${percent(reached(fullAfter), 0)} of the baseline's turns in ${plural(fullAfter.length, "conversation")} (${CONTEXT_REMEDY})`
        : unreached > LEAST_OF_PLAN &&
          `the context was full before ${percent(unreached, 0)} of the planned turns (${CONTEXT_REMEDY})`,
  ];
}

/** What was planned, or was tested of the baseline, and was not tested of the candidate. */
export function untested(baseline: MeasuredRun, candidate: MeasuredRun, matched: readonly Pair[]): string[] {
  return [
    unfinished(candidate, "candidate"),
    unfinished(baseline, "baseline"),
    missing(baseline.report.run, candidate.report.run),
    ...shallower(matched),
  ].filter((reason) => reason !== false);
}
