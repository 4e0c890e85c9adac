import { cachedByWord } from "../text/vocabulary.js";
import type { Frame, Language, Tense } from "./language.js";
import type { Asking } from "./questions.js";

/** What a question is after, apart from its wording. */
export interface Meaning {
  frame?: Frame;
  /** The frame's name, else what the question word asks for, else "whether". */
  asks: string;
  questionWord: string;
  tense?: Tense;
  /** The days and parts of days that it names, "today" aside. */
  times: string[];
  aboutSelf: boolean;
  /** Tells "what did you tell Tom?" from "what did Tom tell you?". */
  userRole?: "acts" | "receives";
  negated: boolean;
  concepts: ReadonlySet<string>;
  /** What goes without saying beside each concept. */
  unsaid: ReadonlyMap<string, readonly string[]>;
  /** Concepts that no rewording exchanges: people, pets, numbers, weekdays, and whatever a pronoun stands for. */
  anchors: string[];
  lasting: boolean;
}

export interface Lexicon {
  language: Language;
  concepts(forms: string): string[];
  /** The people and things that a text names. */
  nouns(forms: string): string[];
  /** `subject` is what the conversation is about, and `occasion` tells one remark of the user from another. */
  meaning(asking: Asking, about: { subject?: string; occasion: string; names: readonly string[] }): Meaning;
}

export function lexiconOf(language: Language): Lexicon {
  const { vocabulary, frames, phrases, times } = language;
  const { stem } = vocabulary;
  const heads = new Map(language.synonyms.flatMap((group) => group.map((word) => [stem(word), stem(group[0] ?? word)])));
  const keyOf = (form: string): string => heads.get(stem(form)) ?? stem(form);
  const keys = (words: readonly string[]): Set<string> => new Set(words.map(keyOf));
  const [light, vague, beings] = [new Set(language.light.map(stem)), keys(language.vague), keys(language.beings)];
  const implied = new Map(Object.entries(language.implied).map(([frame, words]) => [frame, keys(words)]));
  const entailed = new Map(language.entailed.map(([noun = "", ...words]) => [keyOf(noun), words.map(keyOf)]));
  const decisive = new Set(language.decisive);
  // "Manager" shares its stem with the light "manage".
  const listed = new Set(language.synonyms.flat().filter((word) => !language.light.includes(word)));
  const isContent = (form: string): boolean =>
    form !== "" && !vocabulary.isStopWord(form) && (listed.has(form) || !light.has(stem(form)));
  const conceptsOfWord = cachedByWord((word) =>
    (language.parts?.(word) ?? [word])
      .filter((form) => decisive.has(form) || isContent(form))
      .map(keyOf),
  );
  const concepts = (forms: string): string[] => forms.split(" ").flatMap(conceptsOfWord);
  const nouns = (forms: string): string[] =>
    Array.from(forms.matchAll(language.nounPhrase), (match) => concepts(match[1] ?? "")).flat();

  function tenseOf(forms: string): Tense | undefined {
    if (language.past.test(forms)) return "past";
    if (language.future.test(forms)) return "future";
    return language.finite.test(forms) ? "present" : undefined;
  }

  function roleIn(forms: string): Meaning["userRole"] {
    if (language.userReceives.test(forms)) return "receives";
    return language.userActs.test(forms) ? "acts" : undefined;
  }

  const meaning: Lexicon["meaning"] = ({ forms, before }, { subject, occasion, names }) => {
    const frame = frames.find(({ pattern }) => pattern.test(forms));
    const [questionWord = "whether", wording] =
      Object.entries(language.questionWords).find(([, pattern]) => pattern.test(forms)) ?? [];
    let rest = forms.replace(frame?.pattern ?? wording ?? /^/, "").trim();
    const named = Object.entries(times).flatMap(([name, pattern]) => {
      const without = rest.replace(pattern, "");
      const present = without !== rest;
      rest = without;
      return present ? [name] : [];
    });
    for (const [pattern, word] of phrases) rest = rest.replace(pattern, word);
    const said = rest.split(" ").filter((form) => !names.includes(form));
    const asks = frame?.name ?? questionWord;
    const own = concepts(said.join(" ")).filter((key) => !implied.get(asks)?.has(key));

    const namesNothing = nouns(rest).length === 0;
    const standsAlone = frame?.complete || own.some((key) => !vague.has(key));
    const aboutUser = (frame?.name === "name" || frame?.name === "age") && language.aboutUser.test(forms);
    const referents: string[] = [];
    if (language.demonstrative.test(rest)) referents.push(occasion);
    else if (namesNothing && language.pronoun.test(rest)) referents.push(nouns(before).at(-1) ?? subject ?? occasion);
    else if (!standsAlone && !aboutUser) referents.push(occasion);

    const all = [...own, ...referents];
    const details = said.filter(vocabulary.isDetail).map(keyOf);
    return {
      frame,
      asks,
      questionWord,
      tense: frame?.timeless ? undefined : tenseOf(forms),
      times: named.filter((name) => name !== "today" && !(frame?.name === "sleep" && name === "yesterday")),
      aboutSelf: language.aboutSelf.test(forms) && frame?.name !== "name",
      userRole: frame || questionWord === "who" ? undefined : roleIn(rest),
      negated: language.negation.test(rest),
      concepts: new Set(all),
      unsaid: new Map(all.map((key) => [key, entailed.get(key) ?? []])),
      anchors: [...new Set([...all.filter((key) => beings.has(key)), ...details, ...referents])].sort(),
      lasting: (frame?.lasting || language.lasting.test(forms)) && !language.passing.test(forms) && !all.includes(occasion),
    };
  };
  return { language, concepts, nouns, meaning };
}
