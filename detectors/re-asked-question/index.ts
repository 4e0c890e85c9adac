import { unique } from "../../bench/core/collections.js";
import {
  type Detector,
  ignoreKindsOption,
  notChecked,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { plural } from "../../bench/core/text.js";
import { type Candidate, candidatesFor, LOOK_BACK } from "./candidates.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { Language } from "./language.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { lexicalSimilarity } from "./likeness.js";
import { askingsOf, type Question, questionsOf, recordBefore } from "./record.js";

const KINDS = {
  recent: "asks again what it asked in the last 24 hours",
  answered: "asks for what the user has already told",
} as const;

export type Options = {
  threshold: number;
  windowHours: number;
  ignoreKinds: Candidate["kind"][];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
const LEXICONS = new Map<Language, Lexicon>();

/** Built on first use, since most runs need one language or none. */
function lexiconFor({ language: code }: ReplyContext): Lexicon | undefined {
  const language = LANGUAGES.get(code);
  if (language && !LEXICONS.has(language)) LEXICONS.set(language, lexiconOf(language));
  return language && LEXICONS.get(language);
}

function comparisons(context: ReplyContext, lexicon: Lexicon, options: Options): [Question, Candidate[]][] {
  if (askingsOf(context.reply, lexicon).length === 0) return [];
  const record = recordBefore(context, lexicon);
  return questionsOf(context.reply, record, lexicon, context.userName).map((question) => [
    question,
    candidatesFor(question, record, options.windowHours).filter(({ kind }) => !options.ignoreKinds.includes(kind)),
  ]);
}

function distance(question: Question, earlier: Question): string {
  if (!question.time || !earlier.time) return plural(question.reply - earlier.reply, "reply", "replies");
  const minutes = Math.max(0, Math.round((question.time.epochMs - earlier.time.epochMs) / 60_000));
  if (minutes < 120) return plural(minutes, "minute");
  return minutes < 48 * 60 ? plural(Math.round(minutes / 60), "hour") : plural(Math.round(minutes / 1440), "day");
}

export const reAskedQuestion: Detector<Options> = {
  id: "re-asked-question",
  version: 1,
  description: "The character asks what it has just asked, or for a lasting fact that the user has already given.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
  options: {
    threshold: {
      description: "The similarity above which two questions are the same.",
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
  uses: "embedder",

  needs(context, options) {
    const lexicon = lexiconFor(context);
    const texts = (lexicon ? comparisons(context, lexicon, options) : []).flatMap(([question, candidates]) =>
      candidates.flatMap(({ earlier }) => [question.quote, earlier.implied ?? earlier.quote]),
    );
    return { embed: unique(texts) };
  },

  detect(context, options, answers) {
    const lexicon = lexiconFor(context);
    if (!lexicon) return notChecked(`no rules for the language "${context.language}"`);
    const similarity = (a: Question, b: Question): number =>
      answers?.similarity?.(a.quote, b.implied ?? b.quote) ??
      lexicalSimilarity(a.meaning, b.meaning, a.reply - b.reply <= 1);
    const evidence = comparisons(context, lexicon, options).flatMap(([question, candidates]) => {
      const repeated = candidates.find(({ earlier }) => similarity(question, earlier) > options.threshold);
      if (!repeated) return [];
      const { kind, earlier } = repeated;
      const settled = earlier.implied ? "the user said so" : "asked and answered";
      const reason = `${kind === "answered" ? settled : "already asked"} ${distance(question, earlier)} ago`;
      return [{ kind, quote: question.quote, reason, related: { message: earlier.message, quote: earlier.quote } }];
    });
    // One sentence may hold two questions.
    return observed(evidence.filter(({ quote }, at) => quote !== evidence[at - 1]?.quote));
  },
};
