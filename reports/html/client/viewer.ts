import type { PageConversation, PageData, PageTarget } from "./data.js";
import { byId, element } from "./dom.js";
import { linkTo } from "./links.js";
import { messageNode } from "./message.js";
import { byTurn, conversationsOf, emphasisOn, turnNode } from "./pairs.js";

/** On each side of the target, so that a step in a chat of years is as quick as any. */
const TURNS_AROUND = 100;

function turnNodes(shown: readonly PageConversation[], target: PageTarget): HTMLElement[] {
  const turns = shown.map(byTurn);
  const own = turns[shown.findIndex(({ side }) => side === target.side)] ?? new Map<number, number[]>();
  const [centre = 0] = [...own].find(([, positions]) => positions.includes(target.message)) ?? [];
  const numbers = [...new Set(turns.flatMap((one) => [...one.keys()]))].filter(
    (turn) => Math.abs(turn - centre) <= TURNS_AROUND,
  );
  const nodeOf = (conversation: PageConversation, index: number): HTMLElement => {
    const node = messageNode(conversation, index, emphasisOn(conversation, index, target));
    node.classList.toggle("current", conversation.side === target.side && index === target.message);
    return node;
  };
  const onwards = (step: number, words: string): HTMLElement[] => {
    const message = own.get(centre + step * (TURNS_AROUND + 1))?.at(-1);
    const { side, beside, transcript, phrase } = target;
    return message === undefined
      ? []
      : [element("p", { class: "turn" }, linkTo({ side, beside, transcript, phrase, message }, words))];
  };
  const later = onwards(1, "Later turns");
  return [
    ...onwards(-1, "Earlier turns"),
    ...numbers
      .sort((a, b) => a - b)
      .map((turn) =>
        turnNode(
          shown.map((one, column) => [one, (turns[column]?.get(turn) ?? []).map((index) => nodeOf(one, index))]),
        ),
      ),
    ...(later.length > 0
      ? later
      : [turnNode(shown.map((one) => [one, one.ending ? [element("p", { class: "warn" }, one.ending)] : []]))]),
  ];
}

/** What stands beside the title: the other candidates to switch to, or that the conversation has no partner. */
function alternatives(
  { conversations, sides }: PageData,
  shown: readonly PageConversation[],
  target: PageTarget,
): (Node | string)[] {
  if (sides.length > 1 && shown.length === 1) return [`${target.side} alone: the other run lacks this conversation`];
  const { transcript, message, phrase, asked } = target;
  const others = conversations.filter((one) => one.id === transcript && !shown.includes(one));
  return others.flatMap(({ side }) => [
    linkTo(
      target.side === sides[0] ? { ...target, beside: side } : { side, transcript, message, phrase, asked },
      `show ${side}`,
    ),
    " ",
  ]);
}

/** Shows the target's conversation beside its partner, or closes the dialog, which returns the focus to where it was. */
export function showConversations(data: PageData, target: PageTarget | undefined): void {
  const dialog = byId<HTMLDialogElement>("viewer");
  const shown = target ? conversationsOf(data, target) : [];
  if (!target || shown.length === 0) {
    dialog.close();
    return;
  }
  const isStepping = document.activeElement?.matches("#viewer .steps button:enabled") && dialog.open;
  byId("viewer-messages").replaceChildren(...turnNodes(shown, target));
  byId("viewer-title").textContent = target.transcript;
  byId("viewer-others").replaceChildren(...alternatives(data, shown, target));
  byId("viewer-sides").replaceChildren(
    ...(shown.length > 1 ? shown.map(({ side }) => element("strong", {}, side)) : []),
  );
  dialog.classList.toggle("wide", shown.length > 1);
  if (!dialog.open) dialog.showModal();
  const current = dialog.querySelector<HTMLElement>(".current");
  if (!isStepping) current?.focus({ preventScroll: true });
  (current?.querySelector("details[open], .telling") ?? current)?.scrollIntoView({ block: "center" });
}
