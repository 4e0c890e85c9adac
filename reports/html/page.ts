import { createHash } from "node:crypto";
import { unique } from "../../bench/core/collections.js";
import type { MeasuredRun } from "../../bench/studies/measured-run.js";
import type { Report } from "../../bench/studies/report.js";
import { Markup, markup } from "../markup.js";
import { headline } from "../sections/headline.js";
import { outlineOf } from "../sections/outline.js";
import type { Chart, Section } from "../sections/section.js";
import { answerSections } from "../sections/summary.js";
import { pageScripts, pageStyle } from "./assets.js";
import type { PageData } from "./client/data.js";
import { pageConversations } from "./conversations.js";
import { curvesOf, scenarioOf } from "./curves.js";
import { headingMarkup, sectionMarkup } from "./section-markup.js";

function filterMarkup(name: string, label: string, values: readonly string[]): Markup {
  const options = values.map((value) => markup`<option value="${value}">${value}</option>`);
  return markup`<label>${label} <select id="filter-${name}"><option value="">all</option>${options}</select></label>`;
}

/** No request of any kind, and no script but the page's own. */
function contentPolicy(scripts: readonly string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src ${hashes.join(" ")}`;
}

const embedded = (data: PageData): Markup => new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"));

/** One self-contained file. With two runs, the baseline comes first. */
export function renderPage(report: Report, runs: readonly MeasuredRun[]): string {
  const sides = runs.map((run, index) => ({
    ...run,
    name: runs.length === 1 ? "" : index === 0 ? "baseline" : "candidate",
  }));
  const summaries = runs.flatMap(({ survey }) => survey.conversations);
  const detectors = runs[0]?.survey.panel.instruments.map(({ detector }) => detector.id) ?? [];
  const [scenarios, languages] = [
    unique(summaries.map(scenarioOf)).filter(Boolean),
    unique(summaries.map(({ language }) => language)),
  ];
  const conversations = sides.flatMap((side) => pageConversations(side, detectors));
  if (sides.length > 1) conversations.sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const part =
    conversations.length < summaries.length ? `the first ${conversations.length} of ${summaries.length}; ` : "";

  const charts: Chart[] = [];
  const sections = (list: readonly Section[]): Markup[] => list.map((section) => sectionMarkup(section, charts));
  const { subject, results, further, trust, warnings } = outlineOf(report);
  const verdict = headline(report);
  const scripts = pageScripts();
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${contentPolicy(scripts)}">
<link rel="icon" href="data:,">
<title>driftbench: ${verdict.text}</title>
<style>${new Markup(pageStyle())}</style>
</head>
<body>
<header class="bar spread"><span class="dim">driftbench ${report.benchVersion}</span><button id="theme">Light / dark</button></header>
<main>
<h1 class="${verdict.tone}">${verdict.text}</h1>
${sections([...answerSections(report), ...warnings])}
<div${summaries.length === 0 && report.cases && markup` hidden`}>
<div id="filters" class="bar" role="group" aria-label="Filters for the curves and the map">
${filterMarkup("detector", "Detector", detectors)}${filterMarkup("scenario", "Scenario", scenarios)}${filterMarkup("language", "Language", languages)}
</div>
<noscript><p>The curves, the map and the transcripts need JavaScript.</p></noscript>
<section>${headingMarkup("By depth", "share of replies flagged, with 95% intervals; a point opens its first finding")}
<div id="curves" class="charts"></div><ul id="curve-notes" class="lines"></ul></section>
<section>${headingMarkup("Conversations by turns", `${part}click a turn, or use the arrow keys and Enter`)}
<p class="bar dim"><span><i class="cell"></i> no finding</span><span><i class="cell flagged"></i> flagged</span>
<span><i class="cell several"></i> by several detectors</span><span><i class="cell unchecked"></i> not checked</span></p>
<div id="map" class="scroll"></div></section>
</div>
${sections([...results, ...further, ...trust, ...subject])}
</main>
<dialog id="viewer" aria-labelledby="viewer-title">
<div class="bar spread viewer-bar"><strong id="viewer-title"></strong><button id="viewer-close">Close</button></div>
<div id="viewer-messages"></div>
</dialog>
<script id="data" type="application/json">${embedded({ detectors, conversations, curves: curvesOf(sides, scenarios, languages), charts })}</script>
${scripts.map((script) => markup`<script>${new Markup(script)}</script>\n`)}</body>
</html>
`.text;
}
