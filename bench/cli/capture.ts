import { isatty } from "node:tty";
import { type Command, Option } from "commander";
import { type CommonFlags, commonOptions, listed, repeated, wholeNumber, withAssessorFlags } from "./flags.js";
import { printResult } from "./output.js";
import { withTranscriptFlags } from "./transcript-flags.js";

const nameOrNumber = (text: string): string | number => (/^\d+$/.test(text) ? Number(text) : text);

const EXAMPLES = `
Without --flag or --message, a terminal lists the replies to pick from. Elsewhere the only flagged reply is taken.
The case holds a real person's words. --anonymise misses other names, nicknames, places and all that the person told.

  driftbench capture chat.json --flag wrong-time --anonymise
  driftbench capture chat.json --message 41 --never "as an AI"`;

export function addCapture(program: Command): void {
  const command = program
    .command("capture")
    .description("turn a reply of a chat log into a regression case")
    .argument("<paths...>", "whatever score reads: logs, run folders, baseline files; - for standard input")
    .option(
      "--flag <detector-or-n>",
      "take the reply that this detector or rule flagged, or that has the Nth finding",
      nameOrNumber,
    )
    .option("--message <n>", "take the reply with this index, counted from 0 as in a finding's message", wholeNumber(0))
    .option("--transcript <id>", "look only in this conversation")
    .option(
      "--expect <detector>",
      "detectors or rules that must not flag a new reply (default: those that flagged this one)",
      listed,
    )
    .option("--never <phrase>", "words that the reply must not hold; repeatable", repeated)
    .option("--history <n>", "messages before the reply (default: 7, or what the fault needs)", wholeNumber(0))
    .option("--replace <old=new>", "replace a name everywhere in the case; repeatable", repeated)
    .option("--anonymise", "replace the user's name, e-mail addresses and phone numbers")
    .addOption(new Option("--anonymize").implies({ anonymise: true }).hideHelp())
    .option("--out <path>", "a new YAML file, or a folder (default: cases/ID.yaml)")
    .option("--persona <file>", "a persona whose rules flag replies too")
    .addHelpText("after", EXAMPLES);
  withAssessorFlags(withTranscriptFlags(command)).action(async (paths: string[], flags: CommonFlags) => {
    const [{ capture }, { chooseReply }, { captureSections }] = await Promise.all([
      import("../commands/capture.js"),
      import("./choose-reply.js"),
      import("../../reports/sections/capture.js"),
    ]);
    const choose = isatty(0) && isatty(2) ? chooseReply : undefined;
    await printResult(await capture(paths, { ...commonOptions(flags), choose }), flags, captureSections);
  });
}
