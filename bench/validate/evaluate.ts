import type { Detector } from "../core/detector.js";
import type { Instrument } from "../core/instrument.js";
import type { Transcript } from "../core/transcript.js";
import type { CaseResult, Confusion, Evaluation, FixtureSet } from "../core/validation.js";
import { quoteFinder } from "../measure/verbatim.js";
import { type JudgedCase, judgeCases } from "./cases.js";
import { Templates } from "./variants.js";

export type FixtureTranscripts = Record<keyof Instrument["fixtures"], readonly Transcript[]>;

export interface Judged extends JudgedCase {
  set: FixtureSet;
  transcript: Transcript;
}

type CountedSet = Exclude<FixtureSet, "long-form">;

const SHOWN_OF_A_MISS = 160;

const noCases = (): Confusion => ({ truePositives: 0, falseNegatives: 0, trueNegatives: 0, falsePositives: 0 });

function cellOf({ expected, observation }: JudgedCase): keyof Confusion {
  if (observation.status === "flagged") return expected ? "truePositives" : "falsePositives";
  return expected ? "falseNegatives" : "trueNegatives";
}

function resultOf({ set, transcript, message, expected, observation }: Judged): CaseResult {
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

/** Runs a detector over its fixtures. The dev set comes first, since a held-out case that stands in it does not count. */
export function judgeFixtures(instrument: Instrument, fixtures: FixtureTranscripts): Judged[] {
  const judge = (set: FixtureSet, transcripts: readonly Transcript[], unlabelled?: boolean): Judged[] =>
    transcripts.flatMap((transcript) =>
      judgeCases(transcript, instrument, unlabelled).map((judged) => ({ ...judged, set, transcript })),
    );
  return [
    ...judge("dev", fixtures.dev),
    ...judge("held-out", fixtures.heldOut),
    ...judge("held-out", fixtures.borrowed, false),
    ...judge("own", fixtures.own),
    ...judge("long-form", fixtures.longForm, false),
  ];
}

export function evaluate(detector: Detector, cases: readonly Judged[]): Evaluation {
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
    !detector.exact && templates[set].has(judged);

  const reasonToLeave = (set: CountedSet, judged: JudgedCase): keyof typeof leftOut | undefined => {
    if (set === "held-out" && (seen.dev.has(judged.key) || isVariant("dev", judged))) return "alsoInDev";
    if (seen[set].has(judged.key) || (set === "held-out" && isVariant(set, judged))) return "duplicates";
    if (judged.overruled) return judged.expected ? "excused" : "demanded";
    // Declining to look earns no credit on a good case, and is a miss on a bad one.
    return judged.observation.status === "not-checked" && !judged.expected ? "notChecked" : undefined;
  };
  const count = (set: CountedSet, judged: Judged): void => {
    const reason = reasonToLeave(set, judged);
    seen[set].add(judged.key);
    if (set !== "own") templates[set].add(judged);
    if (reason && set === "held-out") leftOut[reason]++;
    if (reason) return;
    const cell = cellOf(judged);
    evaluation[set === "held-out" ? "heldOut" : set][cell]++;
    if (cell === "trueNegatives") return;
    const result = resultOf(judged);
    evaluation.cases.push(result);
    const { note = "" } = result;
    if (set !== "held-out" || !judged.expected || !detector.reportedApart?.includes(note)) return;
    const { found, cases } = evaluation.apart[note] ?? { found: 0, cases: 0 };
    evaluation.apart[note] = { found: found + Number(cell === "truePositives"), cases: cases + 1 };
  };
  const countLongForm = (judged: Judged): void => {
    // The few replies that a real model got wrong are labelled, and are no ordinary ones.
    if (judged.expected || judged.observation.status === "not-checked") return;
    longForm.replies++;
    if (judged.observation.status === "clean" || judged.overruled) return;
    longForm.flagged++;
    evaluation.cases.push(resultOf(judged));
  };

  for (const judged of cases) {
    if (judged.set === "long-form") countLongForm(judged);
    else count(judged.set, judged);
  }
  return evaluation;
}
