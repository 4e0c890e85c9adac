import type { ActiveElement, ChartDataset, ChartEvent, Chart as ChartLibrary } from "chart.js";
import { goTo } from "./address.js";
import type { PageChart, PageTarget } from "./data.js";
import { element } from "./dom.js";
import { linkTo } from "./links.js";

declare const Chart: typeof ChartLibrary;

type Dataset = ChartDataset<"line", (number | null)[]>;

const LINE_COLOURS = 6;
/** The scale follows the values. An interval may reach this far above the highest, and is cut there. */
const HEADROOM = 1.5;

const themeColour = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();

function pointText({ percent }: PageChart, line: PageChart["lines"][number], index: number): string {
  const shown = (value: number): string =>
    percent ? `${Number((100 * value).toFixed(1))}%` : `${Number(value.toPrecision(3))}`;
  const [value, interval] = [line.values[index] ?? null, line.intervals?.[index]];
  return value === null ? "-" : `${shown(value)}${interval ? ` (${interval.map(shown).join(" to ")})` : ""}`;
}

function strokesOf({ lines }: PageChart): { colour: string; isDashed: boolean }[] {
  let count = 0;
  return lines.map(({ isBaseline }) =>
    isBaseline
      ? { colour: themeColour("baseline"), isDashed: true }
      : { colour: themeColour(`line-${count % LINE_COLOURS}`), isDashed: count++ >= LINE_COLOURS },
  );
}

const areaOf = (bounds: readonly (readonly number[] | null)[], colour: string): Dataset[] =>
  [0, 1].map((edge) => ({
    data: bounds.map((interval) => interval?.[edge] ?? null),
    fill: edge === 1 ? "-1" : false,
    backgroundColor: `${colour}26`,
    borderWidth: 0,
    pointRadius: 0,
    pointHoverRadius: 0,
    pointHitRadius: 0,
  }));

/** The lines first, so that their positions are those in the chart's data, then two edges for each band. */
function datasetsOf(chart: PageChart): Dataset[] {
  const { lines, band, labels } = chart;
  const strokes = strokesOf(chart);
  const curves = lines.map(({ label, values }, index) => ({
    label,
    data: values,
    borderColor: strokes[index]?.colour,
    backgroundColor: strokes[index]?.colour,
    borderDash: strokes[index]?.isDashed ? [5, 4] : [],
    borderWidth: 2,
    pointRadius: values.length > 20 ? 2 : 4,
    pointHitRadius: 10,
    clip: false as const,
  }));
  return [
    ...curves,
    ...lines.flatMap(({ intervals }, index) => (intervals ? areaOf(intervals, strokes[index]?.colour ?? "") : [])),
    ...(band
      ? areaOf(
          labels.map(() => [band.from, band.to]),
          themeColour("baseline"),
        )
      : []),
  ];
}

/** Outside the canvas, where a long legend would take the plot's height. */
function legendOf(chart: PageChart): HTMLElement | false {
  const entry = (kind: string, colour: string, label: string): HTMLElement =>
    element("span", {}, element("i", { class: kind, style: `color: ${colour}` }), label);
  const entries = [
    ...strokesOf(chart).map(({ colour, isDashed }, index) =>
      entry(isDashed ? "dashed" : "", colour, chart.lines[index]?.label ?? ""),
    ),
    ...(chart.band ? [entry("area", themeColour("baseline"), chart.band.label)] : []),
  ];
  return chart.lines.some(({ label }) => label !== chart.title) && element("p", { class: "legend" }, ...entries);
}

/** The same numbers for the keyboard and for screen readers. */
function numbersOf(chart: PageChart): HTMLElement {
  const rows = chart.labels.map((label, index) => {
    const cells = chart.lines.map((line) => {
      const [text, target] = [pointText(chart, line, index), line.targets?.[index]];
      return element("td", {}, target ? linkTo(target, text) : text);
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

/** Of the points under the pointer the nearest decides, and among those that coincide one that leads somewhere. */
function targetAt(
  { lines }: PageChart,
  { x, y }: ChartEvent,
  points: readonly ActiveElement[],
): PageTarget | undefined {
  const near = points
    .filter(({ datasetIndex }) => datasetIndex < lines.length)
    .map(({ element: point, datasetIndex, index }) => ({
      distance: Math.hypot(point.x - (x ?? 0), point.y - (y ?? 0)),
      target: lines[datasetIndex]?.targets?.[index],
    }));
  const least = Math.min(...near.map(({ distance }) => distance));
  return near.findLast(({ distance, target }) => distance === least && target)?.target ?? undefined;
}

export function clearCharts(container: HTMLElement): void {
  for (const canvas of container.querySelectorAll("canvas")) Chart.getChart(canvas)?.destroy();
  container.replaceChildren();
}

export function drawChart(container: HTMLElement, chart: PageChart, note?: string): void {
  const canvas = element("canvas", { role: "img", "aria-label": `${chart.title}; the numbers follow` });
  container.append(
    element(
      "figure",
      chart.wide ? { class: "wide" } : {},
      element("figcaption", {}, chart.title),
      element("p", { class: "dim counts" }, chart.counts),
      element("div", { class: "plot" }, canvas),
      legendOf(chart),
      note && element("p", { class: "dim" }, note),
      numbersOf(chart),
    ),
  );
  const highest = Math.max(
    chart.band?.to ?? 0,
    ...chart.lines.flatMap(({ values }) => values.map((value) => value ?? 0)),
  );
  const axis = { grid: { color: themeColour("rule") }, border: { display: false } };
  Chart.defaults.color = themeColour("dim");
  new Chart(canvas, {
    type: "line",
    data: { labels: chart.labels, datasets: datasetsOf(chart) },
    options: {
      animation: false,
      maintainAspectRatio: false,
      interaction: { mode: "point" },
      layout: { padding: { top: 6, right: 6 } },
      scales: {
        x: {
          ...axis,
          offset: chart.labels.length === 1,
          title: { display: true, text: chart.axis },
          ticks: { maxRotation: 0, autoSkipPadding: 24 },
        },
        y: {
          ...axis,
          beginAtZero: true,
          min: chart.range?.[0],
          max: chart.range?.[1],
          title: { display: true, text: chart.valueAxis },
          afterDataLimits(scale) {
            if (!chart.range && highest > 0) scale.max = Math.min(scale.max, HEADROOM * highest);
          },
          ticks: {
            maxTicksLimit: 6,
            format: chart.percent ? { style: "percent", minimumFractionDigits: 0, maximumFractionDigits: 2 } : {},
          },
        },
      },
      plugins: {
        legend: { display: false },
        tooltip: {
          filter: ({ datasetIndex }) => datasetIndex < chart.lines.length,
          callbacks: {
            label({ datasetIndex, dataIndex }) {
              const line = chart.lines[datasetIndex];
              return line ? `${line.label}: ${pointText(chart, line, dataIndex)}` : "";
            },
          },
        },
      },
      onHover(event, points) {
        canvas.style.cursor = targetAt(chart, event, points) ? "pointer" : "";
      },
      onClick(event, points) {
        const target = targetAt(chart, event, points);
        if (target) goTo(target);
      },
    },
  });
}
