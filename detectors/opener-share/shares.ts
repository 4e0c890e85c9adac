import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { DAY_MS } from "../../bench/core/moment.js";
import { foldContext } from "../reading/fold.js";
import { read } from "../reading/read.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { type Edge, edgeOf, type Prompt } from "./families.js";
import type { End, Family } from "./language.js";

export type Pool = "messages" | "outreach messages";

type Counts = Readonly<Partial<Record<`${End} ${Family}` | "sends", number>>>;

/** Totals since the start of the conversation. Those of a window are the difference of two. */
interface Totals extends Record<Pool, Counts> {
  /** The latest time so far. It never runs backwards, so a window can be found by bisection. */
  clock: number;
  prompt: Prompt;
  /** Of the latest reply. */
  edges?: Record<End, Edge>;
}

export interface Window {
  edges: Totals["edges"];
  /** The pool's sends, or those with a family at one end. The reply is included. */
  count(pool: Pool, key: keyof Counts): number;
}

export const ENDS: readonly End[] = ["opener", "closer"];
const EMPTY: Totals = { clock: -Infinity, prompt: { asks: false, acts: false }, messages: {}, "outreach messages": {} };

function after(totals: Totals, message: Utterance, context: ReplyContext): Totals {
  const clock = Math.max(totals.clock, message.time?.epochMs ?? -Infinity);
  const reading = read(context, message);
  const { prompt, messages, "outreach messages": outreach } = totals;
  if (message.role === "user")
    return {
      ...totals,
      clock,
      prompt: { asks: message.text.includes("?"), acts: reading.own[0] !== reading.speech[0] },
    };
  const edge = (end: End): Edge => edgeOf(reading, end, context.language === "de" ? de : en, prompt);
  const edges = { opener: edge("opener"), closer: edge("closer") };
  const keys = ["sends" as const, ...ENDS.flatMap((end) => edges[end].families.map((one) => `${end} ${one}` as const))];
  const added = (counts: Counts): Counts => ({
    ...counts,
    ...Object.fromEntries(keys.map((key) => [key, (counts[key] ?? 0) + 1])),
  });
  return {
    clock,
    prompt: { ...prompt, asks: false },
    edges,
    messages: added(messages),
    "outreach messages": message.kind === "outreach" ? added(outreach) : outreach,
  };
}

const totalsAt = foldContext(EMPTY, after);

/** The character's sends of the last `days` days, or all of them if the reply has no time. */
export function windowOf(context: ReplyContext, days: number): Window {
  const { earlier, reply } = context;
  const to = after(totalsAt(context), reply, context);
  const start = reply.time ? reply.time.epochMs - days * DAY_MS : -Infinity;
  let [outside, inside] = [0, earlier.length];
  while (outside < inside) {
    const middle = Math.ceil((outside + inside) / 2);
    if (totalsAt(context, middle).clock < start) outside = middle;
    else inside = middle - 1;
  }
  const from = totalsAt(context, outside);
  return { edges: to.edges, count: (pool, key) => (to[pool][key] ?? 0) - (from[pool][key] ?? 0) };
}
