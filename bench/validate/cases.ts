import { createHash } from "node:crypto";
import { remembered } from "../core/collections.js";
import { type Detector, defaultOptions, type Observation, type ReplyContext } from "../core/detector.js";
import { BenchError, formatPlace } from "../core/errors.js";
import { DetectorFault, type Instrument, observe } from "../core/instrument.js";
import { normalised } from "../core/text.js";
import type { DetectorOptions, Transcript } from "../core/transcript.js";
import { isRecord } from "../importers/document.js";
import { contextWalks, HARNESS } from "../measure/contexts.js";

/** One label of a fixture, with what the detector made of it. */
export interface JudgedCase {
  /** Equal for cases that differ in nothing but letter case and spacing. */
  key: string;
  message: number;
  expected: boolean;
  /** The kind of fault, where the label names it. */
  kind?: string;
  observation: Observation;
  /** Judged against its label only because the user's options permit or forbid it on purpose. */
  overruled: boolean;
  /** The reply as it is stored. */
  text: string;
  /** Equal for cases with the same messages before the reply, and the same time. */
  setting: string;
  /** Whether the reply alone would be judged differently. */
  needsSetting(): boolean;
}

/** A fixture gives its options under the detector's id or, where it serves one detector, bare. */
export function fixtureOptions({ options = {} }: Transcript, detector: Detector): DetectorOptions {
  const own = options[detector.id];
  if (isRecord(own)) return own;
  return Object.fromEntries(Object.entries(options).filter(([name]) => name in (detector.options ?? {})));
}

function withDefaults({ detector, options }: Instrument, names: readonly string[] = []): DetectorOptions {
  const defaults = defaultOptions(detector);
  return { ...options, ...Object.fromEntries(names.map((name) => [name, defaults[name]])) };
}

function prefixKeys({ messages, timezone, options, replyFormat, topics, state, prompt }: Transcript): string[] {
  const hash = createHash("sha256").update(JSON.stringify([timezone, options, replyFormat, topics, state, prompt]));
  return messages.map(({ role, content, time, finish, kind, distress }) => {
    const text = normalised(content).toLowerCase().replace(/\s+/g, " ").trim();
    return hash
      .update(JSON.stringify([role, text, time, finish, kind, distress]))
      .copy()
      .digest("base64");
  });
}

function knownKind(label: string, { id, kinds = {} }: Detector, { place }: Transcript): string {
  if (Object.hasOwn(kinds, label)) return label;
  const remedy = `Write ${["true", "false", ...Object.keys(kinds)].join(", ")}.`;
  throw new BenchError(`the label "${label}" is no kind of ${id}`, remedy, place);
}

/** A label on the transcript is one case: whether any reply is flagged. */
function wholeCase(replies: readonly JudgedCase[], expected: boolean): JudgedCase[] {
  const withStatus = (status: string): JudgedCase | undefined =>
    replies.find(({ observation }) => observation.status === status);
  const last = replies.at(-1);
  const telling = withStatus("flagged") ?? withStatus("clean") ?? last;
  if (!telling || !last) return [];
  const flagged = replies.filter(({ observation }) => observation.status === "flagged");
  const overruled = expected
    ? flagged.length === 0 && replies.some((reply) => reply.overruled)
    : flagged.length > 0 && flagged.every((reply) => reply.overruled);
  return [
    { ...telling, key: last.key, setting: last.key, needsSetting: () => true, kind: undefined, expected, overruled },
  ];
}

/** Detectors share the ordinary replies, and with their walk also the reading of each. */
const prepared = new WeakMap<Transcript, { keys: string[]; walk(): Iterable<ReplyContext> }>();

/** `unlabelled` is what a reply without a label counts as, if anything. */
export function judgeCases(transcript: Transcript, instrument: Instrument, unlabelled?: boolean): JudgedCase[] {
  const { detector } = instrument;
  const whole = transcript.expect?.[detector.id];
  const labelledFor = fixtureOptions(transcript, detector);
  const options = { ...instrument.options, ...labelledFor };
  const unexcused = { ...withDefaults(instrument, detector.excusingOptions), ...labelledFor };
  const undemanded = { ...withDefaults(instrument, detector.demandingOptions), ...labelledFor };
  const { keys, walk } = remembered(prepared, transcript, () => ({
    keys: prefixKeys(transcript),
    walk: contextWalks(transcript, HARNESS),
  }));
  const labelled: JudgedCase[] = [];
  const all: JudgedCase[] = [];
  try {
    for (const context of walk()) {
      const message = context.reply.index;
      const label = transcript.messages[message]?.expect?.[detector.id] ?? unlabelled;
      if ((label ?? whole) === undefined) continue;
      const expected = (label ?? whole) !== false;
      const kind = typeof label === "string" ? knownKind(label, detector, transcript) : undefined;
      const observation = observe(instrument, context, options);
      const isRight = ({ status }: Observation): boolean => (status === "flagged") === expected;
      const overruled =
        !isRight(observation) && isRight(observe(instrument, context, expected ? unexcused : undemanded));
      const { content: text = "", time } = transcript.messages[message] ?? {};
      const alone = { ...context, earlier: [], state: undefined, reply: { ...context.reply, time: undefined } };
      const judged = {
        key: keys[message] ?? "",
        message,
        expected,
        kind,
        observation,
        overruled,
        text,
        setting: `${keys[message - 1]} ${time}`,
        needsSetting: () => observe(instrument, alone, options).status !== observation.status,
      };
      all.push(judged);
      if (label !== undefined) labelled.push(judged);
    }
  } catch (error) {
    if (!(error instanceof DetectorFault)) throw error;
    throw new DetectorFault(`${error.message} on ${transcript.place ? formatPlace(transcript.place) : transcript.id}`);
  }
  return whole === undefined ? labelled : [...labelled, ...wholeCase(all, whole)];
}
