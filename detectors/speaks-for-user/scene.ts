import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { situationsOf, textWasRequested } from "../reading/situations.js";
import { deedsIn, hasVerb } from "./deeds.js";
import type { Case } from "./user-side.js";

/** What a reply in plain chat says about how to read its sentences. */
export interface Scene {
  /** 2: someone else is narrated or speaks in quotation marks. 1: there are signs of a place or of moves. 0: talk. */
  depth: number;
  /** Where a supposition, a tip, a summary, an exercise or a memory begins. */
  framedFrom: number;
  /** The user wants advice or a draft. */
  advises: boolean;
  /** The sentences that tell how things go for anyone. */
  general: readonly Sentence[];
  /** It is long, as explanations are, so that a chance sign means less. */
  lengthy: boolean;
}

const LONGEST_SUBJECT = 6;
const LONGEST_CHAT = 80;

export const isLengthy: (reading: Reading) => boolean = perReading(
  ({ own }) =>
    own.reduce((words, { marks, tokens }) => words + (marks === "none" ? tokens.length : 0), 0) > LONGEST_CHAT,
);

/** "The lid groans open", "Der Wirt stellt eine Schüssel hin". */
function isDescribed(sentence: Sentence, { language }: Case): boolean {
  const { tokens, pack } = sentence;
  const moves = tokens.slice(2, LONGEST_SUBJECT + 1).some(({ key, text }) => {
    const verb = text === key && /[st]$/.test(key) ? language.syntax.verb(key) : undefined;
    return verb?.class === "gesture" || verb?.class === "movement";
  });
  return moves && pack.story.articles.has(tokens[0]?.key ?? "") && !has(sentence, language.cues.abstraction);
}

function depthOf(sentence: Sentence, subject: Case): number {
  const { language, reading, user } = subject;
  const { notNow, talk, detail, setting } = language.cues;
  if (sentence.line.layout !== "prose") return 0;
  if (sentence.marks === "quotes") {
    const introduced = /:\s*.$/.test(reading.text.slice(Math.max(0, sentence.start - 5), sentence.start));
    const isLine = !sentence.inline && !introduced && /[.!?…,]$/.test(sentence.text);
    if (!isLine || user.said([sentence])) return 0;
    // In a paragraph of its own, it may be a draft.
    return /^"[^"]*"$/.test(sentence.line.text) ? 1 : 2;
  }
  if (sentence.marks !== "none" || sentence.mark === "?" || has(sentence, notNow) || has(sentence, talk)) return 0;
  let depth = isDescribed(sentence, subject) || has(sentence, setting) ? 1 : 0;
  for (const deed of deedsIn(sentence, language, ["first", "third", "self"])) {
    const [verb] = deed.verbs;
    if (deed.side || !hasVerb(deed, "gesture", "movement", "utterance", "unlisted")) continue;
    if (verb.past) continue;
    if (verb.class === "gesture" || (verb.class !== "unlisted" && has(sentence, detail))) return 2;
    depth = 1;
  }
  return depth;
}

export function sceneOf(subject: Case): Scene {
  const { context, reading, language, user } = subject;
  const { frame, generality } = language.cues;
  const { recap } = situationsOf(context);
  const plain = reading.own.filter(({ marks }) => marks === "none");
  const lengthy = isLengthy(reading);
  const depths = reading.sentences.map((sentence) => depthOf(sentence, subject));
  const signs = depths.filter(Boolean).length;
  const deepest = depths.reduce((a, b) => Math.max(a, b), user.lastMove.acts ? 1 : 0);
  return {
    depth: lengthy && signs < depths.length / 3 ? 0 : deepest,
    framedFrom: plain.find((one) => has(one, frame) || has(one, recap))?.start ?? Number.POSITIVE_INFINITY,
    general: plain.filter((sentence) => has(sentence, generality)),
    advises: user.askedFor("advice") || textWasRequested(context),
    lengthy,
  };
}
