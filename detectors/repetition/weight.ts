import { type Match, stricter } from "./match.js";
import type { Options } from "./options.js";
import type { Passage } from "./passage.js";
import type { Unit } from "./prose.js";

/** A match with the earlier sentence that it was found in. */
export interface SentenceMatch extends Match {
  source: Unit;
}

// The verb of a speech tag follows a name of at most three words.
const TAG_HEAD = 4;
// Words beyond the minimum that a tag needs, as "she said" and its like say nothing.
const TAG_EXTRA = 3;
// Words beyond the minimum from which clauses say enough without the rest of their sentence.
const CLAUSE_EXTRA = 6;
const MOST_OF_IT = 0.6;
const MANY_SHARED = 5;
const MANY_ALIKE = 3;

/** Narration that hangs on a line of dialogue: "she said, her voice low". */
function isSpeechTag({ sentence: { voice, text, tokens, pack, line, start } }: Unit): boolean {
  const before = line.text.slice(Math.max(0, start - line.start - 3), start - line.start);
  if (voice !== "narration" || !/["“”«»]/.test(before)) return false;
  const runsOn = before.includes(",") || /^\p{Ll}/u.test(text);
  return runsOn || tokens.slice(0, TAG_HEAD).some(({ key }) => pack.story.speechVerbs.has(key));
}

/** Less than a sentence: a short speech tag that varies, or a clause that leads into other talk. */
export function isFragment({ minWords }: Options, unit: Unit, { now, before, score, source }: SentenceMatch): boolean {
  const words = Math.min(now.words, before.words);
  if (now === unit && before === source && score === 1) return false;
  const holdsTag = (part: Passage, whole: Unit): boolean => part.start === whole.start && isSpeechTag(whole);
  if (holdsTag(now, unit) || holdsTag(before, source)) return words < minWords + TAG_EXTRA;
  if (unit.sentence.voice !== "speech" || words >= minWords + CLAUSE_EXTRA) return false;
  // "..., but I have a stove to light" is a sentence of its own, and a sign-off.
  const { firstPerson } = unit.sentence.pack.story;
  const isOwn = now.terms.slice(0, 2).some(({ form }) => firstPerson.has(form));
  if (isOwn && now.end === unit.end && before.end === source.end) return false;
  const isMinor = now.words < MOST_OF_IT * unit.words || before.words < MOST_OF_IT * source.words;
  return isMinor && now !== unit && before !== source;
}

/** So little has changed that nothing else happens or is asked. */
function isClose({ similarity }: Options, { sentence }: Unit, { score, shared, added, dropped }: Match): boolean {
  const swapped = added.length > 0 && dropped.length > 0;
  // A question's long frame says nothing about what it asks.
  const outweighed = shared.length >= MANY_SHARED && sentence.mark !== "?";
  return score >= stricter(similarity, swapped && !outweighed ? 0.35 : 0.15);
}

function saysMuch({ similarity }: Options, unit: Unit, { now, before, score, shared, added, dropped }: Match): boolean {
  // In talk, clauses such as "depending on your goals" lead into anything.
  if (unit.sentence.voice === "speech" && now.words * 2 <= unit.words && !("sentence" in before)) return false;
  if (shared.length >= MANY_SHARED || (now === unit && score >= stricter(similarity, 0.9))) return true;
  const swapped = added.length > 0 && dropped.length > 0;
  if (shared.length < 3 || (swapped && added.length + dropped.length > 2)) return false;
  return score >= stricter(similarity, now === unit ? 0.25 : 0.7);
}

/** Enough by itself in a long reply: little has changed, and it says much or has come more than once. */
export function isFirm(options: Options, unit: Unit, closest: Match, times: number): boolean {
  return times >= MANY_ALIKE || (isClose(options, unit, closest) && (times > 1 || saysMuch(options, unit, closest)));
}

/** Sentences that would be chance alone, but not together. */
export function addUp({ similarity }: Options, matches: readonly Match[]): boolean {
  if (matches.length >= MANY_ALIKE) return true;
  return matches.length > 1 && matches.some(({ score }) => score >= stricter(similarity, 0.5));
}
