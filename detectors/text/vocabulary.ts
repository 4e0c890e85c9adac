import { de } from "../languages/de/index.js";
import { en } from "../languages/en/index.js";
import { spellings } from "../languages/lists.js";
import type { Pack } from "../languages/pack.js";
import { narrowed } from "../pattern/narrowed.js";
import { cachedByWord } from "../reading/cached.js";
import { words } from "../reading/spans.js";

export { groups, list } from "../languages/lists.js";

/** A pack's words, in the spellings that the patterns of `self-state` and `re-asked-question` are written for. */
export interface Vocabulary {
  /** The words of a text in lower case, with contractions spelled out and hyphenated words apart. */
  forms(text: string): string[];
  stem(form: string): string;
  /** A grammar word, filler or negation. */
  isStopWord(form: string): boolean;
  /** A number, weekday or month. */
  isDetail(form: string): boolean;
  /** Words of the same meaning. */
  equivalents: readonly (readonly string[])[];
}

const IRREGULAR = spellings(`can't=can not, cant=can not, cannot=can not, won't=will not, ain't=is not, let's=let us,
  nothing=not anything, nobody=not anyone, gonna=going to, wanna=want to, gotta=got to, kinda=somewhat, im=i am,
  ive=i have, youre=you are, youve=you have, dont=do not, didnt=did not, doesnt=does not, isnt=is not, thats=that is,
  whats=what is, u=you, ur=your, ya=you`);
const CLITICS = spellings("m=am, re=are, ve=have, ll=will, d=would, s=is");
const FUSED =
  spellings(`im=in dem, ins=in das, am=an dem, ans=an das, zum=zu dem, zur=zu der, vom=von dem, beim=bei dem,
  fürs=für das, aufs=auf das, ums=um das, übers=über das, gehts=geht es, gibts=gibt es, wärs=wäre es, habs=habe es,
  ne=eine, nen=einen, nem=einem, ner=einer, nix=nichts, drüber=darüber, dran=daran, drauf=darauf`);

function vocabularyOf({ words: lists, stem }: Pack, expand: (word: string) => string): Vocabulary {
  const stopWords = new Set([...lists.functionWords, ...lists.fillers, ...lists.negations]);
  const parts = cachedByWord((word) => word.split("-").flatMap((part) => narrowed(expand(part)).split(" ")));
  return {
    forms(text: string): string[] {
      const forms: string[] = [];
      for (const { key } of words(text)) for (const part of parts(key)) forms.push(part);
      return forms;
    },
    stem,
    isStopWord: (form) => stopWords.has(form),
    isDetail: (form) => lists.details.has(form) || /\d/.test(form),
    equivalents: lists.equivalents,
  };
}

export const ENGLISH: Vocabulary = vocabularyOf(
  en,
  (word) =>
    IRREGULAR.get(word) ??
    word.replace(/n't$/, " not").replace(/'(m|re|ve|ll|d|s)$/, (_, clitic: string) => ` ${CLITICS.get(clitic)}`),
);
export const GERMAN: Vocabulary = vocabularyOf(de, (word) => FUSED.get(word) ?? word.replace(/'s$/, " es"));
