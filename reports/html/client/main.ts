import { currentAddress, FILTERS, goTo, hashOf, navigate } from "./address.js";
import { clearCharts, drawChart } from "./chart.js";
import type { Filter, PageData } from "./data.js";
import { byId, element } from "./dom.js";
import { Bookmark, drawFindings, findingsUnder } from "./findings.js";
import { drawMap, moveInMap } from "./map.js";
import { pairNode } from "./pairs.js";
import { showConversations } from "./viewer.js";

const STEPS: Record<string, number> = { n: 1, j: 1, p: -1, k: -1 };
const STEPS_IN_VIEWER: Record<string, number> = { ...STEPS, ArrowRight: 1, ArrowLeft: -1 };

const pageData: PageData = JSON.parse(byId("data").textContent ?? "{}");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const viewer = byId<HTMLDialogElement>("viewer");
const selectOf = (name: string): HTMLSelectElement => byId(`filter-${name}`);
const shownFilter = (): Filter =>
  Object.fromEntries(FILTERS.map((name) => [name, selectOf(name).value])) as Record<keyof Filter, string>;

let drawnFilter = "";
let bookmark = new Bookmark([]);

function drawCurves({ detector, scenario, language }: Filter): void {
  const curves = (pageData.curves[`${scenario}|${language}`] ?? []).filter(
    (curve) => !detector || [detector, ""].includes(curve.detector),
  );
  clearCharts(byId("curves"));
  for (const { chart, note } of curves) if (chart) drawChart(byId("curves"), chart, note);
  const quiet = curves.filter((curve) => curve.quiet).map((curve) => curve.detector);
  byId("curve-notes").replaceChildren(
    ...(quiet.length > 0 ? [element("li", {}, `No flag, and so no chart: ${quiet.join(", ")}.`)] : []),
    ...curves
      .filter(({ chart, note }) => !chart && note)
      .map((curve) => element("li", {}, element("strong", {}, curve.detector), ` ${curve.note}`)),
  );
}

function drawSectionCharts(): void {
  for (const container of document.querySelectorAll<HTMLElement>("[data-charts]")) {
    const [first = 0, count = 0] = (container.dataset.charts ?? "").split(" ").map(Number);
    clearCharts(container);
    for (const chart of pageData.charts.slice(first, first + count)) drawChart(container, chart);
  }
}

function drawThemed(): void {
  drawCurves(shownFilter());
  drawSectionCharts();
}

function showAddress(): void {
  const { filter: wanted, open, at } = currentAddress();
  for (const name of FILTERS) {
    const select = selectOf(name);
    select.value = wanted[name];
    if (select.selectedIndex < 0) select.value = "";
  }
  const filter = shownFilter();
  if (drawnFilter !== hashOf({ filter })) {
    drawnFilter = hashOf({ filter });
    const listed = findingsUnder(pageData, filter);
    bookmark = new Bookmark(listed);
    drawCurves(filter);
    drawFindings(listed);
    drawMap(byId("map"), pageData, filter);
  }
  showConversations(pageData, open);
  bookmark.follow(open);
  const section = at === undefined ? null : document.getElementById(at);
  if (section instanceof HTMLDetailsElement) section.open = true;
  section?.scrollIntoView();
}

for (const name of FILTERS) {
  selectOf(name).addEventListener("change", () => navigate({ filter: shownFilter() }));
}
byId("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  root.theme = (root.theme ? root.theme === "dark" : darkScheme.matches) ? "light" : "dark";
  drawThemed();
});
darkScheme.addEventListener("change", drawThemed);
byId("map").addEventListener("keydown", (event) => moveInMap(byId("map"), event));
byId("viewer-previous").addEventListener("click", () => bookmark.step(-1));
byId("viewer-next").addEventListener("click", () => bookmark.step(1));
byId("skip-findings").addEventListener("click", () => byId("by-depth-charts").focus());
byId("viewer-close").addEventListener("click", () => goTo(undefined));
viewer.addEventListener("cancel", () => goTo(undefined));
document.addEventListener("keydown", (event) => {
  const by = (viewer.open ? STEPS_IN_VIEWER : STEPS)[event.key];
  if (!by || event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  bookmark.step(by);
});
document.addEventListener("click", (event) => {
  const target = (event.target as HTMLElement).closest<HTMLElement>("[data-target]")?.dataset.target;
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  goTo(JSON.parse(target));
});
addEventListener("popstate", showAddress);
// A browser restores the selects of a page that it returns to, after the script has run.
addEventListener("pageshow", showAddress);

for (const link of document.querySelectorAll<HTMLAnchorElement>("a[data-target]"))
  link.href = hashOf({ open: JSON.parse(link.dataset.target ?? "") });
for (const holder of document.querySelectorAll<HTMLElement>("[data-pair]"))
  holder.replaceWith(pairNode(pageData, JSON.parse(holder.dataset.pair ?? "")));
drawSectionCharts();
showAddress();
