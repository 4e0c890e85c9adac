import type { Command } from "commander";
import type { NewDetectorOptions } from "../commands/new-detector.js";
import { printable } from "../core/printable.js";
import { print, printJson } from "./output.js";

export function addNew(program: Command): void {
  program
    .command("new")
    .description("write a detector of your own: new detector NAME")
    .command("detector")
    .description("write a working detector with fixtures")
    .argument("<name>", "such as sales-pitch")
    .option("--yaml", "phrases and patterns in YAML, instead of TypeScript")
    .option("--out <dir>", "where the files go (default: detectors/NAME)")
    .option("--json", "print the files as JSON")
    .action(async (name: string, flags: NewDetectorOptions & { json?: boolean }) => {
      const files = (await import("../commands/new-detector.js")).newDetector(name, flags);
      if (flags.json) return printJson({ files });
      for (const file of files) print(`Wrote ${printable(file)}`);
      print(`\nNext: driftbench validate ${name} --plugin ${printable(files[0] ?? "")}`);
    });
}
