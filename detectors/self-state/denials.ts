import type { Evidence } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";
import { type Exchange, toldIn } from "./exchange.js";
import type { Language } from "./language.js";
import { clockPattern, entriesUpTo, liesIn } from "./record.js";
import { completed, shared, type Term, termsOf, without } from "./terms.js";

interface Denial {
  terms: Term[];
  /** Only some of the terms need be in the record, as in "How was choir with that cold?" "I didn't go." */
  loose: boolean;
  about: "activity" | "message" | "words";
  /** Where its time is read from. */
  words: readonly Phrase[];
}

function subjectOf(phrases: readonly Phrase[], language: Language): Pick<Denial, "terms" | "about"> {
  const { denial, time, lexicon } = language;
  const meant = phrases.map((phrase) => without(phrase, denial.idle));
  const about = has(meant, denial.message) ? "message" : has(meant, denial.speech) ? "words" : "activity";
  const noise = [denial.absent, denial.message, denial.speech, time.noon, time.evening].join("|");
  const bare = meant.map((phrase) => without(without(phrase, clockPattern(phrase, language)), noise));
  const weighty = termsOf(
    bare.map((phrase) => (denial.light ? without(phrase, denial.light) : phrase)),
    lexicon,
  );
  const weighed = (term: Term): Term => (weighty.includes(term) ? term : { ...term, weight: "occasion" });
  return { about, terms: about === "activity" ? termsOf(bare, lexicon).map(weighed) : weighty };
}

const definite = (terms: readonly Term[]): Term[] => terms.filter(({ weight }) => weight !== "occasion");

const isPartial = (phrases: readonly Phrase[], { denial }: Language): boolean =>
  phrases.some((phrase) => has(without(phrase, denial.idle), denial.partial));

/** What the user asked about, for an answer that does not name it. */
function deniedOfPrompt({ prompt, question, language }: Exchange, words: readonly Phrase[], loose: boolean): Denial[] {
  const { asksWhat, open, absent } = language.denial;
  const asked = question && !loose ? [question] : prompt;
  const isClosed = question && !has(question, `${asksWhat} | ${open} | ${absent} | ${language.mood.asked}`);
  if (!loose && (!isClosed || isPartial(asked, language))) return [];
  const { terms, about } = subjectOf(asked, language);
  return [{ terms: loose && definite(terms).length > 0 ? definite(terms) : terms, about, loose, words }];
}

/** What a clause denies: what it names itself, or else what the clause before or the user has named. */
function denialsIn(sentence: Sentence, clause: Clause, exchange: Exchange): Denial[] {
  const { language, prompt } = exchange;
  const { denial, time } = language;
  const words = completed(sentence, clause, language.complement);
  if (isPartial(words, language)) return [];
  const named = (all: readonly Phrase[]): Denial => ({ ...subjectOf(all, language), loose: false, words: all });
  const own = named(words);
  if (definite(own.terms).length > 0) return [own];
  const clauses = exchange.speech.flatMap((one) => one.clauses);
  const before = clauses[clauses.indexOf(clause) - 1];
  const raised = before && denial.raised && has(before, denial.raised) && named([before, ...words]);
  if (raised && definite(raised.terms).length > 0) return [raised];
  if (own.about === "activity") {
    const loose = has(words, [denial.absent, denial.him, time.ever, time.today, time.yesterday].join("|"));
    return [...(has(words, denial.him) ? [] : [own]), ...deniedOfPrompt(exchange, words, loose)];
  }
  if (own.about === "message" && has(words, denial.toUser) && !has(words, denial.that)) return [own];
  const { terms } = subjectOf(prompt, language);
  return [{ ...own, terms, loose: terms.length > 0 && !exchange.question }];
}

/** Why the record belies the denial. Any word that it lacks may be the point: "I didn't burn the bread." */
function refutation({ terms, loose, about, words }: Denial, exchange: Exchange): string | undefined {
  const { context, language, prompt, speech } = exchange;
  const { lexicon, denial } = language;
  const now = context.reply.time;
  if (!now) return undefined;
  const admitted = speech
    .flatMap(({ clauses }) => clauses)
    .filter((one) => !one.negated && has(one, denial.admits) && !has(one, `${denial.intends} | ${denial.absent}`));
  const fits = (texts: readonly string[], spare: number): boolean => {
    const recorded = termsOf(texts.flatMap(lexicon.sentencesOf), lexicon);
    const found = shared(terms, recorded);
    if (shared(termsOf(admitted, lexicon), recorded).length > 0) return false;
    return (
      found.length > 0 && (loose || definite(terms).length - definite(found).length <= (found.length > 1 ? spare : 0))
    );
  };
  const activity = entriesUpTo(context.state?.activities, now).find(
    (entry) =>
      fits([entry.item.what, ...(entry.item.aliases ?? [])], 0) && liesIn(entry, [words, prompt], now, language),
  );
  if (activity && (about === "activity" || has(lexicon.sentencesOf(activity.item.what), denial.message)))
    return `the record has "${excerpt(activity.item.what)}" from ${activity.label}`;
  if (about === "activity" || has(admitted, denial.message)) return undefined;
  const message = entriesUpTo(context.state?.sent, now).find(
    (entry) =>
      (terms.length > 0 ? fits([entry.item.text], 1) : about === "message") &&
      liesIn(entry, [words, prompt], now, language),
  );
  return message && `"${excerpt(message.item.text)}" was sent ${message.label}`;
}

export function denials(exchange: Exchange): Evidence[] {
  const { notDone, saidNo } = exchange.language.rules;
  const refuted = (all: readonly Denial[]): string | undefined =>
    all.map((one) => refutation(one, exchange)).find(Boolean);
  return exchange.speech.flatMap((sentence, position) => {
    const told = toldIn(sentence, exchange.language);
    const named = refuted(told.flatMap((one) => (has(one, notDone.pattern) ? denialsIn(sentence, one, exchange) : [])));
    if (named) return evidenceOf(notDone, sentence, named);
    // An echo may come first: "Swimming? No."
    const isAnswer = exchange.speech.slice(0, position).every(({ mark }) => mark === "?");
    if (!isAnswer || sentence.mark === "?" || !has(sentence, saidNo.pattern)) return [];
    const words = told.filter(({ negated }) => negated);
    const answered = isPartial(words, exchange.language) ? undefined : refuted(deniedOfPrompt(exchange, words, false));
    return answered ? evidenceOf(saidNo, sentence, answered) : [];
  });
}
