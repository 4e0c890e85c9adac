import type { PageConversation, PageData, PageTarget } from "./data.js";
import { byId, element } from "./dom.js";
import { messageNode } from "./message.js";
import { byTurn, conversationsOf, emphasisOn, turnNode } from "./pairs.js";

/** Shows the target's conversation beside its partner, or closes the dialog, which returns the focus to where it was. */
export function showConversations(data: PageData, target: PageTarget | undefined): void {
  const dialog = byId<HTMLDialogElement>("viewer");
  const shown = target ? conversationsOf(data, target) : [];
  if (!target || shown.length === 0) {
    dialog.close();
    return;
  }
  const turns = shown.map(byTurn);
  const numbers = [...new Set(turns.flatMap((own) => [...own.keys()]))].sort((a, b) => a - b);
  const nodeOf = (conversation: PageConversation, index: number): HTMLElement => {
    const node = messageNode(conversation, index, emphasisOn(conversation, index, target));
    node.classList.toggle("current", conversation.side === target.side && index === target.message);
    return node;
  };
  const messages = byId("viewer-messages");
  messages.replaceChildren();
  for (const turn of numbers)
    messages.append(
      turnNode(shown.map((one, column) => [one, (turns[column]?.get(turn) ?? []).map((index) => nodeOf(one, index))])),
    );
  messages.append(turnNode(shown.map((one) => [one, one.ending ? [element("p", { class: "warn" }, one.ending)] : []])));
  byId("viewer-title").textContent = target.transcript;
  byId("viewer-sides").replaceChildren(
    ...(shown.length > 1 ? shown.map(({ side }) => element("strong", {}, side)) : []),
  );
  dialog.classList.toggle("wide", shown.length > 1);
  if (!dialog.open) dialog.showModal();
  const current = messages.querySelector<HTMLElement>(".current");
  current?.focus({ preventScroll: true });
  (current?.querySelector("details[open], .telling") ?? current)?.scrollIntoView({ block: "center" });
}
