import type { Command } from "commander";
import { printable } from "../core/printable.js";
import { print, printJson } from "./output.js";

export function addBaseline(program: Command): void {
  program
    .command("baseline")
    .description("write one compressed file that stands in for a run")
    .argument("<run>", "a run folder")
    .option("--out <file>", "default: driftbench-baseline.json.gz")
    .option("--json", "print one JSON document")
    .action(async (path: string, { out, json }: { out?: string; json?: boolean }) => {
      const saved = (await import("../commands/baseline.js")).saveBaseline(path, out);
      if (saved.warning) process.stderr.write(`${saved.warning}\n`);
      if (json) printJson(saved);
      else
        print(
          `Wrote ${printable(saved.file)} (${saved.conversations} conversations, ${Math.ceil(saved.bytes / 1000)} kB)`,
        );
    });
}
