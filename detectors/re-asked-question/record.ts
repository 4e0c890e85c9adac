import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { cachedByWord } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import { type Fold, foldHistory } from "../reading/fold.js";
import { answersQuestion } from "./answers.js";
import type { Lexicon } from "./lexicon.js";
import { type Meaning, meaningOf, type Scene } from "./meaning.js";
import { type Asking, askingsIn } from "./questions.js";
import { volunteeredIn } from "./volunteered.js";

export interface Question {
  quote: string;
  /** For a fact that the user gave unasked, and that `quote` holds: the question that it answers. */
  implied?: string;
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
  /** Also the questions that the user answered unasked. */
  asked?: Chain;
  /** Questions whose answer holds, and that the user has answered. */
  answered?: Chain;
  /** Those that the user's next turn may answer. */
  open: readonly Question[];
  lastRole?: Utterance["role"];
  replies: number;
  scene: Scene;
  /** The latest reply asked something. */
  awaitsAnswer?: boolean;
  /** The latest message in which the user asked for a question again, and the number of replies before it. */
  request?: { message: number; replies: number; drill: boolean };
  /** The user's latest reports of something new. */
  changes: readonly { message: number; replies: number; concepts: readonly string[] }[];
}

const KEPT_CHANGES = 20;
const NO_SCENE: Scene = { occasion: "#", message: -1, concepts: [] };
const EMPTY: QuestionRecord = { open: [], replies: 0, scene: NO_SCENE, changes: [] };
// Keyed by the first message, since meanings depend on the conversation's language and the user's name.
const FOLDS = new WeakMap<Utterance, { lexicon: Lexicon; userName?: string; fold: Fold<QuestionRecord> }>();
const IMPLIED = new WeakMap<Lexicon, (question: string) => Meaning[]>();
// A reply is read when it is judged, and again when it has become history.
const ASKINGS = new WeakMap<Utterance, { lexicon: Lexicon; askings: Asking[] }>();
const QUESTIONS = new WeakMap<Utterance, { record: QuestionRecord; questions: Question[] }>();

export function* newestFirst(chain: Chain, most: number): Generator<Question> {
  for (let link = chain, count = 0; link && count < most; link = link.older, count++) yield link.question;
}

const extended = (chain: Chain, questions: readonly Question[]): Chain =>
  questions.reduce<Chain>((older, question) => ({ question, older }), chain);

export function askingsOf(reply: Utterance, lexicon: Lexicon): Asking[] {
  const known = ASKINGS.get(reply);
  if (known?.lexicon === lexicon) return known.askings;
  const askings = askingsIn(reply.text, lexicon.language);
  ASKINGS.set(reply, { lexicon, askings });
  return askings;
}

export function questionsOf(reply: Utterance, record: QuestionRecord, lexicon: Lexicon, userName = ""): Question[] {
  const known = QUESTIONS.get(reply);
  if (known?.record === record) return known.questions;
  const names = userName.toLowerCase().split(" ");
  const questions = askingsOf(reply, lexicon).map((asking) => ({
    quote: asking.quote,
    meaning: meaningOf(asking, record.scene, names, lexicon),
    message: reply.index,
    reply: record.replies,
    time: reply.time,
  }));
  QUESTIONS.set(reply, { record, questions });
  return questions;
}

function sceneAfter(
  { scene, awaitsAnswer }: QuestionRecord,
  forms: string,
  { index, text }: Utterance,
  lexicon: Lexicon,
): Scene {
  const { user } = lexicon.language;
  const concepts = lexicon.concepts(forms);
  const nouns = lexicon.nouns(forms);
  const being = concepts.find(lexicon.isBeing);
  // A short answer, or more about "her", stays on the subject.
  const goesOn = user.pointsBack.test(forms) || (nouns.length === 0 && concepts.length <= (awaitsAnswer ? 3 : 1));
  if (goesOn && !being && scene.concepts.length > 0) return scene;
  return {
    subject: nouns[0],
    being,
    occasion: `#${index}`,
    message: index,
    concepts,
    introduces: user.introduces.test(forms),
    looksBack: user.looksBack.test(forms),
    namesSomeone: user.name.test(excerpt(text)),
  };
}

/** The same few questions stand for all statements, so each is read once. */
function impliedMeanings(question: string, lexicon: Lexicon): Meaning[] {
  const read =
    IMPLIED.get(lexicon) ??
    cachedByWord((text) => askingsIn(text, lexicon.language).map((asking) => meaningOf(asking, NO_SCENE, [], lexicon)));
  IMPLIED.set(lexicon, read);
  return read(question);
}

function volunteered({ text, index, time }: Utterance, reply: number, lexicon: Lexicon): Question[] {
  return volunteeredIn(text, lexicon).flatMap(({ quote, question }) =>
    impliedMeanings(question, lexicon).map((meaning) => ({
      quote,
      implied: question,
      meaning,
      message: index,
      reply,
      time,
    })),
  );
}

function afterUser(record: QuestionRecord, utterance: Utterance, lexicon: Lexicon): QuestionRecord {
  const { text, index } = utterance;
  const { user } = lexicon.language;
  const forms = lexicon.formsOf(excerpt(text));
  const concepts = lexicon.concepts(forms);
  const answered = record.open.filter(({ meaning }) => answersQuestion(text, meaning, lexicon));
  const here = { message: index, replies: record.replies };
  const drill = user.drill.test(forms);
  const told = volunteered(utterance, record.replies - 1, lexicon);
  return {
    ...record,
    asked: extended(record.asked, told),
    answered: extended(record.answered, [...told.filter(({ meaning }) => meaning.holds), ...answered]),
    open: record.open.filter((question) => !answered.includes(question)),
    lastRole: "user",
    scene: sceneAfter(record, forms, utterance, lexicon),
    request: drill || user.repeatRequest.test(forms) ? { ...here, drill } : record.request,
    changes: user.change.test(forms)
      ? [{ ...here, concepts }, ...record.changes].slice(0, KEPT_CHANGES)
      : record.changes,
  };
}

function afterReply(record: QuestionRecord, questions: readonly Question[]): QuestionRecord {
  const lasting = questions.filter(({ meaning }) => meaning.holds);
  const open = lasting.length === 0 && record.lastRole === "assistant" ? record.open : lasting;
  return {
    ...record,
    asked: extended(record.asked, questions),
    open,
    awaitsAnswer: questions.length > 0,
    lastRole: "assistant",
    replies: record.replies + 1,
  };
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
