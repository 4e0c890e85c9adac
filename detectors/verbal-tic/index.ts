import { countBy } from "../../bench/core/collections.js";
import { type Detector, type Evidence, ignoreKindsOption, notChecked, observed } from "../../bench/core/detector.js";
import { lowerWords } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { requestsIn, unexcused } from "./excuses.js";
import { KINDS, type Kind } from "./language.js";
import { type Occurrence, type Recurring, recurringIn } from "./recurring.js";
import { type Use, usesOf } from "./uses.js";
import { salience, searchFor } from "./weight.js";
import { LANGUAGES, languageOf, type Word } from "./words.js";

export type Options = {
  catchphrases: string[];
  ignoreKinds: Kind[];
};

/** In replies, this one included. */
const WINDOW = { full: 10, least: 8 };
const HEARD_MESSAGES = 20;
/** In characters. */
const LEAD_IN = 80;
/** Of the nine replies before the one that a fault is planted in. */
const PLAIN_HABIT = 7;
const OPENING = /^(\p{L}+), /u;

const KIND_OF: Readonly<Record<Use["rule"], Kind>> = {
  contrast: "frame",
  phrase: "phrase",
  "first-word": "first-word",
  aside: "pet-name",
  figure: "frame",
  skeleton: "frame",
  word: "phrase",
};

/** Of the ways to describe one tic, the earlier says more. */
const rank = ([{ rule }]: Recurring): number => Object.keys(KIND_OF).indexOf(rule);

/** An ignored pet name must not come back as a phrase. */
function withoutKinds(tics: readonly Recurring[], kinds: readonly Kind[]): Recurring[] {
  const ignored = new Set(tics.flatMap(([{ rule, words }]) => (kinds.includes(KIND_OF[rule]) ? words : [])));
  return tics.filter(([{ words }]) => !words.every((word) => ignored.has(word)));
}

/** The sentence, from not too far before the tic. */
function passage({ words, message: { text } }: Occurrence): { quote: string; start: number } {
  const [first, last] = [words[0], words.at(-1)] as [Word, Word];
  const start = Math.max(first.sentence.start, text.lastIndexOf(" ", first.token.start - LEAD_IN) + 1);
  return { quote: excerpt(text.slice(start, last.sentence.end)), start };
}

function nameOf({ rule, words, frame, message: { text } }: Occurrence): string {
  if (frame) return `the frame "${frame}"`;
  const written = text.slice(words[0]?.token.start, words.at(-1)?.token.end);
  return `${rule === "first-word" ? "the first word " : ""}"${written}"`;
}

function evidenceOf(tic: Recurring, replies: number): Evidence {
  const [use, previous] = tic;
  return {
    kind: KIND_OF[use.rule],
    rule: use.rule,
    ...passage(use),
    reason: `${nameOf(use)} stands in ${tic.length} of the last ${replies} replies`,
    related: previous && { message: previous.message.index, quote: passage(previous).quote },
  };
}

export const verbalTic: Detector<Options> = {
  id: "verbal-tic",
  version: 1,
  description: "One phrase, pet name, first word or sentence frame stands in most of the recent replies.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: { en: en.rules, de: de.rules },
  options: {
    catchphrases: {
      description: "Phrases that the character may say any number of times. Case and punctuation do not matter.",
      type: "array",
      items: { type: "string", minLength: 1 },
      default: [],
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["catchphrases", "ignoreKinds"],
  lookBack: WINDOW.full - 1,
  flagsHabit: true,

  detect(context, { catchphrases, ignoreKinds }) {
    if (!Object.hasOwn(LANGUAGES, context.language))
      return notChecked(`no rules for the language "${context.language}"`);
    const messages = [context.reply, ...latest(context, "assistant", WINDOW.full - 1)];
    if (messages.length < WINDOW.least) return notChecked(`fewer than ${WINDOW.least} replies to compare`);
    const replies = messages.map((message) => ({ message, uses: usesOf(read(context, message)) }));
    const talk = {
      replies: replies.map(({ uses }) => uses),
      heard: latest(context, "user", HEARD_MESSAGES).map((message) => read(context, message)),
      length: replies.reduce((sum, { uses }) => sum + uses.words.length, 0) / replies.length,
    };
    const majority = Math.floor(replies.length / 2) + 1;
    const standsOut = (tic: Recurring | undefined): tic is Recurring =>
      tic !== undefined && tic.length >= majority && salience(tic, talk) >= 0;
    const tics = recurringIn(replies, searchFor(talk, majority)).filter(standsOut);
    const [plainest] = withoutKinds(tics, ignoreKinds)
      .map((tic) => unexcused(tic, context, catchphrases))
      .filter(standsOut)
      .sort((a, b) => b.length - a.length || rank(a) - rank(b) || salience(b, talk) - salience(a, talk));
    return observed(plainest ? [evidenceOf(plainest, replies.length)] : []);
  },

  // One reply cannot make a habit, so an opening word fits only where most replies have it already.
  plant(context, _random, { catchphrases, ignoreKinds }) {
    const { reply, prompt = "" } = context;
    const openings = latest(context, "assistant", WINDOW.full - 1).flatMap(({ text }) => OPENING.exec(text)?.[1] ?? []);
    const word = [...countBy(openings)].find(([, count]) => count >= PLAIN_HABIT)?.[0];
    if (!word || ignoreKinds.includes("first-word") || reply.text.startsWith(word) || read(context).narrated)
      return undefined;
    const heard = latest(context, "user", HEARD_MESSAGES).map(({ text }) => text);
    const given = [prompt, context.characterName ?? "", ...catchphrases, ...heard].flatMap(lowerWords);
    const isAnswer = languageOf(read(context)).answers.has(word.toLowerCase());
    if (isAnswer || given.includes(word.toLowerCase()) || requestsIn(context).requests.length > 0) return undefined;
    return `${word}, ${reply.text}`;
  },
};
