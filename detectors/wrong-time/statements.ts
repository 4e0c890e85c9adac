import type { Span } from "../text/spans.js";
import type { Claim, Stance } from "./claims.js";
import type { Frame } from "./language.js";
import { lineAfter, type Sentence, sourceOf } from "./line.js";
import { framed, type Mention, mentionsIn, type Place } from "./mentions.js";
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
    greeting: force === "greeting" || force === "short-greeting",
    exactDay: shift === 0 && (scope.today.test(wording) || fitsQuestion(reading, claims)),
  };
  return { claims, force, stance, place, wording, source: sourceOf(sentence, place.from, place.to) };
}

/** A bare number before a word that no frame accounts for counts something: "it's one big mystery". */
function isCount(sentence: Sentence, chain: Mention<Claim[]>, { after }: Frame): boolean {
  const last = chain.meaning.at(-1);
  return (
    last?.type === "clock" &&
    last.bare === true &&
    after === undefined &&
    !/^ [,.?] /.test(lineAfter(sentence, chain.to))
  );
}

function inFrame(reading: Reading, sentence: Sentence, chains: Mention<Claim[]>[]): Statement | undefined {
  for (const chain of chains) {
    for (const frame of reading.language.frames) {
      if (!chain.meaning.every(({ type }) => frame.takes.includes(type))) continue;
      const place = framed(sentence, chain, frame);
      if (!place || (frame.force === "answer" && !fitsQuestion(reading, chain.meaning))) continue;
      if (isCount(sentence, chain, frame)) continue;
      return statementOf(reading, sentence, chain, place, frame);
    }
  }
  return undefined;
}

export function* statementsIn(reading: Reading, sentence: Sentence): Generator<Statement> {
  const { terms, joint, cues } = reading.language;
  const mentions = mentionsIn(sentence, terms);
  let covered = 0;
  for (const [position, { from }] of mentions.entries()) {
    if (from < covered) continue;
    const chains = chainsFrom(mentions.slice(position, position + LONGEST_CHAIN), sentence, joint);
    const statement = inFrame(reading, sentence, chains);
    // The tail of "on Friday, 3 May" belongs to its head, and is no statement of its own.
    const [longest] = chains;
    covered = statement?.place.to ?? (longest?.meaning[0]?.type === "weekday" ? longest.to : 0);
    if (statement) yield statement;
  }
  for (const cue of cues) {
    const match = cue.pattern.exec(sentence.line);
    if (!match || cue.unless?.test(sentence.line)) continue;
    const place = { from: match.index, to: match.index + match[0].length };
    const statement = statementOf(reading, sentence, { ...place, meaning: [cue.claim] }, place, cue);
    yield { ...statement, wording: `${match[0]} ` };
  }
}
