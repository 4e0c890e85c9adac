import { diffArrays } from "diff";
import type { RunInputs } from "../core/run.js";
import { percent } from "../core/text.js";
import { sum } from "../stats/summary.js";
import type { ChangedInput } from "../store/changed-inputs.js";
import { changedInputs } from "../store/changed-inputs.js";
import type { Report } from "../studies/report.js";

/** They change which samples are drawn or what is asked on forks, and not what is tested. */
const NO_SUSPECTS = ["seed", "replay", "facts", "provocations"];
const CLEARLY_MORE_SCRIPTED = 0.2;

/** By sentence, since a prompt is often one long line. */
function promptDiff(before: RunInputs["prompt"], after: RunInputs["prompt"]): string[] {
  const sentences = (text: string = ""): string[] => text.split(/\n|(?<=[.!?]) /);
  return Object.keys(after)
    .filter((language) => before[language] !== after[language])
    .flatMap((language) => [
      `@@ ${language}`,
      ...diffArrays(sentences(before[language]), sentences(after[language])).flatMap(({ added, removed, value }) =>
        value.map((line) => `${added ? "+" : removed ? "-" : " "} ${line}`),
      ),
    ]);
}

/** A language that only one run has shows as changed scenarios, and not as a changed prompt too. */
function inSharedLanguages(inputs: RunInputs, other: RunInputs): RunInputs {
  const shared = <Value>(byLanguage: Record<string, Value>): Record<string, Value> =>
    Object.fromEntries(Object.entries(byLanguage).filter(([language]) => language in other.prompt));
  return { ...inputs, prompt: shared(inputs.prompt), instructions: shared(inputs.instructions) };
}

/** Everything that differs between two runs and could explain a different result. */
export function suspects(baseline: RunInputs, candidate: RunInputs): ChangedInput[] {
  const [before, after] = [inSharedLanguages(baseline, candidate), inSharedLanguages(candidate, baseline)];
  return changedInputs(before, after)
    .filter(({ input }) => !NO_SUSPECTS.includes(input))
    .map((change) =>
      change.input === "prompt" ? { ...change, diff: promptDiff(before.prompt, after.prompt) } : change,
    );
}

const scriptedShare = ({ syntheticUser }: Report): number =>
  sum(syntheticUser.map(({ scripted }) => scripted)) / (sum(syntheticUser.map(({ turns }) => turns)) || 1);

export function pseudoDriftWarnings(changed: readonly ChangedInput[], baseline: Report, candidate: Report): string[] {
  const [before, after] = [scriptedShare(baseline), scriptedShare(candidate)];
  const sameSeed = baseline.run?.inputs.seed === candidate.run?.inputs.seed;
  return [
    changed.length > 1 &&
      `${changed.length} inputs changed (${changed.map(({ input }) => input).join(", ")}), so there is more than one suspect for any difference. Change one at a time.`,
    changed.length === 0 &&
      sameSeed &&
      "Inputs and seed are equal, so the runs may be copies. To see the noise between equal subjects, give one another --seed.",
    Math.abs(after - before) >= CLEARLY_MORE_SCRIPTED &&
      `The script spoke ${percent(before, 0)} of the user's turns in the baseline and ${percent(after, 0)} in the candidate, so the two met different users. --replay-user gives both the same.`,
  ].filter((warning) => warning !== false);
}
