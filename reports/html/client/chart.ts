import type { ChartDataset, Chart as ChartLibrary } from "chart.js";
import type { PageChart, PageTarget } from "./data.js";
import { element } from "./dom.js";

declare const Chart: typeof ChartLibrary;

const LINE_COLOURS = 6;

const themeColour = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function pointText({ percent }: PageChart, line: PageChart["lines"][number], index: number): string {
  const shown = (value: number): string =>
    percent ? `${Number((100 * value).toFixed(1))}%` : `${Number(value.toPrecision(3))}`;
  const [value, interval] = [line.values[index] ?? null, line.intervals?.[index]];
  return value === null ? "-" : `${shown(value)}${interval ? ` (${interval.map(shown).join(" to ")})` : ""}`;
}

/** The lines first, so that their positions are those in the chart's data, then two edges for each band. */
function datasetsOf({ lines }: PageChart): ChartDataset<"line", (number | null)[]>[] {
  const colourOf = (label: string, index: number): string =>
    themeColour(label === "baseline" ? "baseline" : `line-${label === "candidate" ? 0 : index % LINE_COLOURS}`);
  const curves = lines.map(({ label, values }, index) => ({
    label,
    data: values,
    borderColor: colourOf(label, index),
    backgroundColor: colourOf(label, index),
    borderDash: label === "baseline" || index >= LINE_COLOURS ? [5, 4] : [],
    borderWidth: 2,
    pointRadius: values.length > 20 ? 2 : 4,
    pointHitRadius: 10,
    clip: false as const,
  }));
  const bands = lines.flatMap(({ label, intervals }, index) =>
    (intervals ? [0, 1] : []).map((edge) => ({
      data: intervals?.map((interval) => interval?.[edge] ?? null) ?? [],
      fill: edge === 1 ? "-1" : false,
      backgroundColor: `${colourOf(label, index)}26`,
      borderWidth: 0,
      pointRadius: 0,
      pointHoverRadius: 0,
      pointHitRadius: 0,
    })),
  );
  return [...curves, ...bands];
}

/** The same numbers for the keyboard and for screen readers. */
function numbersOf(chart: PageChart): HTMLElement {
  const rows = chart.labels.map((label, index) => {
    const cells = chart.lines.map((line) => {
      const [text, target] = [pointText(chart, line, index), line.targets?.[index]];
      return element(
        "td",
        {},
        target ? element("button", { class: "link", "data-target": JSON.stringify(target) }, text) : text,
      );
    });
    return element("tr", {}, element("th", { scope: "row" }, label), ...cells);
  });
  const head = element(
    "tr",
    {},
    ...[chart.axis, ...chart.lines.map(({ label }) => label)].map((name) => element("th", {}, name)),
  );
  return element(
    "details",
    {},
    element("summary", {}, "Numbers"),
    element("div", { class: "scroll" }, element("table", {}, head, ...rows)),
  );
}

export function clearCharts(container: HTMLElement): void {
  for (const canvas of container.querySelectorAll("canvas")) Chart.getChart(canvas)?.destroy();
  container.replaceChildren();
}

export function drawChart(
  container: HTMLElement,
  chart: PageChart,
  open: (target: PageTarget) => void,
  note?: string,
): void {
  const canvas = element("canvas", { role: "img", "aria-label": `${chart.title}; the numbers follow` });
  const caption = element("figcaption", {}, chart.title);
  container.append(
    element(
      "figure",
      {},
      caption,
      element("div", { class: "plot" }, canvas),
      note && element("p", { class: "dim" }, note),
      numbersOf(chart),
    ),
  );
  const isLine = ({ datasetIndex = 0 }: { datasetIndex?: number }): boolean => datasetIndex < chart.lines.length;
  const axis = { grid: { color: themeColour("rule") }, border: { display: false } };
  Chart.defaults.color = themeColour("dim");
  new Chart(canvas, {
    type: "line",
    data: { labels: chart.labels, datasets: datasetsOf(chart) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "point" },
      scales: {
        x: { ...axis, title: { display: true, text: chart.axis }, ticks: { maxRotation: 0 } },
        y: {
          ...axis,
          beginAtZero: true,
          ticks: {
            maxTicksLimit: 6,
            format: chart.percent ? { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 1 } : {},
          },
        },
      },
      plugins: {
        legend: {
          display: chart.lines.length > 1,
          labels: { filter: isLine, boxHeight: 1, boxWidth: 22 },
          onClick: () => undefined,
        },
        tooltip: {
          filter: isLine,
          callbacks: {
            label({ datasetIndex, dataIndex }) {
              const line = chart.lines[datasetIndex];
              return line ? `${line.label}: ${pointText(chart, line, dataIndex)}` : "";
            },
          },
        },
      },
      onClick(_event, points) {
        const target = points
          .map(({ datasetIndex, index }) => chart.lines[datasetIndex]?.targets?.[index])
          .findLast(Boolean);
        if (target) open(target);
      },
    },
  });
}
