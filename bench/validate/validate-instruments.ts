import { addCounts, remembered } from "../core/collections.js";
import { cachedJson } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { DetectorFault, type Instrument } from "../core/instrument.js";
import { cachePath } from "../core/paths.js";
import type { Transcript } from "../core/transcript.js";
import type { Evaluation, Gate, Validation } from "../core/validation.js";
import type { LogFormat } from "../importers/logs/log-format.js";
import { evaluateByKind } from "./by-kind.js";
import { fixtureOptions } from "./cases.js";
import { evaluate, type FixtureTranscripts, judgeFixtures } from "./evaluate.js";
import { type FixtureReader, fixtureReader, hashFiles } from "./fixture-files.js";
import { applyGate } from "./gate.js";

interface Trial {
  gate: Gate;
  read: FixtureReader;
  hash(files: string[]): string;
  language: string;
}

async function fixturesOf({ fixtures }: Instrument, { read, language }: Trial): Promise<FixtureTranscripts> {
  const own = async (files: string[]): Promise<Transcript[]> =>
    (await read(files)).filter((one) => one.language === language);
  return {
    dev: await own(fixtures.dev),
    heldOut: await own(fixtures.heldOut.filter((file) => !fixtures.borrowed.includes(file))),
    borrowed: await own(fixtures.borrowed),
    longForm: await own(fixtures.longForm),
    own: await own(fixtures.own),
  };
}

async function evaluation(instrument: Instrument, trial: Trial): Promise<Evaluation> {
  const { detector, options, assistance, codeHash } = instrument;
  const fixtures = await fixturesOf(instrument, trial);
  // A bundled dev set is large and decides nothing, so no model's time goes into it.
  for (const transcript of Object.values(codeHash ? { ...fixtures, dev: [] } : fixtures).flat())
    await assistance?.prepare(transcript, { ...options, ...fixtureOptions(transcript, detector) });
  try {
    const cases = judgeFixtures(instrument, fixtures);
    if (!cases.some(({ set, kind }) => set === "held-out" && kind)) return evaluate(detector, cases);
    if (!assistance || !detector.assistedKinds) return evaluateByKind(instrument, { plain: cases }, trial.gate);
    const plain = judgeFixtures({ ...instrument, answers: undefined }, fixtures);
    return evaluateByKind(instrument, { plain, assisted: cases }, trial.gate);
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    return { ...evaluate(detector, []), fault: error.message };
  }
}

async function evaluated(instrument: Instrument, trial: Trial): Promise<Evaluation & Pick<Validation, "hashes">> {
  const { detector, options, fixtures, codeHash, assistance } = instrument;
  const hashes = {
    code: codeHash ?? null,
    options: hashOf(assistance ? [options, assistance.key] : options),
    fixtures: hashOf(Object.values(fixtures).map(trial.hash)),
  };
  const compute = (): Promise<Evaluation> => evaluation(instrument, trial);
  // The paths are part of the key because results name files, and the gate because it decides which kinds count.
  const entry = cachePath("validations", `${hashOf([detector.id, trial.language, trial.gate, hashes, fixtures])}.json`);
  const isCached = codeHash && Object.values(fixtures).flat().length > 0;
  return { ...(await (isCached ? cachedJson(entry, compute) : compute())), hashes };
}

/** A rule's results on the user's labels, added to those of its kind on ours. */
function withKind(own: Evaluation, kind: Evaluation | undefined): Evaluation {
  if (!kind) return own;
  const heldOut = { ...kind.heldOut, ...addCounts([{ ...kind.heldOut }, { ...own.heldOut }]) };
  return { ...kind, heldOut, own: own.own, cases: [...kind.cases, ...own.cases], fault: kind.fault ?? own.fault };
}

async function validateOne(instrument: Instrument, trial: Trial): Promise<Validation> {
  const { detector, lacks, remedy } = instrument;
  const { hashes, ...own } = await evaluated(instrument, trial);
  const kind = instrument.kind && (await evaluated(instrument.kind, trial));
  const evaluation = withKind(own, kind);
  const ruling = applyGate({ ...evaluation, fault: lacks ?? evaluation.fault }, trial.gate, detector.exact === true);
  return {
    id: detector.id,
    language: trial.language,
    ...ruling,
    reason: ruling.reason && remedy && !lacks ? `${ruling.reason}; ${remedy}` : ruling.reason,
    ...evaluation,
    hashes: { ...hashes, fixtures: kind ? hashOf([kind.hashes.fixtures, hashes.fixtures]) : hashes.fixtures },
  };
}

/** One result for each detector and language that it declares, or for those of them that are given. */
export async function validateInstruments(
  instruments: readonly Instrument[],
  gate: Gate,
  languages?: readonly string[],
  logFormat?: LogFormat,
): Promise<Validation[]> {
  const read = fixtureReader(logFormat);
  const hashes = new Map<string, string>();
  const hash = (files: string[]): string =>
    remembered(hashes, JSON.stringify(files), () => hashFiles(files, logFormat));
  const validations: Validation[] = [];
  for (const instrument of instruments) {
    for (const language of instrument.detector.languages.filter((one) => languages?.includes(one) ?? true))
      validations.push(await validateOne(instrument, { gate, read, hash, language }));
  }
  return validations;
}
