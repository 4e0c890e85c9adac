import type { CaseResult } from "../core/case.js";
import { unique } from "../core/collections.js";
import type { Finding } from "../core/measured.js";
import { plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import { type Gauge, measureTranscript } from "../measure/measure-transcript.js";

/** What became of one reply. With neither findings nor gaps it passed. */
export interface Judgement {
  findings: Finding[];
  /** Why a part of the expectation could not be checked. */
  gaps: string[];
}

export const unjudged = (...gaps: string[]): Judgement => ({ findings: [], gaps });

/** The earlier replies are its context, and are not judged. */
export async function judgeLastReply(transcript: Transcript, instrument: Gauge): Promise<Judgement> {
  const { detector, options, assistance } = instrument;
  await assistance?.prepare(transcript, options);
  const last = transcript.messages.length - 1;
  const gaps: string[] = [];
  const detect: typeof detector.detect = (context, ...rest) =>
    context.reply.index === last ? detector.detect(context, ...rest) : { status: "clean" };
  const { findings, series } = measureTranscript(transcript, [{ ...instrument, detector: { ...detector, detect } }], {
    onFault: (id, reason) => gaps.push(`${id} failed (${reason})`),
  });
  const unread = Object.keys(series[detector.id]?.notChecked ?? {});
  return { findings, gaps: [...gaps, ...unread.map((reason) => `${detector.id} could not judge (${reason})`)] };
}

export const combined = (parts: readonly Judgement[]): Judgement => ({
  findings: parts.flatMap(({ findings }) => findings),
  gaps: unique(parts.flatMap(({ gaps }) => gaps)),
});

/** It passes only if it could have failed, and would pass even if every unchecked sample had failed. */
export function caseResult(
  about: Pick<CaseResult, "id" | "language" | "scenario" | "allow" | "notes">,
  samples: readonly Judgement[],
): CaseResult {
  const { allow } = about;
  const failed = samples.filter(({ findings }) => findings.length > 0).length;
  const unchecked = samples.filter(({ findings, gaps }) => findings.length === 0 && gaps.length > 0).length;
  const { findings, gaps: reasons } = combined(samples);
  const cannotFail = allow >= samples.length;
  if (cannotFail) reasons.push(`it allows ${allow} of ${plural(samples.length, "repeat")} to fail (raise --repeats)`);
  const status = failed > allow ? "failed" : cannotFail || failed + unchecked > allow ? "not-checked" : "passed";
  return { ...about, status, samples: samples.length, failed, unchecked, reasons, findings };
}
