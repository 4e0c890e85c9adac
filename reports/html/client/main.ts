import { clearCharts, drawChart } from "./chart.js";
import type { Filter, PageData, PageTarget } from "./data.js";
import { byId, element } from "./dom.js";
import { drawMap, moveInMap } from "./map.js";
import { openTarget } from "./viewer.js";

const pageData: PageData = JSON.parse(byId("data").textContent ?? "{}");
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
const show = (target: PageTarget): void => openTarget(pageData, target);

function currentFilter(): Filter {
  const chosen = (name: string): string => byId<HTMLSelectElement>(`filter-${name}`).value;
  return { detector: chosen("detector"), scenario: chosen("scenario"), language: chosen("language") };
}

function drawCurves({ detector, scenario, language }: Filter): void {
  const curves = (pageData.curves[`${scenario}|${language}`] ?? []).filter(
    (curve) => !detector || [detector, ""].includes(curve.detector),
  );
  const container = byId("curves");
  clearCharts(container);
  const notes: HTMLElement[] = [];
  for (const curve of curves) {
    if (curve.chart && (detector || !curve.quiet)) drawChart(container, curve.chart, show, curve.note);
    else
      notes.push(
        element(
          "li",
          {},
          element("strong", {}, curve.detector),
          ` ${curve.quiet ? "flagged nothing. " : ""}${curve.note ?? ""}`,
        ),
      );
  }
  byId("curve-notes").replaceChildren(...notes);
}

function drawThemed(): void {
  drawCurves(currentFilter());
  for (const container of document.querySelectorAll<HTMLElement>("[data-charts]")) {
    const [first = 0, count = 0] = (container.dataset.charts ?? "").split(" ").map(Number);
    clearCharts(container);
    for (const chart of pageData.charts.slice(first, first + count)) drawChart(container, chart, show);
  }
}

byId("filters").addEventListener("change", () => {
  drawCurves(currentFilter());
  drawMap(byId("map"), pageData, currentFilter());
});
byId("theme").addEventListener("click", () => {
  const root = document.documentElement.dataset;
  root.theme = (root.theme ? root.theme === "dark" : darkScheme.matches) ? "light" : "dark";
  drawThemed();
});
darkScheme.addEventListener("change", drawThemed);
byId("map").addEventListener("keydown", (event) => moveInMap(byId("map"), event));
byId("viewer-close").addEventListener("click", () => byId<HTMLDialogElement>("viewer").close());
document.addEventListener("click", (event) => {
  const target = (event.target as HTMLElement).closest<HTMLElement>("[data-target]")?.dataset.target;
  if (target) show(JSON.parse(target));
});

drawThemed();
drawMap(byId("map"), pageData, currentFilter());
