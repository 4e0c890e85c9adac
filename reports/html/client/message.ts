import type { PageConversation, PageFinding, PageFork, PageMessage, PageTarget } from "./data.js";
import { element } from "./dom.js";
import { linkTo } from "./links.js";

interface Span {
  start: number;
  end: number;
  /** The reader came for this one. */
  isTelling?: boolean;
}

/** What to mark in one message, and how much of it to show. */
export interface Emphasis extends Partial<PageTarget> {
  longest?: number;
  /** Leaves out the findings of all other detectors. */
  only?: string;
}

function phraseSpans(text: string, phrase: string): Span[] {
  const words = phrase.split(" ").map((word) => word.replace(/[^\p{L}\p{N}]/gu, "."));
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${words.join("[^\\p{L}\\p{N}]+")}(?![\\p{L}\\p{N}])`, "giu");
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
    start: index,
    end: index + found.length,
    isTelling: true,
  }));
}

function findingsShown({ findings = [] }: PageMessage, { only }: Emphasis): PageFinding[] {
  return findings.filter(({ detector }) => only === undefined || detector === only);
}

function spansIn(message: PageMessage, emphasis: Emphasis): Span[] {
  const { role, text, findings = [] } = message;
  const { finding = -1, start, end, phrase } = emphasis;
  return [
    ...findingsShown(message, emphasis).map((one) => ({
      start: one.start,
      end: one.start + one.quote.length,
      isTelling: one === findings[finding],
    })),
    ...(start !== undefined && end !== undefined ? [{ start, end, isTelling: true }] : []),
    ...(phrase && role === "assistant" ? phraseSpans(text, phrase) : []),
  ];
}

function marked(text: string, spans: readonly Span[], longest: number = Infinity): (Node | string)[] {
  const anchor = (spans.find(({ isTelling }) => isTelling) ?? spans[0])?.start ?? 0;
  const from =
    text.length > longest ? text.lastIndexOf(" ", Math.min(anchor - longest / 3, text.length - longest)) + 1 : 0;
  const to = Math.min(text.length, from + longest);
  const inner = spans.flatMap(({ start, end }) => [start, end]).filter((edge) => edge > from && edge < to);
  const edges = [...new Set([from, ...inner, to])].sort((a, b) => a - b);
  const pieces = edges.slice(1).map((end, index) => {
    const start = edges[index] ?? 0;
    const covering = spans.filter((span) => span.start <= start && span.end >= end);
    const attributes: Record<string, string> = covering.some(({ isTelling }) => isTelling) ? { class: "telling" } : {};
    return covering.length > 0 ? element("mark", attributes, text.slice(start, end)) : text.slice(start, end);
  });
  return [from > 0 ? "… " : "", ...pieces, to < text.length ? "…" : ""];
}

function findingNode(
  { detector, rule, reason, related }: PageFinding,
  { side, id, messages }: PageConversation,
  beside?: string,
): HTMLElement {
  const start = related ? (messages[related.message]?.text.lastIndexOf(related.quote) ?? -1) : -1;
  const earlier = related && {
    side,
    beside,
    transcript: id,
    message: related.message,
    start,
    end: start + related.quote.length,
  };
  return element(
    "p",
    { class: "finding" },
    element("strong", {}, detector),
    ` ${reason} `,
    rule !== detector && element("span", { class: "dim" }, `(rule ${rule}) `),
    earlier && start >= 0 && linkTo(earlier, "Show the earlier sentence"),
  );
}

export function forkNode({ said, answer, fault, when }: PageFork): HTMLElement {
  return element(
    "p",
    { class: "fork" },
    element("span", { class: "dim" }, `${when ? `${when}: ` : ""}${said} `),
    fault ? element("mark", {}, answer) : answer,
    fault && element("span", { class: "warn" }, fault),
  );
}

function forksNode(forks: readonly PageFork[], isOpen: boolean): HTMLElement {
  const wrong = forks.filter(({ fault }) => fault).length;
  const summary = `Asked on forks after this reply: ${forks.length}${wrong > 0 ? `, with ${wrong} wrong` : ""}`;
  return element("details", isOpen ? { open: "" } : {}, element("summary", {}, summary), ...forks.map(forkNode));
}

export function messageNode(conversation: PageConversation, index: number, emphasis: Emphasis): HTMLElement {
  const message = conversation.messages[index] as PageMessage;
  const { role, text, cleaned, clock, note, turn, forks, omitted } = message;
  const speaker = role === "assistant" ? conversation.character : role === "user" ? conversation.user : role;
  const meta = [turn && `turn ${turn}`, clock, note].filter(Boolean).join(" · ");
  const isWhole = emphasis.longest === undefined;
  return element(
    "article",
    { class: `message ${role === "assistant" ? "reply" : "asked"}`, tabindex: "-1" },
    element("header", {}, element("strong", {}, speaker), ` ${meta}`),
    omitted || text === ""
      ? element("p", { class: "said dim" }, omitted ? "(left out of this page)" : "(empty)")
      : element(
          "p",
          { class: "said", lang: conversation.language },
          ...marked(text, spansIn(message, emphasis), emphasis.longest),
        ),
    isWhole && cleaned !== undefined && element("p", { class: "said dim" }, `Judged as: ${cleaned || "(empty)"}`),
    ...findingsShown(message, emphasis).map((finding) => findingNode(finding, conversation, emphasis.beside)),
    isWhole &&
      forks &&
      forksNode(
        forks,
        forks.some(({ subject }) => subject === emphasis.asked),
      ),
  );
}
