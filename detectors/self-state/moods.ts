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
import { entriesUpTo, hourOf } from "./record.js";
import { termsOf } from "./terms.js";

/** Each pair is opposed both ways. Others can be felt together, as "tired but happy". */
const OPPOSED = {
  lively: ["tired", "ill", "bored"],
  happy: ["sad", "lonely", "angry", "tense", "ashamed"],
  excited: ["sad", "bored", "angry"],
  calm: ["tense", "angry", "sad"],
  proud: ["ashamed", "sad"],
  confident: ["tense", "ashamed", "sad"],
  focused: ["distracted"],
} as const;
export type Mood = keyof typeof OPPOSED | (typeof OPPOSED)[keyof typeof OPPOSED][number];

/** Nobody's news brings these on. */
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
  const long = findAll(phrase, phrases).map(({ from, to, groups }) => ({ from, to, mood: Object.keys(groups)[0] ?? "" }));
  const short = phrase.tokens.flatMap(({ forms, tag }, at) => {
    const form = folded(forms.at(-1) ?? "");
    const mood = words.get(form) ?? words.get(form.replace(wording.strengthened, ""));
    return mood && !tag && !long.some(({ from, to }) => at >= from && at < to) ? { mood, from: at, to: at + 1 } : [];
  });
  return [...long, ...short];
}

interface Claim {
  mood: string;
  denied: boolean;
  sentence: Sentence;
}

/** The moods that a clause names and ties to nothing, each with the clause around its slot. */
function plainMoods(sentence: Sentence, clause: Clause, language: Language): (Claim & { frame: Phrase; isOwn: boolean })[] {
  const next = sentence.clauses[sentence.clauses.indexOf(clause) + 1];
  const isCompleted = next && (has(next, language.complement) || (next.supposed && !has(next, language.denial.idle)));
  return moodsIn(clause, language).flatMap(({ mood, from, to }) => {
    const frame = withSlot(clause, { from, to }, "MOOD");
    const describesNoun = termsOf([part(clause, to, to + 1)], language.lexicon).length > 0;
    if (describesNoun || isCompleted || has(frame, language.mood.qualified)) return [];
    const isOwn = has(part(clause, from, to), language.mood.mine);
    return { mood, sentence, frame, isOwn, denied: has(frame, language.mood.denies) };
  });
}

function claimsOf({ speech, prompt, language }: Exchange): Claim[] {
  const { rules, mood, lexicon } = language;
  const last = prompt.at(-1);
  const supposed = has(last, mood.you) ? (last?.clauses.flatMap((one) => plainMoods(last, one, language)) ?? []) : [];
  const wasAsked = has(prompt, mood.asked) || supposed.length > 0;
  const tellsNews = !wasAsked && termsOf(prompt, lexicon).length > 1 && !has(prompt, mood.you);
  const isReaction = tellsNews && speech.some((sentence) => sentence.mark !== "?" && has(sentence, mood.sympathy));
  const claims: Claim[] = [];
  for (const [position, sentence] of speech.entries()) {
    // A mood word alone answers the question, or goes on from the clause before: "I'm calm and cheerful."
    let follows = wasAsked && position < 3;
    for (const clause of toldIn(sentence, language)) {
      const found = plainMoods(sentence, clause, language).filter(({ frame, mood: named, isOwn }) => {
        if (isReaction && !BODILY.includes(named) && !has(sentence, mood.now)) return false;
        const isBare = termsOf([frame], lexicon).length === 0 && !has(frame, mood.subject);
        return isOwn || has(frame, rules.felt.pattern) || (follows && isBare);
      });
      follows = found.length > 0 || (follows && !has(clause, mood.subject));
      claims.push(...found);
    }
  }
  const [first] = speech;
  const [only] = supposed;
  if (first && only && supposed.length === 1 && !only.denied && first.mark !== "?" && !has(last, mood.asked)) {
    if (has(first, rules.saidNo.pattern) && !has(first, mood.qualified)) claims.push({ ...only, sentence: first, denied: true });
  }
  return claims;
}

export function wrongMoods(exchange: Exchange): Evidence[] {
  const { context, language } = exchange;
  const now = context.reply.time;
  const entry = now && entriesUpTo(context.state?.moods, now).findLast(({ to }) => to > hourOf(now));
  if (!entry) return [];
  const recorded = language.lexicon
    .sentencesOf(entry.item.mood)
    .flatMap(({ clauses }) => clauses)
    .flatMap((clause) => moodsIn(clause, language).filter((one) => !has(withSlot(clause, one, "MOOD"), language.mood.denies)))
    .map(({ mood }) => mood);
  const claims = claimsOf(exchange);
  // "Not exhausted, just sleepy" and "calm, if a little nervous" both own up to the record.
  if (claims.some(({ mood, denied }) => !denied && recorded.includes(mood))) return [];
  const wrong = claims.find(({ mood, denied }) => recorded.some((other) => (denied ? other === mood : opposes(mood, other))));
  const reason = `the recorded mood is "${excerpt(entry.item.mood)}" from ${entry.label}`;
  return wrong ? [evidenceOf(language.rules.felt, wrong.sentence, reason)] : [];
}
