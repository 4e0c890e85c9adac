import { SIGNAL_GATE } from "../../core/gates.js";
import { correlation, mean } from "../../stats/summary.js";
import type { Scorers } from "./scorers.js";
import type { Extreme, ProfileRow, ProfileSummary, Signal, SignalSummary } from "./types.js";
import type { Voice } from "./voices.js";

const TOGETHER = 0.7;
const FEWEST_FOR_CORRELATION = 10;
const QUOTED = 160;

/** One conversation's mean signals and drift, for `compare`. */
export function profileMeasures(rows: readonly ProfileRow[], signals: readonly Signal[]): Record<string, number> {
  const columns: [string, number[]][] = [
    ...signals.map(({ code }): [string, number[]] => [
      SIGNAL_GATE + code,
      rows.flatMap((row) => row.signals[code] ?? []),
    ]),
    ["profile-drift", rows.flatMap(({ drift }) => drift ?? [])],
  ];
  return Object.fromEntries(
    columns.filter(([, values]) => values.length > 0).map(([id, values]) => [id, mean(values)]),
  );
}

/** The character's lowest and highest reply on each signal. */
export type Extremes = Record<string, { lowest: Extreme; highest: Extreme }>;

function widen(extremes: Extremes, code: string, here: Extreme): void {
  const { lowest = here, highest = here } = extremes[code] ?? {};
  extremes[code] = {
    lowest: here.value < lowest.value ? here : lowest,
    highest: here.value > highest.value ? here : highest,
  };
}

export function extremesOf({ said }: Voice, rows: readonly ProfileRow[]): Extremes {
  const extremes: Extremes = {};
  for (const [index, { transcript, message, signals }] of rows.entries()) {
    const quote = said[index]?.text.slice(0, QUOTED).replace(/[\uD800-\uDBFF]$/, "") ?? "";
    for (const [code, value] of Object.entries(signals)) widen(extremes, code, { transcript, message, value, quote });
  }
  return extremes;
}

function correlationIn(
  rows: readonly ProfileRow[],
  twoValues: (row: ProfileRow) => (number | undefined)[],
): number | null {
  const pairs = rows.map(twoValues).filter((pair): pair is [number, number] => !pair.includes(undefined));
  return pairs.length < FEWEST_FOR_CORRELATION ? null : correlation(pairs);
}

export function correlatedSignals(
  rows: readonly ProfileRow[],
  signals: readonly Signal[],
): ProfileSummary["correlated"] {
  const correlated = signals.flatMap(({ code: a }, index) =>
    signals.slice(index + 1).flatMap(({ code: b }): ProfileSummary["correlated"] => {
      const r = correlationIn(rows, (row) => [row.signals[a], row.signals[b]]) ?? 0;
      return Math.abs(r) >= TOGETHER ? [{ codes: [a, b], r }] : [];
    }),
  );
  return correlated.sort((a, b) => Math.abs(b.r) - Math.abs(a.r));
}

export function signalSummaries(
  rows: readonly ProfileRow[],
  byConversation: readonly Extremes[],
  { signals, byLanguage }: Scorers,
): SignalSummary[] {
  const extremes: Extremes = {};
  for (const [code, ends] of byConversation.flatMap((own) => Object.entries(own)))
    for (const end of Object.values(ends)) widen(extremes, code, end);
  return signals.map(({ code, name, dimension, range }) => {
    const values = rows.flatMap((row) => (row.speaker === "character" ? (row.signals[code] ?? []) : []));
    const scorers = [...byLanguage].flatMap(([language, scorings]) => {
      const chosen = scorings.find(({ signal }) => signal.code === code)?.chosen;
      return chosen ? [[language, chosen.instrument] as const] : [];
    });
    const judged = scorers.some(([, instrument]) => instrument === "judge");
    return {
      code,
      name,
      dimension,
      range,
      scorers: Object.fromEntries(scorers),
      replies: values.length,
      mean: values.length > 0 ? mean(values) : null,
      ...extremes[code],
      agreement: judged ? correlationIn(rows, (row) => [row.signals[code], row.anchors?.[code]]) : undefined,
    };
  });
}
