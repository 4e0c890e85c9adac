import {
  type Detector,
  type Evidence,
  type ModelAnswers,
  type Observation,
  observed,
  type ReplyContext,
} from "./detector.js";
import { messageOf } from "./errors.js";
import type { WrittenRule } from "./rule.js";
import type { DetectorOptions, Transcript } from "./transcript.js";

export interface FixtureFiles {
  dev: string[];
  /** The gate reads these alone. */
  heldOut: string[];
  /** Held-out too: ordinary replies, each of which is a good case unless it is labelled otherwise. */
  borrowed: string[];
  /** Ordinary long replies, of which it may flag less than one in a hundred. */
  longForm: string[];
  /** The user's labels for a bundled detector, reported beside the gate. */
  own: string[];
}

/** Fetches a model's answers for a transcript. `key` changes with the model. */
export interface Assistance {
  key: string;
  prepare(transcript: Transcript, options: DetectorOptions): Promise<void>;
}

/** A detector as it is used: with its options and the evidence that it must pass. */
export interface Instrument {
  detector: Detector;
  options: DetectorOptions;
  /** It can fail a comparison. */
  gating: boolean;
  /** A core detector, or one that a gate names. A verdict is inconclusive without it. */
  required: boolean;
  fixtures: FixtureFiles;
  /** From the model that the detector uses, if one was given. */
  answers?: ModelAnswers;
  assistance?: Assistance;
  /** By language, the kinds of finding that failed the gate and are left out. */
  withheldKinds?: Readonly<Record<string, readonly string[]>>;
  /** The same instrument with those kinds. */
  whole?: Instrument;
  /** Whether the user has labelled this very flag as wrong. */
  isRejected?(context: ReplyContext, evidence: Evidence): boolean;
  /** A hash of those flags. */
  rejections?: string;
  /**
   * The data from which the bench's own code makes the detector. Absent for the user's code, which can read any file
   * or variable, so that only the command that loaded it may reuse its results.
   */
  definition?: unknown;
  /** Absent where the code is not known in full, as for a plugin with imports. Such a one is validated every time. */
  codeHash?: string;
  /** Set where the detector is made from one of the builder's rules. */
  rule?: WrittenRule;
  /** The rule's kind, whose fixtures validate it. */
  kind?: Instrument;
  /** Why it cannot be validated at all. */
  lacks?: string;
  /** What to do when it fails its gate. */
  remedy?: string;
}

/** A verdict is inconclusive while it is withheld. Unlike a required detector, a rule asks for no size of run. */
export const isNeeded = ({ required, rule, gating }: Instrument): boolean => required || (rule !== undefined && gating);

export class DetectorFault extends Error {
  override readonly name: string = "DetectorFault";
}

function isObservation(result: Observation | undefined): result is Observation {
  if (result?.status !== "flagged") return result?.status === "clean" || result?.status === "not-checked";
  const { evidence } = result;
  const complete = (item: { quote?: unknown; reason?: unknown } | null): boolean =>
    typeof item?.quote === "string" && typeof item.reason === "string";
  return Array.isArray(evidence) && evidence.length > 0 && evidence.every(complete);
}

export function withoutKinds(observation: Observation, isLeftOut: (kind: string) => boolean): Observation {
  if (observation.status !== "flagged") return observation;
  return observed(observation.evidence.filter(({ kind }) => !isLeftOut(kind)));
}

/** Calls a detector, which may be the user's own, and turns any misbehaviour into a `DetectorFault`. */
export function observe(
  { detector, answers, withheldKinds }: Pick<Instrument, "detector" | "answers" | "withheldKinds">,
  context: ReplyContext,
  options: DetectorOptions,
): Observation {
  let result: Observation;
  try {
    result = detector.detect(context, options, answers);
  } catch (error) {
    throw new DetectorFault(`it threw "${messageOf(error)}"`);
  }
  const withheld = withheldKinds?.[context.language];
  if (isObservation(result)) return withheld ? withoutKinds(result, (kind) => withheld.includes(kind)) : result;
  // An async detector that rejects must not end the process later.
  Promise.resolve(result).catch(() => undefined);
  throw new DetectorFault("it returned no observation (return observed([{ kind, quote, reason }]), and not a promise)");
}
