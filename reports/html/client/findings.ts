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
function positionOf(listed: readonly Listed[], open: PageTarget): number {
  const isBeside = ({ target }: Listed): boolean => target.side === open.side && target.transcript === open.transcript;
  const onMessage = (one: Listed): boolean => isBeside(one) && one.target.message === open.message;
  const exact = listed.findIndex(
    (one) => onMessage(one) && one.target.finding === (open.finding ?? one.target.finding),
  );
  if (exact >= 0) return exact;
  const next = listed.findIndex((one) => isBeside(one) && one.target.message > open.message);
  return next >= 0 ? next - 0.5 : listed.findLastIndex(isBeside) + 0.5;
}

/** Where the reader is in the list. It outlasts closing a conversation, and a look at an earlier message of it. */
export class Bookmark {
  private position = -1;
  private open: PageTarget | undefined;

  constructor(private readonly listed: readonly Listed[]) {}

  /** A step replaces the open one in the browser's history, so that Back returns to the list. */
  step(by: number): void {
    const next = this.neighbour(by);
    if (next) goTo(next.target, this.open !== undefined);
  }

  follow(open: PageTarget | undefined): void {
    const isAside = open?.start !== undefined && this.open?.transcript === open.transcript;
    const wasListed = this.open?.finding !== undefined;
    if (open && !isAside) this.position = positionOf(this.listed, open);
    this.open = open;
    const isListed = Number.isInteger(this.position) && !isAside;
    byId("viewer-position").textContent = isListed ? `${this.position + 1} of ${this.listed.length}` : "";
    byId<HTMLButtonElement>("viewer-previous").disabled = !this.neighbour(-1);
    byId<HTMLButtonElement>("viewer-next").disabled = !this.neighbour(1);
    const list = byId("findings-list");
    const item = list.children[this.position];
    if (!isListed || !(item instanceof HTMLLIElement)) return;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    item.setAttribute("aria-current", "true");
    list.scrollTop = item.offsetTop - list.clientHeight / 2;
    if (!open && wasListed && list.contains(document.activeElement)) item.querySelector("a")?.focus();
  }

  private neighbour(by: number): Listed | undefined {
    return this.listed[by > 0 ? Math.floor(this.position) + 1 : Math.ceil(this.position) - 1];
  }
}
