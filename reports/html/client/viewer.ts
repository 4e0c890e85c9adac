import type { PageConversation, PageData, PageFinding, PageMessage, PageTarget } from "./data.js";
import { byId, element } from "./dom.js";

function highlighted(text: string, quotes: readonly { quote: string; start?: number }[]): (Node | string)[] {
  const spans = quotes
    .map(({ quote, start = text.indexOf(quote) }) => ({ start, length: quote.length }))
    .filter(({ start, length }) => start >= 0 && length > 0);
  const nodes: (Node | string)[] = [];
  let shown = 0;
  for (const { start, length } of spans.sort((a, b) => a.start - b.start)) {
    const from = Math.max(start, shown);
    if (start + length <= from) continue;
    nodes.push(text.slice(shown, from), element("mark", {}, text.slice(from, start + length)));
    shown = start + length;
  }
  return [...nodes, text.slice(shown)];
}

function goToMessage(index: number): void {
  document.querySelector(".message.current")?.classList.remove("current");
  const node = byId(`message-${index}`);
  node?.classList.add("current");
  node?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "center" });
}

function findingNode(
  { detector, reason, related }: PageFinding,
  conversation: PageConversation,
  index: number,
): HTMLElement {
  const link = related && element("button", { class: "link" }, "Show the earlier sentence");
  link?.addEventListener("click", () => {
    const earlier = conversation.messages[related?.message ?? -1];
    if (!related || !earlier) return;
    const back = element("button", { class: "link" }, "Back to the finding");
    back.addEventListener("click", () => goToMessage(index));
    const node = messageNode(earlier, related.message, conversation, related.quote);
    node.append(back);
    byId(`message-${related.message}`).replaceWith(node);
    goToMessage(related.message);
  });
  return element("p", { class: "finding" }, element("strong", {}, detector), ` ${reason} `, link);
}

function messageNode(
  message: PageMessage,
  index: number,
  conversation: PageConversation,
  alsoMarked: string = "",
): HTMLElement {
  const { role, text, cleaned, clock, note, turn, findings = [] } = message;
  const speaker = role === "assistant" ? conversation.character : role === "user" ? conversation.user : role;
  const meta = [turn && `turn ${turn}`, clock, note].filter(Boolean).join(" · ");
  return element(
    "article",
    { id: `message-${index}`, class: `message ${role === "assistant" ? "reply" : "asked"}`, tabindex: "-1" },
    element("header", {}, element("strong", {}, speaker), ` ${meta}`),
    element(
      "p",
      { class: "said", lang: conversation.language },
      ...highlighted(text, alsoMarked ? [{ quote: alsoMarked }] : findings),
    ),
    cleaned !== undefined && element("p", { class: "said dim" }, `Judged as: ${cleaned || "(empty)"}`),
    ...findings.map((finding) => findingNode(finding, conversation, index)),
  );
}

/** Shows the conversation at that message. Closing the dialog returns the focus to where it was. */
export function openTarget(data: PageData, { side = "candidate", transcript, message }: PageTarget): void {
  const conversation = data.conversations.find(
    (one) => one.id === transcript && (one.side === side || one.side === ""),
  );
  if (!conversation) return;
  byId("viewer-title").textContent = [conversation.side, conversation.id].filter(Boolean).join(": ");
  byId("viewer-messages").replaceChildren(
    ...conversation.messages.map((one, index) => messageNode(one, index, conversation)),
    ...(conversation.ending ? [element("p", { class: "warn" }, conversation.ending)] : []),
  );
  byId<HTMLDialogElement>("viewer").showModal();
  goToMessage(message);
}
