import { type Lexicon, OTHER_LATIN } from "./lexicon.js";
import { isAtHome, isNative, LEXICONS } from "./lexicons.js";
import { SKETCHES, type Sketch, TELLING_WORDS } from "./other-languages.js";
import { identify, lead } from "./scores.js";
import { isTitle } from "./titles.js";
import { type Passage, rangeOf, type Sentence, stretches, type Token, trimmed } from "./tokens.js";

const SKETCH_WORDS = new Set(Object.values(SKETCHES).flatMap(({ weak, strong }) => [...weak, ...strong]));
const STRONG_WORDS = new Set(Object.values(SKETCHES).flatMap(({ strong }) => [...strong]));
// The less grammar there is to go by, the further eld must put the language ahead.
const LEAD_WITH_GRAMMAR = 0.08;
const LEAD_WITH_ONE_WORD = 0.2;
const LEAD_WITHOUT_GRAMMAR = 0.3;
const UNSKETCHED_WORDS = 5;

function isListed(key: string): boolean {
  return LEXICONS.some((lexicon) => isNative(key, lexicon));
}

function leadOverLexicons(keys: readonly string[]): { language: string; margin: number; reliable: boolean } {
  const { language, scores, reliable } = identify(keys.join(" "));
  return { language, reliable, margin: Math.min(...LEXICONS.map(({ code }) => lead(scores, language, code))) };
}

function bestSketch(
  keys: readonly string[],
  home: Lexicon,
): { sketch: Sketch; strong: number; all: number } | undefined {
  const distinct = [...new Set(keys)];
  return Object.values(SKETCHES)
    .map((sketch) => {
      const strong = distinct.filter((key) => sketch.strong.has(key) && !isAtHome(key, home) && !isListed(key)).length;
      return { sketch, strong, all: distinct.filter((key) => sketch.strong.has(key) || sketch.weak.has(key)).length };
    })
    .filter(({ strong }) => strong > 0)
    .sort((a, b) => b.strong + b.all - a.strong - a.all)[0];
}

/** Dialect and chat shorthand also look foreign to eld, but they are short words with home words among them. */
function isUnsketchedSentence(run: readonly Token[], keys: readonly string[], home: Lexicon): boolean {
  const unknown = new Set(keys.filter((key) => !isAtHome(key, home)));
  const breaks = run.filter((token) => token.afterBreak).length;
  const isList = breaks * 3 > run.length && breaks > 2;
  return !isList && unknown.size >= UNSKETCHED_WORDS && [...unknown].join("").length >= unknown.size * 4;
}

function languageOf(run: readonly Token[], standsAlone: boolean, home: Lexicon): string | undefined {
  const keys = run.filter((token) => !token.capitalised && !token.inSetPhrase).map(({ key }) => key);
  const best = bestSketch(keys, home);
  const grammatical = best !== undefined && best.strong >= 2 && keys.length >= (standsAlone ? 2 : 3);
  const hinted = best !== undefined && (standsAlone ? keys.length >= 3 : best.all >= 2 && keys.length >= 4);
  const unsketched = standsAlone && isUnsketchedSentence(run, keys, home);
  if (!grammatical && !hinted && !unsketched) return undefined;
  const { language, margin, reliable } = leadOverLexicons(keys);
  if (grammatical && (margin >= LEAD_WITH_GRAMMAR || best.strong >= 3)) return best.sketch.name;
  if (hinted && margin >= (best.all >= 3 ? LEAD_WITH_GRAMMAR : LEAD_WITH_ONE_WORD)) return best.sketch.name;
  if (unsketched && reliable && margin >= LEAD_WITHOUT_GRAMMAR) return SKETCHES[language]?.name ?? "another language";
  return undefined;
}

/** A lone word of such a language, in a sentence of home words. */
export function thirdLanguageWords({ tokens }: Sentence, home: Lexicon): Passage[] {
  return tokens.flatMap(({ key, start, end, capitalised, inSetPhrase }, position): Passage[] => {
    const name = TELLING_WORDS.get(key);
    if (!name || capitalised || inSetPhrase || !isAtHome(tokens[position - 1]?.key ?? "", home)) return [];
    return [{ start, end, tongue: OTHER_LATIN, name, keys: [key], extent: "word" }];
  });
}

/** Stretches of a language in Latin letters that has no lexicon. */
export function thirdLanguageRuns({ tokens }: Sentence, text: string, home: Lexicon): Passage[] {
  const isOpen = ({ key }: Token): boolean => key.length <= 2 || SKETCH_WORDS.has(key) || !isListed(key);
  // A long foreign sentence may hold a home word by chance.
  const whole = tokens.filter((token) => !isOpen(token)).length * 6 <= tokens.length;
  return (whole ? [tokens] : stretches(tokens, isOpen)).flatMap((stretch): Passage[] => {
    if (!whole && !stretch.some(({ key }) => STRONG_WORDS.has(key))) return [];
    const run = trimmed(stretch, ({ key }) => !isNative(key, home));
    const words = whole && run.length + 2 >= tokens.length ? tokens : run;
    const name = languageOf(words, words === tokens, home);
    if (!name || isTitle(words, text, home)) return [];
    const keys = run.map(({ key }) => key);
    return [{ ...rangeOf(words), tongue: OTHER_LATIN, name, keys, extent: words === tokens ? "sentence" : "run" }];
  });
}
