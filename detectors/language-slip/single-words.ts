import type { Lexicon } from "./lexicon.js";
import { isAtHome, isNative } from "./lexicons.js";
import { lead, wordScores } from "./scores.js";
import { isTitle, textAfter, textBefore } from "./titles.js";
import type { Passage, Sentence, Token } from "./tokens.js";

const SHAPE_LEAN = 0.25;

function isTelling({ key, capitalised }: Token, home: Lexicon, foreign: Lexicon): boolean {
  if (foreign.telling.has(key)) return true;
  return !capitalised && foreign.tellingShape.test(key) && lead(wordScores(key), foreign.code, home.code) > SHAPE_LEAN;
}

/** A neighbour that may form a name or a borrowed term with the word: "Beautiful Mind", "guilty pleasure". */
function isCompanion(token: Token, home: Lexicon, foreign: Lexicon): boolean {
  if (isNative(token.key, home) || foreign.telling.has(token.key)) return false;
  if (token.capitalised && !home.capitalisesNouns) return true;
  return isNative(token.key, foreign) || lead(wordScores(token.key), foreign.code, home.code) > SHAPE_LEAN;
}

function standsApart(tokens: readonly Token[], position: number, home: Lexicon, foreign: Lexicon): boolean {
  const token = tokens[position];
  const before = token?.afterBreak ? undefined : tokens[position - 1];
  const after = tokens[position + 1]?.afterBreak ? undefined : tokens[position + 1];
  if ([before, after].some((neighbour) => neighbour && isCompanion(neighbour, home, foreign))) return false;
  if (!token?.capitalised) return true;
  // With a capital it is a name, unless a determiner shows it to be a common noun.
  const lowerBefore = tokens.slice(Math.max(0, position - 2), position).filter((word) => !word.capitalised);
  return (
    before?.capitalised === false && !after?.capitalised && lowerBefore.some(({ key }) => home.determiners.has(key))
  );
}

/** The adjective of "Die unendliche Geschichte": between a foreign article with a capital and a noun. */
function isInTitle(tokens: readonly Token[], position: number, foreign: Lexicon): boolean {
  const [article, noun] = [tokens[position - 1], tokens[position + 1]];
  return article?.capitalised === true && foreign.linkers.has(article.key) && noun?.capitalised === true;
}

/** Ordinary foreign words that stand alone, and stage directions that a foreign verb opens. */
export function singleWords(sentence: Sentence, text: string, home: Lexicon, foreign: Lexicon): Passage[] {
  const { tokens } = sentence;
  return tokens.flatMap((token, position): Passage[] => {
    const { key, start, end } = token;
    if (token.inSetPhrase || isAtHome(key, home)) return [];
    const passage = { start, end, tongue: foreign.code, name: foreign.name, keys: [key] };
    if (tokens.length === 1 && foreign.gestures.has(key) && /[*([]$/.test(textBefore(text, start))) {
      return [{ ...passage, extent: "sentence" }];
    }
    if (!isTelling(token, home, foreign) || !standsApart(tokens, position, home, foreign)) return [];
    const titled = (position === 0 && isTitle([token], text, home)) || isInTitle(tokens, position, foreign);
    const glossed = /^ \(/.test(textAfter(text, end)) || text[start - 1] === "(";
    return titled || glossed || home.cues.titleBefore.test(textBefore(text, start))
      ? []
      : [{ ...passage, extent: "word" }];
  });
}
