import { goTo } from "./address.js";
import type { Filter, PageData, PageFinding, PageTarget } from "./data.js";
import { byId, element, inBatches } from "./dom.js";
import { linkTo } from "./links.js";

const LISTED_AT_ONCE = 2000;
const QUOTED_CHARACTERS = 160;

export interface Listed {
  target: PageTarget;
  finding: PageFinding;
  turn?: number;
}

export function findingsUnder(
  { conversations, sides }: PageData,
  { detector, scenario, language, run }: Filter,
): Listed[] {
  const isListed = (side: string): boolean =>
    run ? run === "*" || run === side : sides.length === 1 || side !== sides[0];
  return conversations
    .filter(
      (one) =>
        isListed(one.side) && (!scenario || one.scenario === scenario) && (!language || one.language === language),
    )
    .flatMap(({ side, id, messages }) =>
      messages.flatMap(({ findings = [], turn }, message) =>
        findings.flatMap((finding, position) =>
          !detector || finding.detector === detector
            ? { finding, turn, target: { side, transcript: id, message, finding: position } }
            : [],
        ),
      ),
    );
}

function listedNode({ target, finding: { detector, quote, reason }, turn }: Listed): HTMLElement {
  const shown = quote.length > QUOTED_CHARACTERS ? `${quote.slice(0, QUOTED_CHARACTERS)}…` : quote;
  return element(
    "li",
    {},
    element("strong", { class: "warn" }, detector),
    " ",
    linkTo(target, [target.side, target.transcript, turn && `turn ${turn}`].filter(Boolean).join(", ")),
    element("p", { class: "quote" }, `"${shown}" `, element("span", { class: "dim" }, reason)),
  );
}

export function drawFindings(listed: readonly Listed[]): void {
  const replies = new Set(listed.map(({ target }) => `${target.side} ${target.message} ${target.transcript}`)).size;
  byId("findings-count").textContent =
    listed.length === 0
      ? "No finding under these filters."
      : `${listed.length} ${listed.length === 1 ? "finding" : "findings"} in ${replies} ${replies === 1 ? "reply" : "replies"}`;
  byId("findings-list").replaceChildren();
  inBatches(byId("findings-list"), listed, LISTED_AT_ONCE, listedNode);
}

/** The open finding's position. Halfway between two for a message of the conversation that is not listed. */
function positionOf(listed: readonly Listed[], open: PageTarget | undefined): number {
  const isBeside = ({ target }: Listed): boolean => target.side === open?.side && target.transcript === open.transcript;
  const onMessage = (one: Listed): boolean => isBeside(one) && one.target.message === open?.message;
  const exact = listed.findIndex(
    (one) => onMessage(one) && one.target.finding === (open?.finding ?? one.target.finding),
  );
  if (exact >= 0) return exact;
  const next = listed.findIndex((one) => isBeside(one) && one.target.message > (open?.message ?? 0));
  return next >= 0 ? next - 0.5 : listed.findLastIndex(isBeside) + 0.5;
}

function neighbour(listed: readonly Listed[], open: PageTarget | undefined, step: number): Listed | undefined {
  const position = positionOf(listed, open);
  return listed[step > 0 ? Math.floor(position) + 1 : Math.ceil(position) - 1];
}

/** A step replaces the open one in the browser's history, so that Back returns to the list. */
export function stepThrough(listed: readonly Listed[], open: PageTarget | undefined, step: number): void {
  const next = neighbour(listed, open, step);
  if (next) goTo(next.target, open !== undefined);
}

export function showPosition(listed: readonly Listed[], open: PageTarget | undefined): void {
  const position = positionOf(listed, open);
  byId("viewer-position").textContent = Number.isInteger(position) ? `${position + 1} of ${listed.length}` : "";
  byId<HTMLButtonElement>("viewer-previous").disabled = !neighbour(listed, open, -1);
  byId<HTMLButtonElement>("viewer-next").disabled = !neighbour(listed, open, 1);
  if (!open || !Number.isInteger(position)) return;
  const list = byId("findings-list");
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const item = list.children[position];
  if (!(item instanceof HTMLLIElement)) return;
  item.setAttribute("aria-current", "true");
  list.scrollTop = item.offsetTop - list.clientHeight / 2;
}
