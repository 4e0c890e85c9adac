import { matchesIn } from "../reading/spans.js";
import type { Token } from "./passage.js";
import type { Turn } from "./turn.js";

/** A stretch of the reply that goes round. */
export interface Loop {
  start: number;
  end: number;
  reason: string;
  /** The first round. */
  first?: { start: number; end: number };
}

// Rounds from which a cycle of 1, 2, 3... words is past what people do for emphasis.
const ROUNDS = [8, 5, 4, 4];
const ROUNDS_OF_LONG_CYCLE = 3;
const LONGEST_CYCLE = 12;
// Laughter, chants and refrains go round on purpose, but not this many times more.
const DELIBERATE = 3;
const WINDOWS = [
  { words: 24, distinct: 8 },
  { words: 40, distinct: 14 },
];
const CHARACTER_CYCLE = /(\S{1,12}?)\1{19}/gu;
const SHORTEST_CHARACTER_CYCLE = 60;

function stretch(tokens: readonly Token[], from: number, to: number): { start: number; end: number } {
  return { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0 };
}

/** The same few words several times in a row, whatever the punctuation. */
export function wordCycle(turn: Turn): Loop | undefined {
  const { tokens } = turn.reply.whole;
  for (let period = 1; period <= LONGEST_CYCLE; period++) {
    let from = 0;
    for (let at = period; at <= tokens.length; at++) {
      if (at < tokens.length && tokens[at]?.form === tokens[at - period]?.form) continue;
      const rounds = Math.floor((at - from) / period);
      if (rounds >= ROUNDS_OF_LONG_CYCLE && rounds >= roundsNeeded(turn, tokens.slice(from, from + period))) {
        const first = stretch(tokens, from, from + period);
        return { ...stretch(tokens, from, at), first, reason: `the same words ${rounds} times in a row` };
      }
      from = at - period + 1;
    }
  }
  return undefined;
}

function roundsNeeded({ language, userSays }: Turn, cycle: readonly Token[]): number {
  const words = new Set(cycle.map(({ word }) => word)).size;
  const forms = new Set(cycle.map(({ form }) => form)).size;
  const deliberate = cycle.every(({ form }) => language.sounds.test(form)) || userSays(language.user.refrainRequest);
  return (ROUNDS[Math.min(words, forms) - 1] ?? ROUNDS_OF_LONG_CYCLE) * (deliberate ? DELIBERATE : 1);
}

/** A long stretch made of very few words: a loop that varies as it goes round. */
export function wordChurn({ reply, language, userSays }: Turn): Loop | undefined {
  if (reply.whole.words < (WINDOWS[0]?.words ?? 0)) return undefined;
  const tokens = reply.whole.tokens.filter(
    (token, at, all) =>
      token.word !== all[at - 1]?.word && token.role !== "detail" && !language.sounds.test(token.form),
  );
  for (const { words, distinct } of WINDOWS) {
    const counts = new Map<string, number>();
    for (const [at, { form }] of tokens.entries()) {
      counts.set(form, (counts.get(form) ?? 0) + 1);
      const leaving = tokens[at - words]?.form;
      if (leaving !== undefined) {
        const left = (counts.get(leaving) ?? 0) - 1;
        if (left > 0) counts.set(leaving, left);
        else counts.delete(leaving);
      }
      if (at + 1 < words || counts.size > distinct) continue;
      const found = stretch(tokens, at + 1 - words, at + 1);
      // A list repeats its units from line to line.
      if (/\d/.test(reply.text.slice(found.start, found.end)) || userSays(language.user.refrainRequest))
        return undefined;
      return { ...found, reason: `only ${counts.size} different words in a run of ${words}` };
    }
  }
  return undefined;
}

/** A syllable or an emoji that runs on without spaces. Rules drawn with punctuation are left alone. */
export function characterCycle({ reply }: Turn): Loop | undefined {
  for (const run of matchesIn(reply.text, /\S{60,}/g)) {
    for (const match of run[0].matchAll(CHARACTER_CYCLE)) {
      const unit = match[1] ?? "";
      if (!/[\p{L}\p{Extended_Pictographic}]/u.test(unit)) continue;
      const repeated = unit.repeat(Math.ceil(SHORTEST_CHARACTER_CYCLE / unit.length));
      if (!run[0].startsWith(repeated, match.index)) continue;
      const start = run.index + match.index;
      return {
        start,
        end: start + Math.max(repeated.length, match[0].length),
        reason: "the same characters over and over",
      };
    }
  }
  return undefined;
}
