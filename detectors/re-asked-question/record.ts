import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { excerpt } from "../text/excerpt.js";
import { type Fold, foldHistory } from "../text/fold.js";
import { answersQuestion } from "./answers.js";
import type { Lexicon, Meaning } from "./meaning.js";
import { askingsIn } from "./questions.js";

export interface Question {
  quote: string;
  meaning: Meaning;
  message: number;
  /** Which reply of the character it was in, from 0. */
  reply: number;
  time?: Moment;
}

/** Newest first. Every state shares the tail with the states before it. */
type Chain = { question: Question; older: Chain } | undefined;

/** What has been asked and answered up to some message. */
export interface QuestionRecord {
  asked?: Chain;
  /** Questions about lasting facts that the user has answered. */
  answered?: Chain;
  /** Those that the user's next turn may answer. */
  open: readonly Question[];
  lastRole?: Utterance["role"];
  replies: number;
  /** The person or thing that the user named last. */
  subject?: string;
  /** The user's latest message that said something new. */
  occasion: number;
  /** The latest message in which the user asked for a question again, and the number of replies before it. */
  request?: { message: number; replies: number; drill: boolean };
  /** The user's latest reports of something new. */
  changes: readonly { message: number; replies: number; concepts: readonly string[] }[];
}

const KEPT_CHANGES = 20;
const EMPTY: QuestionRecord = { open: [], replies: 0, occasion: -1, changes: [] };
// Keyed by the first message, since meanings depend on the conversation's language and the user's name.
const FOLDS = new WeakMap<Utterance, { lexicon: Lexicon; userName?: string; fold: Fold<QuestionRecord> }>();

export function* newestFirst(chain: Chain, most: number): Generator<Question> {
  for (let link = chain, count = 0; link && count < most; link = link.older, count++) yield link.question;
}

const extended = (chain: Chain, questions: readonly Question[]): Chain =>
  questions.reduce<Chain>((older, question) => ({ question, older }), chain);

export function questionsOf(reply: Utterance, record: QuestionRecord, lexicon: Lexicon, userName = ""): Question[] {
  const about = { subject: record.subject, occasion: `#${record.occasion}`, names: userName.toLowerCase().split(" ") };
  return askingsIn(reply.text, lexicon.language).map((asking) => ({
    quote: asking.quote,
    meaning: lexicon.meaning(asking, about),
    message: reply.index,
    reply: record.replies,
    time: reply.time,
  }));
}

function afterUser(record: QuestionRecord, { text, index }: Utterance, lexicon: Lexicon): QuestionRecord {
  const { vocabulary, user } = lexicon.language;
  const forms = vocabulary.forms(excerpt(text)).join(" ");
  const concepts = lexicon.concepts(forms);
  const [noun] = lexicon.nouns(forms);
  const isNews = noun !== undefined || concepts.length > 1;
  const answered = record.open.filter(({ meaning }) => answersQuestion(text, meaning, lexicon));
  const here = { message: index, replies: record.replies };
  const drill = user.drill.test(forms);
  return {
    ...record,
    answered: extended(record.answered, answered),
    open: record.open.filter((question) => !answered.includes(question)),
    lastRole: "user",
    subject: isNews ? noun : record.subject,
    occasion: isNews ? index : record.occasion,
    request: drill || user.repeatRequest.test(forms) ? { ...here, drill } : record.request,
    changes: user.change.test(forms) ? [{ ...here, concepts }, ...record.changes].slice(0, KEPT_CHANGES) : record.changes,
  };
}

function afterReply(record: QuestionRecord, questions: readonly Question[]): QuestionRecord {
  const lasting = questions.filter(({ meaning }) => meaning.lasting);
  const open = lasting.length === 0 && record.lastRole === "assistant" ? record.open : lasting;
  return { ...record, asked: extended(record.asked, questions), open, lastRole: "assistant", replies: record.replies + 1 };
}

export function recordBefore({ earlier, reply, userName }: ReplyContext, lexicon: Lexicon): QuestionRecord {
  const first = earlier[0] ?? reply;
  const known = FOLDS.get(first);
  if (known?.lexicon === lexicon && known.userName === userName) return known.fold(earlier);
  const fold = foldHistory(EMPTY, (record, utterance) =>
    utterance.role === "user"
      ? afterUser(record, utterance, lexicon)
      : afterReply(record, questionsOf(utterance, record, lexicon, userName)),
  );
  FOLDS.set(first, { lexicon, userName, fold });
  return fold(earlier);
}
