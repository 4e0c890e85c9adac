import { phrase } from "../text/form-patterns.js";
import type { Activity } from "./activity-kinds.js";
import type { Language, Mood } from "./language.js";

/** A language's word lists, ready to read forms that are separated by single spaces. */
export interface Lexicon extends Language {
  formsOf(text: string): string;
  /** The stems of the content words, with synonyms as one. */
  keys(forms: string): string[];
  activities(forms: string): Activity[];
  /** It holds no figure of speech. */
  isLiteral(forms: string): boolean;
  /** The content words that name no activity and that a plain denial would not hold. */
  details(forms: string): string[];
  moods(forms: string): { mood: Mood; before: string; after: string }[];
  enclosures(forms: string): string[];
  /** The keys on the same subject. */
  akin(key: string): string[];
  isRelation(key: string): boolean;
  /** The keys of liking and of disliking. */
  tastes: { like: string; dislike: string };
  areRivals(a: string, b: string): boolean;
}

function patternsOf<Name extends string>(sources: Readonly<Record<Name, string>>): [Name, RegExp][] {
  return (Object.keys(sources) as Name[]).map((name) => [name, phrase(sources[name])]);
}

function matching<Name>(patterns: readonly [Name, RegExp][], forms: string): Name[] {
  return patterns.filter(([, pattern]) => pattern.test(forms)).map(([name]) => name);
}

export function lexiconOf(language: Language): Lexicon {
  const { vocabulary, words, grammar } = language;
  const { stem } = vocabulary;
  const heads = new Map(words.synonyms.flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? word)])));
  const keyOf = (form: string): string => heads.get(stem(form)) ?? stem(form);
  const light = new Set(words.light.map(stem));
  const neutral = new Set(grammar.neutral);
  const relations = new Set(words.relations.map(keyOf));
  const themes = words.themes.map((group) => group.map(keyOf));
  const rivals = words.rivals.map((group) => new Set(group.map(keyOf)));
  const activities = patternsOf(words.activities);
  const anyActivity = phrase(Object.values(words.activities).join("|"), "g");
  const moods = patternsOf(words.moods);
  const anyMood = phrase(Object.values(words.moods).join("|"));
  const enclosures = patternsOf(words.enclosures);
  const idioms = phrase(words.idioms, "g");
  const isContent = (form: string): boolean =>
    form !== "" && (heads.has(stem(form)) || !(vocabulary.isStopWord(form) || light.has(stem(form))));

  return {
    ...language,
    formsOf: (text) => vocabulary.forms(grammar.informal?.(text) ?? text).join(" "),
    keys: (forms) => [...new Set(forms.split(" ").filter(isContent).map(keyOf))],
    activities(forms) {
      const literal = forms.replace(idioms, "-");
      return literal.search(anyActivity) < 0 ? [] : matching(activities, literal);
    },
    isLiteral: (forms) => forms.search(idioms) < 0,
    details: (forms) =>
      forms
        .replace(anyActivity, "")
        .split(" ")
        .filter((form) => form !== "" && !vocabulary.isStopWord(form) && !neutral.has(form))
        .map(keyOf),
    moods: (forms) =>
      (anyMood.test(forms) ? moods : []).flatMap(([mood, pattern]) => {
        const found = pattern.exec(forms);
        return found
          ? [{ mood, before: forms.slice(0, found.index), after: forms.slice(found.index + found[0].length) }]
          : [];
      }),
    enclosures: (forms) => matching(enclosures, forms),
    akin: (key) => themes.filter((theme) => theme.includes(key)).flat(),
    tastes: { like: keyOf(words.tastes.like), dislike: keyOf(words.tastes.dislike) },
    isRelation: (key) => relations.has(key),
    areRivals: (a, b) => a !== b && rivals.some((group) => group.has(a) && group.has(b)),
  };
}
