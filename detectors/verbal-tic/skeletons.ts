import { perReading } from "../reading/cached.js";
import type { Use, Uses } from "./uses.js";
import { isFiller, isGlue, isSpoken, type Word } from "./words.js";

// Bounds the work on a sentence that never ends.
const REACH = 6;
const SHORT_QUESTION = 3;

const holdsFrame = (word: Word): boolean =>
  word.role !== "name" && !isGlue(word) && (word.opens || word.role === "grammar" || isFiller(word));

/** The frames that one word makes with a mark: "what X!", "if X, Y", "X, not Y" and "X? Y". */
function withMarks(word: Word, at: number, words: readonly Word[]): string[] {
  const { form, role, opens, token, sentence } = word;
  if (!opens || !isSpoken(word)) return [];
  if (token.pause) return sentence.pack.words.negations.has(form) ? [`X, ${form} Y`] : [];
  if (sentence.mark === "?") {
    const isAnswered = at === 0 && sentence.tokens.length <= SHORT_QUESTION && words.at(-1)?.sentence !== sentence;
    return isAnswered ? ["X? Y"] : [];
  }
  if (role !== "grammar" || isGlue(word)) return [];
  if (sentence.tokens.slice(2).some(({ pause }) => pause)) return [`${form} X, Y`];
  return sentence.mark === "!" ? [`${form} X!`] : [];
}

/** Any two words that can hold a frame and have a gap between them, in one sentence or at the start of two. */
export const skeletonsOf = perReading(({ words }: Uses): ReadonlyMap<string, readonly Use[]> => {
  const found = new Map<string, Use[]>();
  const add = (frame: string, held: readonly Word[]): void => {
    if (!found.has(frame)) found.set(frame, [{ rule: "skeleton", words: held, frame }]);
  };
  const posts = words.flatMap((word, at) => (holdsFrame(word) ? { word, at } : []));
  for (const [place, { word, at }] of posts.entries()) {
    for (const later of posts.slice(place + 1, place + 1 + REACH)) {
      const { sentence, opens, form } = later.word;
      const startsNext = word.opens && opens && words[later.at - 1]?.sentence === word.sentence;
      if (later.at > at + 1 && (sentence === word.sentence || startsNext))
        add(`${word.form} X ${form} Y`, [word, later.word]);
    }
  }
  for (const [at, word] of words.entries()) for (const frame of withMarks(word, at, words)) add(frame, [word]);
  return found;
});
