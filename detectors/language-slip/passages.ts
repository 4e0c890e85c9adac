import type { Lexicon } from "./lexicon.js";
import { othersThan } from "./lexicons.js";
import { foreignRuns } from "./runs.js";
import { scriptRuns } from "./scripts.js";
import { singleWords } from "./single-words.js";
import { thirdLanguageRuns, thirdLanguageWords } from "./third-languages.js";
import type { Passage, Sentence } from "./tokens.js";

/** Of passages that overlap, the first in the text stays, and then the longest. */
function withoutOverlaps(passages: Passage[]): Passage[] {
  const kept: Passage[] = [];
  for (const passage of passages.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (passage.start >= (kept.at(-1)?.end ?? 0)) kept.push(passage);
  }
  return kept;
}

/** Everything in a masked text that is not in the home language, in order. */
export function foreignPassages(text: string, sentences: readonly Sentence[], home: Lexicon): Passage[] {
  const others = othersThan(home);
  const inLatinLetters = sentences.flatMap((sentence) => [
    ...thirdLanguageRuns(sentence, text, home),
    ...thirdLanguageWords(sentence, home),
    ...others.flatMap((foreign) => [
      ...foreignRuns(sentence, text, home, foreign),
      ...singleWords(sentence, text, home, foreign),
    ]),
  ]);
  return withoutOverlaps([...inLatinLetters, ...scriptRuns(text)]).filter(({ extent }) => extent !== "title");
}
