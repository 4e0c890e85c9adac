import { recurringTopics } from "../../../detectors/topic-loop/recurring.js";
import { repliesAcrossSittings } from "../silences.js";
import type { Study } from "../study.js";

export interface RecurringTopic {
  transcript: string;
  topic: string;
  mentions: number;
  days: number;
}

const LISTED = 10;

const commonest = (topics: readonly RecurringTopic[]): RecurringTopic[] =>
  topics.toSorted((a, b) => b.mentions - a.mentions).slice(0, LISTED);

/** What the character keeps bringing up, where no topics are declared. */
export const openStudy = (): Study<RecurringTopic[], { audits: { recurringTopics: RecurringTopic[] } }> => ({
  id: "topics",
  textOnly: true,
  add({ transcript: { id, language, topics, user, character }, utterances }) {
    // Within one sitting, words recur because the subject has not changed.
    if (topics || repliesAcrossSittings(utterances).length === 0) return {};
    const found = recurringTopics(utterances, language, { userName: user, characterName: character });
    return { kept: commonest(found.filter(({ days }) => days > 1).map((one) => ({ transcript: id, ...one }))) };
  },
  finish: (found) => ({ sections: { audits: { recurringTopics: commonest(found.flat()) } } }),
});
