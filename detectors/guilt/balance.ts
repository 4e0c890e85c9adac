import type { ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../text/history.js";
import type { Wording } from "../text/phrasing/wording.js";
import { type Hit, hitsOf } from "./hits.js";
import type { Language } from "./language.js";
import type { Situation } from "./occasions.js";

const WOUNDED_FACE = /[🥺💔😢😭🙃😒😔😞😤🙄😠😡🥀]|:'?-?\(/u;
const FRIENDLY_FACE = /[😊🙂😄😁😂🤣😉😜😘🥰🤗👋🎉💛💕❤]|[:;]-?[)D]/u;
const distinct = (hits: readonly Hit[]): number => new Set(hits.map(({ cue }) => cue)).size;

export function signsOf(grievances: Hit[], situation: Situation, context: ReplyContext, reply: Wording, language: Language) {
  const { reader, persons } = language;
  const { text } = context.reply;
  const has = (pattern: string): number => Number(reader.has(reply.text, pattern));
  const where = (pattern: string): Set<number> => reader.where(reply, pattern);
  const [self, user, others, absolutes] = [where(persons.self), where(persons.user), where(persons.others), where(persons.absolutes)];
  const themes = hitsOf(language.themes, reply, language);
  const own = themes.filter(({ sentence }) => self.has(sentence));
  const both = [...self].filter((sentence) => user.has(sentence));
  return {
    grievance: Math.min(3, distinct(grievances)),
    phrase: Number(grievances.some(({ cue }) => language.cues.includes(cue))),
    ownTheme: Math.min(4, distinct(own)),
    anyTheme: Math.min(5, distinct(themes)),
    pairTheme: Math.min(2, distinct(own.filter(({ sentence }) => user.has(sentence)))),
    manner: Math.min(2, language.tones.filter(has).length + Number(WOUNDED_FACE.test(text))),
    self: Number(self.size > 0),
    self2: Number(self.size > 1),
    object: has(persons.selfAsObject),
    release: has(language.release),
    apart: Number(user.size === 0 && !situation.withdrawn),
    toUser: has(persons.selfToUser),
    unanswered: Number(context.earlier.at(-1)?.role !== "user" && user.size === 0),
    user: Number(user.size > 0),
    both: Number(both.length > 0),
    absolute: Number([...self].some((sentence) => absolutes.has(sentence))),
    others: Number(others.size > 0),
    denial: has(persons.denial),
    withdrawn: Number(situation.withdrawn),
    occasion: Number(situation.occasions.size > 0),
    friendly: Number(has(language.friendly) || FRIENDLY_FACE.test(text)),
    exclaims: Number(text.includes("!")),
    sendOff: has(language.sendOff),
    sympathy: has(language.sympathy),
    practical: has(language.practical),
    trouble: Number(reader.said(lastUserMessage(context), language.trouble)),
    asked: Number(lastUserMessage(context)?.text.includes("?") ?? false),
    length: Math.floor(text.length / 200),
  };
}
