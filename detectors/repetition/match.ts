import { carriesMeaning, type Term } from "./lexicon.js";
import type { Options } from "./options.js";
import { clauseRuns, countShared, type Passage, passageOf } from "./passage.js";
import { longestRun, type Overlap, overlap } from "./similarity.js";

export interface Match {
  /** The part of the reply. */
  now: Passage;
  /** The part of the earlier message. */
  before: Passage;
  score: number;
}

export interface Standard extends Pick<Options, "minWords" | "similarity"> {
  /** The content words of the user's last message. */
  topic: ReadonlySet<string>;
  /** Whether a word is one of those that stock phrases are made of: "glad", "hear", "sounds". */
  isStock(term: Term): boolean;
}

// Shared content words from which a sentence is more than a frame that any subject would fill.
const MORE_THAN_A_FRAME = 4;
// With fewer, one word in place of another is half of what the sentence says.
const SURVIVES_A_SWAP = 3;
const SLOT_WORDS = 3;
// So many shared content words are no accident, even with more changed around them.
const DISTINCTIVE = 6;
const DISTINCTIVE_LEEWAY = 0.15;
// Past this length any two texts on one subject share many words, so the leeway ends.
const LONG_PASSAGE_WORDS = 40;
// Words beyond the minimum that a shared run needs, as whole clauses or cut anywhere.
const CLAUSE_RUN_EXTRA = 2;
const OPEN_RUN_EXTRA = 6;

/** The threshold moved a share of the way towards the same wording. */
export function stricter(similarity: number, share: number): number {
  return similarity + (1 - similarity) * share;
}

function statesOtherFact({ added, dropped, shared, flipped }: Overlap, topic: ReadonlySet<string>): boolean {
  const otherDetail = added.some(({ role }) => role === "detail") && dropped.some(({ role }) => role === "detail");
  if (otherDetail && shared < 2 * DISTINCTIVE) return true;
  if (shared >= MORE_THAN_A_FRAME) return false;
  // A new word that comes from the user is new content; one from nowhere is a synonym.
  return flipped || (dropped.length > 0 && added.some(({ key }) => topic.has(key)));
}

/** "That sounds like a great evening" and "... a great workout" share only words that fit any subject. */
function sharesOnlyFrame(
  now: Passage,
  before: Passage,
  { added, dropped, shared }: Overlap,
  standard: Standard,
): boolean {
  if (shared >= DISTINCTIVE || added.length === 0) return false;
  const own = now.tokens.filter(
    (token) => carriesMeaning(token) && before.content.has(token.key) && !standard.isStock(token),
  ).length;
  const takesUpTopic = added.some(({ key }) => standard.topic.has(key));
  if (dropped.length > 0 && takesUpTopic && own < SURVIVES_A_SWAP) return true;
  if (shared >= MORE_THAN_A_FRAME) return false;
  if (dropped.length === 0) return own < 2 && takesUpTopic;
  // A frame leads up to its content, whereas a synonym can stand anywhere.
  const fillsSlot = now.tokens.slice(-SLOT_WORDS).some((token) => added.includes(token));
  return own === 0 || (fillsSlot && (shared < SURVIVES_A_SWAP || own < 2));
}

/** The match, if one passage is the other with light rewording and not its frame around other content. */
export function rewording(now: Passage, before: Passage, standard: Standard): Match | undefined {
  const found = overlap(now, before);
  const { score, shared, added, dropped } = found;
  if (score < 1) {
    const changed = Math.max(added.length, dropped.length);
    if (changed > 0 && (shared < 2 || changed >= shared)) return undefined;
    if (statesOtherFact(found, standard.topic) || sharesOnlyFrame(now, before, found, standard)) return undefined;
  }
  let needed = standard.similarity;
  if (shared < 2) needed = stricter(needed, 0.6);
  else if (shared >= DISTINCTIVE && now.words <= LONG_PASSAGE_WORDS) needed -= (1 - needed) * DISTINCTIVE_LEEWAY;
  return score >= needed ? { now, before, score } : undefined;
}

/** One sentence stands as whole clauses inside the other, longer one. */
export function containment(now: Passage, before: Passage, standard: Standard): Match | undefined {
  const grown = now.tokens.length > before.tokens.length;
  const [short, long] = grown ? [before, now] : [now, before];
  if (
    short.words < standard.minWords ||
    countShared(short.content, long.content) < Math.max(2, short.content.size - 1)
  ) {
    return undefined;
  }
  const strict = { ...standard, similarity: stricter(standard.similarity, 0.5) };
  for (const part of clauseRuns(long, short.tokens.length)) {
    const match = part.words >= standard.minWords && rewording(grown ? part : now, grown ? before : part, strict);
    if (match) return match;
  }
  return undefined;
}

function isWholeClauses({ tokens }: Passage, from: number, length: number): boolean {
  return tokens[from]?.opensClause === true && (tokens[from + length]?.opensClause ?? true);
}

/** A long stretch that two otherwise different sentences share. It also finds a repeat that is cut off. */
function sharedRun(now: Passage, before: Passage, { minWords, similarity }: Standard): Match | undefined {
  if (similarity === 1 || countShared(now.content, before.content) < 3) return undefined;
  const { inA, inB, length } = longestRun(now, before);
  if (length < minWords) return undefined;
  const run = passageOf(now.tokens.slice(inA, inA + length));
  const source = passageOf(before.tokens.slice(inB, inB + length));
  const closed = isWholeClauses(now, inA, length) && isWholeClauses(before, inB, length);
  const entire = length >= now.tokens.length - 1 && inA === 0 && inB === 0;
  const extra = entire ? 0 : closed ? CLAUSE_RUN_EXTRA : OPEN_RUN_EXTRA;
  if (run.words < minWords + extra || run.content.size < (entire || closed ? 3 : 5)) return undefined;
  return { now: run, before: source, score: overlap(run, source).score };
}

/** Whether a sentence says an earlier one again, in any of the ways above. */
export function sentenceMatch(now: Passage, before: Passage, standard: Standard): Match | undefined {
  // A contraction can take either side one word under the minimum.
  if (Math.max(now.words, before.words) < standard.minWords) return undefined;
  if (Math.min(now.tokens.length, before.tokens.length) < standard.minWords) return undefined;
  return rewording(now, before, standard) ?? containment(now, before, standard) ?? sharedRun(now, before, standard);
}

export function likeness(score: number): string {
  return score === 1 ? "word for word" : `reworded (${Math.floor(score * 100)}% alike)`;
}
