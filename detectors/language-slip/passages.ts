import { perReading } from "../reading/cached.js";
import { listedPhrases } from "../reading/phrases.js";
import type { Reading, Sentence, TextLine } from "../reading/reading.js";
import type { Range } from "../reading/spans.js";
import type { Lexicon } from "./lexicon.js";
import { othersThan } from "./lexicons.js";
import { foreignRuns } from "./runs.js";
import { scriptRuns } from "./scripts.js";
import { singleWords } from "./single-words.js";
import { mayHoldThirdLanguage, thirdLanguages } from "./third-languages.js";
import { markSetPhrases, type Passage, wordsOf } from "./words.js";

// Code and JSON without a fence, or cut off.
const CODE_LINE = /[;{}]\s*$|^\[?\{|^"[\w ]+": ["[{\d]|\w ?[=!+]= ?\w|\w = \S|\w\((?:\)|\w+=)/;
const COMMAND = /^(?:def|import|from \w+ import|SELECT|git|npm|sudo|pip) /;
const LONGEST_CODE_LINE = 240;
const HOME_WORDS_AROUND_SCRIPT = 3;

const isCode = perReading(
  ({ text }: TextLine) => text.length <= LONGEST_CODE_LINE && (CODE_LINE.test(text) || COMMAND.test(text)),
);

/** Of passages that overlap, the first in the text stays, and then the longest. */
function withoutOverlaps(passages: Passage[]): Passage[] {
  const kept: Passage[] = [];
  for (const passage of passages.sort((a, b) => a.start - b.start || b.end - a.end))
    if (passage.start >= (kept.at(-1)?.end ?? 0)) kept.push(passage);
  return kept;
}

/** Others may speak any language, but a foreign script amid a line of the home language is the writer's slip. */
function scriptsInLine(sentence: Sentence, home: Lexicon, allowed: readonly Range[]): Passage[] {
  const scripts = sentence.inline || sentence.marks !== "quotes" ? [] : scriptRuns(sentence, allowed);
  const homeWords = scripts.length > 0 ? wordsOf(sentence, home, allowed).filter((word) => word.home.role) : [];
  return homeWords.length >= HOME_WORDS_AROUND_SCRIPT ? scripts : [];
}

export function passagesOf(sentence: Sentence, home: Lexicon, allowed: readonly Range[]): Passage[] {
  const scripts = scriptRuns(sentence, allowed);
  const words = wordsOf(sentence, home, allowed);
  const strangers = words.filter((word) => !word.home.atHome);
  const suspects = othersThan(home).filter((foreign) => strangers.some((word) => foreign.entryOf(word.key).role));
  const third = mayHoldThirdLanguage(words);
  if (suspects.length === 0 && !third) return scripts;
  markSetPhrases(sentence, words, home);
  return [
    ...scripts,
    ...(third ? thirdLanguages(sentence, words, home) : []),
    ...suspects.flatMap((foreign) => foreignRuns(sentence, words, home, foreign)),
    ...suspects.flatMap((foreign) => singleWords(sentence, words, home, foreign)),
  ];
}

/** Everything in a message that is not in the home language, in order. */
export function foreignPassages({ sentences }: Reading, home: Lexicon, allow: readonly string[] = []): Passage[] {
  const found: Passage[] = [];
  for (const sentence of sentences) {
    const find = sentence.voice === "citation" ? scriptsInLine : passagesOf;
    for (const passage of find(sentence, home, listedPhrases(sentence, allow))) found.push(passage);
  }
  return withoutOverlaps(found).filter(({ isTitle, sentence }) => !isTitle && !isCode(sentence.line));
}
