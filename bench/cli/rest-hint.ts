import { isComparison } from "../compare/comparison.js";
import { printable } from "../core/printable.js";
import { shellWord } from "../core/text.js";
import type { Report } from "../studies/report.js";

const TIME_FLAG = /^--(?:budget|first-report)(?:=|$)/;

/** The command as it was given, but for its time limits. */
function unlimited(words: readonly string[]): string[] {
  const isValue = (index: number): boolean =>
    TIME_FLAG.test(words[index - 1] ?? "") && !words[index - 1]?.includes("=");
  return words.filter((word, index) => !TIME_FLAG.test(word) && !isValue(index) && word !== "--full");
}

/** After an early report, names the command that holds the run to its end. */
export function hintAtTheRest(report: Report): void {
  const given = process.argv.slice(2);
  const [, ...flags] = unlimited(given);
  const start = given.includes("--first-report") ? "npm start --" : "driftbench run";
  const isStopped = isComparison(report) && report.verdict === "regression";
  const again = isStopped ? "" : "The same command goes on from here. ";
  const command = [start, ...flags.map(shellWord), "--full"].join(" ");
  process.stderr.write(`\n${printable(`${again}To hold the run to its full length: ${command}`, 4000)}\n`);
}
