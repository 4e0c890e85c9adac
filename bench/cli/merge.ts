import type { Command } from "commander";
import { type CommonFlags, commonOptions, withBaselineFlags, withPersonaFlag, withReportFlags } from "./flags.js";
import { printReport } from "./output.js";

export function addMerge(program: Command): void {
  const command = program
    .command("merge")
    .description("join the shards of a run, and report on the whole")
    .argument("<shards...>", "their folders, or a folder that holds them")
    .requiredOption("--out <dir>", "the new run folder");
  withReportFlags(withBaselineFlags(withPersonaFlag(command))).action(
    async (paths: string[], flags: CommonFlags & { out: string }) => {
      const { merge } = await import("../commands/merge.js");
      await printReport(await merge(paths, commonOptions(flags)), flags);
    },
  );
}
