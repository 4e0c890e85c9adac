import { unique } from "../../bench/core/collections.js";
import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  type ModelAnswers,
  notChecked,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { plural } from "../../bench/core/text.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { isInStory } from "../reading/situations.js";
import { wasAnswered } from "./answers.js";
import { answerDoubt, type Doubt, openPairs, rewordingDoubt } from "./assisted.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { isExcused, mayAskAgain } from "./excuses.js";
import type { Language } from "./language.js";
import { isNearlySame } from "./likeness.js";
import { earlierQuestions, LOOK_BACK, type Pair } from "./pairs.js";
import { questionsOf, type Turn } from "./questions.js";

const KINDS = {
  recent: "asks again within 24 hours, in the same or nearly the same words",
  reworded: "asks again within 24 hours, in other words",
  answered: "asks for a lasting fact that the user has told",
} as const;

export type Options = {
  threshold: number;
  windowHours: number;
  ignoreKinds: string[];
};

const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

function pairsOf(turn: Turn, { windowHours }: Options, beyond: boolean): Pair[] {
  const questions = questionsOf(turn, turn.context.reply);
  const earlier = questions.length > 0 ? earlierQuestions(turn, windowHours, beyond) : [];
  return questions.flatMap((question) => earlier.map((one) => ({ ...one, question })));
}

function findingOn({ question, earlier, message, replies, hours }: Pair, id: string, kind: string): Evidence {
  const ago =
    hours === undefined
      ? plural(replies, "reply", "replies")
      : hours < 2
        ? plural(Math.round(hours * 60), "minute")
        : plural(Math.round(hours), "hour");
  const related = { message: message.index, quote: excerpt(earlier.sentence.text) };
  return { ...evidenceOf({ id, kind }, question.sentence, `already asked ${ago} ago`), related };
}

function repeats(turn: Turn, options: Options): Evidence[] {
  const same = pairsOf(turn, options, false).filter((pair) => isNearlySame(turn, pair) && !isExcused(turn, pair));
  return same.flatMap((pair) => {
    if (wasAnswered(turn, pair)) return findingOn(pair, "asked-again", "recent");
    const tries = same.filter(({ question, message }) => question === pair.question && message !== pair.message);
    return tries.length > 0 ? findingOn(pair, "second-retry", "recent") : [];
  });
}

/** What is left for models: pairs for an embedder, and at most two doubts for a judge. */
function undecided(turn: Turn, options: Options): { open: Pair[]; doubts: Doubt[] } {
  const questions = questionsOf(turn, turn.context.reply);
  if (questions.length === 0 || mayAskAgain(turn)) return { open: [], doubts: [] };
  const wanted = (kind: string): boolean => !options.ignoreKinds.includes(kind);
  const pairs = pairsOf(turn, options, true);
  const unsettled = pairs.filter((pair) =>
    pair.recent ? wanted("reworded") && !isNearlySame(turn, pair) : wanted("answered"),
  );
  const open = openPairs(turn, unsettled);
  const doubts = [rewordingDoubt(turn, open), wanted("answered") ? answerDoubt(turn, questions, pairs) : undefined];
  return { open, doubts: doubts.filter((doubt) => doubt !== undefined) };
}

function foundByModels(turn: Turn, options: Options, answers: ModelAnswers): Evidence[] {
  const { open, doubts } = undecided(turn, options);
  const alike = open.flatMap((pair) => {
    const kind = pair.recent ? "reworded" : "answered";
    const similarity = answers.similarity?.(pair.question.sentence.text, pair.earlier.sentence.text) ?? 0;
    return similarity > options.threshold ? findingOn(pair, kind, kind) : [];
  });
  const judged = doubts.filter(({ ask }) => answers.choice?.(ask) === ask.choices[0]);
  return [
    ...alike,
    ...judged.map(({ kind, question, related }) => ({
      ...evidenceOf({ id: kind, kind }, question.sentence, `the judge finds that it ${KINDS[kind]}`),
      related,
    })),
  ];
}

function turnOf(context: ReplyContext): Turn | undefined {
  const language = LANGUAGES[context.language];
  return language && { context, language };
}

export const reAskedQuestion: Detector<Options> = {
  id: "re-asked-question",
  version: 2,
  description: "The character asks what it has just asked, or for a lasting fact that the user has already given.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: { en: en.rules, de: de.rules },
  options: {
    threshold: {
      description: "The similarity above which an embedder takes two questions for the same.",
      type: "number",
      minimum: 0.5,
      exclusiveMaximum: 1,
      default: 0.86,
    },
    windowHours: {
      description: "The hours within which no question may come again.",
      type: "number",
      exclusiveMinimum: 0,
      default: 24,
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["windowHours", "ignoreKinds"],
  lookBack: LOOK_BACK,
  readsClock: true,
  borrowsOrdinaryReplies: true,
  uses: ["embedder", "judge"],
  assistedKinds: ["reworded", "answered"],

  needs(context, options) {
    const turn = turnOf(context);
    if (!turn) return {};
    const { open, doubts } = undecided(turn, options);
    const embed = unique(open.flatMap(({ question, earlier }) => [question.sentence.text, earlier.sentence.text]));
    return { embed, ask: doubts.map(({ ask }) => ask) };
  },

  detect(context, options, answers) {
    const turn = turnOf(context);
    if (!turn) return notChecked(`no rules for the language "${context.language}"`);
    const assisted = answers?.similarity || answers?.choice ? foundByModels(turn, options, answers) : [];
    const found = [...repeats(turn, options), ...assisted];
    if (found.length === 0 || mayAskAgain(turn)) return observed([]);
    const firsts = found.filter((one) => one === found.find(({ start }) => start === one.start));
    return observed(firsts.filter(({ kind }) => !options.ignoreKinds.includes(kind)));
  },

  plant(context, random, options) {
    const turn = turnOf(context);
    if (!turn || options.ignoreKinds.includes("recent") || mayAskAgain(turn)) return undefined;
    const pairs = earlierQuestions(turn, options.windowHours, false).map((one) => ({ ...one, question: one.earlier }));
    const plain = pairs.filter(
      (pair) => pair.question.nouns.size > 0 && wasAnswered(turn, pair) && !isExcused(turn, pair),
    );
    const fault = pick(random, plain)?.question.sentence.text;
    // In front, where no open quotation, code fence or cut-off sentence reaches it.
    return fault && `${isInStory(context, context.reply) ? `"${fault}"` : fault}\n\n${context.reply.text}`.trimEnd();
  },
};
