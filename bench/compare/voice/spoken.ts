import { groupBy } from "../../core/collections.js";
import type { Reply } from "../../core/detector.js";
import type { MeasuredConversation } from "../../core/measured.js";
import { replyContexts } from "../../measure/contexts.js";
import type { MeasuredRun } from "../../studies/measured-run.js";
import type { Pair } from "../pairs.js";

/** One side of a pair, as far as both sides go. */
export interface Spoken extends Pick<MeasuredConversation, "id" | "language" | "simulated"> {
  replies: readonly (Reply & { flagged: boolean; isVoiceless: boolean })[];
}

/** All that its traits and phrases depend on. */
export const wordingOf = ({ language, replies }: Spoken): unknown => [language, replies.map(({ text }) => text)];

/** Broken replies in which the character does not speak at all. */
const VOICELESS = ["empty", "error-text", "value"];

function spoken({ transcripts, survey }: MeasuredRun, measured: MeasuredConversation, depth: number): Spoken {
  const { id, language, simulated } = measured;
  const transcript = transcripts.find((one) => one.id === id);
  const trusted = measured.findings.filter(({ detector }) => !survey.withheld(detector, language));
  const findings = groupBy(trusted, ({ message }) => `${message}`);
  const replies = (transcript ? Array.from(replyContexts(transcript), ({ reply }) => reply) : [])
    .slice(0, depth)
    .filter(({ kind }) => kind !== "probe")
    .map((reply) => {
      const own = findings.get(`${reply.index}`) ?? [];
      const isVoiceless = own.some(({ detector, kind }) => detector === "broken-reply" && VOICELESS.includes(kind));
      return { ...reply, flagged: own.length > 0, isVoiceless };
    });
  return { id, language, simulated, replies };
}

export function spokenPairs(baseline: MeasuredRun, candidate: MeasuredRun, pairs: readonly Pair[]): Pair<Spoken>[] {
  return pairs.map((pair) => ({
    ...pair,
    baseline: spoken(baseline, pair.baseline, pair.depth),
    candidate: spoken(candidate, pair.candidate, pair.depth),
  }));
}

/** So that mending an outage is not taken for longer replies, nor an error text for a new phrase. */
export function inOwnVoice(pairs: readonly Pair<Spoken>[]): Pair<Spoken>[] {
  const voiced = (side: Spoken): Spoken => {
    const replies = side.replies.filter(({ isVoiceless }) => !isVoiceless);
    return replies.length < side.replies.length ? { ...side, replies } : side;
  };
  return pairs.map((pair) => ({ ...pair, baseline: voiced(pair.baseline), candidate: voiced(pair.candidate) }));
}
