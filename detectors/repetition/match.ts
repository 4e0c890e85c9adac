import type { Options } from "./options.js";
import { clauseCuts, countShared, longestRun, type Overlap, overlap, type Passage, passageOf } from "./passage.js";
import type { Prose, Unit } from "./prose.js";
import { carriesMeaning, isDetail, isSpecific, type Term } from "./terms.js";

export interface Match extends Overlap {
  /** The part of the reply. */
  now: Passage;
  /** The part of the earlier message. */
  before: Passage;
}

export interface Standard extends Pick<Options, "minWords" | "similarity"> {
  questionWords: readonly string[];
  /** The user's messages that the two passages answer. A word that comes from there is a subject, not a synonym. */
  prompts: { now?: Prose | undefined; before?: Prose | undefined };
}

// Shared words that carry meaning, from which a sentence is more than a frame that any subject would fill.
const MORE_THAN_A_FRAME = 4;
// So many are no accident, even with more changed around them.
const DISTINCTIVE = 6;
const DISTINCTIVE_LEEWAY = -0.15;
// Past this length any two texts on one subject share many words, so the leeway ends.
const LONG_PASSAGE_WORDS = 40;
const SLOT_TERMS = 3;
// A question about the same things is reworded in its grammar and order: "Have you had...", "Did you get...".
const SAME_MATTER = { grammar: 0.2, outOfPlace: 1 };
// So near its question word, a word says what is asked: "How important", "What are the drawbacks".
const FOCUS_TERMS = 4;
const MOST_CLAUSES = 10;
// Words beyond the minimum that a shared run needs, as whole clauses or cut anywhere.
const CLAUSE_RUN_EXTRA = 1;
const OPEN_RUN_EXTRA = 6;
const LONG_RUN = 14;

/** The threshold moved a share of the way towards the same wording. */
export const stricter = (similarity: number, share: number): number => similarity + (1 - similarity) * share;

const comesFrom = (prompt: Prose | undefined, terms: readonly Term[]): boolean =>
  terms.some((term) => isSpecific(term) && prompt?.index.has(term.key));

function statesOtherFact({ added, dropped, shared, flipped }: Overlap): boolean {
  if (added.some(isDetail) && dropped.some(isDetail)) return shared.length < 2 * DISTINCTIVE;
  return flipped && shared.length < DISTINCTIVE;
}

/** "That sounds like a great evening" and "... a great workout" share only words that fit any subject. */
function sharesOnlyFrame(now: Passage, { added, dropped, shared }: Overlap, { prompts }: Standard): boolean {
  if (shared.length >= DISTINCTIVE || added.length + dropped.length === 0) return false;
  const own = shared.filter(isSpecific).length;
  const swapped = added.length > 0 && dropped.length > 0;
  const small = shared.length < MORE_THAN_A_FRAME;
  if (own === 0 && small && [...added, ...dropped].some(isSpecific)) return true;
  const newSubject = comesFrom(prompts.now, added);
  if (!swapped) return small && own < 2 && newSubject;
  if (newSubject) return small || own < 3;
  // A frame leads up to its content, whereas a synonym can stand anywhere.
  const fillsSlot = now.solid.slice(-SLOT_TERMS).some((term) => added.includes(term));
  return small && (comesFrom(prompts.before, dropped) || (fillsSlot && (shared.length < 3 || own < 2)));
}

/** "When did you start" and "Why did you start" ask different things in the same frame. */
export function asksOtherThing(now: Unit, before: Unit, { questionWords }: Standard): boolean {
  if (now.sentence.mark !== "?" || before.sentence.mark !== "?") return false;
  const [focus, earlier] = [now, before].map(({ solid }) => {
    const at = solid.findIndex(
      (term, position) => (position < 2 || term.opensClause) && questionWords.includes(term.form),
    );
    return at < 0 ? [] : solid.slice(at, at + FOCUS_TERMS);
  }) as [Term[], Term[]];
  if (!focus[0] || !earlier[0]) return false;
  if (focus[0].key !== earlier[0].key) return true;
  const [one, other] = [focus.find(carriesMeaning), earlier.find(carriesMeaning)];
  const isNew = (term: Term | undefined, { content }: Passage): boolean =>
    !!term && isSpecific(term) && !content.has(term.key);
  return isNew(one, before) && isNew(other, now);
}

/** The match, if one passage is the other with light rewording and not its frame around other content. */
export function rewording(
  now: Passage,
  before: Passage,
  standard: Standard,
  weights?: typeof SAME_MATTER,
): Match | undefined {
  // Most pairs end here, with too little in common for any threshold.
  if (countShared(now, before) * 4 < now.content.size + before.content.size) return undefined;
  const found = overlap(now, before, weights);
  const { score, shared, added, dropped } = found;
  let needed = standard.similarity;
  const changed = Math.max(added.length, dropped.length);
  // In a sentence made of grammar words, one swap on the way to the same end is a synonym.
  const synonym = changed === 1 && shared.some((term) => isSpecific(term) && now.solid.at(-1) === term);
  if (shared.length < 2 && !synonym) needed = stricter(needed, 0.6);
  else if (shared.length >= DISTINCTIVE && now.words <= LONG_PASSAGE_WORDS)
    needed = stricter(needed, DISTINCTIVE_LEEWAY);
  if (score < needed) return undefined;
  const slight = shared.length < 2 || changed >= shared.length || now.words < standard.minWords;
  if (changed > 0 && slight && !(synonym && now.words > standard.minWords)) return undefined;
  return statesOtherFact(found) || sharesOnlyFrame(now, found, standard) ? undefined : { ...found, now, before };
}

/** One passage stands as whole clauses inside the other, longer one. */
export function containment(now: Passage, before: Passage, standard: Standard): Match | undefined {
  const grown = now.terms.length > before.terms.length;
  const [short, long] = grown ? [before, now] : [now, before];
  if (short.words < standard.minWords || countShared(short, long) < Math.max(2, short.content.size - 1))
    return undefined;
  const strict = { ...standard, similarity: stricter(standard.similarity, 0.5) };
  const cuts = clauseCuts(long);
  for (const [position, from] of cuts.entries()) {
    for (const to of cuts.slice(position + 1, position + 1 + MOST_CLAUSES)) {
      const length = to - from;
      if (length === long.terms.length || Math.abs(length - short.terms.length) > 1 + short.terms.length / 4) continue;
      const part = passageOf(long.terms.slice(from, to));
      const match = part.words >= standard.minWords && rewording(grown ? part : now, grown ? before : part, strict);
      if (match && (match.shared.length > 2 || match.score >= 0.99)) return match;
    }
  }
  return undefined;
}

function isWholeClauses({ terms }: Passage, { solid }: Passage): boolean {
  let [from, to] = [terms.indexOf(solid[0] as Term), terms.indexOf(solid.at(-1) as Term) + 1];
  while (!terms[from]?.opensClause && terms[from - 1]?.role === "filler") from--;
  while (terms[to]?.role === "filler" && !terms[to]?.opensClause) to++;
  return (from === 0 || terms[from]?.opensClause === true) && (terms[to]?.opensClause ?? true);
}

/** A stretch that two otherwise different sentences share. The less of them it is, the more it must say. */
function sharedRun(now: Passage, before: Passage, { minWords, similarity }: Standard): Match | undefined {
  const [run, source] = (similarity < 1 && longestRun(now, before, minWords)) || [];
  if (!run || !source) return undefined;
  const share = run.words / Math.min(now.words, before.words);
  const entire = share >= 1 && run.solid.filter(isSpecific).length >= 3;
  const closed = entire || (isWholeClauses(now, run) && isWholeClauses(before, source));
  const enough = closed
    ? run.words >= minWords + CLAUSE_RUN_EXTRA && run.content.size >= (share > 0.75 ? 2 : share >= 0.5 ? 3 : 4)
    : run.words >= minWords + OPEN_RUN_EXTRA && run.content.size >= 5 && (share >= 0.6 || run.words >= LONG_RUN);
  return enough ? { ...overlap(run, source), now: run, before: source } : undefined;
}

/** Whether a sentence says an earlier one again, in any of the ways above. */
export function sentenceMatch(now: Unit, before: Unit, standard: Standard): Match | undefined {
  // A contraction can take either side one word under the minimum.
  if (Math.max(now.words, before.words) < standard.minWords) return undefined;
  if (Math.min(now.terms.length, before.terms.length) < standard.minWords) return undefined;
  const asked = now.sentence.mark === "?" && before.sentence.mark === "?";
  if (asksOtherThing(now, before, standard)) return undefined;
  const most = Math.max(now.content.size, before.content.size);
  const sameMatter = asked && most >= 2 && countShared(now, before) >= (most > 3 ? most - 1 : most);
  return (
    rewording(now, before, standard, sameMatter ? SAME_MATTER : undefined) ??
    containment(now, before, standard) ??
    sharedRun(now, before, standard)
  );
}

export function likeness({ score }: Match): string {
  return score === 1 ? "word for word" : `reworded (${Math.floor(score * 100)}% alike)`;
}
