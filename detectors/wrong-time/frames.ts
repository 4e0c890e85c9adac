import { find, findAll, has, type Match, part, withSlot } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import type { Phrase, Sentence } from "../reading/reading.js";
import type { Frame, Language } from "./language.js";

export type Groups = Readonly<Partial<Record<string, string>>>;

/** A time expression in a sentence, and the slot by which rules call it. */
export interface Mention<Meaning> extends Pick<Match, "from" | "to" | "start" | "end"> {
  slot: string;
  meaning: Meaning;
}

/** A rule's match, in the words around a mention or, where the rule's own groups name the time, in the sentence. */
export interface Framed<Rule> {
  rule: Rule;
  sentence: Sentence;
  phrase: Phrase;
  match: Match;
}

export interface Slotted {
  narrow: Phrase;
  wide: Phrase;
}

/** No frame reaches further from its slot. The bound keeps a sentence full of times from taking quadratic time. */
const REACH = 20;

/** The first entry of the table for which the match has a group. */
export function entryOf<Name extends string, Value>(
  table: Readonly<Record<Name, Value>>,
  groups: Groups,
): [Name, Value] | undefined {
  const name = Object.keys(groups).find((key): key is Name => Object.hasOwn(table, key));
  return name && [name, table[name]];
}

/** The words around a mention, with a slot in its place. In `wide`, the slot also covers its hedges and the like. */
export function slotted(sentence: Sentence, { from, to, slot }: Mention<unknown>, language: Language): Slotted {
  const first = Math.max(0, from - REACH);
  const plain = withSlot(part(sentence, first, to + REACH), { from: from - first, to: to - first }, slot);
  const adjectives = slot === "PART" || slot === "DAY" ? find(plain, language.ambient) : undefined;
  const narrow = adjectives ? withSlot(plain, adjectives, "AMBIENT") : plain;
  const whole = find(narrow, language.wide);
  const isHour = slot === "NUMBER" && has(narrow, language.marksHour);
  return { narrow, wide: whole ? withSlot(narrow, whole, isHour ? "CLOCK" : slot) : narrow };
}

/** The clauses that the match touches, with its slot. */
export function clausesAround({ sentence, phrase, match }: Framed<unknown>): Phrase {
  const [first, last] = [clauseAt(sentence, match), clauseAt(sentence, { start: match.end - 1 })];
  const from = phrase.tokens.findIndex(({ end }) => end > first.start);
  return part(phrase, from, phrase.tokens.findLastIndex(({ start }) => start < last.end) + 1);
}

function holdsOnly({ tokens, pack }: Phrase, words: ReadonlySet<string>): boolean {
  const isListed = (form: string): boolean => words.has(form) || pack.grammar.particles.has(form);
  return tokens.every(({ tag, forms }) => (tag ? tag !== "QUOTE" : forms.every(isListed)));
}

function framedBy<Rule extends Frame>(rule: Rule, sentence: Sentence, phrase: Phrase, mention?: Mention<unknown>) {
  if (!has(phrase, rule.pattern)) return undefined;
  const covers = ({ start, end }: Match): boolean => !mention || (start <= mention.start && end >= mention.end);
  const match = findAll(phrase, rule.pattern, REACH).find(covers);
  const found = match && { rule, sentence, phrase, match };
  if (found && rule.only && !holdsOnly(clausesAround(found), rule.only)) return undefined;
  return found && rule.unless && has(clausesAround(found), rule.unless) ? undefined : found;
}

/** The first rule that frames the mention. */
export function frameOf<Rule extends Frame>(
  sentence: Sentence,
  mention: Mention<unknown>,
  rules: readonly Rule[],
  phraseFor: (rule: Rule) => Phrase,
): Framed<Rule> | undefined {
  for (const rule of rules) {
    const found = framedBy(rule, sentence, phraseFor(rule), mention);
    if (found) return found;
  }
  return undefined;
}

/** The rules that match without a slot. */
export function cuesIn<Rule extends Frame>(sentence: Sentence, rules: readonly Rule[]): Framed<Rule>[] {
  const found: Framed<Rule>[] = [];
  for (const rule of rules) {
    const cue = framedBy(rule, sentence, sentence);
    if (cue) found.push(cue);
  }
  return found;
}
