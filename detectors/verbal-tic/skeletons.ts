import { groupBy } from "../../bench/core/collections.js";
import { perReading } from "../reading/cached.js";
import type { Use, Uses } from "./uses.js";
import { isFiller, isGlue, isSpoken, languageOf, spelling, type Word } from "./words.js";

// Bounds the work on a sentence that never ends.
const REACH = 6;
const LONGEST_SENTENCE = 60;
const SHORT_QUESTION = 6;
const SHORT_GAP = 3;

const holdsFrame = (word: Word): boolean =>
  word.role !== "name" && !isGlue(word) && (word.opens || word.role === "grammar" || isFiller(word));

/** The frames that one word makes with a mark: "what X!", "if X, Y" and "X, not Y". */
function withMarks(word: Word): string[] {
  const { form, role, opens, token, sentence } = word;
  if (!opens || !isSpoken(word)) return [];
  if (token.pause) return sentence.pack.words.negations.has(form) ? [`X, ${form} Y`] : [];
  if (sentence.mark === "?" || role !== "grammar" || isGlue(word)) return [];
  if (sentence.tokens.slice(2).some(({ pause }) => pause)) return [`${form} X, Y`];
  return sentence.mark === "!" ? [`${form} X!`] : [];
}

/** "Part X, part Y": one word opens a part, and stood shortly before. */
function echoesIn(words: readonly Word[]): Use[] {
  return words.flatMap((word, at) => {
    const startsPart = word.opens || (words[at - 1]?.role === "grammar" && !isGlue(word) && word.role !== "grammar");
    if (!startsPart || isGlue(word) || word.role === "name" || at < 2 || (words[at + 1]?.opens ?? true)) return [];
    const twin = words.slice(Math.max(0, at - 1 - SHORT_GAP), at - 1).find(({ stem }) => stem === word.stem);
    return twin ? [{ rule: "figure", words: [twin, word], frame: `${word.stem} X, ${word.stem} Y` }] : [];
  });
}

/** The frames of a sentence that its grammar gives away, whatever its words. */
function figuresIn(words: readonly Word[], next: Word | undefined): Use[] {
  const first = words[0] as Word;
  const { mark, tokens } = first.sentence;
  const { figures, fullQuestion } = languageOf(first.sentence);
  const text = `${words.map(({ form, opens }, at) => (opens && at > 0 ? `, ${form}` : form)).join(" ")} ${mark}`;
  const found = Object.entries(figures).flatMap(([frame, pattern]): Use[] => {
    const at = text.search(pattern);
    const before = text.slice(0, Math.max(0, at)).match(/[^\s,]+ /g)?.length ?? 0;
    return at < 0 ? [] : [{ rule: "figure", words: [words[before] ?? first], frame }];
  });
  const isAnswered = mark === "?" && isSpoken(first) && next && isSpoken(next) && next.sentence.mark !== "?";
  if (isAnswered && tokens.length <= SHORT_QUESTION && !fullQuestion.test(spelling(words)))
    found.push({ rule: "figure", words: [first], frame: "X? Y" });
  return [...found, ...echoesIn(words)];
}

/** The figures, and any two words with a gap that can hold a frame, in one sentence or at the start of two. */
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
  for (const word of words) for (const frame of withMarks(word)) add(frame, [word]);
  const sentences = [...groupBy(words, ({ sentence }) => `${sentence.start}`).values()];
  for (const [at, sentence] of sentences.entries())
    for (const use of figuresIn(sentence.slice(0, LONGEST_SENTENCE), sentences[at + 1]?.[0]))
      if (use.frame && !found.has(use.frame)) found.set(use.frame, [use]);
  return found;
});
