import type { Observation } from "../core/detector.js";
import { type Instrument, withoutKinds } from "../core/instrument.js";
import type { Evaluation, Gate, KindValidation, Validation } from "../core/validation.js";
import { evaluate, type Judged } from "./evaluate.js";
import { applyGate } from "./gate.js";

/** The fixtures as the rules alone judge them and, where a model was given, as they do with its answers. */
export interface Judgements {
  plain: readonly Judged[];
  assisted?: readonly Judged[];
}

const MODEL_FLAGS = { embedder: "--embed-model", judge: "--judge-model with judge.detectors" };

/** As if the detector knew only these kinds. A fault of another kind is then neither a good case nor a bad one. */
function narrowed(cases: readonly Judged[], kinds: readonly string[]): Judged[] {
  const seen = (observation: Observation): Observation => withoutKinds(observation, (kind) => !kinds.includes(kind));
  return cases
    .filter(({ kind }) => kind === undefined || kinds.includes(kind))
    .map((one) => ({ ...one, observation: seen(one.observation) }));
}

function kindValidation({ detector }: Instrument, judgements: Judgements, kind: string, gate: Gate): KindValidation {
  const cases = detector.assistedKinds?.includes(kind) ? judgements.assisted : judgements.plain;
  if (!cases) {
    const flags = [detector.uses ?? []].flat().map((model) => MODEL_FLAGS[model]);
    return { kind, status: "withheld", reason: `it needs ${flags.join(" or ")}` };
  }
  // A fault whose label names no kind says nothing of this one. It counts in the detector's own bound.
  const own = cases.filter((one) => one.set !== "own" && (!one.expected || one.kind));
  const evaluation = evaluate(detector, narrowed(own, [kind]));
  return { kind, ...applyGate(evaluation, gate, detector.exact === true), heldOut: evaluation.heldOut };
}

/** Each kind meets the gate alone, and those that pass must then meet it together, since their false alarms add up. */
export function evaluateByKind(instrument: Instrument, judgements: Judgements, gate: Gate): Evaluation {
  const { detector } = instrument;
  const kinds = Object.keys(detector.kinds).map((kind) => kindValidation(instrument, judgements, kind, gate));
  const alarms = ({ heldOut }: KindValidation): number => heldOut?.falsePositives ?? 0;
  const passing = kinds.filter(({ status }) => status === "validated").sort((a, b) => alarms(a) - alarms(b));
  for (; passing.length > 0; passing.pop()) {
    const names = passing.map(({ kind }) => kind);
    const cases = names.some((kind) => detector.assistedKinds?.includes(kind)) ? judgements.assisted : undefined;
    const evaluation = evaluate(detector, narrowed(cases ?? judgements.plain, names));
    const noisiest = passing.at(-1);
    if (!noisiest || passing.length === 1 || !applyGate(evaluation, gate, false).specificity?.casesNeeded)
      return { ...evaluation, kinds };
    noisiest.status = "withheld";
    noisiest.reason = "with its false alarms, those of all kinds together are too many";
  }
  const evaluation = evaluate(detector, judgements.assisted ?? judgements.plain);
  return { ...evaluation, kinds, fault: "no kind of its findings passes" };
}

/** The instrument that reports only the kinds that passed, and asks its model only where one of them needs it. */
export function withPassingKinds(instrument: Instrument, validations: readonly Validation[]): Instrument {
  const { detector, assistance } = instrument;
  const own = validations.filter(({ id, status, kinds }) => id === detector.id && status === "validated" && kinds);
  if (own.length === 0) return instrument;
  const withheldKinds = Object.fromEntries(
    own.map(({ language, kinds = [] }) => [
      language,
      kinds.filter(({ status }) => status === "withheld").map(({ kind }) => kind),
    ]),
  );
  const isIdle = (language: string): boolean =>
    detector.assistedKinds?.every((kind) => withheldKinds[language]?.includes(kind)) ?? false;
  return {
    ...instrument,
    withheldKinds,
    whole: instrument,
    assistance: assistance && {
      ...assistance,
      prepare: async (transcript, options) => {
        if (!isIdle(transcript.language)) await assistance.prepare(transcript, options);
      },
    },
  };
}
