import type { Command } from "commander";
import { type CommonFlags, commonOptions, repeated } from "./flags.js";
import { printResult } from "./output.js";

export function addList(program: Command): void {
  program
    .command("list")
    .description("show the scenarios, suites, detectors and signals")
    .option("--config <file>", "settings file (default: driftbench.yaml, if there is one)")
    .option("--plugin <file>", "include your own detector", repeated)
    .option("--json", "print one JSON document")
    .action(async (flags: CommonFlags) => {
      const [{ list }, { catalogueSections }] = await Promise.all([
        import("../commands/list.js"),
        import("../../reports/sections/catalogue.js"),
      ]);
      await printResult(await list(commonOptions(flags)), flags, catalogueSections);
    });
}
