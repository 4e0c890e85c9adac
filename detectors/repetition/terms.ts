import { packOf } from "../languages/index.js";
import { folded } from "../languages/lists.js";
import { findAll, has } from "../pattern/match.js";
import { cachedByWord, perReading, perSpelling } from "../reading/cached.js";
import type { Sentence, Token } from "../reading/reading.js";
import type { Cues } from "./language.js";

/** `stock` is content that fits any subject, and `detail` is a number or a date: another one makes another fact. */
export type Role = "content" | "stock" | "detail" | "negation" | "function" | "filler";

/** A word as it is compared. A contraction gives several, which share their token. */
export interface Term {
  form: string;
  /** Shared by inflections and synonyms. A number, because comparing keys is most of this detector's work. */
  key: number;
  role: Role;
  token: Token;
  opensClause: boolean;
}

export const carriesMeaning = ({ role }: Term): boolean => role === "content" || role === "stock" || role === "detail";

/** It ties a passage to a subject. */
export const isSpecific = ({ role }: Term): boolean => role === "content" || role === "detail";

export const isDetail = ({ role }: Term): boolean => role === "detail";

function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 2;
}

/** A token's forms as they are compared, each leading to the next. */
interface Entry extends Pick<Term, "form" | "key" | "role"> {
  isConjunction: boolean;
  next: Entry | undefined;
}

const lexiconOf = perReading((cues: Cues) =>
  cachedByWord((language) => {
    const { words, stem, grammar } = packOf(language);
    const roleOf = (form: string): Role => {
      if (words.details.has(form) || /\d/.test(form)) return "detail";
      if (words.negations.has(form) || cues.reversals.includes(form)) return "negation";
      if (words.fillers.has(form)) return "filler";
      if (words.functionWords.has(form)) return "function";
      // A lone letter names something, as in "plan B".
      return form.length === 1 ? "detail" : "content";
    };
    // The mark keeps a grammar word apart from a stem that is spelled the same.
    const base = (form: string): string =>
      roleOf(form) === "content" ? stem(form).replace(/(?<=[aou])e/g, "") : `=${form}`;
    const heads = new Map(words.equivalents.flatMap((group) => group.map((word) => [base(word), group[0]])));
    const keyOf = (form: string): number => {
      const own = base(form);
      const head = heads.get(own);
      return hashOf(head === undefined ? own : base(head));
    };
    // Both spellings of an umlaut get one key: "für" and "fuer" here, and stems by losing the "e".
    const listed = [...words.functionWords, ...words.fillers, ...words.details];
    const unfolded = new Map(listed.map((word) => [folded(word), word]));
    const stock = new Set(cues.stockWords.map(keyOf));
    const lookUp = cachedByWord((written): Pick<Term, "key" | "role"> => {
      const form = unfolded.get(written) ?? written;
      const [key, role] = [keyOf(form), roleOf(form)];
      return { key, role: role === "content" && stock.has(key) ? "stock" : role };
    });
    return perSpelling((token) => {
      const isConjunction = grammar.conjunctions.has(token.key);
      return token.forms.reduceRight((next: Entry | undefined, form) => {
        const { key, role } = lookUp(form);
        return { form, key, role, isConjunction, next };
      }, undefined);
    });
  }),
);

export function termsOf(sentence: Sentence, cues: Cues): Term[] {
  const { tokens, pack } = sentence;
  const lookUp = lexiconOf(cues)(pack.code);
  const padding = has(sentence, cues.padding)
    ? findAll(sentence, cues.padding, 4).flatMap(({ from, to }) => tokens.slice(from, to))
    : undefined;
  const terms: Term[] = [];
  let afterConjunction = true;
  for (const token of tokens) {
    const first = lookUp(token);
    const conjunction = first?.isConjunction === true;
    let opensClause = afterConjunction || conjunction || token.pause;
    afterConjunction = conjunction;
    if (token.tag === "QUOTE" || token.tag === "CODE") {
      const form = sentence.text.slice(token.start - sentence.start, token.end - sentence.start);
      terms.push({ form, key: hashOf(form), role: token.tag === "CODE" ? "detail" : "content", token, opensClause });
      continue;
    }
    // A name stands for a pronoun, or is a form of address.
    const fixed = token.tag ? (token.pause ? "filler" : "function") : padding?.includes(token) ? "filler" : undefined;
    for (let entry = first; entry; entry = entry.next) {
      const { form, key, role } = entry;
      terms.push({ form, key, role: fixed ?? role, token, opensClause });
      opensClause = false;
    }
  }
  return terms;
}
