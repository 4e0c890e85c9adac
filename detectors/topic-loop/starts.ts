import type { Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import type { Topic } from "../../bench/core/state.js";
import { foldHistory } from "../reading/fold.js";
import { acknowledgementTest } from "./acknowledgement.js";
import type { Language } from "./language.js";
import { mentionFinder, topicsInCompounds } from "./mentions.js";

/** How often the character has started a topic on one day. */
export interface Starts {
  day: string;
  count: number;
  first: { message: number; quote: string };
  latestQuote: string;
  /** Undefined until the user has written again after the first start. */
  acknowledged?: boolean;
}

interface State {
  starts: ReadonlyMap<Topic, Starts>;
  /** What the user has mentioned since the character last wrote. */
  raised: ReadonlySet<Topic>;
}

/** The topics that a reply would start after these messages, with that start counted. */
export type StartCounter = (earlier: readonly Utterance[], reply: Utterance) => [Topic, Starts][];

const NOTHING: ReadonlySet<Topic> = new Set();

export function dayOf({ year, month, day }: Moment): string {
  return `${year}-${month}-${day}`;
}

export function startCounter(topics: readonly Topic[], language: Language): StartCounter {
  const mentionsIn = mentionFinder(topics, language.vocabulary);
  const acknowledges = acknowledgementTest(language);

  function startedBy({ starts, raised }: State, { text, time, index }: Utterance): [Topic, Starts][] {
    if (!time) return [];
    const day = dayOf(time);
    return [...mentionsIn(text)]
      .filter(([topic]) => !raised.has(topic))
      .map(([topic, { text: quote }]) => {
        const before = starts.get(topic);
        const today = before?.day === day ? before : { day, count: 0, first: { message: index, quote } };
        return [topic, { ...today, count: today.count + 1, latestQuote: quote }];
      });
  }

  function afterUser(state: State, { text }: Utterance): State {
    const mentioned = mentionsIn(text);
    // A compound is a doubtful mention, so it excuses the next reply and lowers no cap.
    const raised = [...mentioned.keys(), ...(language.compounds ? topicsInCompounds(text, topics) : [])];
    const answered = [...state.starts]
      .filter(([, { acknowledged }]) => acknowledged === undefined)
      .map(([topic, starts]): [Topic, Starts] => [
        topic,
        { ...starts, acknowledged: mentioned.has(topic) || acknowledges(text) },
      ]);
    return {
      starts: updated(state.starts, answered),
      raised: raised.length > 0 ? new Set([...state.raised, ...raised]) : state.raised,
    };
  }

  const stateAfter = foldHistory<State>({ starts: new Map(), raised: NOTHING }, (state, utterance) =>
    utterance.role === "user"
      ? afterUser(state, utterance)
      : { starts: updated(state.starts, startedBy(state, utterance)), raised: NOTHING },
  );
  return (earlier, reply) => startedBy(stateAfter(earlier), reply);
}

function updated(starts: State["starts"], changes: [Topic, Starts][]): State["starts"] {
  return changes.length > 0 ? new Map([...starts, ...changes]) : starts;
}
