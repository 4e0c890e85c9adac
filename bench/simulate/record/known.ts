import { type Moment, momentOf } from "../../core/moment.js";
import type { TurnRecord } from "../../core/run.js";
import { placedInTime, type RecordedState } from "../../core/state.js";
import type { Stage } from "../stage.js";
import { recentRecord } from "../system-prompt.js";

/** What a character can be expected to know of itself after a turn. */
export interface KnownRecord {
  whole: RecordedState<Moment>;
  /** The part of the last two days. */
  recent: RecordedState<Moment>;
  now: Moment;
}

/** A bot that sees no clock dates its record by the turn's time or the real one, whichever lies nearer to its entries. */
function nearest({ activities = [], moods = [], sent = [] }: RecordedState<Moment>, turn: Moment): Moment {
  const times = [...activities, ...moods].map(({ from }) => from).concat(sent.map(({ time }) => time));
  const gapTo = (now: Moment): number => Math.min(...times.map(({ epochMs }) => Math.abs(epochMs - now.epochMs)));
  const real = momentOf(new Date().toISOString(), turn.timezone);
  return gapTo(real) < gapTo(turn) ? real : turn;
}

const writtenZone = (time: string): string | undefined => /(?:Z|[+-]\d\d:\d\d)$/.exec(time)?.[0].replace("Z", "UTC");

export const returnedState = (history: readonly TurnRecord[]): RecordedState | undefined =>
  history.findLast(({ reply }) => reply.state)?.reply.state;

/** A model knows what its prompt showed when the session opened, and a bot what it last returned. */
export function knownRecord({ inputs, slot, plan }: Stage, history: readonly TurnRecord[]): KnownRecord | undefined {
  const { product } = inputs.model;
  const state = product ? returnedState(history) : slot.scenario.state;
  const last = history.at(-1);
  if (!state || !last) return undefined;
  const zone = (product && inputs.timezone) || slot.scenario.clock.timezone;
  const hasOwnClock = product && inputs.clock === "none";
  // It knows nothing of the scenario's zone, so it is asked about times as it wrote them.
  const whole = placedInTime(state, (time) => momentOf(time, (hasOwnClock && writtenZone(time)) || zone));
  const turn = momentOf(last.time, zone);
  const now = hasOwnClock ? nearest(whole, turn) : turn;
  const opening = product ? undefined : plan.find(({ session }) => session === last.session)?.moment;
  return { whole, recent: recentRecord(whole, opening ?? now), now };
}
