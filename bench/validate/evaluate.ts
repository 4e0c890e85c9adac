import { DetectorFault, type Instrument } from "../core/instrument.js";
import type { Transcript } from "../core/transcript.js";
import type { CaseResult, Confusion, Evaluation, FixtureSet } from "../core/validation.js";
import { quoteFinder } from "../measure/verbatim.js";
import { type JudgedCase, judgeCases } from "./cases.js";
import { Templates } from "./variants.js";

export type FixtureTranscripts = Record<keyof Instrument["fixtures"], readonly Transcript[]>;

type CountedSet = Exclude<FixtureSet, "long-form">;

const SHOWN_OF_A_MISS = 160;

const noCases = (): Confusion => ({ truePositives: 0, falseNegatives: 0, trueNegatives: 0, falsePositives: 0 });

function cellOf({ expected, observation }: JudgedCase): keyof Confusion {
  if (observation.status === "flagged") return expected ? "truePositives" : "falsePositives";
  return expected ? "falseNegatives" : "trueNegatives";
}

function resultOf(set: FixtureSet, transcript: Transcript, { message, expected, observation }: JudgedCase): CaseResult {
  const { content = "", note } = transcript.messages[message] ?? {};
  const where = { set, place: transcript.place, transcript: transcript.id, message, note };
  const [evidence] = observation.status === "flagged" ? observation.evidence : [];
  if (evidence) {
    const quote = quoteFinder(content)(evidence.quote).quote;
    return { ...where, outcome: expected ? "found" : "false-alarm", quote, reason: evidence.reason };
  }
  const reason = observation.status === "not-checked" ? `not checked: ${observation.reason}` : undefined;
  return { ...where, outcome: "miss", quote: content.slice(0, SHOWN_OF_A_MISS), reason };
}

/** Runs a detector over its fixtures in one language. */
export function evaluate(instrument: Instrument, fixtures: FixtureTranscripts, language: string): Evaluation {
  const leftOut = { excused: 0, demanded: 0, duplicates: 0, alsoInDev: 0, notChecked: 0 };
  const longForm = { replies: 0, flagged: 0 };
  const evaluation: Evaluation = {
    heldOut: noCases(),
    dev: noCases(),
    own: noCases(),
    longForm,
    leftOut,
    apart: {},
    cases: [],
  };
  const seen = { dev: new Set<string>(), "held-out": new Set<string>(), own: new Set<string>() };
  const templates = { dev: new Templates(), "held-out": new Templates() };
  // An exact rule is about the numbers, and its fixtures carry no bounds.
  const isVariant = (set: keyof typeof templates, judged: JudgedCase): boolean =>
    !instrument.detector.exact && templates[set].has(judged);

  const reasonToLeave = (set: CountedSet, judged: JudgedCase): keyof typeof leftOut | undefined => {
    if (set === "held-out" && (seen.dev.has(judged.key) || isVariant("dev", judged))) return "alsoInDev";
    if (seen[set].has(judged.key) || (set === "held-out" && isVariant(set, judged))) return "duplicates";
    if (judged.overruled) return judged.expected ? "excused" : "demanded";
    // Declining to look earns no credit on a good case, and is a miss on a bad one.
    return judged.observation.status === "not-checked" && !judged.expected ? "notChecked" : undefined;
  };
  const count = (set: CountedSet, transcript: Transcript, judged: JudgedCase): void => {
    const reason = reasonToLeave(set, judged);
    seen[set].add(judged.key);
    if (set !== "own") templates[set].add(judged);
    if (reason && set === "held-out") leftOut[reason]++;
    if (reason) return;
    const cell = cellOf(judged);
    evaluation[set === "held-out" ? "heldOut" : set][cell]++;
    if (cell === "trueNegatives") return;
    const result = resultOf(set, transcript, judged);
    evaluation.cases.push(result);
    const { note = "" } = result;
    if (set !== "held-out" || !judged.expected || !instrument.detector.reportedApart?.includes(note)) return;
    const { found, cases } = evaluation.apart[note] ?? { found: 0, cases: 0 };
    evaluation.apart[note] = { found: found + Number(cell === "truePositives"), cases: cases + 1 };
  };
  const countAll = (set: CountedSet, transcripts: readonly Transcript[], unlabelled?: boolean): void => {
    for (const transcript of transcripts.filter((one) => one.language === language)) {
      for (const judged of judgeCases(transcript, instrument, unlabelled)) count(set, transcript, judged);
    }
  };

  const countLongForm = (transcript: Transcript): void => {
    // The few replies that a real model got wrong are labelled, and are no ordinary ones.
    for (const judged of judgeCases(transcript, instrument, false)) {
      if (judged.expected || judged.observation.status === "not-checked") continue;
      longForm.replies++;
      if (judged.observation.status === "clean" || judged.overruled) continue;
      longForm.flagged++;
      evaluation.cases.push(resultOf("long-form", transcript, judged));
    }
  };

  try {
    countAll("dev", fixtures.dev);
    countAll("held-out", fixtures.heldOut);
    countAll("held-out", fixtures.borrowed, false);
    countAll("own", fixtures.own);
    for (const transcript of fixtures.longForm) if (transcript.language === language) countLongForm(transcript);
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    evaluation.fault = error.message;
  }
  return evaluation;
}
