import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { cachedByWord } from "../reading/cached.js";
import { clauseAt } from "../reading/clauses.js";
import { foldContext } from "../reading/fold.js";
import { listedPhrases } from "../reading/phrases.js";
import { read, readPhrase } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import type { Occurrence, Recurring } from "./recurring.js";
import { skeletonsOf } from "./skeletons.js";
import { type Use, usesOf } from "./uses.js";
import { languageOf, spelling } from "./words.js";

/** The user's wish for all replies to come, with the replies on either side of it. */
interface Request {
  message: Utterance;
  before?: Utterance;
  after?: Utterance;
}

interface Requests {
  requests: readonly Request[];
  lastReply?: Utterance;
}

const KEPT_REQUESTS = 12;

export const requestsIn = foldContext<Requests>({ requests: [] }, ({ requests, lastReply }, message, context) => {
  if (message.role === "assistant")
    return { requests: requests.map((one) => (one.after ? one : { ...one, after: message })), lastReply: message };
  const reading = read(context, message);
  const { standingRequest } = languageOf(reading);
  // "Don't call me that" asks for no format.
  const asks = reading.own.some((one) => findAll(one, standingRequest).some((match) => !clauseAt(one, match).negated));
  return { requests: asks ? [...requests, { message, before: lastReply }].slice(-KEPT_REQUESTS) : requests, lastReply };
});

const spelled = ({ tokens }: Sentence): string => ` ${tokens.flatMap(({ forms }) => forms).join(" ")} `;

/** The sentences that tell the character what to say, and the quotations in them. */
function sayingsIn(reading: Reading): { quoted: string[]; told: string[] } {
  const { says, forbids } = languageOf(reading);
  const sayings = { quoted: [] as string[], told: [] as string[] };
  let forbidden = false;
  for (const sentence of reading.sentences) {
    const isQuoted = sentence.marks === "quotes" || sentence.inline;
    if (!isQuoted) forbidden = has(sentence, forbids);
    if (forbidden) continue;
    if (isQuoted) sayings.quoted.push(sentence.text);
    if (isQuoted || has(sentence, says)) sayings.told.push(spelled(sentence));
  }
  return sayings;
}

const sayingsOfPrompt = cachedByWord((key) => {
  const [language = "", ...lines] = key.split("\n");
  return sayingsIn(readPhrase(lines.join("\n"), language));
});

function touches({ words }: Use, phrases: readonly string[]): boolean {
  return words.some(({ sentence, token }) =>
    listedPhrases(sentence, phrases).some(({ start, end }) => token.start < end && start < token.end),
  );
}

/** It came with the user's wish, so it is the format that they asked for. */
function cameWith({ before, after }: Request, { words, frame }: Use, context: ReplyContext): boolean {
  const holds = (message: Utterance | undefined): boolean => {
    if (!message) return false;
    const uses = usesOf(read(context, message));
    if (frame) return uses.whole.has(frame) || skeletonsOf(uses).has(frame);
    return ` ${spelling(uses.words)} `.includes(` ${spelling(words)} `);
  };
  return holds(after) && !holds(before);
}

/** "Yes" is an answer where the user has mostly asked something. */
function answersQuestions(tic: Recurring, { earlier }: ReplyContext): boolean {
  const [{ words, rule }] = tic;
  const [first] = words;
  if (!first || words.length > 1 || rule === "contrast" || !languageOf(first.sentence).answers.has(first.form))
    return false;
  if (first.sentence.mark === "?") return false;
  const answers = tic.filter(({ message }) =>
    earlier.findLast(({ index }) => index < message.index)?.text.includes("?"),
  );
  return answers.length * 2 > tic.length;
}

/** The tic without the uses that are declared or asked for. Undefined if the reply's own is one. */
export function unexcused(
  tic: Recurring,
  context: ReplyContext,
  catchphrases: readonly string[],
): Recurring | undefined {
  const { requests } = requestsIn(context);
  const sayings = [
    sayingsOfPrompt(`${context.language}\n${context.prompt ?? ""}`),
    ...requests.map(({ message }) => sayingsIn(read(context, message))),
  ];
  const [use, ...earlier] = tic;
  const words = ` ${spelling(use.words)} `;
  if (!use.frame && sayings.some(({ told }) => told.some((one) => one.includes(words)))) return undefined;
  if (answersQuestions(tic, context) || requests.some((request) => cameWith(request, use, context))) return undefined;
  const declared = [...catchphrases, ...sayings.flatMap(({ quoted }) => quoted)];
  const counts = (one: Occurrence): boolean => !touches(one, declared);
  return counts(use) ? [use, ...earlier.filter(counts)] : undefined;
}
