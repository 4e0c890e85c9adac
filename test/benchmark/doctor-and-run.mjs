import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { CLI, node, row, scratch, shown, timed } from "./measure.mjs";

/** The wall time of a whole `run`, from a fresh folder to its report. */
export function wholeRun(flags) {
  const out = join(scratch, "whole");
  rmSync(out, { recursive: true, force: true });
  return node([CLI, "run", ...flags, "--out", out]);
}

/** Validates the detectors, which no later command pays for. */
export function warmUp() {
  const bot = join(scratch, "bot.mjs");
  writeFileSync(bot, 'export default () => "Hello.";');
  return wholeRun(["--bot", bot, "--turns", "1"]);
}

const doctor = (flags) =>
  timed(() => promisify(execFile)(process.execPath, [CLI, "doctor", ...flags, "--json"], { cwd: scratch }));

/** `withServer(work)` hands `work` the flags of a fresh server, so that the run finds none of doctor's prompts cached. */
export async function estimateAndTruth(what, withServer, flags) {
  const checked = await withServer((subject) => doctor([...subject, ...flags]));
  const diagnosis = JSON.parse(checked.result.stdout);
  const truth = await withServer((subject) => wholeRun([...subject, ...flags]));
  const off = diagnosis.estimatedSeconds / truth.seconds - 1;
  const estimate = shown({ seconds: diagnosis.estimatedSeconds });
  row(
    `\`doctor\`'s estimate: ${what}`,
    `${estimate} against ${shown(truth)}: ${off > 0 ? "+" : ""}${(100 * off).toFixed(0)}%; doctor took ${shown(checked)}`,
    "within 25%",
    Math.abs(off) <= 0.25,
  );
  return { ...diagnosis, seconds: truth.seconds };
}
