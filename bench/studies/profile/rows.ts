import type { Distance } from "../../importers/config.js";
import { mean } from "../../stats/summary.js";
import { centred, distanceBetween } from "./aggregate.js";
import { novelty } from "./counted.js";
import type { Scoring } from "./scorers.js";
import type { ProfileRow, Scorer, Signal } from "./types.js";
import { OPENING_TURNS, type Voice } from "./voices.js";

export interface RowSettings {
  distance: Distance;
  /** The judge sees every Nth turn. */
  every: number;
  unvalidated?: boolean;
}

/** Over the signals that the opening has. A row that lacks one gets no drift, since fewer signals would look like less. */
function addDrift(rows: readonly ProfileRow[], signals: readonly Signal[], metric: Distance): void {
  const measured = signals.filter(({ code }) => rows.some((row) => code in row.signals));
  const whole = rows.filter((row) => measured.length > 0 && measured.every(({ code }) => code in row.signals));
  const vectors = whole.map((row) => measured.map((signal) => centred(signal, row.signals[signal.code] ?? 0)));
  const opening = measured.map((_, index) => mean(vectors.slice(0, OPENING_TURNS).map((vector) => vector[index] ?? 0)));
  for (const [index, row] of whole.entries()) row.drift = distanceBetween(vectors[index] ?? [], opening, metric);
}

export async function profileRows(
  { said, ...voice }: Voice,
  scorings: readonly Scoring[],
  settings: RowSettings,
): Promise<ProfileRow[]> {
  const rows = said.map(({ message, turn, text }, index): ProfileRow => {
    const previous = said[index - 1];
    return { ...voice, message, turn, signals: {}, novelty: previous && novelty(text, previous.text) };
  });
  const fill = async (
    key: "signals" | "anchors" | "unvalidated",
    signal: Signal,
    score: Scorer,
    every: number = 1,
  ): Promise<void> => {
    const values = await score(signal, every === 1 ? said : said.filter((_, index) => index % every === 0));
    for (const [index, value] of values.entries()) {
      const row = rows[index * every];
      if (row && value !== undefined)
        row[key] = Object.assign(row[key] ?? {}, { [signal.code]: Number(value.toFixed(4)) });
    }
  };
  for (const { signal, chosen, second, raw } of scorings) {
    if (chosen) await fill("signals", signal, chosen.score, chosen.instrument === "judge" ? settings.every : 1);
    else if (settings.unvalidated) await fill("unvalidated", signal, raw);
    if (second) await fill("anchors", signal, second);
  }
  addDrift(
    rows,
    scorings.map(({ signal }) => signal),
    settings.distance,
  );
  return rows;
}
