import type { Command } from "commander";
import { type CommonFlags, commonOptions, withReportFlags } from "./flags.js";
import { printReport } from "./output.js";
import { withTranscriptFlags } from "./transcript-flags.js";

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("measure stored runs or transcript files, without a model")
    .argument("<paths...>", "run folders, transcript files or folders of them");
  withReportFlags(withTranscriptFlags(command)).action(async (paths: string[], flags: CommonFlags) => {
    const { score } = await import("../commands/score.js");
    await printReport(await score(paths, commonOptions(flags)), flags);
  });
}
