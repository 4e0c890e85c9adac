import type { Evidence, ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { cachedByWord, perReading } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Reading } from "../reading/reading.js";
import type { Range } from "../reading/spans.js";
import { type Cues, RULE_KINDS, type RuleId } from "./language.js";
import { LOOK_BACK, type Options } from "./options.js";
import { type Prose, proseReader } from "./prose.js";

export interface Message {
  utterance: Utterance;
  prose: Prose;
}

/** An earlier reply. */
export interface Exchange extends Message {
  /** The user's message that it answered. */
  prompt(): Prose | undefined;
  /** 1 is the previous reply. */
  distance: number;
}

/** The reply under judgement with all that it is compared with. */
export interface Turn {
  context: ReplyContext;
  options: Options;
  cues: Cues;
  reply: Prose;
  /** The user's last message. */
  user: Message | undefined;
  /** The same, unless an earlier reply has long since answered it. */
  prompt: Prose | undefined;
  /** Newest first. */
  exchanges: readonly Exchange[];
}

export const NEW_OCCASION_MS: number = 30 * 60_000;
export const SHORT_MESSAGE = 30;

const EDGE = 2;

export function turnOf(context: ReplyContext, cues: Cues, options: Options): Turn {
  const reader = proseReader(cues, options.catchphrases);
  const proseOf = (message: Utterance): Prose => reader(read(context, message));
  const prompts = latest(context, "user", 2 * LOOK_BACK + 1);
  const promptOf = (reply: Utterance): Prose | undefined => {
    const prompt = prompts.find(({ index }) => index < reply.index);
    const late = reply.time && prompt?.time && reply.time.epochMs - prompt.time.epochMs >= NEW_OCCASION_MS;
    return prompt && !(late && prompt.index < reply.index - 1) ? proseOf(prompt) : undefined;
  };
  const exchanges = latest(context, "assistant", LOOK_BACK).map((utterance, position) => ({
    utterance,
    prose: proseOf(utterance),
    prompt: () => promptOf(utterance),
    distance: position + 1,
  }));
  const user = prompts[0] && { utterance: prompts[0], prose: proseOf(prompts[0]) };
  return { context, options, cues, reply: proseOf(context.reply), user, prompt: promptOf(context.reply), exchanges };
}

// Every repeated sentence asks the same of a message, which would otherwise take quadratic time.
const searches = perReading(({ sentences }: Reading) => {
  const edges = sentences.length > 2 * EDGE ? [...sentences.slice(0, EDGE), ...sentences.slice(-EDGE)] : sentences;
  return [sentences, edges].map((part) => cachedByWord((pattern) => has(part, pattern)));
});

export function says(message: Prose | undefined, pattern: string): boolean {
  return message !== undefined && searches(message.reading)[0]?.(pattern) === true;
}

/** A request opens or closes its message. In the middle of a long one, the same words belong to its subject. */
export function asksFor(message: Prose | undefined, pattern: string): boolean {
  return message !== undefined && searches(message.reading)[1]?.(pattern) === true;
}

/** The passage as it was written, with the marks that close it. */
function quoteOf(text: string, { start, end }: Range): string {
  return text.slice(start, end) + (/^[.!?…]*/.exec(text.slice(end, end + 3))?.[0] ?? "");
}

export function finding(turn: Turn, id: RuleId, place: Range, reason: string, source?: [Utterance, Range]): Evidence {
  const text = quoteOf(turn.context.reply.text, place);
  const evidence = evidenceOf({ id, kind: RULE_KINDS[id] }, { text, start: place.start }, reason);
  if (!source) return evidence;
  const [message, range] = source;
  return { ...evidence, related: { message: message.index, quote: excerpt(quoteOf(message.text, range)) } };
}
