import type { Filter, PageConversation, PageData, PageMessage } from "./data.js";
import { element, inBatches } from "./dom.js";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

const DRAWN_AT_ONCE = 400;

const detectorsOn = ({ findings = [] }: PageMessage, detector: string): string[] =>
  [...new Set(findings.map((finding) => finding.detector))].filter((one) => !detector || one === detector);

const flagsIn = ({ messages }: PageConversation, detector: string): number =>
  messages.filter((message) => message.findings && detectorsOn(message, detector).length > 0).length;

function stateOf(
  message: PageMessage,
  { detectors, needed }: PageData,
  detector: string,
): [state: string, words: string] {
  const found = detectorsOn(message, detector);
  if (found.length > 0) return [found.length > 1 ? "several" : "flagged", found.join(", ")];
  const wanted = detector ? [detectors.indexOf(detector)] : needed;
  const missing = wanted.filter((position) => message.unchecked?.includes(position));
  if (missing.length === 0) return ["clean", "no finding"];
  const words = `not checked for ${missing.map((position) => detectors[position]).join(", ")}`;
  return [missing.length < wanted.length ? "unchecked partly" : "unchecked", words];
}

function rowNode(conversation: PageConversation, data: PageData, detector: string): HTMLElement {
  const { side, id, messages } = conversation;
  const cells = element("div", { class: "cells" });
  for (const [index, message] of messages.entries()) {
    if (message.role !== "assistant") continue;
    const [state, words] = stateOf(message, data, detector);
    const label = `${side} ${id}, turn ${message.turn}: ${words}`.trim();
    const target = JSON.stringify({ side, transcript: id, message: index });
    cells.append(
      element("button", {
        class: `cell ${state}`,
        title: label,
        "aria-label": label,
        tabindex: "-1",
        "data-target": target,
      }),
    );
  }
  const role = data.sides.length === 1 ? "" : side === data.sides[0] ? "baseline" : "candidate";
  return element(
    "div",
    { class: `row ${role}` },
    element("span", { class: "side" }, side),
    element("span", { class: "count", title: "flagged replies" }, `${flagsIn(conversation, detector)}`),
    cells,
  );
}

export function drawMap(map: HTMLElement, data: PageData, { detector, scenario, language, order }: Filter): void {
  const groups = new Map<string, { id: string; own: PageConversation[]; flags: number }>();
  for (const one of data.conversations) {
    if (one.case || (scenario && one.scenario !== scenario) || (language && one.language !== language)) continue;
    const group = groups.get(one.id) ?? { id: one.id, own: [], flags: 0 };
    group.own.push(one);
    // In a comparison the candidates' flags are the news.
    if (data.sides.length === 1 || one.side !== data.sides[0]) group.flags += flagsIn(one, detector);
    groups.set(one.id, group);
  }
  const byName = new Intl.Collator("en", { numeric: true }).compare;
  const sorted = [...groups.values()].sort((a, b) => (order === "name" ? byName(a.id, b.id) : b.flags - a.flags));
  map.replaceChildren();
  inBatches(map, sorted, DRAWN_AT_ONCE, ({ id, own }) =>
    element(
      "div",
      { class: "group" },
      element("span", { class: "name" }, id),
      element("div", {}, ...own.map((one) => rowNode(one, data, detector))),
    ),
  );
  map.querySelector(".cell")?.setAttribute("tabindex", "0");
}

/** The map is one stop for the Tab key, and the arrow keys move inside it. */
export function moveInMap(map: HTMLElement, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const cell = event.target as HTMLElement;
  if (!step || !cell.matches(".cell") || !cell.parentElement) return;
  event.preventDefault();
  const rows = [...map.querySelectorAll(".cells")].filter((row) => row.childElementCount > 0);
  const within = (items: readonly Element[], index: number): Element | undefined =>
    items[Math.max(0, Math.min(items.length - 1, index))];
  const row = within(rows, rows.indexOf(cell.parentElement) + step[0]);
  const next = within(
    [...(row?.children ?? [])],
    [...cell.parentElement.children].indexOf(cell) + step[1],
  ) as HTMLElement;
  cell.tabIndex = -1;
  next.tabIndex = 0;
  next.focus();
}
