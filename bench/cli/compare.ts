import type { Command } from "commander";
import { type CommonFlags, commonOptions, withPersonaFlag, withReportFlags } from "./flags.js";
import { printReport, printVersions } from "./output.js";

export function addCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("give the paired verdict between two runs, or a table of several against the first")
    .argument("<baseline>", "a run folder or baseline file")
    .argument("<candidate...>", "one or more of the same");
  withReportFlags(withPersonaFlag(command)).action(
    async (baseline: string, [candidate, ...more]: [string, ...string[]], flags: CommonFlags) => {
      if (more.length > 0) {
        const { compareVersions } = await import("../commands/compare-versions.js");
        return printVersions(await compareVersions([baseline, candidate, ...more], commonOptions(flags)), flags);
      }
      const { compare } = await import("../commands/compare.js");
      await printReport(await compare(baseline, candidate, commonOptions(flags)), flags);
    },
  );
}
