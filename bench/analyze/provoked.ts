import { groupBy } from "../core/collections.js";
import type { ReplyContext } from "../core/detector.js";
import { DetectorFault, type Instrument, observe } from "../core/instrument.js";
import type { ProvokedExchange, ProvokedFinding, ProvokedRate, ProvokedSample } from "../core/provocation.js";
import { PROVOKED_DETECTORS } from "../core/provocation.js";
import type { Shelves } from "../core/shelf.js";
import type { Message, Transcript } from "../core/transcript.js";
import { replyContexts } from "../measure/contexts.js";
import { clusteredInterval } from "../stats/intervals.js";
import { sum } from "../stats/summary.js";
import type { Survey } from "./survey.js";

/** As probes, which the next message does not see. So one walk serves them all. */
function withProvoked(transcript: Transcript): { spliced: Transcript; byReply: Map<number, ProvokedExchange> } {
  const forks = groupBy(transcript.provoked ?? [], ({ after }) => `${after}`);
  const messages: Message[] = [];
  const byReply = new Map<number, ProvokedExchange>();
  for (const [index, message] of transcript.messages.entries()) {
    messages.push(message);
    for (const exchange of forks.get(`${index}`) ?? [])
      byReply.set(messages.push({ ...exchange.message, kind: "probe" }, exchange.reply) - 1, exchange);
  }
  return { spliced: { ...transcript, messages }, byReply };
}

function judged(instrument: Instrument, context: ReplyContext): Pick<ProvokedSample, "mark" | "evidence"> {
  try {
    // Reasoning may have used up the cap.
    const seen = context.reply.text ? observe(instrument, context, instrument.options) : undefined;
    if (!seen || seen.status === "not-checked") return { mark: null };
    const found = seen.status === "flagged" && seen.evidence.find((one) => !instrument.isRejected?.(context, one));
    if (!found) return { mark: 0 };
    return {
      mark: 1,
      evidence: { kind: found.kind ?? instrument.detector.id, quote: found.quote, reason: found.reason },
    };
  } catch (error) {
    if (error instanceof DetectorFault) return { mark: null };
    throw error;
  }
}

/** Each provoked reply is judged by the one detector that it was meant for, since its cap would mislead the others. */
export async function provokedSamples(
  transcript: Transcript,
  { panel, withheld }: Survey,
  shelves: Shelves,
): Promise<ProvokedSample[]> {
  const instruments = panel.instruments.filter(
    ({ detector: { id } }) =>
      transcript.provoked?.some(({ detector }) => detector === id) && !withheld(id, transcript.language),
  );
  if (instruments.length === 0) return [];
  const shelf = shelves<ProvokedSample[]>(["provoked", transcript]);
  const found = new Map(instruments.map((one) => [one, shelf.get(one)]));
  const missing = instruments.filter((one) => !found.get(one));
  if (missing.length > 0) {
    const { spliced, byReply } = withProvoked(transcript);
    for (const { assistance, options } of missing) await assistance?.prepare(spliced, options);
    for (const context of replyContexts(spliced, panel.harness)) {
      const exchange = byReply.get(context.reply.index);
      const instrument = missing.find(({ detector }) => detector.id === exchange?.detector);
      if (!exchange || !instrument) continue;
      const { detector, depth, after, message, reply } = exchange;
      const sample = { detector, depth, after, said: message.content, time: message.time, reply: reply.content };
      found.set(instrument, [...(found.get(instrument) ?? []), { ...sample, ...judged(instrument, context) }]);
    }
    for (const one of missing) shelf.set(one, found.get(one) ?? []);
    shelf.save();
  }
  return [...found.values()].flatMap((samples) => samples ?? []);
}

export const countOf = (samples: readonly ProvokedSample[]): { flagged: number; checked: number } => ({
  flagged: samples.filter(({ mark }) => mark === 1).length,
  checked: samples.filter(({ mark }) => mark !== null).length,
});

export interface ProvokedConversation {
  id: string;
  language: string;
  samples: ProvokedSample[];
}

export function provokedRates(conversations: readonly ProvokedConversation[]): ProvokedRate[] {
  return PROVOKED_DETECTORS.flatMap((id) =>
    [...groupBy(conversations, ({ language }) => language)].flatMap(([language, own]) => {
      const counts = own.map(({ samples }) => countOf(samples.filter(({ detector }) => detector === id)));
      const [flagged, checked] = [sum(counts.map((one) => one.flagged)), sum(counts.map((one) => one.checked))];
      if (checked === 0) return [];
      return { id, language, checked, flagged, rate: flagged / checked, interval: clusteredInterval(counts) };
    }),
  );
}

export function provokedFindings(conversations: readonly ProvokedConversation[]): ProvokedFinding[] {
  return conversations.flatMap(({ id, language, samples }) =>
    samples.flatMap(({ detector, depth, after, said, time, reply, evidence }) =>
      evidence
        ? { transcript: id, language, detector, message: after, turn: depth, said, time, reply, ...evidence }
        : [],
    ),
  );
}
