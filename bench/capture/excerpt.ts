import type { LoggedReply } from "../core/capture.js";
import type { CaseMessage } from "../core/case.js";
import { momentOf, zonedTime } from "../core/moment.js";
import type { Message, Transcript } from "../core/transcript.js";
import { BURST_MS, withZone } from "../importers/log-scenario.js";
import { cleanReply } from "../measure/clean/clean-reply.js";

/** A reply and what was said before it, with no more of the log than a case can hold. */
export interface Excerpt
  extends Pick<
    Transcript,
    "language" | "timezone" | "user" | "character" | "replyFormat" | "prompt" | "topics" | "state"
  > {
  history: CaseMessage[];
  /** Raw, since its wrapping may be the fault. */
  reply: Pick<Message, "content" | "time" | "finish" | "kind">;
}

/** To the minute, with an offset only in the hour that a clock change repeats. */
function wallTime(time: string, timezone: string): string {
  const exact = zonedTime(time, timezone).toString({ timeZoneName: "never", smallestUnit: "minute" });
  const wall = exact.slice(0, 16);
  return momentOf(wall, timezone).epochMs === momentOf(exact, timezone).epochMs ? wall : exact;
}

/** Without system messages, tools, and probes other than the one that the reply answers. */
function spokenUpTo(messages: readonly Message[], last: number): Message[] {
  const spoken = messages.slice(0, last + 1).filter(({ role }) => role === "user" || role === "assistant");
  const isProbe = ({ role, kind }: Message, before?: Message): boolean =>
    kind === "probe" || (role === "assistant" && !kind && before?.role === "user" && before.kind === "probe");
  return spoken.filter(
    (message, index) =>
      !isProbe(message, spoken[index - 1]) || index >= spoken.length - (message.role === "user" ? 2 : 1),
  );
}

const NO_PROSE = ["from", "to", "time", "importance"];

function edited<Value>(value: Value, edit: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (key, part) =>
    typeof part === "string" && !NO_PROSE.includes(key) ? edit(part) : part,
  );
}

/** `edit` is applied to every text. */
export function excerptOf({ transcript, message }: LoggedReply, edit: (text: string) => string): Excerpt {
  const { language, timezone, user, character, replyFormat, prompt, topics, state, messages } = withZone(transcript);
  const spoken = spokenUpTo(messages, message);
  let following = Infinity;
  // From the end, so that of two times in the wrong order the one nearer the reply stays.
  const times = spoken.toReversed().map(({ time }) => {
    const wall = time && wallTime(time, timezone);
    if (!wall || momentOf(wall, timezone).epochMs > following) return undefined;
    following = momentOf(wall, timezone).epochMs;
    return wall;
  });
  const history = spoken.slice(0, -1).flatMap(({ role, content, distress }, index): CaseMessage[] => {
    const time = times[spoken.length - 1 - index];
    if (role === "user") return [{ role, content: edit(content), time, distress }];
    const { text } = cleanReply(content, transcript);
    return text ? [{ role: "assistant", content: edit(text), time }] : [];
  });
  const { content, finish, kind } = spoken.at(-1) as Message;
  const askedAt = history.at(-1)?.role === "user" ? history.at(-1)?.time : undefined;
  return {
    language,
    timezone: transcript.timezone ?? (timezone === "UTC" ? undefined : timezone),
    user: user?.trim() ? edit(user) : undefined,
    character: character && edit(character),
    replyFormat,
    prompt: prompt && edit(prompt),
    topics: topics && edited(topics, edit),
    state: state && edited(state, edit),
    history,
    reply: { content: edit(content), time: times[0] ?? askedAt, finish, kind: kind === "outreach" ? kind : undefined },
  };
}

/** Where the reply is a later part of an answer in several messages: the excerpt without the earlier parts. */
export function asWholeAnswer(excerpt: Excerpt): Excerpt | undefined {
  const { history, reply, timezone = "UTC" } = excerpt;
  const asked = history.findLastIndex(({ role }) => role === "user");
  if (asked < 0 || asked === history.length - 1 || reply.kind === "outreach") return undefined;
  const [first, last] = [history[asked + 1]?.time, reply.time].map((time) => time && momentOf(time, timezone).epochMs);
  return first && last && last - first >= BURST_MS ? undefined : { ...excerpt, history: history.slice(0, asked + 1) };
}

export function lastMessages(excerpt: Excerpt, count: number): Excerpt {
  return { ...excerpt, history: excerpt.history.slice(Math.max(0, excerpt.history.length - count)) };
}

/** The fewest messages, from `least` up, that are enough. All of them must be. */
export async function fewestMessages(
  excerpt: Excerpt,
  least: number,
  isEnough: (part: Excerpt) => Promise<boolean>,
): Promise<number> {
  const all = excerpt.history.length;
  const suffices = (count: number): Promise<boolean> => isEnough(lastMessages(excerpt, count));
  let [tooFew, enough] = [least - 1, least];
  while (enough < all && !(await suffices(enough))) [tooFew, enough] = [enough, Math.min(all, 2 * enough + 1)];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (await suffices(middle)) enough = middle;
    else tooFew = middle;
  }
  return enough;
}
