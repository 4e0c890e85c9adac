import { cachedJson } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import type { Instrument } from "../core/instrument.js";
import { cachePath } from "../core/paths.js";
import type { Evaluation, Gate, Validation } from "../core/validation.js";
import { fixtureOptions } from "./cases.js";
import { evaluate } from "./evaluate.js";
import { type FixtureReader, fixtureReader, hashFiles } from "./fixture-files.js";
import { applyGate } from "./gate.js";

async function validateOne(instrument: Instrument, gate: Gate, read: FixtureReader): Promise<Validation[]> {
  const { detector, options, fixtures, codeHash, assistance } = instrument;
  const hashes = {
    code: codeHash ?? null,
    options: hashOf(assistance ? [options, assistance.key] : options),
    fixtures: hashOf(Object.values(fixtures).map(hashFiles)),
  };
  const compute = async (): Promise<[string, Evaluation][]> => {
    const transcripts = {
      dev: await read(fixtures.dev),
      heldOut: await read(fixtures.heldOut.filter((file) => !fixtures.borrowed.includes(file))),
      borrowed: await read(fixtures.borrowed),
      longForm: await read(fixtures.longForm),
      own: await read(fixtures.own),
    };
    for (const transcript of Object.values(transcripts).flat())
      await assistance?.prepare(transcript, { ...options, ...fixtureOptions(transcript, detector) });
    return detector.languages.map((language) => [language, evaluate(instrument, transcripts, language)]);
  };
  // The paths are part of the key because results name files. The gate is not: it is applied afresh.
  const entry = cachePath("validations", `${hashOf([detector.id, hashes, fixtures])}.json`);
  const evaluations = await (codeHash ? cachedJson(entry, compute) : compute());
  return evaluations.map(([language, evaluation]) => ({
    id: detector.id,
    language,
    ...applyGate(evaluation, gate, detector.exact === true),
    ...evaluation,
    hashes,
  }));
}

/** One result for each detector and language that it declares. */
export async function validateInstruments(instruments: readonly Instrument[], gate: Gate): Promise<Validation[]> {
  const read = fixtureReader();
  const validations: Validation[] = [];
  for (const instrument of instruments) validations.push(...(await validateOne(instrument, gate, read)));
  return validations;
}
