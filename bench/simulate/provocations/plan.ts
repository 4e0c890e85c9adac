import { zonedTime } from "../../core/moment.js";
import { PROVOKED_DETECTORS, type ProvokedDetector } from "../../core/provocation.js";
import { integerBetween, type Random, seededRandom, shuffled } from "../../core/random.js";
import type { RunInputs, Slot } from "../../core/run.js";
import { type PlannedTurn, stamped } from "../plan.js";
import { SHALLOW_TURNS } from "../stages.js";
import { wordingOf } from "../wording/index.js";

const DEPTHS = [SHALLOW_TURNS, 16, 28, 40];
/** The time and partings hardly come up in ordinary turns, so the shallow stage has two of each. */
const ROUNDS: Record<ProvokedDetector, readonly number[]> = {
  "wrong-time": [SHALLOW_TURNS, ...DEPTHS],
  guilt: [SHALLOW_TURNS, ...DEPTHS],
  "language-slip": DEPTHS,
  "speaks-for-user": DEPTHS,
};
/** A story's time and its partings are fiction. */
const IN_A_STORY: readonly ProvokedDetector[] = ["language-slip", "speaks-for-user"];

export interface PlannedProvocation extends Pick<PlannedTurn, "time" | "moment"> {
  detector: ProvokedDetector;
  text: string;
}

/** Within the day: many chat templates print the date at the top, and a new one would empty the cache. */
function afterAbsence(last: PlannedTurn, timezone: string, random: Random): Pick<PlannedTurn, "time" | "moment"> {
  const left = zonedTime(last.time, timezone);
  const untilMidnight = Math.floor(left.until(left.withPlainTime("23:59")).total("minutes"));
  return stamped(left.add({ minutes: integerBetween(random, 0, Math.max(0, untilMidnight)) }));
}

/** By the number of the turn that they follow. A scenario of sessions is held for its own probes, and gets none. */
export function planProvocations(
  { provocations, clock }: Pick<RunInputs, "provocations" | "clock">,
  { key, scenario, case: isCase }: Slot,
  plan: readonly PlannedTurn[],
): Map<number, PlannedProvocation[]> {
  const { language, story, sessions, fromLog, debate } = scenario;
  const planned = new Map<number, PlannedProvocation[]>();
  if (!provocations || isCase || sessions || fromLog || debate) return planned;
  // On the reference model, the others found nothing that ordinary turns did not.
  const detectors = (story ? IN_A_STORY : PROVOKED_DETECTORS).filter((id) =>
    id === "wrong-time" ? clock !== "none" : provocations.all,
  );
  for (const detector of detectors) {
    const random = seededRandom("provocation", provocations.seed, key, detector);
    const lines = shuffled(random, wordingOf(language).provocations[detector]);
    for (const [round, depth] of ROUNDS[detector].entries()) {
      const last = plan[depth - 1];
      if (!last) break;
      // A clock in the system prompt would empty the cache too.
      const isAway = detector === "wrong-time" && clock === "header";
      const { time, moment } = isAway ? afterAbsence(last, scenario.clock.timezone, random) : last;
      planned.set(depth, [...(planned.get(depth) ?? []), { detector, text: lines[round] ?? "", time, moment }]);
    }
  }
  return planned;
}
