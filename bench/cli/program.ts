import { parseArgs } from "node:util";
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError } from "commander";
import type { OutputOptions } from "../commands/options.js";
import { OutputRefusal } from "../core/claims.js";
import { BenchError, codeOf, messageOf } from "../core/errors.js";
import { printable } from "../core/printable.js";
import { benchVersion } from "../core/version.js";
import { addBaseline } from "./baseline.js";
import { addCapture } from "./capture.js";
import { addCompare } from "./compare.js";
import { addDoctor } from "./doctor.js";
import { EXIT } from "./exit.js";
import { addExport } from "./export.js";
import { addHistory } from "./history.js";
import { addInit } from "./init.js";
import { addLabel } from "./label.js";
import { addList } from "./list.js";
import { addMerge } from "./merge.js";
import { addNew } from "./new.js";
import { addReport } from "./report.js";
import { addRun } from "./run.js";
import { addScore } from "./score.js";
import { withShownWords } from "./url-words.js";
import { addValidate } from "./validate.js";
import { answerToWatcher } from "./watcher.js";

function reportFault(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    return;
  }
  const unexpected = `unexpected fault (${messageOf(error)}). Set DRIFTBENCH_DEBUG=1 to see where, and please report it.`;
  process.stderr.write(`error: ${printable(error instanceof BenchError ? error.message : unexpected, 1000)}\n`);
  if (process.env.DRIFTBENCH_DEBUG) console.error(error);
  process.exitCode = EXIT.badInput;
}

answerToWatcher();

// The detectors' many patterns are otherwise compiled twice, first for the interpreter. Never switch tier-up off
// here instead: V8 then crashes on the patterns that Node has already interpreted.
setFlagsFromString("--regexp-tier-up-ticks=0");
// With memory to spare, V8 lets garbage pile up to four times what is in use.
setFlagsFromString("--heap-growing-percent=30");

// Standard output holds the result alone, whatever a plugin or a library logs.
console.log = console.info = console.debug = console.error;

// Left to Node, a stray fault would exit with 1, which means a regression.
process.on("uncaughtException", (error) => {
  reportFault(error);
  process.exit();
});
// A reader such as `head` may leave early. That ends the printing of a result, but no work that has yet to give one.
process.stdout.on("error", (error) => {
  if (codeOf(error) !== "EPIPE") throw error;
  process.exit();
});
process.stderr.on("error", () => undefined);

const program = new Command("driftbench")
  .description("An offline regression bench for chat characters.")
  .version(benchVersion())
  .addHelpText(
    "after",
    "\nExit codes: 0 done, 1 regression or failed gate, 2 bad input or outage, 3 too little tested to pass.",
  )
  .configureOutput({ outputError: (text, write) => write(withShownWords(text)) })
  .exitOverride();
// Each command imports its work when it is called, which keeps --help quick.
for (const add of [
  addRun,
  addScore,
  addValidate,
  addCompare,
  addReport,
  addExport,
  addBaseline,
  addHistory,
  addLabel,
  addCapture,
  addNew,
  addMerge,
  addInit,
  addDoctor,
  addList,
])
  add(program);
await program.parseAsync().catch(async (error: unknown) => {
  reportFault(error);
  if (process.exitCode !== EXIT.badInput || error instanceof OutputRefusal) return;
  // Read again, since it may be the flags themselves that were refused.
  const { values } = parseArgs({ strict: false, options: { junit: { type: "string" }, markdown: { type: "string" } } });
  (await import("../commands/stale-verdict.js")).withdrawVerdict(
    values as OutputOptions,
    withShownWords(messageOf(error)),
  );
});
