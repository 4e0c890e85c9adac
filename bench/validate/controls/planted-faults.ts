import type { ReplyContext } from "../../core/detector.js";
import { type Instrument, observe } from "../../core/instrument.js";
import { seededRandom, shuffled } from "../../core/random.js";
import type { Transcript } from "../../core/transcript.js";
import type { PlantedShare } from "../../core/validation.js";
import { type Harness, replyContexts, replyOf } from "../../measure/contexts.js";

const FAULTS_PER_HALF = 20;

export interface Site {
  transcript: Transcript;
  context: ReplyContext;
  late: boolean;
}

export function sitesOf(transcript: Transcript, harness: Harness): Site[] {
  const contexts = Array.from(replyContexts(transcript, harness), (one) => ({ ...one, earlier: [...one.earlier] }));
  return contexts.map((context, position) => ({ transcript, context, late: position >= contexts.length / 2 }));
}

/** The faulty text takes the same way through the harness as the reply did, in an envelope if that had one. */
function withText({ transcript, context }: Site, text: string, harness: Harness): ReplyContext {
  const { index, removed } = context.reply;
  const content = removed.some(({ kind }) => kind === "envelope") ? JSON.stringify({ reply: text }) : text;
  const message = { role: "assistant", content, time: transcript.messages[index]?.time };
  return { ...context, reply: replyOf(message, index, transcript, harness) };
}

/** Plants the detector's own kind of fault in copies of replies that it found clean, and counts how many it finds. */
export function plantFaults(instrument: Instrument, sites: readonly Site[], harness: Harness): PlantedShare {
  const { detector, options } = instrument;
  const random = seededRandom("plant", detector.id);
  const share = { planted: 0, found: 0 };
  for (const site of shuffled(random, sites)) {
    if (share.planted === FAULTS_PER_HALF) break;
    if (observe(instrument, site.context, options).status !== "clean") continue;
    const text = detector.plant?.(site.context, random, options);
    if (typeof text !== "string") continue;
    share.planted++;
    if (observe(instrument, withText(site, text, harness), options).status === "flagged") share.found++;
  }
  return share;
}
