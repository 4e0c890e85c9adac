import { cachedByWord } from "../reading/cached.js";
import type { Language } from "./language.js";

export type Role = "content" | "detail" | "negation" | "function" | "filler";

export interface Term {
  /** The word in lower case, with a contraction spelled out. */
  form: string;
  /** Shared by inflections and synonyms. */
  key: string;
  role: Role;
}

export interface Lexicon {
  language: Language;
  /** The terms of a written word: several for a contraction or a hyphenated word. */
  terms(word: string): readonly Term[];
  isReaction(term: Term): boolean;
}

// Stemmers backtrack on long input, and no real word is this long.
const LONGEST_STEMMED = 40;

export function lexiconOf(language: Language): Lexicon {
  const roles = new Map<string, Role>([
    ...language.functionWords.map((word) => [word, "function"] as const),
    ...language.fillers.map((word) => [word, "filler"] as const),
    ...language.negations.map((word) => [word, "negation"] as const),
    ...language.details.map((word) => [word, "detail"] as const),
  ]);
  // A lone letter names something, as in "plan B".
  const roleOf = (form: string): Role => roles.get(form) ?? (/\d|^.$/u.test(form) ? "detail" : "content");
  // The mark keeps a grammar word apart from a stem that is spelled the same.
  const base = (form: string): string =>
    roleOf(form) === "content" && form.length <= LONGEST_STEMMED ? language.stem(form) : `=${form}`;
  const heads = new Map(
    language.equivalents.flatMap((group) => group.map((word) => [base(word), base(group[0] ?? word)])),
  );
  const keyOf = (form: string): string => {
    const stem = base(form);
    return heads.get(stem) ?? stem;
  };
  const reactions = new Set(language.reactions.map(keyOf));
  const terms = cachedByWord((word) =>
    word
      .toLowerCase()
      .split("-")
      .flatMap((part) => language.expand(part).split(" "))
      .map((form) => ({ form, key: keyOf(form), role: roleOf(form) })),
  );

  return { language, terms, isReaction: (term) => !carriesMeaning(term) || reactions.has(term.key) };
}

export function carriesMeaning(term: Term): boolean {
  return term.role === "content" || term.role === "detail";
}
