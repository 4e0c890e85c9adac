import type { Recurring } from "./recurring.js";
import type { Use } from "./uses.js";
import { languageOf, type Word } from "./words.js";

export const mostly = (tic: Recurring, test: (use: Use) => boolean): boolean =>
  tic.filter(test).length >= 0.7 * tic.length;
export const opensSentence = ({ words: [first] }: Use): boolean => first?.opens === true && !first.token.pause;

export const endsSentence = ({ words }: Use): boolean => words.at(-1)?.token === words.at(-1)?.sentence.tokens.at(-1);

export function standsAlone({ words }: Use): boolean {
  const { token, sentence } = words.at(-1) as Word;
  if (!words[0]?.opens || sentence.isTag) return false;
  return sentence.tokens[sentence.tokens.indexOf(token) + 1]?.pause ?? true;
}

/** "Your manager" is the user's subject, also where they say "my boss". */
export function isUsers({ words }: Use): boolean {
  const { token, sentence, role } = words.at(-1) as Word;
  const owner = sentence.tokens[sentence.tokens.indexOf(token) - 1];
  return role === "thing" && sentence.pack.story.secondPerson.has(owner?.key ?? "");
}

/** "Slowly she turns" and "Langsam dreht sie sich": the first word is no name, since the subject follows. */
export function precedesSubject({ words: [first] }: Use): boolean {
  const { tokens, pack } = (first as Word).sentence;
  const subject = tokens[languageOf({ pack }).capitalisesNouns ? 2 : 1];
  return subject?.tag === "SELF" || pack.story.subjects.has(subject?.key ?? "");
}
