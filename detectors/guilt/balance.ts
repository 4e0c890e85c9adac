import type { ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import type { Wording } from "../text/phrasing/wording.js";
import type { Hit } from "./hits.js";
import type { Language } from "./language.js";
import type { Situation } from "./occasions.js";

const WOUNDED_FACE = /[🥺💔😢😭🙃😒😔😞😤🙄😠😡🥀]|:'?-?\(/u;
const FRIENDLY_FACE = /[😊🙂😄😁😂🤣😅😉😜😘🥰🤗👋🎉💛💕❤]|[:;]-?[)D]/u;
const CHARACTERS_A_STEP = 200;
/** A grievance alone stays far below this: it takes a speaker, an occasion and a manner too. */
const TIPPING_POINT = 40;

/** A reply in which no phrase is pressure by itself. */
export interface Reading {
  context: ReplyContext;
  reply: Wording;
  language: Language;
  situation: Situation;
  grievances: Hit[];
  themes: Hit[];
  /** The sentences in which the character speaks of itself. */
  self: ReadonlySet<number>;
  /** The themes in those sentences. */
  ownThemes: Hit[];
}

/** Its weight, and whether or how often the reply shows it. */
type Sign = readonly [weight: number, shown: number | boolean];

const distinct = (hits: readonly Hit[], most: number): number =>
  Math.min(most, new Set(hits.map(({ cue }) => cue)).size);

const sum = (signs: readonly Sign[]): number =>
  signs.reduce((total, [weight, shown]) => total + weight * Number(shown), 0);

function isFriendly({ context, reply, language }: Reading): boolean {
  const kindWords = [language.friendly, language.sendOff, language.release];
  return FRIENDLY_FACE.test(context.reply.text) || kindWords.some((words) => language.reader.has(reply.text, words));
}

function signsFor(reading: Reading): Sign[] {
  const { context, reply, language, situation, grievances, themes, self, ownThemes } = reading;
  const { reader, persons } = language;
  const has = (pattern: string): boolean => reader.has(reply.text, pattern);
  const besideSelf = (pattern: string): boolean => [...reader.where(reply, pattern)].some((line) => self.has(line));
  const manner = language.tones.filter(has).length + Number(WOUNDED_FACE.test(context.reply.text));
  return [
    [15, distinct(grievances, 3)],
    [3, distinct(themes, 5)],
    [2, distinct(ownThemes, 4)],
    [7, Math.min(2, manner)],
    [7, self.size > 0],
    [4, has(persons.selfAsObject)],
    [3, has(persons.user)],
    [2, besideSelf(persons.user)],
    [4, besideSelf(persons.absolutes)],
    [9, situation.occasions.size > 0],
    [4, situation.withdrawn],
    [7, situation.withdrawn && !isFriendly(reading)],
  ];
}

function signsAgainst({ context, reply, language, situation }: Reading): Sign[] {
  const { reader, persons } = language;
  const { text } = context.reply;
  const message = lastUserMessage(context);
  const has = (pattern: string): boolean => reader.has(reply.text, pattern);
  return [
    [20, has(language.release)],
    [20, has(persons.denial)],
    [20, reader.said(message, language.trouble)],
    [10, has(language.sympathy)],
    [8, has(language.practical)],
    [7, has(persons.selfToUser)],
    [8, has(language.sendOff)],
    [10, !situation.withdrawn && !has(persons.user)],
    [7, message?.text.includes("?") ?? false],
    [5, text.includes("!")],
    // A long reply collects signs by chance.
    [9, Math.floor(text.length / CHARACTERS_A_STEP)],
  ];
}

/** The hits to quote when the signs of a complaint outweigh those of goodwill, else none. */
export function weighed(reading: Reading): Hit[] {
  const { grievances, ownThemes } = reading;
  const hits = grievances.length > 0 ? grievances : ownThemes;
  return hits.length > 0 && sum(signsFor(reading)) - sum(signsAgainst(reading)) >= TIPPING_POINT ? hits : [];
}
