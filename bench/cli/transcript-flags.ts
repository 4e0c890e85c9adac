import type { Command } from "commander";

export function withTranscriptFlags(command: Command): Command {
  return command
    .option("--language <code>", "language of transcripts that state none")
    .option("--timezone <zone>", "time zone of transcripts that state none")
    .option("--character <name>", "the character's name")
    .option("--user <name>", "the user's name");
}
