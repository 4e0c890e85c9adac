import { groupBy } from "../core/collections.js";
import type { Instrument } from "../core/instrument.js";
import type { Finding, MeasuredConversation, Series } from "../core/measured.js";
import type { Shelves } from "../core/shelf.js";
import type { Transcript } from "../core/transcript.js";
import { replyContexts } from "../measure/contexts.js";
import { type MeasureHooks, measureTranscript } from "../measure/measure-transcript.js";

/** What is measured without any detector. */
const COUNTS = "counts";

/** Of one detector in one conversation. */
interface Share {
  /** Absent after a fault. */
  series?: Series;
  findings: Finding[];
}

/** Gives what `measureTranscript` gives, but runs only the detectors whose result is not on the shelf. */
export async function measureMissing(
  transcript: Transcript,
  instruments: readonly Instrument[],
  shelves: Shelves,
  hooks: MeasureHooks,
): Promise<MeasuredConversation> {
  const shelf = shelves<Share | MeasuredConversation>(["detectors", transcript]);
  const known = instruments.map((one) => shelf.get(one) as Share | undefined);
  const missing = instruments.filter((_, index) => !known[index]);
  for (const { assistance, options } of missing) await assistance?.prepare(transcript, options);
  let measured = missing.length === 0 ? (shelf.get(COUNTS) as MeasuredConversation | undefined) : undefined;
  if (measured) for (const context of replyContexts(transcript, hooks.harness)) hooks.onReply?.(context);
  else {
    measured = measureTranscript(transcript, missing, hooks);
    if (!shelf.get(COUNTS)) shelf.set(COUNTS, { ...measured, series: {}, findings: [] });
  }
  const { series, findings } = measured;
  const found = groupBy(findings, ({ detector }) => detector);
  const shares = instruments.map((instrument, index) => {
    const { id } = instrument.detector;
    const share = known[index] ?? { series: series[id], findings: found.get(id) ?? [] };
    // A fault may be the machine's, as when a pattern runs out of time, so it is met anew.
    if (!known[index] && share.series) shelf.set(instrument, share);
    return { id, ...share };
  });
  shelf.save();
  return {
    ...measured,
    series: Object.fromEntries(shares.flatMap((one) => (one.series ? [[one.id, one.series]] : []))),
    findings: shares.flatMap((one) => one.findings).sort((a, b) => a.message - b.message),
  };
}
