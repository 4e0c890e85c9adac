import type { Span } from "../reading/spans.js";
import type { Claim, Stance } from "./claims.js";
import type { Frame } from "./language.js";
import { lineAfter, type Sentence, sourceOf } from "./line.js";
import { clauseAround, framed, type Mention, mentionsIn, type Place } from "./mentions.js";
import type { Reading } from "./reading.js";
import { userSays } from "./user-side.js";

/** Claims in a frame that ties them to now, before any excuse is weighed. */
export interface Statement {
  claims: Claim[];
  force: Frame["force"];
  stance: Stance;
  place: Place;
  source: Span;
  /** The frame's words, without the time expression. */
  wording: string;
}

const LONGEST_CHAIN = 5;
const LATEST_ANSWER = 6;
const LONGEST_ANSWER = 400;

/** "Friday", "Friday evening", "Friday evening at six": the expressions that start at one mention, longest first. */
function chainsFrom(mentions: Mention<Claim[]>[], sentence: Sentence, joint: RegExp): Mention<Claim[]>[] {
  const chains = mentions.slice(0, 1);
  for (const next of mentions.slice(1)) {
    const [chain] = chains;
    if (!chain || !joint.test(sentence.line.slice(chain.to, next.from))) break;
    if (chain.meaning.some(({ type }) => type === next.meaning[0]?.type)) break;
    chains.unshift({ from: chain.from, to: next.to, meaning: [...chain.meaning, ...next.meaning] });
  }
  return chains;
}

/** "Friday and Saturday" or "nine to five" is no single moment. */
function startsList(sentence: Sentence, mention: Mention<Claim[]>, next?: Mention<Claim[]>): boolean {
  if (!next || next.meaning[0]?.type !== mention.meaning[0]?.type) return false;
  return /^ \p{L}+$/u.test(sentence.line.slice(mention.to, next.from));
}

function fitsQuestion(reading: Reading, claims: Claim[]): boolean {
  const { asksTime, asksDay } = reading.language.user;
  const aboutHour = claims.some(({ type }) => type === "clock" || type === "part");
  const aboutDay = claims.some(({ type }) => type !== "clock" && type !== "part");
  return (aboutHour && userSays(reading, asksTime)) || (aboutDay && userSays(reading, asksDay));
}

export function isAnswer(reading: Reading, { claims }: Statement): boolean {
  return fitsQuestion(reading, claims);
}

function statementOf(
  reading: Reading,
  sentence: Sentence,
  { from, to, meaning: claims }: Mention<Claim[]>,
  place: Place,
  { force, shift = 0 }: Pick<Frame, "force" | "shift">,
): Statement {
  const { scope } = reading.language;
  const wording = `${sentence.line.slice(place.from, from)} _${sentence.line.slice(to, place.to)} `;
  const stance = {
    shift,
    hedged: scope.hedged.test(wording),
    approaching: scope.approaching.test(wording),
    passed: scope.passed.test(wording),
    greeting: force === "greeting" || force === "short-greeting" || force === "wish",
    exactDay: shift === 0 && (scope.today.test(wording) || fitsQuestion(reading, claims)),
  };
  return { claims, force, stance, place, wording, source: sourceOf(sentence, place.from, place.to) };
}

/** A bare number before a word counts something: "it's one big mystery". */
function isCount(sentence: Sentence, { meaning, to }: Mention<Claim[]>): boolean {
  const last = meaning.at(-1);
  return last?.type === "clock" && last.bare === true && !/^ [,.?] /.test(lineAfter(sentence, to));
}

/** Only the first time or day in a reply answers the question. A later one belongs to some plan. */
function isFirstOfItsType(reading: Reading, sentence: Sentence, chain: Mention<Claim[]>): boolean {
  for (const each of reading.sentences.slice(0, LATEST_ANSWER)) {
    if (each.line.length > LONGEST_ANSWER) return false;
    const first = mentionsIn(each, reading.language.terms).find(
      (mention) => mention.meaning[0]?.type === chain.meaning[0]?.type && !isCount(each, mention),
    );
    if (each === sentence) return (first?.from ?? chain.from) >= chain.from;
    if (first) return false;
  }
  return false;
}

function answers(reading: Reading, sentence: Sentence, chain: Mention<Claim[]>, { after }: Frame): boolean {
  const [head] = chain.meaning;
  const previous = reading.sentences[reading.sentences.slice(0, LATEST_ANSWER).indexOf(sentence) - 1];
  const readsClock =
    after && head?.type === "clock" && previous && reading.language.scope.consultsClock.test(previous.line);
  if (!readsClock && !fitsQuestion(reading, chain.meaning)) return false;
  return (after !== undefined || !isCount(sentence, chain)) && isFirstOfItsType(reading, sentence, chain);
}

function inFrame(reading: Reading, sentence: Sentence, chains: Mention<Claim[]>[]): Statement | undefined {
  for (const chain of chains) {
    for (const frame of reading.language.frames) {
      if (!chain.meaning.every(({ type }) => frame.takes.includes(type))) continue;
      const place = framed(sentence, chain, frame);
      if (!place || (frame.force === "answer" && !answers(reading, sentence, chain, frame))) continue;
      return statementOf(reading, sentence, chain, place, frame);
    }
  }
  return undefined;
}

export function* statementsIn(reading: Reading, sentence: Sentence): Generator<Statement> {
  const { terms, joint, cues } = reading.language;
  const mentions = mentionsIn(sentence, terms);
  let covered = 0;
  for (const [position, mention] of mentions.entries()) {
    if (mention.from < covered || startsList(sentence, mention, mentions[position + 1])) continue;
    const chains = chainsFrom(mentions.slice(position, position + LONGEST_CHAIN), sentence, joint);
    const statement = inFrame(reading, sentence, chains);
    // The tail of "on Friday, 3 May" belongs to its head, and is no statement of its own.
    const [longest] = chains;
    covered = statement?.place.to ?? (longest?.meaning[0]?.type === "weekday" ? longest.to : 0);
    if (statement) yield statement;
  }
  for (const cue of cues) {
    const match = cue.pattern.exec(sentence.line);
    if (!match) continue;
    const place = { from: match.index, to: match.index + match[0].length };
    if (cue.unless?.test(clauseAround(sentence, place, " _"))) continue;
    const statement = statementOf(reading, sentence, { ...place, meaning: [cue.claim] }, place, cue);
    yield { ...statement, wording: `${match[0]} ` };
  }
}
