import type { ReplyContext } from "../../core/detector.js";
import { type Instrument, observe } from "../../core/instrument.js";
import type { MeasuredConversation } from "../../core/measured.js";
import { seededRandom, shuffled } from "../../core/random.js";
import type { Transcript } from "../../core/transcript.js";
import type { PlantedShare } from "../../core/validation.js";
import { type Harness, replyContexts, replyOf } from "../../measure/contexts.js";

const FAULTS_PER_HALF = 20;

/** A transcript with what the survey saw of it, which spares judging its replies again. */
export interface Surveyed {
  transcript: Transcript;
  /** One for each reply, if they were kept. */
  contexts: ReplyContext[] | undefined;
  series: MeasuredConversation["series"];
}

export interface Site extends Pick<Surveyed, "transcript" | "series"> {
  context: ReplyContext;
  position: number;
  late: boolean;
}

/** A context that outlasts its walk, whose history goes on growing. */
export const lasting = (context: ReplyContext): ReplyContext => ({ ...context, earlier: [...context.earlier] });

export function contextsOf(surveyed: Surveyed, harness: Harness): ReplyContext[] {
  surveyed.contexts ??= Array.from(replyContexts(surveyed.transcript, harness), lasting);
  return surveyed.contexts;
}

export function sitesOf(surveyed: Surveyed, harness: Harness): Site[] {
  const { transcript, series } = surveyed;
  const contexts = contextsOf(surveyed, harness);
  return contexts.map((context, position) => {
    return { transcript, series, context, position, late: position >= contexts.length / 2 };
  });
}

function isClean({ series, position, context }: Site, instrument: Instrument): boolean {
  const known = series[instrument.detector.id];
  // A flag that the user rejected is marked like a clean reply.
  if (known && !known.rejected) return known.marks[position] === 0;
  return observe(instrument, context, instrument.options).status === "clean";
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
    if (!isClean(site, instrument)) continue;
    const text = detector.plant?.(site.context, random, options);
    if (typeof text !== "string") continue;
    share.planted++;
    if (observe(instrument, withText(site, text, harness), options).status === "flagged") share.found++;
  }
  return share;
}
