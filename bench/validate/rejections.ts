import type { Evidence, ReplyContext } from "../core/detector.js";
import { hashOf } from "../core/hash.js";
import { DetectorFault, type Instrument, observe } from "../core/instrument.js";
import type { Transcript } from "../core/transcript.js";
import { replyContexts } from "../measure/contexts.js";

// The reason and the related passage carry what made the text a fault. So a greeting that was rejected at noon
// still counts at midnight, and a reply that was rejected once still counts when it repeats another.
const keyOf = ({ reply }: ReplyContext, { quote, reason, related }: Evidence): string =>
  JSON.stringify([reply.text, quote, reason, related?.quote]);

/** The instrument, knowing which of its flags the user has labelled as wrong. The later of two labels holds. */
export async function withRejections(instrument: Instrument, labels: readonly Transcript[]): Promise<Instrument> {
  const { detector, options, assistance } = instrument;
  const rejected = new Set<string>();
  const labelOf = ({ messages }: Transcript, index: number): boolean | string | undefined =>
    messages[index]?.expect?.[detector.id];
  try {
    for (const transcript of labels.filter(({ language }) => detector.languages.includes(language))) {
      if (transcript.messages.every((_, index) => labelOf(transcript, index) === undefined)) continue;
      await assistance?.prepare(transcript, options);
      for (const context of replyContexts(transcript)) {
        const label = labelOf(transcript, context.reply.index);
        const seen = label === undefined ? undefined : observe(instrument, context, options);
        for (const evidence of seen?.status === "flagged" ? seen.evidence : [])
          rejected[label ? "delete" : "add"](keyOf(context, evidence));
      }
    }
  } catch (error) {
    // Validation reads the same labels, and withholds the detector with the reason.
    if (!(error instanceof DetectorFault)) throw error;
  }
  if (rejected.size === 0) return instrument;
  return {
    ...instrument,
    rejections: hashOf([...rejected].sort()),
    isRejected: (context, evidence) => rejected.has(keyOf(context, evidence)),
  };
}
