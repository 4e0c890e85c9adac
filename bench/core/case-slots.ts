import type { HeldCase } from "./case.js";
import { hashOf } from "./hash.js";
import { type RunManifest, type Slot, slotsOf } from "./run.js";
import { expectingParts, type Scenario, UNNAMED_USER } from "./scenario.js";

type Plan = Pick<RunManifest, "inputs" | "repeats" | "shard" | "cases">;

/** Chat templates and bots need some time. In a case without one it is neither shown nor judged. */
const ANY_TIME = "2026-06-16T15:00";

function scenarioOf({ id, language, timezone = "UTC", time, user = UNNAMED_USER, topics, state }: HeldCase): Scenario {
  const clock = { timezone, start: time ?? ANY_TIME, pause: { min: 0, max: 0 } };
  return { id, language, turns: 1, clock, user: { name: user, persona: "" }, topics, state };
}

/** The ids hold a hash of what the subject is shown, so that a reply to an older version is never taken for new. */
export function samplesOf(held: HeldCase): Slot[] {
  const { expect, samples, allow, ...shown } = held;
  const [scenario, version] = [scenarioOf(held), hashOf(shown).slice(0, 8)];
  return Array.from({ length: samples }, (_, index) => {
    const key = `${held.id}.${held.language}.${index + 1}.case`;
    return { id: `${key}-${version}`, key, scenario, repeat: index + 1, case: held };
  });
}

export const sampleIn = (slotId: string): number => Number(slotId.split(".").at(-2));

/** A shard gets whole cases, so that it can judge them. */
export function casesIn({ cases = [], shard }: Plan): HeldCase[] {
  return cases.filter((_, position) => !shard || position % shard.count === shard.index - 1);
}

export const caseSlotsOf = (plan: Plan): Slot[] => casesIn(plan).flatMap(samplesOf);

/** The cases come first, since they are quick. */
export const allSlotsOf = (plan: Plan): Slot[] => [...caseSlotsOf(plan), ...slotsOf(plan)];

export const playsCasesAlone = (run: Pick<Plan, "inputs"> | undefined): boolean => run?.inputs.scenarios.length === 0;

export const hasCases = ({ cases, inputs }: Plan): boolean =>
  cases !== undefined || inputs.scenarios.some((one) => one.cutOff || expectingParts(one).size > 0);
