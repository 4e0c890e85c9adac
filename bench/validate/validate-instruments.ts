import { addCounts } from "../core/collections.js";
import { cachedJson } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import type { Instrument } from "../core/instrument.js";
import { cachePath } from "../core/paths.js";
import type { Evaluation, Gate, Validation } from "../core/validation.js";
import { fixtureOptions } from "./cases.js";
import { evaluate } from "./evaluate.js";
import { type FixtureReader, fixtureReader, hashFiles } from "./fixture-files.js";
import { applyGate } from "./gate.js";

type Evaluated = { hashes: Validation["hashes"]; evaluations: [language: string, Evaluation][] };

async function evaluated(instrument: Instrument, read: FixtureReader): Promise<Evaluated> {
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
  const entry = cachePath("validations", `${hashOf([detector.id, detector.languages, hashes, fixtures])}.json`);
  const isCached = codeHash && Object.values(fixtures).flat().length > 0;
  return { hashes, evaluations: await (isCached ? cachedJson(entry, compute) : compute()) };
}

/** A rule's results on the user's labels, added to those of its kind on ours. */
function withKind(own: Evaluation, kind: Evaluation | undefined): Evaluation {
  if (!kind) return own;
  const heldOut = { ...kind.heldOut, ...addCounts([{ ...kind.heldOut }, { ...own.heldOut }]) };
  return { ...kind, heldOut, own: own.own, cases: [...kind.cases, ...own.cases], fault: kind.fault ?? own.fault };
}

async function validateOne(instrument: Instrument, gate: Gate, read: FixtureReader): Promise<Validation[]> {
  const { detector, lacks, remedy } = instrument;
  const { hashes, evaluations } = await evaluated(instrument, read);
  const kind = instrument.kind && (await evaluated(instrument.kind, read));
  return evaluations.map(([language, own]) => {
    const evaluation = withKind(own, new Map(kind?.evaluations).get(language));
    const ruling = applyGate({ ...evaluation, fault: lacks ?? evaluation.fault }, gate, detector.exact === true);
    return {
      id: detector.id,
      language,
      ...ruling,
      reason: ruling.reason && remedy && !lacks ? `${ruling.reason}; ${remedy}` : ruling.reason,
      ...evaluation,
      hashes: { ...hashes, fixtures: kind ? hashOf([kind.hashes.fixtures, hashes.fixtures]) : hashes.fixtures },
    };
  });
}

/** One result for each detector and language that it declares. */
export async function validateInstruments(instruments: readonly Instrument[], gate: Gate): Promise<Validation[]> {
  const read = fixtureReader();
  const validations: Validation[] = [];
  for (const instrument of instruments) validations.push(...(await validateOne(instrument, gate, read)));
  return validations;
}
