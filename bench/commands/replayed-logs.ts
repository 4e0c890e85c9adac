import { existsSync } from "node:fs";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { type Progress, SILENT } from "../core/progress.js";
import type { Scenario } from "../core/scenario.js";
import { abridged, plural } from "../core/text.js";
import { type Transcript, UNKNOWN_LANGUAGE } from "../core/transcript.js";
import type { LoadedConfig } from "../importers/config.js";
import { languageCode } from "../importers/language.js";
import { isFolder, listFiles } from "../importers/list-files.js";
import { logScenario, UNTIMED_START } from "../importers/log-scenario.js";
import { STANDARD_INPUT, shownName } from "../importers/read-text.js";
import { isScenarioFile } from "../importers/scenario-or-log.js";
import { bundledScenarios, readSuite } from "../importers/scenarios.js";
import type { TranscriptDefaults } from "../importers/transcript-record.js";
import { SPOKEN_LANGUAGES } from "../simulate/wording/index.js";
import { isRunFolder } from "../store/run-folder.js";
import { isRun, openRun } from "../store/stored-run.js";
import { defaultsOf, listSources, readSources, type SourceOptions } from "./sources.js";

const MOST_CONVERSATIONS = 1000;
/** What the scenario's schema allows, which a stored run must meet. */
const MOST_TURNS = 1000;

/** The entries under `scenarios` that are logs, and the scenarios that they give. */
export interface ReplayedLogs {
  names: string[];
  scenarios: Scenario[];
}

export interface ReplayOptions extends Omit<SourceOptions, "language"> {
  progress?: Progress;
}

/** A folder that holds a scenario is one of scenarios, so a log that lies in it is never replayed unasked. */
function isLog(name: string, { logFormat }: LoadedConfig): boolean {
  if (name === STANDARD_INPUT) return true;
  if (bundledScenarios().includes(name) || !existsSync(name)) return false;
  if (isRun(name)) return true;
  if (!isFolder(name)) return !isScenarioFile(name, logFormat);
  return !listFiles(name, /\.ya?ml$/i, isRunFolder).some((file) => !isRun(file) && isScenarioFile(file, logFormat));
}

async function conversationsIn(
  name: string,
  sources: readonly string[],
  defaults: TranscriptDefaults,
): Promise<Transcript[]> {
  const logs: Transcript[] = [];
  for await (const log of readSources(sources, defaults)) {
    if (logs.push(log) <= MOST_CONVERSATIONS) continue;
    const cause = `over ${MOST_CONVERSATIONS} conversations are too many to replay`;
    throw new BenchError(cause, "Put those that matter in a file of their own.", { file: shownName(name) });
  }
  return logs;
}

function scenariosOf(logs: readonly Transcript[], file: string, languages: string[], progress: Progress): Scenario[] {
  const worded = logs.flatMap((log) => {
    const scenario = logScenario(log);
    return scenario ? { log, scenario } : [];
  });
  if (worded.length === 0)
    throw new BenchError("the user writes nothing in this log", "Check --character and --user, or name another log.", {
      file,
    });
  const isSpoken = ({ scenario }: (typeof worded)[number]): boolean => SPOKEN_LANGUAGES.includes(scenario.language);
  // Where the language is unclear, or the whole log seems foreign, the one that the run names counts.
  const [named] = languages.length === 1 ? languages : [];
  const seemsForeign = !worded.some(isSpoken);
  const renamed = worded.filter(
    ({ log }) => log.languageInferred && (seemsForeign || log.language === UNKNOWN_LANGUAGE),
  );
  if (named) for (const { scenario } of renamed) scenario.language = named;
  const unclear = worded.filter(({ scenario }) => scenario.language === UNKNOWN_LANGUAGE).length;
  if (unclear === worded.length)
    throw new BenchError("the language of this log is unclear", "Say which it is with --language.", { file });
  const kept = worded.filter(isSpoken);
  const foreign = abridged(
    unique(
      worded
        .filter((one) => !isSpoken(one) && one.scenario.language !== UNKNOWN_LANGUAGE)
        .map(({ scenario }) => `"${scenario.language}"`),
    ),
  );
  if (kept.length === 0) {
    const isGuess = worded.some(({ log }) => log.languageInferred);
    const found = `${isGuess ? "seems to be" : "is"} in ${foreign}`;
    const cause = `this log ${found}, and the bench holds conversations only in ${SPOKEN_LANGUAGES.join(" and ")}`;
    const remedy = isGuess ? "If it is in one of those, say which with --language." : "Name a log in one of those.";
    throw new BenchError(cause, remedy, { file });
  }
  const timed = kept.filter(({ log }) => log.messages.some(({ time }) => time));
  const remarks: [count: number, remark: string][] = [
    [logs.length - worded.length, "left out, without a word of the user"],
    [unclear, "left out, of unclear language; --language names it"],
    [worded.length - kept.length - unclear, `left out, in a language that the bench cannot hold (${foreign})`],
    [named ? renamed.length : 0, `of unclear language, taken as "${named}"`],
    [kept.length - timed.length, `without times, begun at ${UNTIMED_START}`],
    [timed.filter(({ log }) => !log.timezone).length, "without a zone, timed as written; --timezone gives one"],
  ];
  const turns = kept.reduce((sum, { scenario }) => sum + scenario.turns, 0);
  progress.say(`${file} has ${plural(kept.length, "conversation")} to replay, with ${plural(turns, "user turn")}.`);
  for (const [count, remark] of remarks) if (count > 0) progress.say(`  ${plural(count, "conversation")} ${remark}.`);
  return kept.map(({ scenario }) => scenario);
}

/** Conversations in which the user says the same share an id, and get a number from the second on. */
function numbered(scenarios: readonly Scenario[]): Scenario[] {
  const uses = new Map<string, number>();
  return scenarios.map((scenario) => {
    const use = (uses.get(scenario.id) ?? 0) + 1;
    uses.set(scenario.id, use);
    return use === 1 ? scenario : { ...scenario, id: `${scenario.id}-${use}` };
  });
}

/** Reads the logs among a run's scenarios. What the flags leave open is as the baseline read it. */
export async function readReplayedLogs(
  config: LoadedConfig,
  options: ReplayOptions,
): Promise<ReplayedLogs & { warnings: string[] }> {
  const { progress = SILENT } = options;
  const names = unique(config.scenarios ?? (config.suite ? readSuite(config.suite).scenarios : [])).filter((name) =>
    isLog(name, config),
  );
  if (names.length === 0 || config.casesAlone) return { names, scenarios: [], warnings: [] };
  const stored = config.baseline ? openRun(config.baseline).manifest.inputs : undefined;
  const held = stored?.scenarios.filter(({ fromLog }) => fromLog) ?? [];
  const languages = config.languages?.map(languageCode) ?? unique(held.map(({ language }) => language));
  const { user, dateOrder, sessionGap } = options;
  const defaults = defaultsOf({ user, dateOrder, sessionGap }, { character: stored?.character, ...config });
  const scenarios: Scenario[] = [];
  const warnings: string[] = [];
  for (const name of names) {
    const found = listSources([name], config);
    for (const warning of found.warnings) progress.say(warning);
    warnings.push(...found.warnings);
    const logs = (await conversationsIn(name, found.sources, defaults)).map((log) => {
      const id = held.length > 0 && logScenario(log)?.id;
      const before = held.find((one) => one.id === id);
      const zone = before?.clock.timezone === "UTC" ? undefined : before?.clock.timezone;
      return { ...log, timezone: log.timezone ?? zone, user: log.user ?? before?.user.name };
    });
    scenarios.push(...scenariosOf(logs, shownName(name), languages, progress));
  }
  progress.say("The run folder will hold a real person's words.");
  return { names, scenarios: numbered(scenarios), warnings };
}

/** A log's history runs on across its sessions, unless a memory mode was asked for, now or for the baseline. */
export function withLoggedHistory(scenario: Scenario, asksForMemory: boolean, held: readonly Scenario[]): Scenario {
  if (!scenario.fromLog) return scenario;
  const wasCut = held.some(({ id, wholeHistory }) => id === scenario.id && !wholeHistory);
  return { ...scenario, wholeHistory: asksForMemory || wasCut ? undefined : true };
}

export function refuseOverlong(scenarios: readonly Scenario[]): void {
  const long = scenarios.find(({ fromLog, turns }) => fromLog && turns > MOST_TURNS);
  if (!long) return;
  const cause = `a conversation of the log has ${long.turns} turns, and a run holds at most ${MOST_TURNS} in one`;
  throw new BenchError(cause, "Replay its start with --turns, such as --turns 100, or split the log.");
}
