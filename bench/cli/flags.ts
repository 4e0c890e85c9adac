import { type Command, InvalidArgumentError } from "commander";
import type { CommonOptions } from "../commands/options.js";
import { TERMINAL_PROGRESS } from "./progress.js";

export interface CommonFlags {
  config?: string;
  plugin?: string[];
  fixtures?: string[];
  joinGate?: boolean;
  json?: boolean;
  unvalidated?: boolean;
  allFindings?: boolean;
  verbose?: boolean;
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
    .option("--join-gate", "let your own labels count in the validation of bundled detectors")
    .option("--json", "print one JSON document");
}

/** The embedder and the judge, for every command that reads replies with the detectors. */
export function withAssessorFlags(command: Command): Command {
  return withDetectorFlags(command)
    .option("--embed-model <name>", "the model that compares meanings, for re-asked-question, identity and the profile")
    .option(
      "--judge-model <name>",
      "the model that grades replies, for ask rules, some detectors, identity and the profile",
    )
    .option("--base-url <url>", "the server of openai: models, such as http://127.0.0.1:8080/v1")
    .option("--threads <n>", "threads for a model that runs in process", wholeNumber(1))
    .option("--timeout <seconds>", "how long a server may stay silent (default: 600)", decimal);
}

export function withModelFlags(command: Command): Command {
  return withAssessorFlags(command)
    .option("--profile", "also score each reply on signals such as sentiment and politeness")
    .option(
      "--signals <codes-or-paths>",
      "measure only these signals of the profile: codes, or files with your own",
      listed,
    )
    .option("--force", "forget cached embeddings and judgements");
}

export function withPersonaFlag(command: Command): Command {
  return command.option("--persona <file>", "a persona whose rules apply");
}

export function withBaselineFlags(command: Command): Command {
  return command
    .option("--baseline <path>", "compare with this run (default: the config's, else the one that it was held with)")
    .option("--no-baseline", "measure the run alone, without a verdict");
}

export function withReportFlags(command: Command): Command {
  return withModelFlags(command)
    .option(
      "--distance <metric>",
      "how the profile measures drift: euclidean (default), cosine, manhattan or chebyshev",
    )
    .option("--html <file>", "write the HTML page to this file")
    .option("--markdown <file>", "also write Markdown, for a pull request")
    .option("--junit <file>", "also write JUnit XML")
    .option("--csv <file>", "also write the findings as CSV")
    .option("--verbose", "print every table, not only the summary")
    .option("--unvalidated", "list the raw findings of withheld detectors")
    .option("--all-findings", "print every finding, not a sample");
}

export function commonOptions<Flags extends CommonFlags>(flags: Flags): Flags & CommonOptions {
  return { ...flags, progress: TERMINAL_PROGRESS, plugins: flags.plugin, validation: { joinGate: flags.joinGate } };
}
