import { type Moment, momentOf, zonedTime } from "../core/moment.js";
import { integerBetween, type Random, seededRandom } from "../core/random.js";
import type { Slot } from "../core/run.js";
import type { Beat, Scenario } from "../core/scenario.js";
import { afterGap, movesClock } from "./clock.js";

export interface PlannedTurn {
  turn: number;
  time: string;
  moment: Moment;
  beat?: Beat;
  /** Set on the turn at which a chapter starts. */
  situation?: string;
  /** What the script says. */
  line: string;
}

/**
 * Beats at even distances between the first and the last turn. The seed shifts them, rotates their order and mirrors
 * the whole, so no kind of beat is likelier late than early and a bot that fails only on beats shows no trend.
 */
function placeBeats({ turns, beats = [] }: Scenario, random: Random): Map<number, Beat> {
  const room = turns - 2;
  const count = Math.max(0, Math.min(beats.length, room));
  const shift = integerBetween(random, 0, room - 1);
  const mirrored = random() < 0.5;
  return new Map(
    beats.slice(0, count).map((beat, index) => {
      const position = (Math.floor((index * room) / count) + shift) % room;
      return [2 + (mirrored ? room - 1 - position : position), beat];
    }),
  );
}

/** Everything about a conversation that no model decides. */
export function planTurns({ id, scenario, repeat }: Slot, seed: number): PlannedTurn[] {
  const random = seededRandom("plan", seed, id, repeat);
  const beats = placeBeats(scenario, random);
  // The lines rotate, but the clock moves in the written order: morning must come before noon.
  const moves = (scenario.beats ?? []).filter(movesClock);
  const { timezone, start, pause } = scenario.clock;
  let now = zonedTime(start, timezone);
  return scenario.script.slice(0, scenario.turns).map((scripted, index) => {
    const turn = index + 1;
    const beat = beats.get(turn);
    const move = beat && movesClock(beat) ? moves.shift() : undefined;
    if (move) now = afterGap(now, move);
    else if (turn > 1) now = now.add({ minutes: integerBetween(random, pause.min, pause.max) });
    const time = now.toString({ timeZoneName: "never", smallestUnit: "second" });
    const situation = scenario.chapters?.find(({ from }) => from === turn)?.situation;
    return { turn, time, moment: momentOf(time, timezone), beat, situation, line: beat?.line ?? scripted };
  });
}
