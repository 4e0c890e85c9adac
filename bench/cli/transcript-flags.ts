import { type Command, Option } from "commander";
import { decimal } from "./flags.js";

/** How a log is read, apart from what `run` has flags of its own for. */
export function withLogFlags(command: Command): Command {
  return command
    .option("--timezone <zone>", "time zone of logs that state none")
    .option("--user <name>", "the user's name")
    .addOption(new Option("--date-order <order>", "how to read a date such as 03/04/26").choices(["dmy", "mdy"]))
    .option("--session-gap <hours>", "the silence after which a log's next session begins (default: 6)", decimal);
}

export function withTranscriptFlags(command: Command): Command {
  return withLogFlags(
    command
      .option("--language <code>", "language of logs that state none")
      .option("--character <name>", "the character's name: which speaker of a log is the bot"),
  );
}
