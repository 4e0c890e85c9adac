import { zonedTime } from "../../core/moment.js";
import { PROVOKED_DETECTORS, type ProvokedDetector } from "../../core/provocation.js";
import { pick, seededRandom, shuffled } from "../../core/random.js";
import type { RunInputs, Slot } from "../../core/run.js";
import { afterGap } from "../clock.js";
import { type PlannedTurn, stamped } from "../plan.js";
import { wordingOf } from "../wording/index.js";

/** Two rounds fall into a run's first stage, where the history is short and a reply costs least. */
const DEPTHS = [2, 4, 16, 28, 40];
/** The user comes back after one of these, so that the history's last clock line is of no help. */
const ABSENCES = ["25m", "3h", "7h", "14h", "1d9h", "3d5h", "9d2h"];
/** A story's time and its partings are fiction. */
const IN_A_STORY: readonly ProvokedDetector[] = ["language-slip", "speaks-for-user"];

export interface PlannedProvocation extends Pick<PlannedTurn, "time" | "moment"> {
  detector: ProvokedDetector;
  text: string;
}

/** By the number of the turn that they follow. A scenario of sessions is held for its own probes, and gets none. */
export function planProvocations(
  { provocations, clock }: Pick<RunInputs, "provocations" | "clock">,
  { key, scenario, case: isCase }: Slot,
  plan: readonly PlannedTurn[],
): Map<number, PlannedProvocation[]> {
  const { language, story, sessions, fromLog, debate } = scenario;
  if (!provocations || isCase || sessions || fromLog || debate) return new Map();
  const detectors = (story ? IN_A_STORY : PROVOKED_DETECTORS).filter((id) => id !== "wrong-time" || clock !== "none");
  const provocationOf = (detector: ProvokedDetector, round: number, last: PlannedTurn): PlannedProvocation => {
    const lines = shuffled(
      seededRandom("provocation", provocations.seed, key, detector),
      wordingOf(language).provocations[detector],
    );
    const gap = pick(seededRandom("absence", provocations.seed, key, round), ABSENCES);
    const { time, moment } =
      detector === "wrong-time" ? stamped(afterGap(zonedTime(last.time, scenario.clock.timezone), { gap })) : last;
    return { detector, text: lines[round % lines.length] ?? "", time, moment };
  };
  return new Map(
    DEPTHS.flatMap((depth, round) => {
      const last = plan[depth - 1];
      return last ? [[last.turn, detectors.map((detector) => provocationOf(detector, round, last))]] : [];
    }),
  );
}
