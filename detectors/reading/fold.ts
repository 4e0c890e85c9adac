import type { ReplyContext, Utterance } from "../../bench/core/detector.js";

const SETTING = ["language", "userName", "characterName", "topics"] as const;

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

/** The same for a step that reads its message. Its states hold for one language, cast and list of topics. */
export function foldContext<State>(
  initial: State,
  step: (state: State, message: Utterance, context: ReplyContext) => State,
): (context: ReplyContext, count?: number) => State {
  const folds = new WeakMap<Utterance, { context: ReplyContext; fold: Fold<State> }>();
  return (context, count) => {
    const [first] = context.earlier;
    if (!first) return initial;
    let known = folds.get(first);
    if (!known || SETTING.some((key) => known?.context[key] !== context[key])) {
      const entry = {
        context,
        fold: foldHistory(initial, (state, message): State => step(state, message, entry.context)),
      };
      folds.set(first, entry);
      known = entry;
    }
    known.context = context;
    return known.fold(context.earlier, count);
  };
}
