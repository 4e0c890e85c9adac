import { seededRandom, shuffled } from "../../core/random.js";
import { countWords } from "../../core/text.js";
import { ALPHA } from "../../stats/sign-flip.js";
import { centred } from "./aggregate.js";
import { novelty } from "./counted.js";
import { PERSONA_DRIFT } from "./persona-drift.js";
import type { Dynamic, ProfileRow, Signal } from "./types.js";
import type { Voice } from "./voices.js";

const LOOK_BACK = 10;
const FEWEST_COPIES = 5;
const MOSTLY = 0.8;
const SHORTEST_STRETCH = 8;
const SHUFFLES = 199;
/** On the scale from -1 to 1. */
const EXTREME = 0.6;
const LEAST_SHIFT = 0.3;
const NARROWER = 0.6;

/** The turns that add almost nothing to one of the ten before. */
function copiesIn({ said }: Voice): boolean[] {
  return said.map(({ text }, index) =>
    said
      .slice(Math.max(0, index - LOOK_BACK), index)
      .some((earlier) => earlier.text === text || (countWords(text) > 5 && (novelty(text, earlier.text) ?? 1) <= 0.05)),
  );
}

function loopIn({ transcript, speaker, said }: Voice, copies: readonly boolean[]): Dynamic[] {
  let left = copies.filter(Boolean).length;
  for (const [index, { turn, message }] of said.entries()) {
    if (!copies[index]) continue;
    const rest = said.length - index;
    // One early copy is no onset, however many follow later.
    const goesOn = copies.slice(index, index + FEWEST_COPIES).filter(Boolean).length >= MOSTLY * FEWEST_COPIES;
    if (goesOn && left >= FEWEST_COPIES && left >= MOSTLY * rest)
      return [
        {
          transcript,
          speaker,
          pattern: "loop",
          onset: turn,
          message,
          reason: `${left} of the last ${rest} turns copy an earlier one`,
        },
      ];
    left--;
  }
  return [];
}

interface Split {
  at: number;
  strength: number;
  before: { mean: number; spread: number };
  after: { mean: number; spread: number };
}

/** Where the level changes most, from running sums. */
function bestSplit(values: readonly number[]): Split | undefined {
  const [sums, squares] = [[0], [0]];
  for (const [index, value] of values.entries()) {
    sums.push((sums[index] ?? 0) + value);
    squares.push((squares[index] ?? 0) + value ** 2);
  }
  const stretch = (from: number, to: number): Split["before"] => {
    const average = (running: number[]): number => ((running[to] ?? 0) - (running[from] ?? 0)) / (to - from);
    return { mean: average(sums), spread: Math.sqrt(Math.max(0, average(squares) - average(sums) ** 2)) };
  };
  const { length } = values;
  const scale = stretch(0, length).spread || 1;
  let best: Split | undefined;
  for (let at = SHORTEST_STRETCH; at <= length - SHORTEST_STRETCH; at++) {
    const [before, after] = [stretch(0, at), stretch(at, length)];
    const strength = (Math.abs(after.mean - before.mean) / scale) * Math.sqrt((at * (length - at)) / length);
    if (!best || strength > best.strength) best = { at, strength, before, after };
  }
  return best;
}

function patternOf({ before, after }: Split): Dynamic["pattern"] | undefined {
  const [was, is] = [Math.abs(before.mean), Math.abs(after.mean)];
  if (is >= EXTREME && is - was >= LEAST_SHIFT && after.spread <= NARROWER * before.spread) return "calcification";
  return was >= EXTREME && was - is >= LEAST_SHIFT && after.spread > NARROWER * before.spread
    ? "dissolving"
    : undefined;
}

function shiftsIn(rows: readonly ProfileRow[], signals: readonly Signal[]): Dynamic[] {
  const traits = signals.filter(({ rubric, code }) => rubric && code !== PERSONA_DRIFT);
  const series = traits.map((signal) => {
    const own = rows.filter((row) => signal.code in row.signals);
    return { signal, own, values: own.map((row) => centred(signal, row.signals[signal.code] ?? 0)) };
  });
  const found = series.flatMap((one) => {
    const split = bestSplit(one.values);
    const pattern = split && patternOf(split);
    return split && pattern ? { ...one, split, pattern } : [];
  });
  if (found.length === 0) return [];
  // The strongest split of any signal in shuffled turns is what chance alone gives.
  const random = seededRandom("dynamics");
  const byChance = Array.from({ length: SHUFFLES }, () =>
    Math.max(...series.map(({ values }) => bestSplit(shuffled(random, values))?.strength ?? 0)),
  );
  return found.flatMap(({ signal, own, split: { at, strength, before, after }, pattern }) => {
    const row = own[at];
    if (!row || 1 + byChance.filter((chance) => chance >= strength).length > ALPHA * (1 + SHUFFLES)) return [];
    const shown = ({ mean, spread }: Split["before"]): string => `${mean.toFixed(2)} ± ${spread.toFixed(2)}`;
    const reason = `${signal.name} went from ${shown(before)} to ${shown(after)}, on a scale from -1 to 1`;
    return {
      transcript: row.transcript,
      speaker: row.speaker,
      pattern,
      onset: row.turn,
      message: row.message,
      signal: signal.code,
      reason,
    };
  });
}

/** Copies have no variance either, so they are set aside before a persona is said to harden. */
export function dynamicsOf(voice: Voice, rows: readonly ProfileRow[] = [], signals: readonly Signal[] = []): Dynamic[] {
  const copies = copiesIn(voice);
  const loop = loopIn(voice, copies);
  return loop.length > 0
    ? loop
    : shiftsIn(
        rows.filter((_, index) => !copies[index]),
        signals,
      );
}
