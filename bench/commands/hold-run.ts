import type { Comparison } from "../compare/comparison.js";
import { BenchError } from "../core/errors.js";
import { slotsOf } from "../core/run.js";
import { Budget } from "../simulate/budget.js";
import { Simulation, type SimulationSetting } from "../simulate/simulate-run.js";
import { stagesOf } from "../simulate/stages.js";
import { readLook } from "../store/looks-file.js";

/** What measuring and the page are taken to need at the end: the last test's time and more, since the run has grown. */
const REPORT_MS = { least: 2000, perTest: 2, perTurn: 5 };

export interface Holding extends Omit<SimulationSetting, "budget"> {
  /** On the clock of `performance.now()`: when the report is due, or else when the last turn is. */
  reportDue?: number;
  turnsDue?: number;
  /** Tests what is stored. Without it, the run does not stop at a verdict. */
  test?(): Promise<Comparison>;
}

/** In milliseconds. */
export function durationOf(text: string): number {
  const [, hours, minutes, seconds] =
    /^(?:([\d.]+) ?h)? ?(?:([\d.]+) ?m(?:in)?)? ?(?:([\d.]+) ?s)?$/i.exec(`${text}`.trim()) ?? [];
  const duration = 1000 * (3600 * Number(hours ?? 0) + 60 * Number(minutes ?? 0) + Number(seconds ?? 0));
  if (!(duration > 0)) throw new BenchError(`"${text}" is no time budget`, "Write it like 90s, 10m or 1h30m.");
  return duration;
}

/** Holds a run stage by stage, until it is finished, a test finds a regression, or its time is up. */
export async function holdRun({ reportDue, turnsDue, test, ...setting }: Holding): Promise<void> {
  const { folder, manifest, progress } = setting;
  let testMs = REPORT_MS.least;
  const reserve = (): number => (reportDue ? testMs + REPORT_MS.perTurn * simulation.turns : 0);
  const due = reportDue ?? turnsDue;
  const budget = due ? new Budget(() => due - reserve()) : undefined;
  const simulation: Simulation = new Simulation({ ...setting, budget });
  const findsRegression = async (): Promise<boolean> => {
    if (!test || simulation.isFinished || budget?.isSpent) return false;
    const from = performance.now();
    const { verdict, early } = await test();
    testMs = Math.max(REPORT_MS.least, REPORT_MS.perTest * (performance.now() - from));
    if (verdict !== "regression") progress.say(`No regression in ${early?.turns} turns so far, so the run goes on.`);
    return verdict === "regression";
  };

  if (test && readLook(folder)?.stopped) {
    await simulation.holdTo({ from: 0, to: 0, depth: Infinity });
    if (await findsRegression()) return;
  }
  // With nothing to gain from a pause, each conversation is held in one go, and no history is read twice.
  for (const stage of stagesOf(slotsOf(manifest), manifest.inputs).slice(
    test || (budget && !setting.inOneGo) ? 0 : -1,
  )) {
    const before = simulation.turns;
    await simulation.holdTo(stage);
    if (budget?.isSpent) return progress.say("The time is up, so the turns so far are measured.");
    // A stage that an earlier command has left behind is not tested again.
    if ((before <= stage.turns || simulation.turns > before) && (await findsRegression())) return;
  }
}
