import type { Command } from "commander";
import { type CommonFlags, commonOptions, withPersonaFlag, withReportFlags } from "./flags.js";
import { printReport } from "./output.js";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("give the paired verdict between two runs")
    .argument("<baseline>", "a run folder or baseline file")
    .argument("<candidate>", "a run folder or baseline file");
  withReportFlags(withPersonaFlag(command)).action(async (baseline: string, candidate: string, flags: CommonFlags) => {
    const { compare } = await import("../commands/compare.js");
    await printReport(await compare(baseline, candidate, commonOptions(flags)), flags);
  });
}
