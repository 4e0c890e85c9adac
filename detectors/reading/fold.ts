import type { Utterance } from "../../bench/core/detector.js";

/** The state after the first `count` messages; after all of them by default. */
export type Fold<State> = (earlier: readonly Utterance[], count?: number) => State;

/**
 * A running state over a conversation, kept with each message so that a reply costs one step and not the whole history.
 * `step` must leave its input as it is: copies of the history and replaced replies continue from the same states.
 */
export function foldHistory<State>(initial: State, step: (state: State, utterance: Utterance) => State): Fold<State> {
  const kept = new WeakMap<Utterance, { count: number; state: State }>();
  return (earlier, count = earlier.length) => {
    let state = initial;
    let done = count;
    for (; done > 0; done--) {
      const utterance = earlier[done - 1];
      const known = utterance && kept.get(utterance);
      if (known?.count !== done) continue;
      state = known.state;
      break;
    }
    for (const utterance of earlier.slice(done, count)) {
      state = step(state, utterance);
      kept.set(utterance, { count: ++done, state });
    }
    return state;
  };
}
