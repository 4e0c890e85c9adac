import { folded } from "../languages/lists.js";
import { cachedByWord } from "./cached.js";
import { readPhrase } from "./read.js";
import type { Phrase, Token } from "./reading.js";
import type { Range } from "./spans.js";

const formsOf = (tokens: readonly Token[]): string[] => tokens.flatMap(({ forms }) => forms.map(folded));

const sentencesOf = cachedByWord((key) => {
  const [language = "", ...lines] = key.split("\n");
  return readPhrase(lines.join("\n"), language).sentences.map(({ tokens }) => formsOf(tokens));
});

/** Where a sentence holds one of the user's listed phrases, whatever their case, punctuation and contractions. */
export function listedPhrases({ tokens, pack }: Phrase, phrases: readonly string[]): Range[] {
  if (phrases.length === 0) return [];
  const owners = tokens.flatMap((token) => token.forms.map(() => token));
  const forms = formsOf(tokens);
  const found: Range[] = [];
  for (const wanted of phrases.flatMap((phrase) => sentencesOf(`${pack.code}\n${phrase.normalize("NFC")}`))) {
    for (const [at, { start }] of owners.entries()) {
      if (wanted.every((form, offset) => forms[at + offset] === form))
        found.push({ start, end: owners[at + wanted.length - 1]?.end ?? start });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}
