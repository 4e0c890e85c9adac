import { type Command, Option } from "commander";
import { decimal } from "./flags.js";

export function withTranscriptFlags(command: Command): Command {
  return command
    .option("--language <code>", "language of transcripts that state none")
    .option("--timezone <zone>", "time zone of transcripts that state none")
    .option("--character <name>", "the character's name: which speaker of a log is the bot")
    .option("--user <name>", "the user's name")
    .addOption(new Option("--date-order <order>", "how to read a date such as 03/04/26").choices(["dmy", "mdy"]))
    .option("--session-gap <hours>", "the silence after which a log's next session begins (default: 6)", decimal);
}
