import { setImmediate } from "node:timers/promises";
import type { Reply, Utterance } from "../core/detector.js";
import type { Gates } from "../core/gates.js";
import type { Instrument } from "../core/instrument.js";
import type { Finding, MeasuredConversation } from "../core/measured.js";
import { NO_SHELVES, type Shelves } from "../core/shelf.js";
import { plural } from "../core/text.js";
import { type Transcript, UNKNOWN_LANGUAGE } from "../core/transcript.js";
import type { Controls, Validation } from "../core/validation.js";
import { HARNESS, type Harness } from "../measure/contexts.js";
import { ControlRun } from "../validate/controls/control-run.js";
import { measureMissing } from "./measure-missing.js";

/** Detectors with their validation, ready to measure. */
export interface Panel {
  instruments: readonly Instrument[];
  validations: readonly Validation[];
  gates: Gates;
  /** Detectors that a stored run was held with, and that are not loaded. */
  absent?: string[];
  /** Runs withheld detectors too, for their raw findings. */
  unvalidated?: boolean;
  harness?: Harness;
}

export interface Survey {
  panel: Panel;
  conversations: MeasuredConversation[];
  controls: Controls;
  /** Why a detector gives no numbers in a language; undefined if it does. */
  withheld(detector: string, language: string): string | undefined;
  /** With `unvalidated`: the raw findings of kinds that are withheld. */
  ofWithheldKinds: Finding[];
  warnings: string[];
}

/** A detector is missed only in the languages that it serves, or where a verdict needs it and no other stands in. */
export function isExpectedIn({ validations }: Panel, { detector, required }: Instrument, language: string): boolean {
  if (detector.languages.includes(language)) return true;
  return required && !validations.some((one) => one.language === language && one.status === "validated");
}

function validationGap({ validations }: Panel, detector: string, language: string): string | undefined {
  const validation = validations.find((one) => one.id === detector && one.language === language);
  if (language === UNKNOWN_LANGUAGE) return "the language is unclear";
  if (!validation) return `no rules or fixtures for the language "${language}"`;
  return validation.status === "validated" ? undefined : (validation.reason ?? "it failed validation");
}

/** Findings name their transcript by id, so no two may share one. */
function distinctIds(): (id: string) => string {
  const uses = new Map<string, number>();
  const distinct = (id: string): string => {
    const use = (uses.get(id) ?? 0) + 1;
    uses.set(id, use);
    return use === 1 ? id : distinct(`${id}#${use}`);
  };
  return distinct;
}

async function findWithheldKinds(
  transcript: Transcript,
  { instruments, harness }: Panel,
  shelves: Shelves,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { whole, withheldKinds } of instruments) {
    const withheld = withheldKinds?.[transcript.language] ?? [];
    if (!whole || withheld.length === 0) continue;
    // The pass that counts meets the same fault, and withholds the detector.
    const found = await measureMissing(transcript, [whole], shelves, { harness, onFault: () => undefined });
    findings.push(...found.findings.filter(({ kind }) => withheld.includes(kind)));
  }
  return findings;
}

/** A transcript as the detectors saw it, while its text is still at hand. */
export interface Reading {
  measured: MeasuredConversation;
  /** In the order of the lists in `measured`. */
  replies: Reply[];
  /** Of both speakers, without probes. */
  utterances: readonly Utterance[];
}

/** Measures transcripts one at a time, keeping numbers and findings but not the text. */
export async function survey(
  transcripts: AsyncIterable<Transcript> | Iterable<Transcript>,
  panel: Panel,
  onMeasured?: (transcript: Transcript, reading: Reading) => unknown,
  offered: Shelves = NO_SHELVES,
): Promise<Survey> {
  const { harness = HARNESS } = panel;
  // No key tells one harness from another.
  const shelves = harness === HARNESS ? offered : NO_SHELVES;
  const controlRun = new ControlRun(harness, shelves);
  const faults = new Map<string, string>();
  const withhold = (detector: string, language: string, reason: string): void => {
    faults.set(`${detector} ${language}`, faults.get(`${detector} ${language}`) ?? reason);
  };
  const withheld = (detector: string, language: string): string | undefined =>
    faults.get(`${detector} ${language}`) ?? validationGap(panel, detector, language);
  const trusted = (language: string): Instrument[] =>
    panel.instruments.filter(({ detector }) => !withheld(detector.id, language));
  const speaking = (language: string): Instrument[] =>
    panel.instruments.filter(({ detector }) => detector.languages.includes(language));

  const conversations: MeasuredConversation[] = [];
  const ofWithheldKinds: Finding[] = [];
  const distinct = distinctIds();
  const counts = { renamed: 0, zoneless: 0 };
  for await (const read of transcripts) {
    const transcript = { ...read, id: distinct(read.id) };
    const { language, timezone, messages } = transcript;
    if (transcript.id !== read.id) counts.renamed++;
    if (!timezone && messages.some(({ time }) => time)) counts.zoneless++;
    const instruments = panel.unvalidated ? speaking(language) : trusted(language);
    const replies: Reply[] = [];
    let utterances: readonly Utterance[] = [];
    const measured = await measureMissing(transcript, instruments, shelves, {
      harness,
      onReply: (context) => {
        controlRun.watch(transcript, context);
        replies.push(context.reply);
        utterances = context.earlier;
      },
      onFault: (detector, reason) => withhold(detector, language, reason),
    });
    controlRun.sample(transcript, measured);
    conversations.push(measured);
    if (panel.unvalidated) ofWithheldKinds.push(...(await findWithheldKinds(transcript, panel, shelves)));
    await onMeasured?.(transcript, { measured, replies, utterances });
    // Lets signals and timers be heard.
    await setImmediate();
  }
  const warnings = [
    counts.zoneless > 0 &&
      `Times in ${plural(counts.zoneless, "transcript")} have no known time zone, so they are not checked. Add timezone, or pass --timezone.`,
    counts.renamed > 0 && `${plural(counts.renamed, "transcript")} repeated an earlier id, and got a number after "#".`,
  ].filter((warning) => warning !== false);
  return { panel, conversations, controls: controlRun.finish(trusted, withhold), withheld, ofWithheldKinds, warnings };
}
