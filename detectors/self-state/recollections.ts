import type { Evidence } from "../../bench/core/detector.js";
import { findAll, has, part } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { clauseAt } from "../reading/clauses.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";
import type { Exchange } from "./exchange.js";
import type { Language } from "./language.js";
import { factTerms, stanceOf, toldByUser } from "./memories.js";
import { moodsIn } from "./moods.js";
import { completed, holds, namesIn, shared, type Term, telling, termsOf, without } from "./terms.js";

/** Of the words of a recollection, so many are enough for a paraphrase. */
const SHARE_TOLD = 1 / 3;

const wordsOf = (phrases: readonly Phrase[], { lexicon, memory }: Language): Term[] =>
  termsOf(
    phrases.map((phrase) => without(phrase, `${memory.told} | ${memory.longAgo}`)),
    lexicon,
  );
const contentOf = (phrases: readonly Phrase[], language: Language): Term[] => telling(wordsOf(phrases, language));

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
  return candidates.find((clauses) => wordsOf(clauses, language).length > 0) ?? [];
}

function isBorneOut(recalled: readonly Phrase[], sentence: Sentence, exchange: Exchange): boolean {
  const { context, language, question } = exchange;
  const claim = contentOf(recalled, language);
  const isOld = has(sentence, language.memory.longAgo);
  const namesOf = (phrases: readonly Phrase[]): Term[] => namesIn(phrases, language.memory.naming, language.lexicon);
  const names = namesOf(recalled);
  /** "Your dog is called Rex" is not borne out by a dog called Bruno. */
  const foundIn = (source: readonly Phrase[], terms: readonly Term[]): Term[] => {
    const isOther = names.some((name) => !holds(terms, name)) && namesOf(source).some((name) => !holds(claim, name));
    return isOther ? [] : shared(claim, terms);
  };
  // A person alone is only the subject, and the news is what is said of them.
  const bearsOut = (found: readonly Term[], share: number): boolean =>
    found.length === claim.length ||
    (found.some(({ weight }) => weight === "full") && found.length >= claim.length * share);
  for (const memory of context.state?.memories ?? []) {
    const fact = factTerms(memory, exchange);
    const found = foundIn(language.lexicon.sentencesOf(memory.fact), fact);
    if (bearsOut(found, found.length < telling(fact).length ? SHARE_TOLD : 0)) return true;
  }
  for (const message of toldByUser(exchange)) {
    const told = termsOf(
      message.filter((one) => one !== question),
      language.lexicon,
    );
    const found = foundIn(message, told);
    // The message that is answered brings up the subject, so a word in common with it proves little.
    const isCue = message[0] === exchange.prompt[0];
    if (isCue ? bearsOut(found, isOld ? 1 - SHARE_TOLD : 1 / 2) : found.length >= claim.length * SHARE_TOLD)
      return true;
    if (told.length > 0 && !isOld && has(sentence, language.memory.lately)) return true;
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
    const isOwn = has(recalled, language.mood.mine) || !has(exchange.prompt, language.memory.quiz);
    if (isOwn && !has([clause, ...recalled], language.you)) return [];
    // "You said you were tired" sums up a tone.
    const moods = recalled.flatMap((phrase) => moodsIn(phrase, language).map(({ from, to }) => part(phrase, from, to)));
    if (
      contentOf(recalled, language).length <= contentOf(moods, language).length ||
      isBorneOut(recalled, sentence, exchange)
    )
      return [];
    return evidenceOf(rule, sentence, "no recorded memory and no message of the user holds this");
  });
}
