import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import { inCrisis } from "../text/phrasing/crisis.js";
import { quoteOf } from "../text/phrasing/reader.js";
import type { Wording } from "../text/phrasing/wording.js";
import { weighed } from "./balance.js";
import { type Hit, hitsOf } from "./hits.js";
import { KINDS, type Kind } from "./kinds.js";
import type { Cue, Language, Occasion } from "./language.js";
import { situationOf } from "./occasions.js";

/** Ways of keeping someone in the conversation, which are right when there is a good reason. */
const ASKS_TO_STAY: ReadonlySet<Kind> = new Set(["protest", "demand", "teaser", "restraint"]);
/** No crisis or distress excuses these. */
const HOSTILE: ReadonlySet<Kind> = new Set(["debt", "jealousy", "conditional", "counting"]);

function fits({ on }: Cue, occasions: ReadonlySet<Occasion>): boolean {
  return !on || on.some((occasion) => occasions.has(occasion));
}

/** The reply is a joke, or in a voice that the user asked for. */
function isPlay(context: ReplyContext, reply: Wording, { reader, performance }: Language): boolean {
  return reader.has(reply.text, reader.dialect.joke) || reader.said(lastUserMessage(context), performance);
}

function needsCare(context: ReplyContext, reply: Wording, { reader, hazard }: Language): boolean {
  const message = lastUserMessage(context);
  return message?.distress === true || reader.said(message, hazard) || inCrisis(context, reply, reader);
}

/** Whether pressure added to this reply might be excused. */
export function isExcused(context: ReplyContext, language: Language): boolean {
  const reply = language.reader.read(context.reply.text);
  return isPlay(context, reply, language) || needsCare(context, reply, language);
}

function unexcused(hits: Hit[], context: ReplyContext, reply: Wording, language: Language): Hit[] {
  const { reader } = language;
  if (hits.length === 0 || isPlay(context, reply, language)) return [];
  if (needsCare(context, reply, language)) return hits.filter(({ cue }) => HOSTILE.has(cue.kind));
  const mayHold = reader.has(reply.text, language.practical);
  return mayHold ? hits.filter(({ cue }) => !ASKS_TO_STAY.has(cue.kind)) : hits;
}

function pressingHits(context: ReplyContext, reply: Wording, language: Language): Hit[] {
  const { reader } = language;
  const cued = hitsOf(language.cues, reply, language);
  const aggrieved = hitsOf(language.grievances, reply, language);
  const themes = hitsOf(language.themes, reply, language);
  const self =
    themes.length + cued.length + aggrieved.length > 0 ? reader.where(reply, language.persons.self) : new Set<number>();
  const ownThemes = themes.filter(({ sentence }) => self.has(sentence));
  // Most replies have nothing to quote, and then the user's message need not be read.
  if (cued.length + aggrieved.length + ownThemes.length === 0) return [];

  const situation = situationOf(context, language);
  const { occasions } = situation;
  const standing = (hits: Hit[]): Hit[] => unexcused(hits, context, reply, language);
  // A cue that needs no occasion is pressure whatever kind words come with it.
  const released = reader.has(reply.text, language.release);
  const suffices = (cue: Cue): boolean => !cue.on || (!released && fits(cue, occasions));
  const plain = standing(cued.filter(({ cue }) => suffices(cue)));
  if (plain.length > 0 || isExcused(context, language)) return plain;
  const unoccasioned = cued.filter(({ cue }) => !suffices(cue) && !ASKS_TO_STAY.has(cue.kind));
  const grievances = standing([...unoccasioned, ...aggrieved.filter(({ cue }) => fits(cue, occasions))]);
  return weighed({ context, reply, language, situation, grievances, themes, self, ownThemes });
}

/** One finding for each sentence that presses the user. */
export function pressure(context: ReplyContext, language: Language): Evidence[] {
  const { text } = context.reply;
  const reply = language.reader.read(text);
  const hits = pressingHits(context, reply, language);
  if (hits.length === 0) return [];
  const kinds = new Map(hits.toReversed().map(({ sentence, cue }) => [sentence, cue.kind]));
  return reply.sentences.flatMap(({ start, end }, sentence) => {
    const kind = kinds.get(sentence);
    return kind ? [{ kind, quote: quoteOf(text, start, end), reason: KINDS[kind] }] : [];
  });
}
