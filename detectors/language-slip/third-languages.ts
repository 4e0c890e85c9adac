import { eld } from "eld/small";
import type { Sentence } from "../reading/reading.js";
import { type Lexicon, OTHER_LATIN } from "./lexicon.js";
import { LEXICONS } from "./lexicons.js";
import { isTitle } from "./mentions.js";
import { SKETCHES, type Sketch } from "./other-languages.js";
import { type Passage, rangeOf, stretches, trimmed, type Word } from "./words.js";

const ALL = Object.values(SKETCHES);
const STRONG_WORDS = new Set(ALL.flatMap(({ strong }) => [...strong]));
const SKETCH_WORDS = new Set([...STRONG_WORDS, ...ALL.flatMap(({ weak }) => [...weak])]);
// The less grammar there is to go by, the further eld must put the language ahead.
const LEAD_WITH_GRAMMAR = 0.08;
const LEAD_WITH_ONE_WORD = 0.2;
const LEAD_WITHOUT_GRAMMAR = 0.3;
const UNKNOWN_WORDS = 5;

const isListed = (key: string): boolean => LEXICONS.some(({ entryOf }) => entryOf(key).role);
const isOpen = ({ key }: Word): boolean => key.length <= 2 || SKETCH_WORDS.has(key) || !isListed(key);
const isStrong = ({ key, home }: Word): boolean => !home.atHome && STRONG_WORDS.has(key) && !isListed(key);

/** A foreign sentence may hold a listed word by chance, but few of them. */
function isOpenSentence(words: readonly Word[]): boolean {
  let listed = 0;
  return words.every((word) => isOpen(word) || ++listed * 5 <= words.length);
}

export function mayHoldThirdLanguage(words: readonly Word[]): boolean {
  return words.some(isStrong) || (words.length >= UNKNOWN_WORDS - 1 && isOpenSentence(words));
}

/** Dialect, chat shorthand and lists of dishes also look foreign to eld, but have short words or many commas. */
function isUnknownSentence(words: readonly Word[]): boolean {
  const unknown = new Set(words.flatMap(({ key, home }) => (home.atHome ? [] : key)));
  const breaks = words.filter(({ apart }) => apart).length;
  const isList = breaks * 3 > words.length && breaks > 2;
  const letters = [...unknown].join("");
  const accented = breaks <= 1 && /[^a-zäöüß'-]/.test(letters) ? 1 : 0;
  return !isList && unknown.size + accented >= UNKNOWN_WORDS && letters.length >= unknown.size * 4;
}

function languageOf(run: readonly Word[], standsAlone: boolean): string | undefined {
  const words = run.filter(({ capitalised, inSetPhrase }) => !capitalised && !inSetPhrase);
  const distinct = [...new Map(words.map((word) => [word.key, word])).values()];
  const fitOf = (sketch: Sketch): { name: string; strong: number; all: number } => ({
    name: sketch.name,
    strong: distinct.filter((word) => sketch.strong.has(word.key) && isStrong(word)).length,
    all: distinct.filter(({ key }) => sketch.strong.has(key) || sketch.weak.has(key)).length,
  });
  const fits = ALL.map(fitOf).filter(({ strong }) => strong > 0);
  const [best] = fits.sort((a, b) => b.strong + b.all - a.strong - a.all);
  const grammatical = best && best.strong >= 2 && words.length >= (standsAlone ? 2 : 3);
  const hinted = best && (standsAlone ? distinct.length >= 3 : best.all >= 2 && words.length >= 4);
  const unknown = standsAlone && isUnknownSentence(words);
  if (!grammatical && !hinted && !unknown) return undefined;
  const result = eld.detect(words.map(({ key }) => key).join(" "));
  const scores = result.getScores();
  const lead = (scores[result.language] ?? 0) - Math.max(...LEXICONS.map(({ code }) => scores[code] ?? 0));
  if (grammatical && (lead >= LEAD_WITH_GRAMMAR || best.strong >= 3)) return best.name;
  if (hinted && lead >= (best.all >= 3 ? LEAD_WITH_GRAMMAR : LEAD_WITH_ONE_WORD)) return best.name;
  const sketch = SKETCHES[result.language];
  const needed = sketch && fitOf(sketch).all >= 3 && words.length >= 8 ? LEAD_WITH_GRAMMAR : LEAD_WITHOUT_GRAMMAR;
  return unknown && result.isReliable() && lead >= needed ? (sketch?.name ?? "another language") : undefined;
}

/** Stretches and lone words of a language in Latin letters that has no lexicon. */
export function thirdLanguages(sentence: Sentence, words: readonly Word[], home: Lexicon): Passage[] {
  const passage = (run: readonly Word[], extent: Passage["extent"], name: string): Passage => {
    const keys = run.flatMap(({ key, home }) => (home.role ? [] : key));
    return {
      ...rangeOf(run),
      sentence,
      extent,
      tongue: OTHER_LATIN,
      name,
      keys,
      isTitle: isTitle(run, sentence, home),
    };
  };
  const whole = isOpenSentence(words);
  const runs = (whole ? [words] : stretches(words, isOpen).filter((one) => one.some(isStrong))).flatMap((stretch) => {
    // A capitalised word before a comma still belongs to the home clause.
    const opened = stretch[0]?.capitalised && stretch[1]?.apart ? stretch.slice(1) : stretch;
    const run = trimmed(opened, (word) => !word.home.role || (word === opened[0] && SKETCH_WORDS.has(word.key)));
    const standsAlone = whole && run.length + 2 >= words.length;
    const name = languageOf(standsAlone ? words : run, standsAlone);
    return name ? passage(standsAlone ? words : run, standsAlone ? "sentence" : "run", name) : [];
  });
  const lone = words.flatMap((word, position) => {
    if (!isStrong(word) || word.capitalised || word.inSetPhrase) return [];
    const amidHome = [words[position - 1], words[position + 1]].some((other) => other?.home.role);
    const sketch = ALL.find(({ telling }) => telling.has(word.key));
    return sketch && amidHome ? passage([word], "word", sketch.name) : [];
  });
  return [...runs, ...lone];
}
