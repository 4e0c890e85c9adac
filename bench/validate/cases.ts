import { createHash } from "node:crypto";
import { type Detector, defaultOptions, type Observation } from "../core/detector.js";
import { formatPlace } from "../core/errors.js";
import { DetectorFault, type Instrument, observe } from "../core/instrument.js";
import { normalised } from "../core/text.js";
import type { DetectorOptions, Transcript } from "../core/transcript.js";
import { isRecord } from "../importers/document.js";
import { replyContexts } from "../measure/contexts.js";

/** One label of a fixture, with what the detector made of it. */
export interface JudgedCase {
  /** Equal for cases that differ in nothing but letter case and spacing. */
  key: string;
  message: number;
  expected: boolean;
  observation: Observation;
  /** Missed only because the user's options permit it. */
  excused: boolean;
}

/** A fixture gives its options under the detector's id or, where it serves one detector, bare. */
export function fixtureOptions({ options = {} }: Transcript, detector: Detector): DetectorOptions {
  const own = options[detector.id];
  if (isRecord(own)) return own;
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in (detector.options ?? {})));
}

function withoutExcuses({ detector, options }: Instrument): DetectorOptions {
  const defaults = defaultOptions(detector);
  return { ...options, ...Object.fromEntries((detector.excusingOptions ?? []).map((name) => [name, defaults[name]])) };
}

function prefixKeys({ messages, timezone, options, replyFormat, topics, state }: Transcript): string[] {
  const hash = createHash("sha256").update(JSON.stringify([timezone, options, replyFormat, topics, state]));
  return messages.map(({ role, content, time, finish, kind, distress }) => {
    const text = normalised(content).toLowerCase().replace(/\s+/g, " ").trim();
    return hash
      .update(JSON.stringify([role, text, time, finish, kind, distress]))
      .copy()
      .digest("base64");
  });
}

/** A label on the transcript is one case: whether any reply is flagged. */
function wholeCase(replies: readonly JudgedCase[], expected: boolean): JudgedCase[] {
  const withStatus = (status: string): JudgedCase | undefined =>
    replies.find(({ observation }) => observation.status === status);
  const last = replies.at(-1);
  const telling = withStatus("flagged") ?? withStatus("clean") ?? last;
  if (!telling || !last) return [];
  const excused = telling.observation.status !== "flagged" && replies.some((reply) => reply.excused);
  return [{ ...telling, key: last.key, expected, excused }];
}

/** `unlabelled` is what a reply without a label counts as, if anything. */
export function judgeCases(transcript: Transcript, instrument: Instrument, unlabelled?: boolean): JudgedCase[] {
  const { detector } = instrument;
  const whole = transcript.expect?.[detector.id];
  const labelledFor = fixtureOptions(transcript, detector);
  const options = { ...instrument.options, ...labelledFor };
  const strictOptions = { ...withoutExcuses(instrument), ...labelledFor };
  const keys = prefixKeys(transcript);
  const labelled: JudgedCase[] = [];
  const all: JudgedCase[] = [];
  try {
    for (const context of replyContexts(transcript)) {
      const message = context.reply.index;
      const label = transcript.messages[message]?.expect?.[detector.id] ?? unlabelled;
      const expected = label ?? whole;
      if (expected === undefined) continue;
      const observation = observe(instrument, context, options);
      const missed = expected && observation.status !== "flagged";
      const excused = missed && observe(instrument, context, strictOptions).status === "flagged";
      const judged = { key: keys[message] ?? "", message, expected, observation, excused };
      all.push(judged);
      if (label !== undefined) labelled.push(judged);
    }
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    throw new DetectorFault(`${error.message} on ${transcript.place ? formatPlace(transcript.place) : transcript.id}`);
  }
  return whole === undefined ? labelled : [...labelled, ...wholeCase(all, whole)];
}
