import { countBy, remembered } from "../core/collections.js";
import type { Evidence, Reply, ReplyContext } from "../core/detector.js";
import { DetectorFault, type Instrument, observe } from "../core/instrument.js";
import type { Finding, MeasuredConversation, Series } from "../core/measured.js";
import { lowerWords } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";
import { contextWalks, HARNESS, type Harness } from "./contexts.js";
import { variety } from "./variety.js";
import { laterOccurrences, quoteFinder } from "./verbatim.js";

/** The part of an instrument that measures. */
export type Gauge = Pick<
  Instrument,
  "detector" | "options" | "answers" | "assistance" | "isRejected" | "withheldKinds"
>;

export interface MeasureHooks {
  harness?: Harness;
  /** Sees each reply as the detectors do. */
  onReply?(context: ReplyContext): void;
  /** Without it, a detector's fault is thrown. With it, that detector is dropped for the rest of the transcript. */
  onFault?(detector: string, reason: string): void;
}

/** One detector on many replies in a row stays in the processor's cache, which takes a third less time than taking turns. */
const BATCH_REPLIES = 50;

interface Track {
  series: Series;
  contexts: Generator<ReplyContext, void>;
}

function userSummary({ messages }: Transcript): MeasuredConversation["user"] {
  const simulated = messages.filter(({ source }) => source !== undefined);
  return {
    turns: simulated.length,
    scripted: simulated.filter(({ source }) => source === "script").length,
    rejected: Object.fromEntries(countBy(simulated.flatMap(({ rejected }) => rejected ?? []))),
  };
}

export function measureTranscript(
  transcript: Transcript,
  instruments: readonly Gauge[],
  { harness = HARNESS, onReply, onFault }: MeasureHooks = {},
): MeasuredConversation {
  const { id, language, languageInferred, simulated, messages } = transcript;
  const walk = contextWalks(transcript, harness);
  const running = new Map(
    instruments.map((one): [Gauge, Track] => [one, { series: { marks: [], notChecked: {} }, contexts: walk() }]),
  );
  const finders = new Map<number, ReturnType<typeof quoteFinder>>();
  const findings: Finding[] = [];
  const turns: number[] = [];
  const wordCounts: number[] = [];
  const spoken: string[] = [];

  const finderOf = (message: number): ReturnType<typeof quoteFinder> =>
    remembered(finders, message, () => quoteFinder(messages[message]?.content ?? ""));
  const findingOf = (detector: string, { index: message, text }: Reply, turn: number, evidence: Evidence): Finding => {
    const { kind = detector, rule = kind, reason, related, offsetMinutes } = evidence;
    const earlier = related && { message: related.message, quote: finderOf(related.message)(`${related.quote}`).quote };
    const placed = finderOf(message)(evidence.quote, laterOccurrences(text, evidence.quote, evidence.start));
    const where = { transcript: id, message, detector, ...placed };
    return { ...where, reason, kind, rule, language, turn, related: earlier, offsetMinutes };
  };

  const judgeNext = (instrument: Gauge, { series, contexts }: Track, turn: number): void => {
    const context = contexts.next().value as ReplyContext;
    const { detector, options, isRejected } = instrument;
    const { marks, notChecked } = series;
    try {
      const seen = observe(instrument, context, options);
      const standing = seen.status === "flagged" ? seen.evidence.filter((one) => !isRejected?.(context, one)) : [];
      marks.push(seen.status === "not-checked" ? null : standing.length > 0 ? 1 : 0);
      if (seen.status === "not-checked") notChecked[seen.reason] = (notChecked[seen.reason] ?? 0) + 1;
      if (seen.status === "flagged" && standing.length === 0) series.rejected = (series.rejected ?? 0) + 1;
      for (const evidence of standing) findings.push(findingOf(detector.id, context.reply, turn, evidence));
    } catch (error) {
      if (!(error instanceof DetectorFault) || !onFault) throw error;
      running.delete(instrument);
      onFault(detector.id, `${error.message} on message ${context.reply.index} of ${id}`);
    }
  };

  for (const context of walk()) {
    const followsReply = context.earlier.at(-1)?.role === "assistant" && context.reply.kind !== "outreach";
    const turn = (turns.at(-1) ?? 0) + (followsReply ? 0 : 1);
    turns.push(turn);
    const words = lowerWords(context.reply.text);
    wordCounts.push(words.length);
    for (const word of words) spoken.push(word);
    onReply?.(context);
  }
  for (let from = 0; from < turns.length; from += BATCH_REPLIES) {
    const batch = turns.slice(from, from + BATCH_REPLIES);
    finders.clear();
    for (const [instrument, track] of running)
      for (const turn of batch) if (running.has(instrument)) judgeNext(instrument, track, turn);
  }
  return {
    id,
    language,
    languageInferred,
    simulated,
    turns,
    words: wordCounts,
    variety: variety(spoken),
    series: Object.fromEntries([...running].map(([{ detector }, { series }]) => [detector.id, series])),
    findings: findings.sort((a, b) => a.message - b.message),
    user: userSummary(transcript),
  };
}
