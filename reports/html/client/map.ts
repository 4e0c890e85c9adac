import type { Filter, PageConversation, PageData, PageMessage } from "./data.js";
import { element } from "./dom.js";

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

function cellNode(
  message: PageMessage,
  index: number,
  { side, id }: PageConversation,
  detector: string,
  position: number,
): HTMLElement {
  const found = [...new Set(message.findings?.map((finding) => finding.detector))].filter(
    (one) => !detector || one === detector,
  );
  const unchecked = message.unchecked?.includes(position);
  const state = found.length > 1 ? "several" : found.length > 0 ? "flagged" : unchecked ? "unchecked" : "clean";
  const label =
    `${side} ${id}, turn ${message.turn}: ${found.join(", ") || (unchecked ? "not checked" : "no finding")}`.trim();
  const target = JSON.stringify({ side, transcript: id, message: index });
  return element("button", {
    class: `cell ${state}`,
    title: label,
    "aria-label": label,
    tabindex: "-1",
    "data-target": target,
  });
}

export function drawMap(map: HTMLElement, data: PageData, { detector, scenario, language }: Filter): void {
  const position = data.detectors.indexOf(detector);
  const rows = data.conversations
    .filter((one) => !one.case)
    .filter((one) => (!scenario || one.scenario === scenario) && (!language || one.language === language))
    .map((conversation) => {
      const cells = element("div", { class: "cells" });
      for (const [index, message] of conversation.messages.entries()) {
        if (message.role === "assistant") cells.append(cellNode(message, index, conversation, detector, position));
      }
      const name = element("span", { class: "name", title: conversation.id }, conversation.id);
      return element(
        "div",
        { class: `row ${conversation.side}` },
        name,
        element("span", { class: "side" }, conversation.side),
        cells,
      );
    });
  map.replaceChildren(...rows);
  map.querySelector(".cell")?.setAttribute("tabindex", "0");
}

/** The map is one stop for the Tab key, and the arrow keys move inside it. */
export function moveInMap(map: HTMLElement, event: KeyboardEvent): void {
  const step = ARROWS[event.key];
  const cell = event.target as HTMLElement;
  if (!step || !cell.parentElement) return;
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
