import { BenchError } from "../core/errors.js";
import type { Instrument } from "../core/instrument.js";
import { suggestion } from "../core/suggest.js";
import type { Validation } from "../core/validation.js";
import { benchVersion, FORMAT_VERSION } from "../core/version.js";
import { languageCode } from "../importers/language.js";
import { openStudies, validateStudies } from "../studies/pipeline.js";
import type { ValidationReport } from "../studies/report.js";
import { fixtureFilesAt, fixtureReader, labelledDetectors } from "../validate/fixture-files.js";
import { validateInstruments } from "../validate/validate-instruments.js";
import { checkDetectorNames, gateOf, loadInstruments, withHeldOut } from "./instruments.js";
import { withEquipment } from "./lab.js";
import { type CommonOptions, configOf } from "./options.js";
import { withRules } from "./rules-in-force.js";

export interface ValidateOptions extends CommonOptions {
  /** Lists held-out misses and false alarms too. A case that you then tune on belongs in the dev set. */
  showHeldOut?: boolean;
}

function entryOf({ id, language, status, reason = "", heldOut }: Validation): ValidationReport["detectors"][number] {
  if (status === "withheld") return { id, language, status, reason };
  const flagged = heldOut.truePositives + heldOut.falsePositives;
  return { id, language, status, checked: flagged + heldOut.trueNegatives + heldOut.falseNegatives, flagged };
}

/** Checks the named detectors, or all, against their labelled fixtures. */
export async function validate(
  names: readonly string[] = [],
  options: ValidateOptions = {},
): Promise<ValidationReport> {
  const config = withRules(configOf(options), [], Boolean(options.persona));
  const all = await loadInstruments(config);
  const ids = all.map(({ detector }) => detector.id);
  checkDetectorNames(names, all);

  const files = fixtureFilesAt(options.fixtures);
  const labelled = labelledDetectors(await fixtureReader(config.logFormat)(files));
  const isChosen = ({ detector: { id } }: Instrument): boolean =>
    names.length > 0 ? names.includes(id) : files.length === 0 || labelled.has(id);
  const chosen = all.filter(isChosen).map((one) => (files.length > 0 ? withHeldOut(one, files) : one));
  if (chosen.length === 0) {
    const remedy = "Label replies like expect: { wrong-time: true }, and load your own detector with --plugin.";
    throw new BenchError("the fixtures hold no label of a known detector", remedy);
  }

  // The config's languages choose the scenarios of a run, and do not narrow a validation.
  const languages = options.languages?.map(languageCode);
  const occasions = (languages ?? ["en", "de"]).map((language) => ({ language, instruments: chosen }));
  const { results, rankings } = await withEquipment(config, options, async (equipment) => ({
    rankings: await validateStudies(await openStudies(equipment), occasions),
    results: await validateInstruments(
      await Promise.all(chosen.map(equipment.assist)),
      gateOf(config),
      languages,
      config.logFormat,
    ),
  }));
  const validation = results.map((one) => ({
    ...one,
    cases: one.cases.filter(({ set }) => options.showHeldOut || set === "dev" || set === "own"),
  }));
  if (validation.length === 0)
    throw new BenchError(`no chosen detector knows "${languages}"`, "Choose another language.");
  return {
    formatVersion: FORMAT_VERSION,
    kind: "validation",
    benchVersion: benchVersion(),
    detectors: validation.map(entryOf),
    validation,
    rankings,
    findings: validation
      .filter(({ status }) => status === "validated")
      .flatMap(({ id, cases }) =>
        cases
          .filter(({ outcome }) => outcome !== "miss")
          .map(({ transcript, message, quote, reason = "" }) => ({ transcript, message, detector: id, quote, reason })),
      ),
    warnings: [...labelled]
      .filter((id) => !ids.includes(id))
      .map((id) => `The fixtures hold labels for "${id}", which is no loaded detector. ${suggestion(id, ids)}`),
  };
}
