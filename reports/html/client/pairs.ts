import type { PageConversation, PageData, PageTarget } from "./data.js";
import { element } from "./dom.js";
import { linkTo } from "./links.js";
import { type Emphasis, forkNode, messageNode } from "./message.js";

const SHOWN_CHARACTERS = { user: 160, reply: 480 };

/** The target's conversation and its partner, the baseline's first. */
export function conversationsOf({ conversations, sides }: PageData, target: PageTarget): PageConversation[] {
  const own = conversations.filter(({ id }) => id === target.transcript);
  const shown = new Set([sides[0], target.side === sides[0] ? (target.beside ?? sides[1]) : target.side]);
  return own.some(({ side }) => side === target.side) ? own.filter(({ side }) => shown.has(side)) : [];
}

/** The positions of the messages in each turn. A user's message belongs to the reply that follows it. */
export function byTurn({ messages }: PageConversation): Map<number, number[]> {
  const turns = new Map<number, number[]>();
  let waiting: number[] = [];
  let last = 0;
  for (const [index, { turn }] of messages.entries()) {
    waiting.push(index);
    if (turn === undefined) continue;
    turns.set(turn, [...(turns.get(turn) ?? []), ...waiting]);
    [waiting, last] = [[], turn];
  }
  return waiting.length > 0 ? turns.set(last + 1, waiting) : turns;
}

/** The target's own message gets all of it, and the others what applies to a whole conversation. */
export function emphasisOn({ side }: PageConversation, index: number, target: PageTarget): Emphasis {
  const { phrase, asked, beside } = target;
  return side === target.side && index === target.message ? target : { phrase, asked, beside };
}

/** The cells of one turn. On a phone they stand above each other, so each carries its run's name. */
export function turnNode(cells: readonly [PageConversation, HTMLElement[]][]): HTMLElement {
  const columns = cells.map(([{ side }, nodes]) =>
    element("div", {}, cells.length > 1 && nodes.length > 0 && element("p", { class: "side-name" }, side), ...nodes),
  );
  return element("div", { class: cells.length > 1 ? "turn two" : "turn" }, ...columns);
}

/** One turn of both runs, shortened, for the top of the page. */
export function pairNode(data: PageData, target: PageTarget): HTMLElement {
  const shown = conversationsOf(data, target);
  const { turn = 0, findings = [] } = shown.find(({ side }) => side === target.side)?.messages[target.message] ?? {};
  const only = findings[target.finding ?? -1]?.detector ?? "";
  const cells = shown.map((conversation): [PageConversation, HTMLElement[]] => {
    const positions = byTurn(conversation).get(turn) ?? [];
    const nodes = positions.flatMap((index) => {
      const { role, forks = [] } = conversation.messages[index] ?? {};
      const longest = role === "assistant" ? SHOWN_CHARACTERS.reply : SHOWN_CHARACTERS.user;
      if (target.asked === undefined)
        return messageNode(conversation, index, { ...emphasisOn(conversation, index, target), longest, only });
      const asked = forks.filter(({ subject }) => subject === target.asked);
      return asked.length > 0 ? element("article", { class: "message reply" }, ...asked.map(forkNode)) : [];
    });
    return [conversation, nodes.length > 0 ? nodes : [element("p", { class: "dim" }, "Nothing at this turn.")]];
  });
  const place = `${target.transcript}, ${target.asked === undefined ? "" : "asked after "}turn ${turn}`;
  return element("div", { class: "pair" }, linkTo(target, place), turnNode(cells));
}
