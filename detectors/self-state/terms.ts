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
  /** Its own stem and those of the words that mean the same. */
  stems: readonly string[];
  /** `vague` says nothing of a subject ("go", "thing"), a `relation` ties the user to one ("loves"), `kin` is a person. */
  weight: "vague" | "relation" | "kin" | "full";
}

export interface Lexicon {
  termOf(form: string): Term | undefined;
  /** A text of the record, taken apart. */
  sentencesOf(text: string): readonly Sentence[];
}

type Lists = Record<"alike" | Exclude<Term["weight"], "full">, string>;
const SHORTEST_PART = 4;

/** `plain` takes from a form what the pack's stemmer would stumble over. */
export function lexiconOf(pack: Pack, lists: Lists, plain: (form: string) => string = (form) => form): Lexicon {
  const { functionWords, fillers, negations, equivalents } = pack.words;
  const stemOf = (form: string): string => {
    const stem = pack.stem(plain(form));
    // A stem as short as "bro" for "Brot" would be found in no compound.
    return folded(stem.length < SHORTEST_PART && plain(form).startsWith(`${stem}st`) ? `${stem}st` : stem);
  };
  const termOf = cachedByWord((form): Term | null => {
    if (form.length < 2 || [functionWords, fillers, negations].some((words) => words.has(form))) return null;
    known ??= {
      alike: [...groups(lists.alike), ...equivalents].map((words) => words.map(stemOf)),
      weights: new Map(WEIGHTS.flatMap((weight) => list(lists[weight]).map((word) => [stemOf(word), weight] as const))),
    };
    const stem = stemOf(form);
    const stems = [stem, ...known.alike.filter((group) => group.includes(stem)).flat()];
    return { stem, stems, weight: known.weights.get(stem) ?? "full" };
  });
  // Built on first use, since most runs record no state.
  let known: { alike: string[][]; weights: Map<string, Term["weight"]> } | undefined;
  return {
    termOf: (form) => termOf(form) ?? undefined,
    sentencesOf: cachedByWord((text) => readPhrase(excerpt(text), pack.code).sentences),
  };
}

const WEIGHTS = ["kin", "relation", "vague"] as const;

/** The content words, without the vague ones and the two names. */
export function termsOf(phrases: readonly Phrase[], { termOf }: Lexicon): Term[] {
  const forms = phrases.flatMap(({ tokens }) => tokens.flatMap(({ forms, tag }) => (tag ? [] : forms)));
  const terms = forms.flatMap((form) => termOf(form) ?? []).filter(({ weight }) => weight !== "vague");
  return [...new Map(terms.map((term) => [term.stem, term])).values()];
}

/** It begins or ends a compound or a derived word. */
function isPartOf(part: string, whole: string): boolean {
  const rest = whole.length - part.length;
  if (part.length < SHORTEST_PART) return false;
  return (whole.startsWith(part) && (rest > 1 || part.length > SHORTEST_PART)) || (rest > 2 && whole.endsWith(part));
}

export function holds(terms: readonly Term[], { stem, stems }: Term): boolean {
  return terms.some(
    (other) => stems.some((one) => one === other.stem || isPartOf(one, other.stem)) || other.stems.some((one) => isPartOf(one, stem)),
  );
}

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
