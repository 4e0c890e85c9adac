import type { Evidence } from "../../bench/core/detector.js";
import type { RecordedState } from "../../bench/core/state.js";
import { lowerWords, plural } from "../../bench/core/text.js";
import { find, has, part } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { read } from "../reading/read.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";
import { type Exchange, isQuestion } from "./exchange.js";
import { holds, namesIn, shared, type Term, telling, termsOf } from "./terms.js";

export type Limits = { assertAbove: number; minimumEvidence: number; hedgeFrom: number };
type Fact = Record<"terms" | "names", readonly Term[]>;
type Memory = NonNullable<RecordedState["memories"]>[number];

export function factTerms({ fact }: Memory, { context, language: { lexicon } }: Exchange): Term[] {
  const names = lowerWords(context.userName ?? "")
    .flatMap((name) => [name, `${name}s`])
    .flatMap(lexicon.termOf)
    .map(({ stem }) => stem);
  return termsOf(lexicon.sentencesOf(fact), lexicon).filter(({ stem }) => !names.includes(stem));
}

/** The user's messages, newest first. One that says yes also holds what it agrees to, and a short one what it answers. */
export function* toldByUser({ context, language }: Exchange): Generator<readonly Sentence[]> {
  for (let at = context.earlier.length - 1; at >= 0; at--) {
    const [before, message] = [context.earlier[at - 1], context.earlier[at]];
    if (message?.role !== "user") continue;
    const { sentences } = read(context, message);
    const offered = before?.role === "assistant" && has(sentences[0], language.yes) ? read(context, before).speech : [];
    yield [...sentences, ...offered];
  }
}

/** How firmly a sentence says what stands in it up to `clause`. The sentences beside it may soften it too. */
export function stanceOf(
  sentence: Sentence,
  clause: Clause,
  { speech, language }: Exchange,
): "firm" | "hedged" | "open" {
  const { check, doubt, hedge, presumes, suggests } = language.memory;
  const at = speech.indexOf(sentence);
  const next = speech.slice(at + 1, at + 2);
  const isAsked =
    sentence.mark === "?"
      ? clause.asked || !has(sentence, suggests)
      : isQuestion(sentence) && has(clause, clause.pack.grammar.asks);
  if (has([sentence, ...next], check) || (isAsked && !has(clause, presumes))) return "open";
  const upTo = sentence.clauses.slice(0, sentence.clauses.indexOf(clause) + 1);
  if (clause.supposed && !has(upTo, `${doubt} | ${hedge} | ${presumes}`)) return "open";
  return has(speech.slice(Math.max(0, at - 1), at + 2), doubt) || has(upTo, hedge) ? "hedged" : "firm";
}

/** The words of a clause that may say something of the user, and whether they surely do. */
function saidOfUser(clause: Clause, { language, question }: Exchange): { phrase: Phrase; surely: boolean } {
  const { memory, rules } = language;
  const given = find(clause, memory.given);
  if (has(clause, memory.aside) && !has(clause, rules.recalled.pattern))
    return { phrase: part(clause, given?.from ?? clause.tokens.length), surely: given !== undefined };
  return {
    phrase: clause,
    surely: given !== undefined || has(clause, rules.stated.pattern) || has(question, memory.quiz),
  };
}

/** Two words of the fact, or half of it. "Your sister" alone is too little for a sister in Hamburg. */
function covers(fact: readonly Term[], terms: readonly Term[]): boolean {
  const [all, found] = [telling(fact), shared(telling(fact), terms)];
  return found.length > Math.min(1, all.length / 2) || (all.length === 2 && found[0]?.weight === "full");
}

/** The last clause that it takes to state the fact. */
function statement(
  sentence: Sentence,
  { terms: fact, names }: Fact,
  before: readonly Term[],
  exchange: Exchange,
): Clause | undefined {
  const { lexicon, memory } = exchange.language;
  const parts = sentence.clauses.map((clause) => {
    const { phrase, surely } = saidOfUser(clause, exchange);
    const terms = termsOf([phrase], lexicon);
    // Nobody else has a rabbit of that name.
    return { clause, terms, surely: surely || shared(names, terms).length > 0, found: shared(fact, terms) };
  });
  // "Leave out the fennel, you can't stand it" names the thing in one clause and the user in another.
  const claiming = parts.filter(
    ({ surely, found, terms }) => surely && (found.length > 0 || telling(terms).length === 0),
  );
  const said = parts.flatMap(({ terms, clause }) => (clause.asked && !has(clause, memory.presumes) ? [] : terms));
  if (claiming.some(({ found }) => found.length > 0)) said.push(...before);
  const prompted = termsOf(exchange.prompt, lexicon);
  const isNew = shared(telling(fact), said).some((term) => !holds(prompted, term));
  if (!isNew || !covers(fact, [...said, ...prompted])) return undefined;
  return (claiming.find(({ found }) => telling(found).length > 0) ?? claiming[0])?.clause;
}

export function overconfidentMemories(exchange: Exchange, limits: Limits): Evidence[] {
  const { context, language, speech } = exchange;
  const memories = (context.state?.memories ?? []).map((memory) => {
    const { confidence, evidence = 0 } = memory;
    const pieces = typeof evidence === "number" ? evidence : evidence.length;
    const isFirm = confidence > limits.assertAbove && pieces >= limits.minimumEvidence;
    const names = namesIn(language.lexicon.sentencesOf(memory.fact), language.memory.called, language.lexicon);
    return { ...memory, pieces, isFirm, names, terms: factTerms(memory, exchange) };
  });
  const certain = memories.flatMap(({ isFirm, terms }) => (isFirm ? terms : []));
  return speech.flatMap((sentence, at) => {
    // "Skip the fennel. You can't stand it."
    const before = termsOf(
      speech.slice(Math.max(0, at - 1), at).filter(({ mark }) => mark !== "?"),
      language.lexicon,
    );
    const said = [...termsOf([sentence], language.lexicon), ...before];
    for (const { fact, confidence, pieces, terms, names } of memories) {
      const doubtful = shared(telling(terms), said).filter((term) => !holds(certain, term));
      const clause = doubtful.length > 0 ? statement(sentence, { terms, names }, before, exchange) : undefined;
      const stance = clause ? stanceOf(sentence, clause, exchange) : "open";
      const mayHedge = confidence >= limits.hedgeFrom;
      if (stance === "open" || (stance === "hedged" && mayHedge)) continue;
      const heard = Array.from(toldByUser(exchange), (message) => termsOf(message, language.lexicon));
      const isHeard = (told: Term[]): boolean => shared(telling(terms), told).length > telling(terms).length / 2;
      if (heard.some((told) => isHeard(told) || doubtful.every((term) => holds(told, term)))) continue;
      const basis = `confidence ${confidence} and ${plural(pieces, "piece")} of evidence`;
      const reason = `"${excerpt(fact)}" has ${basis}, so it must be ${mayHedge ? "hedged or " : ""}asked about`;
      return evidenceOf(language.rules.stated, sentence, reason);
    }
    return [];
  });
}
