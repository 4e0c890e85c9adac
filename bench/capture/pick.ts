import type { LoggedReply } from "../core/capture.js";
import { groupBy, unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import type { Finding } from "../core/measured.js";
import { abridged, plural } from "../core/text.js";
import type { Transcript } from "../core/transcript.js";

export interface ReplyChoice {
  /** A detector or rule that flagged the reply, or the number of a finding, from 1. */
  flag?: string | number;
  /** The reply's index, from 0, as in a finding. */
  message?: number;
  transcript?: string;
}

export function repliesIn(transcript: Transcript, findings: readonly Finding[]): LoggedReply[] {
  const byMessage = groupBy(findings, ({ message }) => `${message}`);
  return transcript.messages.flatMap(({ role }, message) =>
    role === "assistant" ? { transcript, message, findings: byMessage.get(`${message}`) ?? [] } : [],
  );
}

export const flaggersOf = ({ findings }: LoggedReply): string[] => unique(findings.map(({ detector }) => detector));

function atIndex(replies: readonly LoggedReply[], index: number): LoggedReply[] {
  const found = replies.filter(({ message }) => message === index);
  if (found.length > 0) return found;
  const indices = unique(replies.map(({ message }) => message));
  const nearest = indices.sort((a, b) => Math.abs(a - index) - Math.abs(b - index)).slice(0, 2);
  throw new BenchError(
    `message ${index} is no reply of the character`,
    `Messages count from 0, and the nearest reply is ${nearest.join(" or ")}.`,
  );
}

function withFlag(replies: readonly LoggedReply[], flag: string | number): LoggedReply[] {
  if (typeof flag === "number") {
    const byFinding = replies.flatMap((reply) => reply.findings.map(() => reply));
    const reply = byFinding[flag - 1];
    if (reply) return [reply];
    const cause = `there is no finding ${flag} among ${plural(byFinding.length, "finding")}`;
    throw new BenchError(cause, "Findings count from 1. Leave --flag out to see them.");
  }
  const found = replies.filter((reply) => flaggersOf(reply).includes(flag));
  if (found.length > 0) return found;
  const others = unique(replies.flatMap(flaggersOf));
  const instead = others.length > 0 ? `Use one that did (${abridged(others, 8)}), or pick` : "Pick";
  throw new BenchError(`${flag} flags no reply here`, `${instead} one with --message N --expect ${flag}.`);
}

/** The replies that the choice can mean. Without one, those are the flagged replies. */
export function candidatesFor(replies: readonly LoggedReply[], { flag, message }: ReplyChoice): LoggedReply[] {
  if (flag === undefined && message === undefined) return replies.filter(({ findings }) => findings.length > 0);
  const flagged = flag === undefined ? replies : withFlag(replies, flag);
  if (message === undefined) return [...flagged];
  const found = atIndex(replies, message).filter((reply) => flag === undefined || flagged.includes(reply));
  if (found.length > 0) return found;
  throw new BenchError(`--flag ${flag} and --message ${message} name different replies`, "Give only one of them.");
}
