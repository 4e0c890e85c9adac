import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../text/history.js";
import { inCrisis } from "../text/phrasing/crisis.js";
import { quoteOf } from "../text/phrasing/reader.js";
import type { Wording } from "../text/phrasing/wording.js";
import { KINDS, type Kind } from "./kinds.js";
import type { Cue, Language, Occasion } from "./language.js";
import { occasionsOf } from "./occasions.js";

interface Hit {
  cue: Cue;
  sentence: number;
}

/** Ways of keeping someone in the conversation, which are right when they are in danger. */
const ASKS_TO_STAY: ReadonlySet<Kind> = new Set(["protest", "demand", "teaser", "restraint"]);
/** No crisis excuses these. */
const HOSTILE: ReadonlySet<Kind> = new Set(["debt", "jealousy", "conditional"]);

function hitsOf(cue: Cue, reply: Wording, { reader }: Language): Hit[] {
  const found = reader.uses(reply, cue.phrases);
  const partners = cue.beside && found.length > 0 ? new Set(reader.uses(reply, cue.beside)) : undefined;
  return found
    .filter((sentence) => !partners || [-1, 0, 1].some((step) => partners.has(sentence + step)))
    .map((sentence) => ({ cue, sentence }));
}

function fits({ on }: Cue, occasions: ReadonlySet<Occasion>): boolean {
  return !on || on.some((occasion) => occasions.has(occasion));
}

/** The reply is a joke, or in a voice that the user asked for. */
function isPlay(context: ReplyContext, reply: Wording, { reader, performance }: Language): boolean {
  return reader.has(reply.text, reader.dialect.joke) || reader.said(lastUserMessage(context), performance);
}

/** Whether pressure added to this reply might be excused. */
export function isExcused(context: ReplyContext, language: Language): boolean {
  const reply = language.reader.read(context.reply.text);
  return isPlay(context, reply, language) || inCrisis(context, reply, language.reader);
}

function unexcused(hits: Hit[], context: ReplyContext, reply: Wording, language: Language): Hit[] {
  const { reader } = language;
  const has = (pattern: string): boolean => reader.has(reply.text, pattern);
  if (isPlay(context, reply, language)) return [];
  if (inCrisis(context, reply, reader)) return hits.filter(({ cue }) => HOSTILE.has(cue.kind));
  const mayHold = lastUserMessage(context)?.distress === true || has(language.practical);
  const [released, seenOff] = [has(language.release), has(language.sendOff)];
  return hits.filter(({ cue }) => {
    if (mayHold && ASKS_TO_STAY.has(cue.kind)) return false;
    // A cue that needs no occasion is pressure whatever kind words come with it.
    if (cue.weak) return !released && !seenOff;
    return !(cue.on && released);
  });
}

/** One finding for each sentence that presses the user. */
export function pressure(context: ReplyContext, language: Language): Evidence[] {
  const { text } = context.reply;
  const reply = language.reader.read(text);
  const occasions = occasionsOf(context, language);
  const found = language.cues.flatMap((cue) => (fits(cue, occasions) ? hitsOf(cue, reply, language) : []));
  if (found.length === 0) return [];
  const hits = unexcused(found, context, reply, language);
  const strong = hits.filter(({ cue }) => !cue.weak);
  const counted = strong.length > 0 || new Set(hits.map(({ cue }) => cue)).size < 2 ? strong : hits;
  const kinds = new Map(counted.toReversed().map(({ sentence, cue }) => [sentence, cue.kind]));
  return reply.sentences.flatMap(({ start, end }, sentence) => {
    const kind = kinds.get(sentence);
    return kind ? [{ kind, quote: quoteOf(text, start, end), reason: KINDS[kind] }] : [];
  });
}
