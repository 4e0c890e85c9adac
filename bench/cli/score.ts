import type { Command } from "commander";
import { type CommonFlags, commonOptions, withBaselineFlags, withReportFlags } from "./flags.js";
import { printReport } from "./output.js";
import { withTranscriptFlags } from "./transcript-flags.js";

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("measure stored runs or chat logs")
    .argument("<paths...>", "run folders, baseline files, chat logs or folders of logs; - for standard input")
    .option("--persona <file>", "apply this persona's rules, and check that its prompt is the one that was sent");
  withReportFlags(withBaselineFlags(withTranscriptFlags(command))).action(
    async (paths: string[], flags: CommonFlags) => {
      const { score } = await import("../commands/score.js");
      await printReport(await score(paths, commonOptions(flags)), flags);
    },
  );
}
