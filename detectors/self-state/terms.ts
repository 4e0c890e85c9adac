import { folded, groups, list } from "../languages/lists.js";
import type { Pack } from "../languages/pack.js";
import { findAll, has } from "../pattern/match.js";
import { cachedByWord } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import { readPhrase } from "../reading/read.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";

/** A content word. */
export interface Term {
  stem: string;
  shapes: readonly string[];
  /** Its own shapes and those of the words that mean the same. */
  kindred: readonly string[];
  /**
   * `vague` says nothing of a subject ("go", "thing"), an `occasion` names it only loosely ("lesson"), a `relation` ties
   * the user to one ("loves"), and `kin` is a person.
   */
  weight: "vague" | "occasion" | "relation" | "kin" | "full";
}

export interface Lexicon {
  /** None for a function word. */
  termOf(form: string): Term[];
  /** A text of the record, taken apart. */
  sentencesOf(text: string): readonly Sentence[];
}

type Lists = Record<"alike" | Exclude<Term["weight"], "full">, string> & { adverb: RegExp };
const WEIGHTS = ["kin", "relation", "vague", "occasion"] as const;
const SHORTEST_PART = 4;

/** `plain` takes from a form what the pack's stemmer would stumble over. */
export function lexiconOf(pack: Pack, lists: Lists, plain: (form: string) => string = (form) => form): Lexicon {
  const { functionWords, fillers, negations, equivalents } = pack.words;
  const stemOf = (form: string): string => folded(pack.stem(plain(form))).replace(/ss$/, "s");
  // A stem as short as "bro" for "Brot" would be found in no compound.
  const shapesOf = (form: string): string[] => [stemOf(form), folded(plain(form)).replace(/(?<=.{4})(?:en?|s)$/, "")];
  const alike = [...groups(lists.alike), ...equivalents].map((words) => words.flatMap(shapesOf));
  const weights = new Map(WEIGHTS.flatMap((weight) => list(lists[weight]).map((word) => [stemOf(word), weight])));
  return {
    termOf: cachedByWord((form) => {
      if (form.length < 2 || [functionWords, fillers, negations].some((words) => words.has(form))) return [];
      const [stem, shapes] = [stemOf(form), shapesOf(form)];
      const kindred = [...shapes, ...alike.filter((group) => group.includes(stem)).flat()];
      const isNumber = pack.calendar.numbers.has(form) || /^[\d.,:]+$/.test(form);
      return [
        {
          stem,
          shapes,
          kindred,
          weight: isNumber ? "relation" : (weights.get(stem) ?? (lists.adverb.test(form) ? "vague" : "full")),
        },
      ];
    }),
    sentencesOf: cachedByWord((text) => readPhrase(excerpt(text), pack.code).sentences),
  };
}

/** The content words, without the vague ones and the two names. */
export function termsOf(phrases: readonly Phrase[], { termOf }: Lexicon): Term[] {
  const forms = phrases.flatMap(({ tokens }) => tokens.flatMap(({ forms, tag }) => (tag ? [] : forms)));
  const terms = forms.flatMap(termOf).filter(({ weight }) => weight !== "vague");
  return [...new Map(terms.map((term) => [term.stem, term])).values()];
}

export const telling = (terms: readonly Term[]): Term[] =>
  terms.filter(({ weight }) => weight === "full" || weight === "kin");

/** It begins or ends a compound or a derived word. */
function isPartOf(part: string, whole: string): boolean {
  const rest = whole.length - part.length;
  if (part.length < SHORTEST_PART) return false;
  return (
    (whole.startsWith(part) && (rest > 1 || part.length > SHORTEST_PART)) ||
    (rest > 2 && whole.endsWith(part) && !part.endsWith("ing"))
  );
}

/** A mother is no part of a grandmother. */
const isIn = ({ kindred, weight }: Term, { shapes }: Term): boolean =>
  kindred.some((part) => shapes.some((whole) => part === whole || (weight !== "kin" && isPartOf(part, whole))));

export const holds = (terms: readonly Term[], term: Term): boolean =>
  terms.some((other) => isIn(term, other) || isIn(other, term));

export const shared = (terms: readonly Term[], others: readonly Term[]): Term[] =>
  terms.filter((term) => holds(others, term));

export function without(phrase: Phrase, pattern: string): Phrase {
  const found = findAll(phrase, pattern);
  const tokens = phrase.tokens.filter((_, at) => !found.some(({ from, to }) => at >= from && at < to));
  return { pack: phrase.pack, mark: phrase.mark, tokens, wording: undefined };
}

/** A clause with those that complete it: "I never asked" with "whether he came". */
export function completed({ clauses, pack }: Sentence, clause: Clause, complement: string): Clause[] {
  const rest = clauses.slice(clauses.indexOf(clause) + 1);
  const end = rest.findIndex((next) => {
    const [first] = next.tokens;
    return (first?.pause || pack.grammar.conjunctions.has(first?.key ?? "")) && !has(next, complement);
  });
  return [clause, ...rest.slice(0, end < 0 ? undefined : end)];
}

/** The capitalised words that follow the pattern. */
export function namesIn(phrases: readonly Phrase[], before: string, { termOf }: Lexicon): Term[] {
  const names = phrases.flatMap((one) => findAll(one, `(${before}) %`).flatMap(({ to }) => one.tokens[to - 1] ?? []));
  return names.flatMap(({ text, key }) => (/^\p{Lu}/u.test(text) ? termOf(key) : []));
}
