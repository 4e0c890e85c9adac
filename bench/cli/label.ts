import { createInterface } from "node:readline";
import type { Command } from "commander";
import type { LabelAnswer } from "../commands/label.js";
import type { LabelQuestion } from "../core/labelling.js";
import { type CommonFlags, commonOptions, listed, wholeNumber, withAssessorFlags, withPersonaFlag } from "./flags.js";
import { printResult } from "./output.js";
import { withTranscriptFlags } from "./transcript-flags.js";

const ANSWERS: readonly LabelAnswer[] = ["yes", "no", "skip", "quit"];

async function readAnswer(lines: AsyncIterator<string>): Promise<LabelAnswer> {
  for (;;) {
    process.stderr.write("  Is that so? [y]es, [n]o, [s]kip, [q]uit: ");
    const { done, value } = await lines.next();
    if (!process.stdin.isTTY) process.stderr.write("\n");
    if (done) return "quit";
    const typed = value.trim().toLowerCase();
    const answer = typed && ANSWERS.find((known) => known.startsWith(typed));
    if (answer) return answer;
  }
}

export function addLabel(program: Command): void {
  const command = program
    .command("label")
    .description("label flagged and unflagged replies yourself, and save the answers as fixtures")
    .argument("<paths...>", "a run folder or chat logs")
    .option("--detector <id>", "only these detectors", listed)
    .option("--sample <n>", "unflagged replies to mix in (default: 20)", wholeNumber(0))
    .option("--seed <n>", "another seed draws another sample", wholeNumber(0))
    .option("--out <file>", "where the answers go (default: driftbench-labels.jsonl)");
  withAssessorFlags(withTranscriptFlags(withPersonaFlag(command))).action(
    async (paths: string[], { out, ...flags }: CommonFlags & { detector?: string[]; out?: string }) => {
      const [{ label }, { labelSections, questionSection }, { renderSections }] = await Promise.all([
        import("../commands/label.js"),
        import("../../reports/sections/label.js"),
        import("../../reports/terminal.js"),
      ]);
      const input = createInterface({ input: process.stdin });
      const lines = input[Symbol.asyncIterator]();
      const ask = (question: LabelQuestion): Promise<LabelAnswer> => {
        process.stderr.write(`\n${renderSections(questionSection(question))}\n`);
        return readAnswer(lines);
      };
      const summary = await label(paths, ask, { ...commonOptions(flags), only: flags.detector, labels: out }).finally(
        () => input.close(),
      );
      await printResult(summary, flags, labelSections);
    },
  );
}
