import { SIGNAL_GATE } from "../core/gates.js";
import type { Extreme, ProfileRow, ProfileSummary, Signal, SignalSummary } from "../core/profile.js";
import { correlation, mean } from "../stats/summary.js";
import { profileRows, type RowSettings } from "./rows.js";
import type { Scorers } from "./scorers.js";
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

/** Profiles one run or set of logs, a voice at a time. */
export class Profiler {
  readonly rows: ProfileRow[] = [];
  private readonly extremes = new Map<string, { lowest: Extreme; highest: Extreme }>();

  constructor(
    readonly scorers: Scorers,
    private readonly settings: RowSettings,
  ) {}

  async add(voice: Voice): Promise<ProfileRow[]> {
    const rows = await profileRows(voice, await this.scorers.of(voice.language), this.settings);
    for (const [index, row] of rows.entries()) {
      this.rows.push(row);
      if (voice.speaker !== "character") continue;
      const quote = voice.said[index]?.text.slice(0, QUOTED).replace(/[\uD800-\uDBFF]$/, "") ?? "";
      for (const [code, value] of Object.entries(row.signals)) {
        const here = { transcript: row.transcript, message: row.message, value, quote };
        const { lowest = here, highest = here } = this.extremes.get(code) ?? {};
        this.extremes.set(code, {
          lowest: value < lowest.value ? here : lowest,
          highest: value > highest.value ? here : highest,
        });
      }
    }
    return rows;
  }

  summary(): Omit<ProfileSummary, "embedder" | "judge"> {
    const { signals } = this.scorers;
    const correlated = signals.flatMap(({ code: a }, index) =>
      signals.slice(index + 1).flatMap(({ code: b }): ProfileSummary["correlated"] => {
        const r = this.correlationOf((row) => [row.signals[a], row.signals[b]]) ?? 0;
        return Math.abs(r) >= TOGETHER ? [{ codes: [a, b], r }] : [];
      }),
    );
    return {
      distance: this.settings.distance,
      signals: signals.map((signal) => this.signalSummary(signal)),
      correlated: correlated.sort((a, b) => Math.abs(b.r) - Math.abs(a.r)),
    };
  }

  private correlationOf(twoValues: (row: ProfileRow) => (number | undefined)[]): number | null {
    const pairs = this.rows.map(twoValues).filter((pair): pair is [number, number] => !pair.includes(undefined));
    return pairs.length < FEWEST_FOR_CORRELATION ? null : correlation(pairs);
  }

  private signalSummary({ code, name, dimension, range }: Signal): SignalSummary {
    const values = this.rows.flatMap((row) => (row.speaker === "character" ? (row.signals[code] ?? []) : []));
    const scorers = [...this.scorers.byLanguage].flatMap(([language, scorings]) => {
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
      ...this.extremes.get(code),
      agreement: judged ? this.correlationOf((row) => [row.signals[code], row.anchors?.[code]]) : undefined,
    };
  }
}
