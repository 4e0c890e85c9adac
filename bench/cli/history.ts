import type { Command } from "commander";
import { type CommonFlags, commonOptions, withAssessorFlags, withPersonaFlag } from "./flags.js";
import { printResult } from "./output.js";

export function addHistory(program: Command): void {
  const command = program
    .command("history")
    .description("show a folder's runs over time")
    .argument("[folder]", "default: runs")
    .option("--html <file>", "also write a page with a chart for each detector");
  withAssessorFlags(withPersonaFlag(command)).action(async (folder: string | undefined, flags: CommonFlags) => {
    const [{ history }, { historySections }] = await Promise.all([
      import("../commands/history.js"),
      import("../../reports/sections/history.js"),
    ]);
    await printResult(await history(folder, commonOptions(flags)), flags, historySections);
  });
}
