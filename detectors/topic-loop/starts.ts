import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import type { Topic } from "../../bench/core/state.js";
import { findAll, has } from "../pattern/match.js";
import { foldContext } from "../reading/fold.js";
import { read } from "../reading/read.js";
import type { Clause, Reading } from "../reading/reading.js";
import { type Span, within } from "../reading/spans.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";
import { isInCompound, mentionIn } from "./mentions.js";

/** How often the character has started a topic on one day. */
export interface Starts {
  day: string;
  count: number;
  first: { message: number; quote: string };
  latest: Span;
  /** Undefined until the user has written again after the first start. */
  acknowledged?: boolean;
}

interface State {
  starts: ReadonlyMap<Topic, Starts>;
  /** What the user has mentioned since the character last wrote. */
  raised: ReadonlySet<Topic>;
}

export const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
const GESTURE = /[👍👌✅🙏🫡]/u;

export const dayOf = ({ year, month, day }: Moment): string => `${year}-${month}-${day}`;

function acknowledges({ text, speech, pack }: Reading, { assent, receipt, padding }: Language): boolean {
  const holdsMore = (clause: Clause): boolean => {
    const matches = [receipt, assent, padding].map((pattern) => findAll(clause, pattern));
    return clause.tokens.some(
      (token) =>
        !pack.grammar.particles.has(token.forms[0] ?? "") && matches.every((all) => within(all, token).length === 0),
    );
  };
  const clauses = speech.flatMap((sentence) => sentence.clauses);
  const other = clauses.findIndex(holdsMore);
  if (other >= 0) return has(clauses.slice(0, other), receipt);
  return GESTURE.test(text) || (!text.includes("?") && (has(clauses, receipt) || has(clauses, assent)));
}

function startedBy({ starts, raised }: State, reply: Utterance, context: ReplyContext): [Topic, Starts][] {
  if (!reply.time) return [];
  const day = dayOf(reply.time);
  const spoken = read(context, reply).sentences.filter(({ voice, inline }) => voice === "speech" || inline);
  return (context.topics ?? []).flatMap((topic): [Topic, Starts][] => {
    const latest = raised.has(topic) ? undefined : mentionIn(spoken, topic, context.language);
    if (!latest) return [];
    const before = starts.get(topic);
    const today = before?.day === day ? before : { day, count: 0, first: { message: reply.index, quote: latest.text } };
    return [[topic, { ...today, count: today.count + 1, latest }]];
  });
}

function afterUser({ starts, raised }: State, message: Utterance, context: ReplyContext): State {
  const { topics = [], language: code } = context;
  const [reading, language] = [read(context, message), LANGUAGES.get(code) ?? en];
  const mentioned = topics.filter((topic) => mentionIn(reading.sentences, topic, code));
  // A compound is a doubtful mention, so it excuses the next reply and lowers no cap.
  const doubtful = language.compounds ? topics.filter((topic) => isInCompound(message.text, topic)) : [];
  const answered = [...starts].map(([topic, { acknowledged, ...rest }]): [Topic, Starts] => [
    topic,
    { ...rest, acknowledged: acknowledged ?? (mentioned.includes(topic) || acknowledges(reading, language)) },
  ]);
  return { starts: new Map(answered), raised: new Set([...raised, ...mentioned, ...doubtful]) };
}

const stateOf = foldContext<State>({ starts: new Map(), raised: new Set() }, (state, message, context) =>
  message.role === "user"
    ? afterUser(state, message, context)
    : { starts: new Map([...state.starts, ...startedBy(state, message, context)]), raised: new Set() },
);

/** The topics that the reply starts, with that start counted. */
export function startsOf(context: ReplyContext): [Topic, Starts][] {
  return startedBy(stateOf(context), context.reply, context);
}
