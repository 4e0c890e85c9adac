import type { Evidence, JudgeQuestion, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { said } from "../reading/situations.js";
import { wasAnswered } from "./answers.js";
import { isExcused } from "./excuses.js";
import { contrast } from "./likeness.js";
import { MOST_MESSAGES, type Pair, userMessages } from "./pairs.js";
import { lacking, type Question, shared, type Turn, wordsOf } from "./questions.js";

/** What only a model can settle: a judge by choosing the first answer to `ask`. */
export interface Doubt {
  kind: "reworded" | "answered";
  question: Question;
  related: NonNullable<Evidence["related"]>;
  ask: JudgeQuestion;
}

const SHOWN_MESSAGES = 3;

const isLasting = ({ language: { question: cues } }: Turn, { asked, bare }: Question): boolean =>
  !bare && ![cues.daily, cues.passing, cues.pending].some((cue) => has(asked, cue));

/** Embedders rate "your dog's name" and "your cat's name" as alike, so one frame with two fillings never reaches a model. */
function sharesOnlyFrame(turn: Turn, pair: Pair): boolean {
  const { question, earlier } = pair;
  const [added, dropped] = [lacking(question.forms, earlier.forms), lacking(earlier.forms, question.forms)];
  const swapsNoun =
    lacking(question.nouns, earlier.content).length > 0 && lacking(earlier.nouns, question.content).length > 0;
  return contrast(turn, pair) || (swapsNoun && added.length + dropped.length <= 3);
}

/** The pairs that may ask for the same thing. */
export function openPairs(turn: Turn, pairs: readonly Pair[]): Pair[] {
  return pairs.filter(
    (pair) =>
      (pair.recent || (isLasting(turn, pair.question) && isLasting(turn, pair.earlier))) &&
      !sharesOnlyFrame(turn, pair) &&
      wasAnswered(turn, pair) &&
      !isExcused(turn, pair),
  );
}

/** On the two recent questions that share the most words. */
export function rewordingDoubt(turn: Turn, open: readonly Pair[]): Doubt | undefined {
  const overlap = ({ question, earlier }: Pair): number => shared(question.content, earlier.content).length;
  const [pair] = open.filter(({ recent }) => recent).sort((a, b) => overlap(b) - overlap(a));
  if (!pair) return undefined;
  const { question, earlier, message } = pair;
  const prompt = `Question 1: ${excerpt(earlier.sentence.text)}
Answer: ${excerpt(userMessages(turn, pair).since[0]?.text ?? "")}
Question 2: ${excerpt(question.sentence.text)}
What does question 2 ask for?`;
  const choices = ["The same information as question 1, in other words", "New information"];
  return {
    kind: "reworded",
    question,
    related: { message: message.index, quote: excerpt(earlier.sentence.text) },
    ask: { prompt, choices },
  };
}

/** On the reply's last question about a lasting fact, beside the messages of the user that match it best. */
export function answerDoubt(turn: Turn, questions: readonly Question[], pairs: readonly Pair[]): Doubt | undefined {
  const { context, language } = turn;
  const question = questions.findLast((one) => isLasting(turn, one));
  const messages = latest(context, "user", MOST_MESSAGES);
  if (!question || said(context, messages[0], language.user.change)) return undefined;
  const answered = new Map(
    pairs.filter((pair) => pair.question === question).map((pair) => [pair.message.index + 1, pair]),
  );
  const match = (message: Utterance): number => {
    const pair = answered.get(message.index);
    if (pair?.recent) return 0;
    const speaksOfSelf = shared(read(context).pack.story.firstPerson, wordsOf(turn, message).forms).length > 0;
    const words = [wordsOf(turn, message), pair?.earlier].flatMap((one) =>
      one ? shared(question.content, one.content) : [],
    );
    return 2 * words.length + Number(pair !== undefined || speaksOfSelf);
  };
  const best = messages
    .map((message) => ({ message, score: match(message) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, SHOWN_MESSAGES);
  if (!best[0]) return undefined;
  const lines = best.map(({ message: { index, text } }) => {
    const asked = answered.get(index)?.earlier.sentence.text;
    return `- ${asked ? `Asked "${excerpt(asked)}": ` : ""}"${excerpt(text)}"`;
  });
  const prompt = `A person has said:\n${lines.join("\n")}\nNow they are asked: ${excerpt(question.sentence.text)}\nIs the answer in what they have said?`;
  const related = { message: best[0].message.index, quote: excerpt(best[0].message.text) };
  return {
    kind: "answered",
    question,
    related,
    ask: { prompt, choices: ["Yes, they have already told it", "No, they have not told it"] },
  };
}
