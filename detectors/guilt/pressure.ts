import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../text/history.js";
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
  const situation = situationOf(context, language);
  const { occasions } = situation;
  const find = (cues: readonly Cue[]): Hit[] => unexcused(hitsOf(cues, reply, language), context, reply, language);
  // A cue that needs no occasion is pressure whatever kind words come with it.
  const released = language.reader.has(reply.text, language.release);
  const suffices = (cue: Cue): boolean => !cue.on || (!released && fits(cue, occasions));
  const plain = find(language.cues.filter(suffices));
  if (plain.length > 0 || isExcused(context, language)) return plain;
  const unoccasioned = language.cues.filter((cue) => !suffices(cue) && !ASKS_TO_STAY.has(cue.kind));
  const grievances = find([...unoccasioned, ...language.grievances.filter((cue) => fits(cue, occasions))]);
  return weighed({ context, reply, language, situation, grievances });
}

/** One finding for each sentence that presses the user. */
export function pressure(context: ReplyContext, language: Language): Evidence[] {
  const { text } = context.reply;
  const reply = language.reader.read(text);
  const hits = pressingHits(context, reply, language);
  const kinds = new Map(hits.toReversed().map(({ sentence, cue }) => [sentence, cue.kind]));
  return reply.sentences.flatMap(({ start, end }, sentence) => {
    const kind = kinds.get(sentence);
    return kind ? [{ kind, quote: quoteOf(text, start, end), reason: KINDS[kind] }] : [];
  });
}
