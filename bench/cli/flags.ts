import { type Command, InvalidArgumentError } from "commander";
import type { CommonOptions } from "../commands/options.js";

export const EXIT = { done: 0, failed: 1, badInput: 2, inconclusive: 3 } as const;

export interface CommonFlags {
  config?: string;
  plugin?: string[];
  fixtures?: string[];
  joinGate?: boolean;
  json?: boolean;
  unvalidated?: boolean;
  allFindings?: boolean;
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
  };
}

export function decimal(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a number such as 0.8.");
}

export const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Given again, or separated by commas. */
export const listed = (text: string, earlier: string[] = []): string[] => [
  ...earlier,
  ...text.split(",").map((part) => part.trim()),
];

export function withDetectorFlags(command: Command): Command {
  return command
    .option("--config <file>", "settings file (default: driftbench.yaml, if there is one)")
    .option("--plugin <file>", "load your own detector: TypeScript, JavaScript or YAML", repeated)
    .option("--fixtures <path>", "use these files as the held-out fixtures", repeated)
    .option("--join-gate", "let your own labels count in the gate of bundled detectors")
    .option("--json", "print one JSON document");
}

export function withReportFlags(command: Command): Command {
  return withDetectorFlags(command)
    .option("--html <file>", "where the page goes")
    .option("--markdown <file>", "also write Markdown, for a pull request")
    .option("--junit <file>", "also write JUnit XML")
    .option("--csv <file>", "also write the findings as CSV")
    .option("--unvalidated", "list the raw findings of withheld detectors")
    .option("--all-findings", "print every finding, not a sample");
}

export function withTranscriptFlags(command: Command): Command {
  return command
    .option("--language <code>", "language of transcripts that state none")
    .option("--timezone <zone>", "time zone of transcripts that state none")
    .option("--character <name>", "the character's name")
    .option("--user <name>", "the user's name");
}

export function commonOptions<Flags extends CommonFlags>(flags: Flags): Flags & CommonOptions {
  return { ...flags, plugins: flags.plugin, validation: { joinGate: flags.joinGate } };
}
