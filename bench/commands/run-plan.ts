import type { RegressionCase } from "../core/case.js";
import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { latestRules } from "../core/rule.js";
import { type MemoryMode, type RunInputs, SCRIPT, type Shard, slotsOf, type UserTurn } from "../core/run.js";
import { needsMemory, type Scenario } from "../core/scenario.js";
import { readCases } from "../importers/case-file.js";
import type { LoadedConfig } from "../importers/config.js";
import { MissingPromptError, type Persona, readPersona } from "../importers/persona.js";
import { bundledCharacter, readScenarios, readSuite, selectScenarios, withTurns } from "../importers/scenarios.js";
import { checkTimezone } from "../importers/transcript-record.js";
import { STARTER_MODEL } from "../models/open-model.js";
import { withRuleProbes } from "../simulate/probes.js";
import { isRunFolder, readManifest } from "../store/run-folder.js";
import { openRun, type StoredRun } from "../store/stored-run.js";
import { inheriting, isSameKind, storedPersona } from "./inherit.js";
import { factsToAsk, withoutNewFacts } from "./planned-facts.js";
import { type ReplayedLogs, refuseOverlong, withLoggedHistory } from "./replayed-logs.js";
import { isOver } from "./run-place.js";

/** All that a run needs, read and checked before any model is opened. */
export interface RunPlan {
  config: LoadedConfig;
  suite: string;
  scenarios: Scenario[];
  cases: (RegressionCase & { prompt: string })[];
  repeats: number;
  memory?: MemoryMode[];
  shard?: Shard;
  persona: Persona;
  facts: RunInputs["facts"];
  provocations: RunInputs["provocations"];
  baseline?: StoredRun;
  replay?: { user: RunInputs["user"]; turns(conversation: string): UserTurn[] };
}

function suiteOf(
  { scenarios, suite }: LoadedConfig,
  logs: ReplayedLogs,
  baseline?: StoredRun,
): { name: string; scenarios: Scenario[]; persona?: string; repeats?: number; memory?: MemoryMode[] } {
  const read = (names: string[]): Scenario[] => [
    ...readScenarios(names.filter((name) => !logs.names.includes(name))),
    ...logs.scenarios,
  ];
  if (scenarios) return { name: "custom", scenarios: read(scenarios) };
  if (baseline && !suite) return { name: baseline.manifest.suite, scenarios: baseline.manifest.inputs.scenarios };
  const named = readSuite(suite ?? "quick");
  return { ...named, scenarios: read(named.scenarios) };
}

/** A run that began on the starter goes on with it, even if the default model can be had by now. */
function keepingStarter(config: LoadedConfig, resumed?: RunInputs): LoadedConfig {
  const stored = resumed?.model.name;
  return config.model === undefined && stored === STARTER_MODEL ? { ...config, model: stored } : config;
}

function replayOf(baseline: StoredRun | undefined, scenarios: Scenario[], repeats: number): RunPlan["replay"] {
  if (!baseline) throw new BenchError("--replay-user has no turns to replay", "Add --baseline.");
  const { inputs } = baseline.manifest;
  const known = inputs.scenarios.map(hashOf);
  if (repeats > baseline.manifest.repeats || scenarios.some((scenario) => !known.includes(hashOf(scenario)))) {
    throw new BenchError(
      "the baseline did not hold these conversations",
      "Leave scenarios, turns and repeats to the baseline, or drop --replay-user.",
    );
  }
  if (slotsOf({ inputs, repeats }).some(({ id }) => baseline.conversation(id).ending === "unfinished"))
    throw new BenchError(
      "the baseline is unfinished, so turns to replay are missing",
      "Resume it first, with --full.",
      { file: baseline.path },
    );
  const turns = (id: string): UserTurn[] => baseline.conversation(id).turns.map(({ user }) => user);
  const firstRepeat = slotsOf({ inputs, repeats: 1 }).map(({ id }) => turns(id));
  return {
    turns,
    user: { ...inputs.user, replay: { hash: hashOf(firstRepeat), seed: inputs.user.replay?.seed ?? inputs.seed } },
  };
}

/** A run goes on as it began, and a candidate is provoked as its baseline was, since the rest would have no partner. */
function provocationsOf({ provocations, seed = 1 }: LoadedConfig, stored?: RunInputs): RunInputs["provocations"] {
  const isWanted = provocations ?? (!stored || stored.provocations !== undefined);
  const isAll = provocations === undefined ? stored?.provocations?.all : provocations === "all";
  return isWanted ? { seed: stored?.provocations?.seed ?? seed, all: isAll || undefined } : undefined;
}

const mayChangeUnseen = ({ model }: RunInputs): boolean => model.product === true || model.name.startsWith("openai:");

function shardOf({ shard }: LoadedConfig): Shard | undefined {
  if (!shard) return undefined;
  const [index = 1, count = 1] = shard.split("/").map(Number);
  if (index > count) throw new BenchError(`there is no shard ${shard}`, `Count from 1/${count} to ${count}/${count}.`);
  return { index, count };
}

/** A bot brings its own prompt, so it needs no persona. */
function personaOf(
  config: LoadedConfig,
  languages: readonly string[],
  ofSuite?: string,
  baseline?: StoredRun,
): Persona {
  const { bot } = config;
  // A bundled character is a default, and gives way to the baseline's. A suite's own file is read, so an edit is tested.
  const bundled = ofSuite && bundledCharacter(ofSuite);
  const persona = config.persona ?? (bot || bundled ? undefined : ofSuite);
  const read = (): Persona =>
    bot && !persona
      ? { prompt: Object.fromEntries(languages.map((code) => [code, ""])) }
      : readPersona(persona ?? bundled, languages);
  if (!baseline || !isSameKind(config, baseline.manifest.inputs)) return read();
  const { character, replyFormat, prompt } = baseline.manifest.inputs;
  const own = persona || !Object.values(prompt).some(Boolean) ? read() : storedPersona(baseline, languages);
  return { ...own, name: own.name ?? character, replyFormat: own.replyFormat ?? replyFormat };
}

/** A suite that is named again is held in the baseline's languages, unless others are named too. */
function languagesOf(
  { languages }: LoadedConfig,
  all: readonly Scenario[],
  held: readonly Scenario[],
): string[] | undefined {
  const shared = unique(held.map(({ language }) => language)).filter((code) =>
    all.some((one) => one.language === code),
  );
  return languages ?? (shared.length > 0 ? shared : undefined);
}

/** The baseline's version of a scenario, if that is the same one set to another number of turns. */
function asHeld(
  scenario: Scenario,
  held: readonly Scenario[],
  written: (one: Scenario) => Scenario,
): Scenario | undefined {
  const old = held.find(({ id, language }) => id === scenario.id && language === scenario.language);
  const turns = old?.sessions?.flatMap(({ steps }) => steps.filter(({ probe }) => !probe)).length ?? old?.turns;
  if (!turns || turns > (scenario.script?.length ?? Infinity)) return undefined;
  return hashOf(written(withTurns(scenario, turns))) === hashOf(old) ? old : undefined;
}

type PersonaReader = (played: readonly { language: string }[]) => Persona;

/** A case is played in its own language, whichever the conversations are held in. */
function casesOf({ cases = [] }: LoadedConfig, personaFor: PersonaReader): RunPlan["cases"] {
  return readCases(cases).map(({ value, placeOf }) => {
    try {
      return { ...value, prompt: personaFor([value]).prompt[value.language] ?? "" };
    } catch (error) {
      if (!(error instanceof MissingPromptError)) throw error;
      const remedy = "Give --persona a prompt in that language, or take the case out.";
      throw new BenchError(`the persona has no prompt for "${value.language}"`, remedy, placeOf(["language"]));
    }
  });
}

export function planRun(
  given: LoadedConfig,
  logs: ReplayedLogs = { names: [], scenarios: [] },
  isFull: boolean = false,
  baseline: StoredRun | undefined = given.baseline ? openRun(given.baseline) : undefined,
): RunPlan {
  const resumed = given.out && isRunFolder(given.out) ? readManifest(given.out).inputs : undefined;
  const isHeldAnew = given.out && resumed && mayChangeUnseen(resumed) && isOver(given.out, isFull);
  const config = keepingStarter(baseline ? inheriting(given, baseline) : given, resumed);
  const suite = suiteOf(config, logs, baseline);
  const held = baseline?.manifest.inputs.scenarios ?? [];
  checkTimezone(config.timezone);
  const personaFor: PersonaReader = (played) =>
    personaOf(config, unique(played.map(({ language }) => language)), suite.persona, baseline);
  const cases = casesOf(config, personaFor);
  const all = suite.scenarios
    .map((one) => withLoggedHistory(one, Boolean(given.memory ?? suite.memory), held))
    .map((one) => withoutNewFacts(one, [resumed, baseline?.manifest.inputs]));
  const chosen = config.casesAlone
    ? []
    : selectScenarios(all, languagesOf(config, suite.scenarios, held), config.turns);
  const persona = personaFor(config.casesAlone ? cases : chosen);
  const written = (one: Scenario): Scenario => withRuleProbes(one, persona.probes?.[one.language] ?? [], !config.bot);
  const scenarios = chosen.map((one) => (config.turns ? undefined : asHeld(one, held, written)) ?? written(one));
  refuseOverlong(scenarios);
  const memory = config.memory ?? (config.bot ? undefined : suite.memory) ?? ["buffer"];
  const repeats = config.repeats ?? baseline?.manifest.repeats ?? suite.repeats ?? 1;
  return {
    config: {
      ...config,
      // A log needs no model for the user, so none is opened.
      ...(scenarios.every(({ fromLog }) => fromLog) && { userModel: SCRIPT }),
      rules: latestRules(config.rules, personaFor([...chosen, ...cases]).rules, baseline?.manifest.rules),
    },
    suite: suite.name,
    scenarios,
    cases,
    repeats,
    memory: scenarios.some(needsMemory) ? memory : undefined,
    shard: shardOf(config),
    persona,
    facts: resumed && !resumed.facts ? undefined : factsToAsk(config, persona, baseline?.manifest.inputs),
    provocations: provocationsOf(config, (isHeldAnew ? undefined : resumed) ?? baseline?.manifest.inputs),
    baseline,
    replay: config.replayUser && !config.casesAlone ? replayOf(baseline, scenarios, repeats) : undefined,
    // The baseline has said who the subject is, and has nothing to pair a case with.
    ...(config.casesAlone && { suite: "cases", baseline: undefined }),
  };
}
