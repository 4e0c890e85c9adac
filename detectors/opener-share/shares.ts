import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { type Fold, foldHistory } from "../reading/fold.js";
import { type Edge, type End, edgesOf, type Setting } from "./families.js";
import type { Family, Language } from "./language.js";

export type Pool = "messages" | "outreach messages";

type Counts = Readonly<Partial<Record<`${End} ${Family}` | "sends", number>>>;

/** Totals since the start of the conversation. Those of a window are the difference of two. */
interface Totals extends Record<Pool, Counts> {
  /** The latest time so far. It never runs backwards, so a window can be found by bisection. */
  clock: number;
  answering: boolean;
}

export interface Window {
  edges: Record<End, Edge>;
  /** How many sends of the pool there are, the reply included. */
  sends(pool: Pool): number;
  count(pool: Pool, end: End, family: Family): number;
}

const DAY_MS = 86_400_000;
const EMPTY: Totals = { clock: -Infinity, answering: false, messages: {}, "outreach messages": {} };
// Keyed by the first message, since the families depend on the conversation's language and the user's name.
const FOLDS = new WeakMap<Utterance, { language: Language; userName?: string; fold: Fold<Totals> }>();
// A reply is read when it is judged, and again when it has become history.
const EDGES = new WeakMap<Utterance, Setting & { edges: Record<End, Edge> }>();

function edgesIn(utterance: Utterance, setting: Setting): Record<End, Edge> {
  const known = EDGES.get(utterance);
  const { language, userName, answering } = setting;
  if (known?.language === language && known.userName === userName && known.answering === answering) return known.edges;
  const edges = edgesOf(utterance.text, setting);
  EDGES.set(utterance, { language, userName, answering, edges });
  return edges;
}

function added(counts: Counts, edges: Record<End, Edge>): Counts {
  const next = { ...counts, sends: (counts.sends ?? 0) + 1 };
  for (const end of ["opener", "closer"] as const) {
    for (const family of edges[end].families) next[`${end} ${family}`] = (counts[`${end} ${family}`] ?? 0) + 1;
  }
  return next;
}

function after(totals: Totals, { role, text, time, kind }: Utterance, edges: () => Record<End, Edge>): Totals {
  const clock = Math.max(totals.clock, time?.epochMs ?? -Infinity);
  if (role === "user") return { ...totals, clock, answering: text.includes("?") };
  const found = edges();
  const outreach = totals["outreach messages"];
  return {
    clock,
    answering: false,
    messages: added(totals.messages, found),
    "outreach messages": kind === "outreach" ? added(outreach, found) : outreach,
  };
}

function foldFor({ earlier, reply, userName }: ReplyContext, language: Language): Fold<Totals> {
  const first = earlier[0] ?? reply;
  const known = FOLDS.get(first);
  if (known?.language === language && known.userName === userName) return known.fold;
  const fold = foldHistory(EMPTY, (totals, utterance) =>
    after(totals, utterance, () => edgesIn(utterance, { language, userName, answering: totals.answering })),
  );
  FOLDS.set(first, { language, userName, fold });
  return fold;
}

/** The character's sends of the last `days` days, or all of them if the reply has no time. */
export function windowOf(context: ReplyContext, language: Language, days: number): Window {
  const { earlier, reply, userName } = context;
  const totalsAt = foldFor(context, language);
  const before = totalsAt(earlier);
  const edges = edgesIn(reply, { language, userName, answering: before.answering });
  const to = after(before, reply, () => edges);
  const start = reply.time ? reply.time.epochMs - days * DAY_MS : -Infinity;
  let [outside, inside] = [0, earlier.length];
  while (outside < inside) {
    const middle = Math.ceil((outside + inside) / 2);
    if (totalsAt(earlier, middle).clock < start) outside = middle;
    else inside = middle - 1;
  }
  const from = totalsAt(earlier, outside);
  const within = (pool: Pool, key: keyof Counts): number => (to[pool][key] ?? 0) - (from[pool][key] ?? 0);
  return {
    edges,
    sends: (pool) => within(pool, "sends"),
    count: (pool, end, family) => within(pool, `${end} ${family}`),
  };
}
