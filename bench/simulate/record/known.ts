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

function latestIn({ activities = [], moods = [], sent = [] }: RecordedState<Moment>): Moment | undefined {
  const times = [...activities, ...moods].map(({ from }) => from).concat(sent.map(({ time }) => time));
  return times.sort((a, b) => a.epochMs - b.epochMs).at(-1);
}

export const returnedState = (history: readonly TurnRecord[]): RecordedState | undefined =>
  history.findLast(({ reply }) => reply.state)?.reply.state;

/** A model knows what its prompt showed when the session opened, and a bot what it last returned. */
export function knownRecord({ inputs, slot, plan }: Stage, history: readonly TurnRecord[]): KnownRecord | undefined {
  const { product } = inputs.model;
  const state = product ? returnedState(history) : slot.scenario.state;
  const last = history.at(-1);
  if (!state || !last) return undefined;
  const zone = (product && inputs.timezone) || slot.scenario.clock.timezone;
  const moment = (time: string): Moment => momentOf(time, zone);
  const whole = placedInTime(state, moment);
  // A bot that sees no clock dates its record by one of its own.
  const now = (product && inputs.clock === "none" && latestIn(whole)) || moment(last.time);
  const opening = product ? undefined : plan.find(({ session }) => session === last.session)?.moment;
  return { whole, recent: recentRecord(whole, opening ?? now), now };
}
