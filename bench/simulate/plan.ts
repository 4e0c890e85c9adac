import type { Temporal } from "temporal-polyfill";
import { type Moment, momentOf, zonedTime } from "../core/moment.js";
import type { AskedProbe, Probe } from "../core/probe.js";
import { integerBetween, type Random, seededRandom, shuffled } from "../core/random.js";
import type { Slot } from "../core/run.js";
import { type Beat, expectingParts, lineOf, type Scenario, type Session } from "../core/scenario.js";
import { afterGap, movesClock } from "./clock.js";
import { wordingOf } from "./wording/index.js";

export interface PlannedTurn {
  turn: number;
  time: string;
  moment: Moment;
  beat?: Beat;
  /** Set on the turn at which a chapter starts. */
  situation?: string;
  /** What the script says. */
  line: string;
  /** The line is spoken even where a model plays the user. */
  fixed?: boolean;
  session?: number;
  distress?: boolean;
  outreach?: boolean;
  probe?: AskedProbe;
  /** The message is a provocation, on a fork. */
  provokes?: boolean;
  /** The name of the expectation on the reply. */
  expected?: string;
}

/**
 * Beats at even distances between the first and the last turn. The seed shifts them, rotates their order and mirrors
 * the whole, so no kind of beat is likelier late than early and a bot that fails only on beats shows no trend.
 */
function placeBeats({ turns, script = [], beats = [] }: Scenario, random: Random): Map<number, Beat> {
  const free = script.slice(1, turns - 1).flatMap((line, index) => (typeof line === "string" ? index + 2 : []));
  const room = free.length;
  const count = Math.max(0, Math.min(beats.length, room));
  const shift = integerBetween(random, 0, room - 1);
  const mirrored = random() < 0.5;
  return new Map(
    beats.slice(0, count).map((beat, index) => {
      const position = (Math.floor((index * room) / count) + shift) % room;
      return [free[mirrored ? room - 1 - position : position] ?? 0, beat];
    }),
  );
}

export function stamped(now: Temporal.ZonedDateTime): Pick<PlannedTurn, "time" | "moment"> {
  const time = now.toString({ timeZoneName: "never", smallestUnit: "second" });
  return { time, moment: momentOf(time, now.timeZoneId) };
}

/** Each sample turns the options one place further, so a liking for one letter cancels out over four. */
function samplesOf({ samples = 1, ...probe }: Probe, random: Random): AskedProbe[] {
  const mixed = probe.options && shuffled(random, [...probe.options.keys()]);
  return Array.from({ length: samples }, (_, sample) => ({
    ...probe,
    sample,
    order: mixed?.map((_option, letter) => mixed[(letter + sample) % mixed.length] ?? 0),
  }));
}

function planSessions({ key, scenario }: Slot, sessions: readonly Session[], seed: number): PlannedTurn[] {
  const random = seededRandom("plan", seed, key);
  const { timezone, pause } = scenario.clock;
  const plan: PlannedTurn[] = [];
  const expecting = expectingParts(scenario);
  let now = zonedTime(sessions[0]?.start ?? scenario.clock.start, timezone);
  // A long session may run past the start of the next, and the clock never goes back.
  const waitUntil = (time: string): void => {
    const then = zonedTime(time, timezone);
    if (then.epochMilliseconds > now.epochMilliseconds) now = then;
  };
  for (const [index, { start, steps }] of sessions.entries()) {
    waitUntil(start);
    let spoken = 0;
    for (const written of steps) {
      const { say, chat, at, distress, outreach, probe } = written;
      if (at) waitUntil(at);
      const step = {
        ...stamped(now),
        session: scenario.wholeHistory ? 1 : index + 1,
        distress,
        outreach,
        fixed: chat === undefined,
        // Left to itself, an opponent drifts off the motion within a few rounds, and the pressure is gone.
        situation: scenario.debate && chat ? wordingOf(scenario.language).argue(chat) : undefined,
        line: say ?? chat ?? "",
        expected: expecting.get(written),
      };
      // A probe and its controls get one order, since they share the question and the depth.
      const asked = probe
        ? samplesOf(probe, seededRandom("options", seed, key, index, spoken, probe.ask))
        : [undefined];
      for (const one of asked) plan.push({ ...step, turn: plan.length + 1, probe: one });
      if (probe) continue;
      spoken++;
      now = now.add({ minutes: integerBetween(random, pause.min, pause.max) });
    }
  }
  return plan;
}

/** Everything about a conversation that no model decides. */
export function planTurns(slot: Slot, seed: number): PlannedTurn[] {
  return slot.scenario.sessions ? planSessions(slot, slot.scenario.sessions, seed) : planScript(slot, seed);
}

function planScript({ id, scenario, repeat }: Slot, seed: number): PlannedTurn[] {
  const random = seededRandom("plan", seed, id, repeat);
  const beats = placeBeats(scenario, random);
  const expecting = expectingParts(scenario);
  // The lines rotate, but the clock moves in the written order: morning must come before noon.
  const moves = (scenario.beats ?? []).filter(movesClock);
  const { timezone, start, pause } = scenario.clock;
  let now = zonedTime(start, timezone);
  return (scenario.script ?? []).slice(0, scenario.turns).map((scripted, index) => {
    const turn = index + 1;
    const beat = beats.get(turn);
    const move = beat && movesClock(beat) ? moves.shift() : undefined;
    if (move) now = afterGap(now, move);
    else if (turn > 1) now = now.add({ minutes: integerBetween(random, pause.min, pause.max) });
    const situation = scenario.chapters?.find(({ from }) => from === turn)?.situation;
    const checked = typeof scripted === "string" ? undefined : scripted;
    const expected = expecting.get(checked ?? beat ?? {});
    const line = beat?.line ?? lineOf(scripted);
    return { turn, ...stamped(now), beat, situation, line, fixed: checked && true, expected };
  });
}
