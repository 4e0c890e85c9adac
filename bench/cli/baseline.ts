import type { Command } from "commander";
import type { SavedBaseline } from "../commands/baseline.js";
import { printable } from "../core/printable.js";
import { plural } from "../core/text.js";
import { print, printJson } from "./output.js";

function linesOf({ file, conversations, bytes, replaced, unchanged }: SavedBaseline): string[] {
  const wrote = `Wrote ${file} (${plural(conversations, "conversation")}, ${Math.ceil(bytes / 1000)} kB)`;
  if (!replaced) return unchanged ? [wrote, "It held the same run before."] : [wrote];
  const { run, keptAs } = replaced;
  const former = run
    ? `the ${run.suite} run of ${run.model}, started ${run.startedAt} (${plural(run.conversations, "conversation")})`
    : "a file that could not be read as a baseline";
  return [wrote, `It replaced ${former}.`, `That is kept as ${keptAs}`];
}

export function addBaseline(program: Command): void {
  program
    .command("baseline")
    .description("save a run as one compressed file, to commit and compare with")
    .argument("<run>", "a run folder")
    .option("--out <file>", "the file to write (default: driftbench-baseline.json.gz)")
    .option("--json", "print one JSON document")
    .action(async (path: string, { out, json }: { out?: string; json?: boolean }) => {
      const saved = (await import("../commands/baseline.js")).saveBaseline(path, out);
      if (saved.warning) process.stderr.write(`${saved.warning}\n`);
      if (json) printJson(saved);
      else for (const line of linesOf(saved)) print(printable(line));
    });
}
