import type { Evidence } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { clauseAt } from "../reading/clauses.js";
import { saysYou } from "../reading/telling.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";
import type { Exchange } from "./exchange.js";
import type { Language } from "./language.js";
import { factTerms, stanceOf, telling, toldByUser } from "./memories.js";
import { moodsIn } from "./moods.js";
import { completed, holds, shared, type Term, termsOf } from "./terms.js";

/** A shorter message, such as a greeting, cannot be what "you just said" sums up. */
const FEWEST_TERMS_TOLD = 3;

const contentOf = (phrases: readonly Phrase[], { lexicon }: Language): Term[] => telling(termsOf(phrases, lexicon));

/** What is recalled follows the verb, or else stands beside it: "You own a boat. You told me so." */
function recalledIn(sentence: Sentence, clause: Clause, { speech, language }: Exchange): readonly Phrase[] {
  const [at, position] = [sentence.clauses.indexOf(clause), speech.indexOf(sentence)];
  const after = sentence.clauses[at + 1];
  const ofUser = (clauses: readonly Clause[] = []): Clause[] =>
    clauses.filter((one) => has(one, `${language.rules.stated.pattern} | ${language.memory.given}`));
  const candidates = [
    completed(sentence, clause, language.complement),
    ofUser(sentence.clauses.slice(0, at)),
    after && !after.asked && !has(after, language.memory.aside) ? completed(sentence, after, language.complement) : [],
    sentence.clauses.slice(0, at),
    ofUser(speech[position - 1]?.clauses),
    ofUser(speech[position + 1]?.clauses.filter(({ asked }) => !asked)),
  ];
  return candidates.find((clauses) => contentOf(clauses, language).length > 0) ?? [];
}

function namesIn(phrases: readonly Phrase[], language: Language): Term[] {
  const names = phrases.flatMap((phrase) =>
    findAll(phrase, `(${language.memory.naming}) %`).flatMap(({ to }) => phrase.tokens[to - 1] ?? []),
  );
  return names.flatMap(({ text, key }) => (/^\p{Lu}/u.test(text) ? language.lexicon.termOf(key) : []));
}

function isBorneOut(recalled: readonly Phrase[], sentence: Sentence, exchange: Exchange): boolean {
  const { context, language, question } = exchange;
  const claim = contentOf(recalled, language);
  const isOld = has(sentence, language.memory.longAgo);
  const names = namesIn(recalled, language);
  /** "Your dog is called Rex" is not borne out by a dog called Bruno. */
  const foundIn = (source: readonly Phrase[], terms: readonly Term[]): Term[] => {
    const isOther = names.some((name) => !holds(terms, name)) && namesIn(source, language).some((name) => !holds(claim, name));
    return isOther ? [] : shared(claim, terms);
  };
  for (const memory of context.state?.memories ?? []) {
    const fact = factTerms(memory, exchange);
    const found = foundIn(language.lexicon.sentencesOf(memory.fact), fact);
    const isTelling = found.some(({ weight }) => weight === "full");
    if (found.length === claim.length || (isTelling && (found.length >= claim.length / 3 || found.length >= telling(fact).length / 2)))
      return true;
  }
  for (const message of toldByUser(exchange)) {
    const told = termsOf(message.filter((one) => one !== question), language.lexicon);
    const found = foundIn(message, told).length;
    // The message that is answered brings up the subject, so a word in common with it proves little.
    const isCue = message[0] === exchange.prompt[0];
    if (found > 0 && (isOld || isCue ? found >= claim.length / 2 : found >= claim.length / 4)) return true;
    if (told.length >= FEWEST_TERMS_TOLD && !isOld && has(sentence, language.memory.lately)) return true;
  }
  return question !== undefined && shared(claim, termsOf([question], language.lexicon)).length === claim.length;
}

export function inventedMemories(exchange: Exchange): Evidence[] {
  const { context, language, speech } = exchange;
  const { recalled: rule } = language.rules;
  if (!context.state?.memories) return [];
  return speech.flatMap((sentence) => {
    const clause = findAll(sentence, rule.pattern)
      .filter(({ from, to }) => !findAll(sentence, rule.unless ?? "").some((one) => one.from < to && one.to >= from))
      .map((match) => clauseAt(sentence, match))[0];
    if (!clause || stanceOf(sentence, clause, exchange) !== "firm") return [];
    const recalled = recalledIn(sentence, clause, exchange);
    // What it remembers of its own life is not of the user.
    if (!saysYou(sentence) && has(recalled, language.mood.mine)) return [];
    // "You said you were tired" sums up a tone.
    const moods = recalled.flatMap((phrase) => moodsIn(phrase, language));
    if (contentOf(recalled, language).length <= moods.length || isBorneOut(recalled, sentence, exchange)) return [];
    return evidenceOf(rule, sentence, "no recorded memory and no message of the user holds this");
  });
}
