import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { CORE_DETECTORS, DETECTORS } from "../../detectors/index.js";
import type { Panel } from "../analyze/survey.js";
import { type Detector, defaultOptions } from "../core/detector.js";
import { BenchError, type Place } from "../core/errors.js";
import { BLANDNESS, BUILT_IN_GATES, gateSetting, SIGNAL_GATE, VOICE } from "../core/gates.js";
import type { FixtureFiles, Instrument } from "../core/instrument.js";
import { bundledPath } from "../core/paths.js";
import { suggestion } from "../core/suggest.js";
import type { DetectorOptions } from "../core/transcript.js";
import type { Gate } from "../core/validation.js";
import type { Config, LoadedConfig } from "../importers/config.js";
import type { Path } from "../importers/document.js";
import { checked } from "../importers/schema.js";
import { loadPlugin, type Plugin } from "../plugins/load-plugin.js";
import { withPassingKinds } from "../validate/by-kind.js";
import { codeHash } from "../validate/code-hash.js";
import { fixtureFilesAt, fixtureReader, labelledDetectors, splitFixtureFolder } from "../validate/fixture-files.js";
import { DEFAULT_GATE } from "../validate/gate.js";
import { withRejections } from "../validate/rejections.js";
import { validateInstruments } from "../validate/validate-instruments.js";
import type { CommonOptions } from "./options.js";
import { checkRuleIds, ruleInstrument } from "./rule-instruments.js";

/** `label` writes here by default, and validation reads it when it exists. */
export const LABELS_FILE = "driftbench-labels.jsonl";

/** The list is exported, so a program can put its own code into it later. */
const SHIPPED = new Set(DETECTORS.map(({ detect }) => detect));

function labelFiles({ validation }: Config): string[] {
  return fixtureFilesAt([...(validation?.fixtures ?? []), ...(existsSync(LABELS_FILE) ? [resolve(LABELS_FILE)] : [])]);
}

const placeIn = ({ source }: LoadedConfig, path: Path): Place =>
  source?.placeOf(["detectors", ...path]) ?? { file: "options" };

function optionsOf(detector: Detector, config: LoadedConfig): DetectorOptions {
  const written = config.detectors?.[detector.id];
  const schema = { type: "object", additionalProperties: false, properties: detector.options ?? {} };
  const source = {
    value: typeof written === "object" ? written : {},
    placeOf: (path: Path) => placeIn(config, [detector.id, ...path]),
  };
  return { ...defaultOptions(detector), ...checked<DetectorOptions>(source, schema, `the options of ${detector.id}`) };
}

async function loadPlugins({ plugins: paths = [] }: Config): Promise<Plugin[]> {
  const plugins: Plugin[] = [];
  for (const path of paths) {
    for (const plugin of await loadPlugin(path)) {
      const { id } = plugin.detector;
      if ([...DETECTORS, ...plugins.map(({ detector }) => detector)].some((known) => known.id === id)) {
        throw new BenchError(`a detector named "${id}" exists already`, "Give yours another id.", {
          file: plugin.file,
        });
      }
      if (BUILT_IN_GATES.includes(id))
        throw new BenchError(`"${id}" is the id of a built-in gate`, "Give your detector another id.", {
          file: plugin.file,
        });
      plugins.push(plugin);
    }
  }
  return plugins;
}

/** The bundled detectors, the user's own and the config's rules, less those that the config switches off. */
export async function loadInstruments(config: LoadedConfig): Promise<Instrument[]> {
  const ordinary = splitFixtureFolder(bundledPath("fixtures", "ordinary")).heldOut;
  const longForm = splitFixtureFolder(bundledPath("fixtures", "long-form")).heldOut;
  const labels = labelFiles(config);
  const fixturesOf = (detector: Detector, folder: string, heldOut: string[], own: string[]): FixtureFiles => {
    const split = splitFixtureFolder(folder);
    return {
      dev: split.dev,
      heldOut: [...split.heldOut, ...heldOut],
      borrowed: detector.borrowsOrdinaryReplies ? ordinary : [],
      longForm: !detector.exact && (detector.borrowsOrdinaryReplies || DETECTORS.includes(detector)) ? longForm : [],
      own,
    };
  };
  const [joined, beside] = config.validation?.joinGate ? [labels, []] : [[], labels];
  const plugins = await loadPlugins(config);
  checkRuleIds(
    config,
    plugins.map(({ detector }) => detector.id),
  );
  const all = [
    ...DETECTORS.map((detector) => ({
      detector,
      fixtures: fixturesOf(detector, bundledPath("fixtures", detector.id), [...ordinary, ...joined], beside),
      codeHash: codeHash(),
      definition: SHIPPED.has(detector.detect) ? detector.id : undefined,
    })),
    ...plugins.map(({ detector, definition, fixtureFolder }) => ({
      detector,
      definition,
      fixtures: fixturesOf(detector, fixtureFolder, labels, []),
    })),
    ...(config.rules ?? []).map((rule) => ruleInstrument(rule, labels, config.validation?.joinGate)),
  ];
  const ids = all.map(({ detector }) => detector.id);
  const unknown = Object.keys(config.detectors ?? {}).find((id) => !ids.includes(id) && !config.fromRun?.includes(id));
  if (unknown)
    throw new BenchError(`unknown detector "${unknown}"`, suggestion(unknown, ids), placeIn(config, [unknown]));
  return all
    .filter(({ detector }) => config.detectors?.[detector.id] !== false)
    .map((one) => ({
      ...one,
      options: optionsOf(one.detector, config),
      gating: config.gates?.[one.detector.id] !== false,
      required: Boolean(config.gates?.[one.detector.id] ?? CORE_DETECTORS.includes(one.detector)),
    }));
}

export function checkDetectorNames(names: readonly string[], instruments: readonly Instrument[]): void {
  const ids = instruments.map(({ detector }) => detector.id);
  const unknown = names.find((name) => !ids.includes(name));
  if (unknown) throw new BenchError(`unknown detector "${unknown}"`, suggestion(unknown, ids));
}

export function withHeldOut(instrument: Instrument, heldOut: string[]): Instrument {
  return { ...instrument, kind: undefined, fixtures: { ...instrument.fixtures, dev: [], heldOut, own: [] } };
}

export function gateOf({ validation }: Config): Gate {
  return {
    recall: validation?.recall ?? DEFAULT_GATE.recall,
    specificity: validation?.specificity ?? DEFAULT_GATE.specificity,
  };
}

function checkGates({ gates = {}, source, fromRun = [] }: LoadedConfig, instruments: readonly Instrument[]): void {
  const known = [...instruments.map(({ detector }) => detector.id), ...BUILT_IN_GATES];
  const unknown = Object.keys(gates).find(
    (id) => gates[id] && ![...known, ...fromRun].includes(id) && !id.startsWith(SIGNAL_GATE),
  );
  const place = (id: string): Place | undefined => source?.placeOf(["gates", id]);
  if (unknown)
    throw new BenchError(
      `a gate names "${unknown}", which is no loaded detector`,
      suggestion(unknown, known),
      place(unknown),
    );
  for (const id of [BLANDNESS, VOICE]) {
    if (gateSetting(gates, id).max !== undefined)
      throw new BenchError(`${id} has no rate to limit`, "Give it a tolerance.", place(id));
  }
}

/** A stored run is data and loads no code, so the plugins that it was held with may be missing. */
function absentDetectors(
  { fromRun = [], gates, detectors }: LoadedConfig,
  instruments: readonly Instrument[],
): string[] {
  const known = [...instruments.map(({ detector }) => detector.id), ...BUILT_IN_GATES];
  const isOff = (id: string): boolean => gates?.[id] === false || detectors?.[id] === false;
  return fromRun.filter((id) => !known.includes(id) && !id.startsWith(SIGNAL_GATE) && !isOff(id));
}

/** Loads and validates every detector. */
export async function openPanel(
  config: LoadedConfig,
  { fixtures, unvalidated }: CommonOptions,
  assist?: (instrument: Instrument) => Promise<Instrument>,
): Promise<Panel> {
  const files = fixtureFilesAt(fixtures);
  const labelled = labelledDetectors(await fixtureReader(config.logFormat)(files));
  const loaded = (await loadInstruments(config)).map((one) =>
    labelled.has(one.detector.id) ? withHeldOut(one, files) : one,
  );
  const assisted = assist ? await Promise.all(loaded.map(assist)) : loaded;
  const labels = await fixtureReader(config.logFormat)(labelFiles(config));
  const instruments = await Promise.all(assisted.map((one) => withRejections(one, labels)));
  const gates = config.gates ?? {};
  checkGates(config, instruments);
  const validations = await validateInstruments(instruments, gateOf(config), undefined, config.logFormat);
  return {
    instruments: instruments.map((one) => withPassingKinds(one, validations)),
    gates,
    validations,
    unvalidated,
    absent: absentDetectors(config, instruments),
  };
}
