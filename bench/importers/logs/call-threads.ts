import { groupBy, remembered } from "../../core/collections.js";
import { BenchError } from "../../core/errors.js";
import type { Located } from "../document.js";
import { type Call, callsIn } from "./calls.js";
import type { Entry, Log, LogOptions } from "./log.js";
import { instantOf } from "./order.js";
import { isoTimes } from "./times.js";

/** The messages up to and with a reply. Each call repeats the history, so its turns hang on those of earlier calls. */
interface Turn {
  entries: Entry[];
  call: Call;
  /** Made by its call, and not only repeated in the input. */
  isNew: boolean;
  parent?: Turn;
  children: Turn[];
  /** The turns of the longest line that starts here. */
  length: number;
}

const textOf = (entries: readonly Entry[], role: string): string =>
  entries.flatMap((entry) => (entry.role === role ? entry.text.trim() : [])).join("\n");
const isReply = ({ role }: Entry): boolean => role === "assistant";
const promptOf = ({ input }: Call): string => textOf(input, "system");
const groupOf = ({ session, trace }: Call): string | undefined => session ?? trace;

function cutAfterReplies(entries: readonly Entry[]): Entry[][] {
  const turns: Entry[][] = [[]];
  for (const entry of entries) {
    turns.at(-1)?.push(entry);
    if (isReply(entry)) turns.push([]);
  }
  return turns.filter((turn) => turn.length > 0);
}

/** The known turn that a repeated one is. A stock reply may stand in several, so its neighbours decide. */
function knownTurn(candidates: readonly Turn[], repeated: Entry[], before: Entry[] | undefined): Turn | undefined {
  const fitting = candidates.filter(
    ({ parent }) => !parent || !before || textOf(parent.entries, "assistant") === textOf(before, "assistant"),
  );
  // The question may differ, where retrieved text is added to the newest one only.
  const asked = fitting.filter(({ entries }) => textOf(entries, "user") === textOf(repeated, "user"));
  const likely = asked.length > 0 ? asked : fitting;
  return likely.findLast(({ children }) => children.length === 0) ?? likely.at(-1);
}

function turnsOf(calls: readonly Call[]): Turn[] {
  const turns: Turn[] = [];
  const byReply = new Map<string, Turn[]>();
  const byResponse = new Map<string | undefined, Turn>();
  const byPrompt = new Map<string, Turn>();
  const repeating = new Set(calls.filter(({ input }) => input.some(isReply)).map(groupOf));
  for (const call of calls) {
    const history = cutAfterReplies(call.input);
    let parent: Turn | undefined;
    const known = history.findLastIndex((turn, index) => {
      parent = knownTurn(byReply.get(textOf(turn, "assistant")) ?? [], turn, history[index - 1]);
      return parent;
    });
    // Where the server or the app keeps the history, the calls with one prompt follow each other.
    const line = JSON.stringify([groupOf(call), promptOf(call)]);
    const last = groupOf(call) && !repeating.has(groupOf(call)) ? byPrompt.get(line) : undefined;
    const isRetry = last && !last.entries.some(isReply) && textOf(last.entries, "user") === textOf(call.input, "user");
    parent ??= (call.previous ? byResponse.get(call.previous) : undefined) ?? (isRetry ? last.parent : last);

    const fresh = history.slice(known + 1).flat();
    const output = call.output.map((entry) => ({ ...entry, time: call.end }));
    const made = new Set<Entry>(output);
    for (const entries of cutAfterReplies([...fresh.filter(({ role }) => !parent || role !== "system"), ...output])) {
      const turn: Turn = {
        entries,
        call,
        isNew: entries.some((one) => made.has(one)),
        parent,
        children: [],
        length: 1,
      };
      parent?.children.push(turn);
      turns.push(turn);
      const reply = textOf(entries, "assistant");
      if (reply) remembered(byReply, reply, () => []).push(turn);
      parent = turn;
    }
    if (parent)
      for (const [map, key] of [
        [byResponse, call.id],
        [byPrompt, line],
      ] as const)
        if (key) map.set(key, parent);
  }
  return turns;
}

/** Without the replies that were generated again, and the steps on the way to a reply. */
function standing(siblings: readonly Turn[]): Turn[] {
  const alike = groupBy(siblings, ({ entries }) => textOf(entries, "user"));
  return siblings.filter((turn) => {
    const rivals = alike.get(textOf(turn.entries, "user")) ?? [];
    const position = rivals.indexOf(turn);
    const replaces = (rival: Turn, index: number): boolean => {
      if (rival === turn || (index < position && rival.children.length === 0)) return false;
      // Strangers open with the same words too.
      const isSameChat = turn.parent?.isNew || (groupOf(turn.call) && groupOf(turn.call) === groupOf(rival.call));
      return Boolean(isSameChat) && (!turn.entries.some(isReply) || promptOf(turn.call) === promptOf(rival.call));
    };
    return turn.children.length > 0 || !rivals.some(replaces);
  });
}

/** The longest line is the conversation. A call that leaves it, such as one for a title, gives a log of its own. */
function linesOf(turns: readonly Turn[]): Turn[][] {
  for (const { parent, length } of turns.toReversed()) if (parent) parent.length = Math.max(parent.length, length + 1);
  const starts = [
    ...groupBy(
      turns.filter(({ parent }) => !parent),
      ({ call }) => groupOf(call) ?? "",
    ).values(),
  ].flatMap(standing);
  const lines: Turn[][] = [];
  for (const start of starts) {
    const line: Turn[] = [];
    for (let turn: Turn | undefined = start; turn; ) {
      line.push(turn);
      const { call }: Turn = turn;
      const rank = (next: Turn): number => next.length + (promptOf(next.call) === promptOf(call) ? 0.5 : 0);
      const [next, ...others]: Turn[] = standing(turn.children)
        .reverse()
        .sort((a, b) => rank(b) - rank(a));
      starts.push(...others);
      turn = next;
    }
    lines.push(line);
  }
  return lines;
}

/** The conversations in traces. Only what a call wrote has a time. */
export function traceLogs(record: Located, { dateOrder }: LogOptions): Log[] {
  const calls = callsIn(record);
  if (calls.length === 0) {
    const remedy = "Export it with inputs and outputs, and check that your tracing records the content of messages.";
    throw new BenchError("no call to a model in this trace has its messages", remedy, record.placeOf([]));
  }
  const starts = isoTimes(
    calls.map(({ start, place }) => ({ time: start, place })),
    dateOrder,
  );
  const timed = calls.map((call, index) => ({ call, at: starts[index] ? instantOf(starts[index]) : 0 }));
  const inOrder = starts.includes(undefined) ? calls : timed.sort((a, b) => a.at - b.at).map(({ call }) => call);
  return [...groupBy(inOrder, ({ session }) => session ?? "")].flatMap(([session, group]) =>
    linesOf(turnsOf(group)).map((line, index) => ({
      id: session ? `${session}${index > 0 ? `-${index + 1}` : ""}` : undefined,
      entries: line.flatMap(({ entries }) => entries),
      place: () => line[0]?.call.place() ?? record.placeOf([]),
    })),
  );
}
