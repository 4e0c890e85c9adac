import type { Evidence } from "../../bench/core/detector.js";
import { byName } from "../languages/calendar.js";
import { folded, list } from "../languages/lists.js";
import { findAll, has, part, withSlot } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { perReading } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import type { Clause, Phrase, Sentence } from "../reading/reading.js";
import { type Exchange, toldIn } from "./exchange.js";
import type { Language } from "./language.js";
import { clockPattern, type Entry, entriesUpTo, hourOf, liesIn } from "./record.js";
import { shared, termsOf, without } from "./terms.js";

/** Each pair is opposed both ways. Others can be felt together, as "tired but happy". */
const OPPOSED = {
  lively: ["tired", "ill", "bored"],
  happy: ["sad", "lonely", "angry", "ashamed", "tense", "bored"],
  excited: ["sad", "bored", "angry"],
  calm: ["tense", "angry", "sad"],
  proud: ["ashamed", "sad"],
  confident: ["tense", "ashamed", "sad"],
  focused: ["distracted"],
} as const;
export type Mood = keyof typeof OPPOSED | (typeof OPPOSED)[keyof typeof OPPOSED][number];

/** Nobody's news brings these on, and they hold whatever their cause. */
const BODILY = ["tired", "lively", "ill"];

const opposes = (one: string, other: string): boolean =>
  Object.entries<readonly string[]>(OPPOSED).some(
    ([good, bad]) => (good === one && bad.includes(other)) || (good === other && bad.includes(one)),
  );

interface Mention {
  mood: string;
  from: number;
  to: number;
}

const vocabularyOf = perReading(({ names }: Language["mood"]) => {
  const lists = Object.entries(names).map(([mood, all]) => [mood, ...all.split(/\|(.*)/s)]);
  return {
    words: new Map(lists.flatMap(([mood = "", words = ""]) => list(folded(words)).map((word) => [word, mood]))),
    phrases: byName(Object.fromEntries(lists.map(([mood, , phrases]) => [mood, phrases]))),
  };
});

export function moodsIn(phrase: Phrase, { mood: wording }: Language): Mention[] {
  const { words, phrases } = vocabularyOf(wording);
  const long = findAll(phrase, phrases).map(({ from, to, groups }) => ({
    from,
    to,
    mood: Object.keys(groups)[0] ?? "",
  }));
  const short = phrase.tokens.flatMap(({ forms, tag }, at) => {
    const form = folded(forms.at(-1) ?? "");
    const mood = words.get(form) ?? words.get(form.replace(wording.affixes, ""));
    return mood && !tag && !long.some(({ from, to }) => at >= from && at < to) ? { mood, from: at, to: at + 1 } : [];
  });
  return [...long, ...short];
}

interface Claim {
  mood: string;
  denied: boolean;
  sentence: Sentence;
  /** The clause, with a slot for the mood. */
  frame: Phrase;
  isBare: boolean;
}

/** The moods that a clause names as a state, and ties to nothing. */
function plainMoods(sentence: Sentence, clause: Clause, language: Language): Claim[] {
  const { mood: wording, lexicon, complement, denial } = language;
  const next = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
  if (next && (has(next, complement) || next.supposed) && !has(next, denial.idle)) return [];
  return moodsIn(clause, language).flatMap(({ mood, from, to }) => {
    const frame = withSlot(clause, { from, to }, "MOOD");
    // One word before it may strengthen it, as in "bone tired". With more, or with one after it, it describes a thing.
    const [before, after] = [
      part(clause, findAll(part(clause, 0, from), wording.mine).at(-1)?.to ?? 0, from),
      part(frame, from + 1, from + 2),
    ];
    const count = (phrase: Phrase): number => termsOf([without(phrase, wording.filler)], lexicon).length;
    if (count(before) > 1 || count(after) > 0) return [];
    if (has(frame, wording.qualified) || (!BODILY.includes(mood) && has(frame, wording.about))) return [];
    return { mood, sentence, frame, isBare: count(before) === 0, denied: has(frame, wording.denies) };
  });
}

function claimsOf({ speech, prompt, question, language }: Exchange): Claim[] {
  const { rules, mood, lexicon } = language;
  const last = question ?? prompt.at(-1);
  const supposed = last && has(last, mood.you) ? last.clauses.flatMap((one) => plainMoods(last, one, language)) : [];
  const wasAsked = has(prompt, mood.asked) || supposed.length > 0;
  const tellsNews = !wasAsked && !has(question, mood.you) && termsOf(prompt, lexicon).length > 0;
  const isReaction =
    tellsNews && (last?.mark === "!" || speech.some((one) => one.mark !== "?" && has(one, mood.sympathy)));
  const claims: Claim[] = [];
  // A mood word alone answers the question, or goes on from the clause before: "I'm calm and cheerful."
  let follows = wasAsked;
  for (const sentence of speech) {
    for (const clause of toldIn(sentence, language)) {
      const isOwn = moodsIn(clause, language).some(({ from, to }) => has(part(clause, from, to), mood.mine));
      const found = plainMoods(sentence, clause, language).filter(({ frame, isBare, mood: named }) => {
        if (has(frame, mood.another) || (isReaction && !BODILY.includes(named) && !has(sentence, mood.now)))
          return false;
        return isOwn || has(frame, rules.felt.pattern) || (follows && isBare && !has(frame, mood.subject));
      });
      const [isShort, isMine] = [termsOf([clause], lexicon).length < 2, has(clause, mood.mine)];
      follows = found.length > 0 || (follows ? isShort || isMine : isShort && isMine && has(clause, mood.present));
      claims.push(...found);
    }
    follows &&= wasAsked;
  }
  const [[first], [only]] = [speech, supposed];
  if (!first || !only || supposed.length > 1 || only.denied || first.mark === "?") return claims;
  const denied = has(first, rules.saidNo.pattern);
  const isPlain = (denied || has(first, language.yes)) && !has(first, `${mood.qualified} | ${language.denial.partial}`);
  return isPlain && !has(last, language.denial.asksWhat) ? [...claims, { ...only, sentence: first, denied }] : claims;
}

/** The entries that a claim is about: the present one, or those of a time that it or the question names. */
function entriesFor({ frame, sentence }: Claim, exchange: Exchange): Entry<{ mood: string }>[] {
  const { context, language, prompt, question } = exchange;
  const { mood, time, lexicon } = language;
  const now = context.reply.time;
  if (!now) return [];
  const entries = entriesUpTo(context.state?.moods, now);
  const upTo = sentence.clauses.filter(({ start }) => start <= (frame.tokens[0]?.start ?? 0));
  const tensed = [frame, ...upTo.toReversed(), question].find((one) => has(one, `${mood.past} | ${mood.present}`));
  if (!has(tensed, mood.past)) return entries.filter(({ to }) => to > hourOf(now)).slice(-1);
  const named = Object.values({ ...time, at: clockPattern(frame, language), ever: time.today }).join("|");
  const words = [[frame], upTo, question ? [question] : []].find((phrases) => has(phrases, named));
  if (words) return entries.filter((entry) => liesIn(entry, [words, prompt], now, language));
  // "During my shift" names a time too.
  const terms = termsOf(question ? [sentence, question] : [sentence], lexicon);
  const during = entriesUpTo(context.state?.activities, now).findLast(
    ({ item }) => shared(terms, termsOf(lexicon.sentencesOf(item.what), lexicon)).length > 0,
  );
  return during && has([sentence, ...prompt], mood.during)
    ? entries.filter(({ from, to }) => from < during.to && to > during.from)
    : [];
}

const recordedIn = (text: string, language: Language): string[] =>
  language.lexicon
    .sentencesOf(text)
    .flatMap(({ clauses }) => clauses)
    .flatMap((one) => moodsIn(one, language).filter((at) => !has(withSlot(one, at, "MOOD"), language.mood.denies)))
    .map(({ mood }) => mood);

export function wrongMoods(exchange: Exchange): Evidence[] {
  const { language } = exchange;
  const claims = claimsOf(exchange).map((claim) => ({ ...claim, entries: entriesFor(claim, exchange) }));
  for (const { mood, denied, sentence, entries } of claims) {
    const isBelied = entries.every(({ item }) => {
      const recorded = recordedIn(item.mood, language);
      // "Not exhausted, just sleepy" and "calm, if a little nervous" both own up to the record.
      const owned = claims.filter((one) => !one.denied && one.entries.some((entry) => entry.item === item));
      if (owned.some((one) => recorded.includes(one.mood))) return false;
      return recorded.some((other) => (denied ? other === mood : opposes(mood, other)));
    });
    const [entry] = entries;
    if (!entry || !isBelied) continue;
    return [
      evidenceOf(
        language.rules.felt,
        sentence,
        `the recorded mood is "${excerpt(entry.item.mood)}" from ${entry.label}`,
      ),
    ];
  }
  return [];
}
