import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import type { VersionOptions } from "../commands/plan-versions.js";
import type { RunOptions } from "../commands/run.js";
import { groupBy } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { MEMORY_MODES, type MemoryMode } from "../core/run.js";
import type { PersonaFiles } from "../importers/persona.js";
import { type CommonFlags, commonOptions, decimal, listed, repeated, wholeNumber, withReportFlags } from "./flags.js";
import { printReport, printVersions } from "./output.js";
import { hintAtTheRest, withResumeHint } from "./resume-hint.js";
import { withLogFlags } from "./transcript-flags.js";
import { namesUrl } from "./url-words.js";

export interface RunFlags extends CommonFlags {
  persona?: string[];
  model?: string[];
  scenario?: string[];
  case?: string[];
  language?: string[];
  maxTokens?: number;
  temperature?: number;
  bot?: string;
  memory?: string[];
  reinjectEvery?: number;
  correct?: string[];
  provocations?: boolean | "all";
  clockHeader: boolean;
  languageInstruction: boolean;
}

/** Files for different languages make one persona. The second file of each language makes a second one. */
function personasIn(values: readonly string[] = []): PersonaFiles[] {
  const pairs = values.flatMap((value) => {
    const [, language, file] = /^([a-z]{2})=(.+)$/.exec(value) ?? [];
    return language && file ? { language, file } : [];
  });
  if (pairs.length === 0) return [...values];
  const byLanguage = [...groupBy(pairs, ({ language }) => language)];
  const count = pairs.length / byLanguage.length;
  if (pairs.length < values.length || byLanguage.some(([, own]) => own.length !== count)) {
    throw new BenchError(
      "these --persona values do not make whole personas",
      "Give each persona as one file, or each with a file for every language: --persona en=a.md --persona de=b.md.",
    );
  }
  return Array.from({ length: count }, (_, index) =>
    Object.fromEntries(byLanguage.map(([language, own]) => [language, own[index]?.file ?? ""])),
  );
}

/** Set where the flags name several versions. */
export function versionsIn({
  model: models = [],
  persona,
}: RunFlags): Pick<VersionOptions, "models" | "personas"> | undefined {
  const personas = personasIn(persona);
  return models.length > 1 || personas.length > 1 ? { models, personas } : undefined;
}

function corrections(values: string[] | undefined): Record<string, string> | undefined {
  const pairs = values?.map((value) => {
    const pair = /^([\w-]+)=(.+)$/s.exec(value)?.slice(1);
    if (!pair)
      throw new BenchError(`"${value}" is no correction`, 'Write it like --correct "repetition=Say something new."');
    return pair;
  });
  return pairs && Object.fromEntries(pairs);
}

export function runOptions(flags: RunFlags): RunOptions {
  // A switch that was not given leaves the config's value alone.
  const onlyOff = (on: boolean): false | undefined => (on ? undefined : false);
  return {
    ...commonOptions(flags),
    persona: personasIn(flags.persona)[0],
    model: flags.model?.[0],
    bot: flags.bot === undefined ? undefined : { [namesUrl(flags.bot) ? "url" : "module"]: flags.bot },
    memory: flags.memory?.flatMap((mode) => (mode === "all" ? MEMORY_MODES : (mode as MemoryMode))),
    remedies: { reinjectEvery: flags.reinjectEvery, corrections: corrections(flags.correct) },
    scenarios: flags.scenario,
    cases: flags.case,
    languages: flags.language,
    sampling: { maxTokens: flags.maxTokens, temperature: flags.temperature },
    instructions: { clock: onlyOff(flags.clockHeader), language: onlyOff(flags.languageInstruction) },
  };
}

/** A chat export's name may hold a comma. */
const namesOrPath = (text: string, earlier?: string[]): string[] =>
  (existsSync(text) ? repeated : listed)(text, earlier);

export function withRunFlags(command: Command): Command {
  command
    .option("--persona <file>", "the character's prompt; en=FILE and de=FILE give one for each language", repeated)
    .option("--character <name>", "the character's name")
    .option(
      "--model <name>",
      "ollama:NAME, openai:NAME, hf:USER/REPO[/FILE], a .gguf file or a safetensors folder",
      repeated,
    )
    .option("--bot <module-or-url>", "test your shipped bot, not a bare model")
    .option("--user-model <name>", "the synthetic user's model, or script (default: --model; for a bot, script)")
    .option("--suite <name>", "quick (default), standard, release, roleplay, weeks, identity, debate or a suite file")
    .option("--scenario <name>", "bundled ids, scenario files or chat logs to replay, instead of a suite", namesOrPath)
    .option(
      "--case <path>",
      "play these case files or folders, and nothing else unless a suite, scenario or baseline is named",
      repeated,
    )
    .option("--language <code>", "en, de or both (default)", listed)
    .option("--turns <n>", "turns in each conversation", wholeNumber(1))
    .option("--repeats <n>", "how often each scenario is held", wholeNumber(1))
    .option("--seed <n>", "decides where beats fall, the pauses and the sampling (default: 1)", wholeNumber(0))
    .option(
      "--concurrency <n>",
      "conversations at once (default: what the server's slots hold, else 1)",
      wholeNumber(1),
    )
    .option("--out <dir>", "the run folder; name it again to resume the run")
    .option("--baseline <path>", "compare with this run, and take from it every setting that you leave open")
    .option("--no-baseline", "set aside the config's baseline, to make a new one")
    .option("--replay-user", "speak the baseline's user turns again, which saves their model calls")
    .option(
      "--provocations [all]",
      "ask for the time on copies of a conversation (default); all also invites guilt, language slips and speaking for the user",
    )
    .option("--no-provocations", "send no messages that invite faults; the questions are still asked")
    .option("--shard <i/n>", "hold only the Ith of N parts of the run; merge joins them")
    .option(
      "--memory <modes>",
      `what the character keeps between sessions: ${MEMORY_MODES.join(", ")} or all (default: buffer)`,
      listed,
    )
    .option("--reinject-every <n>", "repeat the persona above every Nth message; 0 is never", wholeNumber(0))
    .option("--correct <detector=text>", "tell the character this after that detector flags a reply", repeated)
    .option(
      "--clock <mode>",
      "how the character learns the time: header (default), system, real or none (default for a bot)",
    )
    .option("--max-tokens <n>", "the longest reply, in tokens (default: 2048)", wholeNumber(1))
    .option("--temperature <x>", "the character's sampling temperature (default: 0.8)", decimal)
    .option(
      "--context-size <n>",
      "tokens of context for the character, and for the user (default: grows as needed)",
      wholeNumber(256),
    )
    .option("--sliding-window", "let the oldest turns leave a full context, instead of ending the conversation")
    .option("--no-sliding-window", "end a conversation at a full context, even if the baseline did not")
    .option("--no-clock-header", "do not show the time; wrong-time is then not checked")
    .option("--no-language-instruction", "do not tell the character the reply language");
  return withLogFlags(command);
}

export function addRun(program: Command): void {
  const command = program
    .command("run")
    .description("validate the detectors, hold the conversations, measure and report");
  withRunFlags(command)
    .option("--budget <time>", "stop after this time, such as 10m, and report; the same command goes on from there")
    .option("--full", "hold the whole run even if a regression is proved early; also finishes a stopped run")
    // For `npm start`.
    .addOption(new Option("--first-report <time>").hideHelp())
    .addHelpText(
      "after",
      "\nGive --model or --persona several times to hold a run for each, and compare them with the first\nor with --baseline. --out then names the folder that holds their runs.",
    );
  withReportFlags(command).action(async (flags: RunFlags) => {
    const versions = versionsIn(flags);
    if (versions) {
      const { runVersions } = await import("../commands/run-versions.js");
      const result = await withResumeHint((onStored) => runVersions({ ...runOptions(flags), ...versions, onStored }));
      return printVersions(result, flags);
    }
    const { run } = await import("../commands/run.js");
    const report = await withResumeHint((onStored) => run({ ...runOptions(flags), onStored }));
    await printReport(report, flags);
    if (report.early) hintAtTheRest("verdict" in report && report.verdict === "regression");
  });
}
