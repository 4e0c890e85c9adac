import type { Evidence } from "../../bench/core/detector.js";
import type { Token } from "../reading/reading.js";
import { matchesIn, type Range, within } from "../reading/spans.js";
import type { RuleId } from "./language.js";
import { stricter } from "./match.js";
import { overlap, sameWording } from "./passage.js";
import { candidates, type Unit } from "./prose.js";
import { requestsRepeat } from "./requests.js";
import { refersToHelp } from "./restatements.js";
import type { Term } from "./terms.js";
import { asksFor, finding, SHORT_MESSAGE, says, type Turn } from "./turn.js";

/** A stretch of the reply that goes round. */
interface Loop extends Range {
  rule: RuleId;
  reason: string;
  /** The first round. */
  first?: Range;
}

/** The reply's words. For each, where it first stood, and where it last stood before. */
interface Words {
  tokens: Token[];
  ids: number[];
  previous: number[];
}

// Rounds from which a cycle of 1, 2, 3... different words is past what people do for emphasis.
const ROUNDS = [8, 5, 4, 4];
const LEAST_ROUNDS = 3;
const LONGEST_CYCLE = 16;
// Laughter, chants and refrains go round on purpose, but not this many times more.
const DELIBERATE = 3;
const WINDOWS = [
  { words: 24, distinct: 8 },
  { words: 40, distinct: 14 },
];
const SHORT_SENTENCE = { words: 3, times: 4 };
// In a longer reply, a sentence that comes back in another paragraph is a summary or a parallel section.
const SHORT_REPLY = 150;
const CHARACTER_CYCLE = /(\S{1,12}?)\1{19}/gu;
const SHORTEST_CHARACTER_CYCLE = 60;

const rangeOf = (items: readonly Range[], from: number, to: number): Range => ({
  start: items[from]?.start ?? 0,
  end: items[to - 1]?.end ?? 0,
});

function wordsOf({ reply }: Turn): Words {
  const words: Words = { tokens: [], ids: [], previous: [] };
  const lastSeen = new Map<string, number>();
  let last: Token | undefined;
  for (const { terms } of reply.units) {
    for (const { token } of terms) {
      if (token === last) continue;
      last = token;
      const [at, seen] = [words.tokens.push(token) - 1, token.key === "" ? undefined : lastSeen.get(token.key)];
      lastSeen.set(token.key, at);
      words.previous.push(seen ?? -1);
      words.ids.push(seen === undefined ? at : (words.ids[seen] as number));
    }
  }
  return words;
}

const isRefrain = ({ cues, prompt }: Turn): boolean =>
  asksFor(prompt, cues.user.wantsRefrain) && (prompt?.words ?? 0) <= 2 * SHORT_MESSAGE;
const mayRepeat = (turn: Turn): boolean =>
  requestsRepeat(turn, turn.prompt) || refersToHelp(turn) || says(turn.reply, turn.cues.reply.insists);

/** The same few words several times in a row, whatever the punctuation. */
function wordCycle(turn: Turn, { tokens, ids }: Words): Loop | undefined {
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    for (let from = 0, at = period; at <= tokens.length; at++) {
      if (at < tokens.length && ids[at] === ids[at - period]) continue;
      // The last round of a long cycle lacks the words that join it to the next.
      const length = at - from + Math.floor(period / 5);
      if (length >= LEAST_ROUNDS * period) {
        const rounds = Math.floor(length / period);
        const words = [...new Set(tokens.slice(from, from + period).map(({ key }) => key))];
        const meant = words.every((word) => turn.cues.sound.test(word) || /^\d+$/.test(word)) || isRefrain(turn);
        if (rounds >= (ROUNDS[words.length - 1] ?? LEAST_ROUNDS) * (meant ? DELIBERATE : 1)) {
          const [first, reason] = [rangeOf(tokens, from, from + period), `the same words ${rounds} times in a row`];
          return { rule: "word-cycle", ...rangeOf(tokens, from, at), first, reason };
        }
      }
      from = at - period + 1;
    }
  }
  return undefined;
}

/** Parallel sentences differ in a word on each side, so a round of a loop may only add words or leave them out. */
function roundsBefore({ reply, options }: Turn, unit: Unit, position: number): { first: Unit; same: boolean }[] {
  return candidates(reply, unit, position).flatMap((first) => {
    if (sameWording(unit, first)) return [{ first, same: true }];
    if (Math.min(unit.words, first.words) < options.minWords || first.sentence.mark !== unit.sentence.mark) return [];
    const { score, shared, added, dropped, flipped } = overlap(unit, first);
    const changed = [...added, ...dropped];
    if (flipped || changed.some(({ role }) => role === "detail") || score < stricter(options.similarity, 0.3))
      return [];
    if (added.length > 0 && dropped.length > 0 && (shared.length < 5 || unit.sentence.line !== first.sentence.line))
      return [];
    return [{ first, same: changed.length === 0 && shared.length >= 3 && score >= stricter(options.similarity, 0.7) }];
  });
}

function sentenceCycle(turn: Turn): Loop | undefined {
  const { units, words } = turn.reply;
  let repeatedAt = -2;
  for (const [position, unit] of units.entries()) {
    const rounds = unit.words < SHORT_SENTENCE.words ? [] : roundsBefore(turn, unit, position);
    const { first, same } = rounds.find((round) => round.same) ?? rounds[0] ?? {};
    if (!first) continue;
    const times = rounds.length + 1;
    const nearby = words <= SHORT_REPLY || first.sentence.line === unit.sentence.line;
    let stuck = times > 2 && (nearby || rounds.every((round) => round.same));
    if (same && times === 2) stuck = (nearby || repeatedAt === position - 1) && !mayRepeat(turn);
    // The share keeps out the fixed line of each entry in a long list.
    if (unit.words < turn.options.minWords) stuck = times >= SHORT_SENTENCE.times && times * unit.words >= words / 3;
    const reason = `a sentence said ${times > 2 ? `${times} times` : "twice"}`;
    if (stuck) return isRefrain(turn) ? undefined : { ...unit, rule: "sentence-cycle", first, reason };
    if (same && unit.words >= turn.options.minWords) repeatedAt = position;
  }
  return undefined;
}

function grows(before: readonly Term[], after: readonly Term[]): boolean {
  if (before.length < 2 || after.length <= before.length) return false;
  let kept = 0;
  for (const { form } of after) if (form === before[kept]?.form) kept++;
  return kept === before.length;
}

/** Each piece between pauses says the one before it again and adds to it. */
function growingPhrase(turn: Turn): Loop | undefined {
  let [previous, start, rounds]: [Term[], number, number] = [[], 0, 0];
  for (const { terms } of turn.reply.units) {
    for (let from = 0, to = 1; to <= terms.length; to++) {
      if (to < terms.length && !(terms[to]?.opensClause && terms[to]?.token.pause)) continue;
      const piece = terms.slice(from, to);
      if (!grows(previous, piece)) [start, rounds] = [piece[0]?.token.start ?? 0, 0];
      if (++rounds >= LEAST_ROUNDS + (previous.length < turn.options.minWords ? 1 : 0) && !isRefrain(turn)) {
        const end = piece.at(-1)?.token.end ?? 0;
        return { rule: "growing-phrase", start, end, reason: `a phrase that grows over ${rounds} rounds` };
      }
      [previous, from] = [piece, to];
    }
  }
  return undefined;
}

/** A long stretch made of very few words: a loop that varies as it goes round. */
function fewWords(turn: Turn, { tokens, previous }: Words): Loop | undefined {
  for (const { words, distinct } of WINDOWS) {
    for (let from = 0; from + words <= tokens.length; from++) {
      let count = 0;
      for (let at = from; at < from + words; at++) if ((previous[at] as number) < from) count++;
      // Each step takes at most one word out of the window.
      if (count > distinct) {
        from += count - distinct - 1;
        continue;
      }
      // A list repeats its units from line to line.
      const isMeant = ({ key }: Token): boolean => /\d/.test(key) || turn.cues.sound.test(key);
      if (tokens.slice(from, from + words).some(isMeant) || isRefrain(turn)) continue;
      const reason = `only ${count} different words in a run of ${words}`;
      return { rule: "few-words", ...rangeOf(tokens, from, from + words), reason };
    }
  }
  return undefined;
}

/** A syllable or an emoji that runs on without spaces, or a loop that the engine stopped. */
function runaway({ context, reply }: Turn): Loop | undefined {
  const { text, finish } = context.reply;
  for (const { 0: run, index } of matchesIn(text, /(?<!\S)\S{60,}/g)) {
    for (const { 0: cycle, 1: unit = "", index: at } of matchesIn(run, CHARACTER_CYCLE)) {
      const long = unit.repeat(Math.ceil(SHORTEST_CHARACTER_CYCLE / unit.length));
      if (!/[\p{L}\p{Extended_Pictographic}]/u.test(unit) || !run.startsWith(long, at)) continue;
      const [start, end] = [index + at, index + at + Math.max(long.length, cycle.length)];
      if (within(reply.reading.code, { start, end }).length > 0) break;
      return { rule: "runaway", start, end, reason: "the same characters over and over" };
    }
  }
  if (finish !== "loop") return undefined;
  const start = text.lastIndexOf(" ", text.length - 100) + 1;
  return { rule: "runaway", start, end: text.length, reason: "the engine broke off a loop" };
}

export function looping(turn: Turn): Evidence[] {
  const words = wordsOf(turn);
  const loop =
    wordCycle(turn, words) ?? sentenceCycle(turn) ?? growingPhrase(turn) ?? fewWords(turn, words) ?? runaway(turn);
  return loop ? [finding(turn, loop.rule, loop, loop.reason, loop.first && [turn.context.reply, loop.first])] : [];
}
