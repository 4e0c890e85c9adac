import { createHash } from "node:crypto";
import { isComparison } from "../../bench/compare/comparison.js";
import { unique } from "../../bench/core/collections.js";
import { isNeeded } from "../../bench/core/instrument.js";
import { benchVersion } from "../../bench/core/version.js";
import type { MeasuredRun } from "../../bench/studies/measured-run.js";
import type { Report } from "../../bench/studies/report.js";
import { Markup, markup } from "../markup.js";
import { type Headline, headline } from "../sections/headline.js";
import { outlineOf } from "../sections/outline.js";
import type { Section } from "../sections/section.js";
import { answerSections } from "../sections/summary.js";
import { voicePairSection } from "../sections/voice.js";
import { pageScripts, pageStyle } from "./assets.js";
import type { PageData } from "./client/data.js";
import { pageConversations } from "./conversations.js";
import { curvesOf, type Side, scenarioOf } from "./curves.js";
import { explorerMarkup, VIEWER } from "./explorer.js";
import { type Evidence, evidenceFor, resolverFor } from "./links.js";
import { SectionWriter } from "./section-markup.js";
import { suiteSections } from "./suite-sections.js";

export interface PageView {
  headline: Headline;
  evidence?: readonly Evidence[];
  /** Before the findings, the charts by depth and the conversations, and after them. */
  sections: readonly Section[];
  later?: readonly Section[];
}

/** No request of any kind, and no script but the page's own. */
function contentPolicy(scripts: readonly string[]): string {
  const hashes = scripts.map((script) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`);
  return `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src ${hashes.join(" ")}`;
}

const embedded = (data: PageData): Markup => new Markup(JSON.stringify(data).replaceAll("<", "\\u003c"));

function pageOf({ headline: verdict, evidence = [], sections, later = [] }: PageView, sides: readonly Side[]): string {
  const summaries = sides.flatMap(({ survey }) => survey.conversations);
  const instruments = sides[0]?.survey.panel.instruments ?? [];
  const detectors = instruments.map(({ detector }) => detector.id);
  const needed = instruments.flatMap((one, position) => (isNeeded(one) ? position : []));
  const scenarios = unique(summaries.map(scenarioOf)).filter(Boolean);
  const languages = unique(summaries.map(({ language }) => language));
  const names = sides.map(({ name }) => name);
  const conversations = sides.flatMap((side) => pageConversations(side, detectors));
  const leftOut = summaries.length - conversations.filter((one) => !one.case).length;
  const onForks = later.map(({ title }) => title).filter((title) => /^(?:Wrong answers|Provoked failures)/.test(title));
  const resolve = resolverFor(conversations, names);
  const writer = new SectionWriter(resolve);
  const [before, after] = [sections, later].map((list) => list.map((section) => writer.section(section)));
  const curves = curvesOf(sides, scenarios, languages, resolve);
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
<header class="bar spread"><span class="dim">driftbench ${benchVersion()}</span><button id="theme">Light / dark</button></header>
<main>
${writer.headline(verdict, evidence)}
${before}
${explorerMarkup({ detectors, scenarios, languages, sides: names, leftOut, onForks }, conversations.length === 0)}
${after}
</main>
${VIEWER}
<script id="data" type="application/json">${embedded({ detectors, needed, sides: names, conversations, curves, charts: writer.charts })}</script>
${scripts.map((script) => markup`<script>${new Markup(script)}</script>\n`)}</body>
</html>
`.text;
}

/** One self-contained file on any number of runs. The first is the baseline. */
export function renderSidesPage(view: PageView, sides: readonly { name: string; run: MeasuredRun }[]): string {
  return pageOf(
    view,
    sides.map(({ name, run }) => ({ ...run, name })),
  );
}

/** The page of one run, or of a baseline and its candidate. */
export function renderPage(report: Report, runs: readonly MeasuredRun[]): string {
  const sides = runs.map((run, index) => ({
    ...run,
    name: runs.length === 1 ? "" : index === 0 ? "baseline" : "candidate",
  }));
  const own = suiteSections(sides);
  // The page has its own list of all findings.
  const { subject, results, further, trust, warnings } = outlineOf({ ...report, findings: [] });
  const isShown = ({ title }: Section): boolean =>
    own.some((one) => [one.title, `${one.title}, candidate`].includes(title));
  const voice = isComparison(report) ? voicePairSection(report) : [];
  const view = {
    headline: headline(report),
    evidence: evidenceFor(report),
    sections: [...own, ...answerSections(report, true), ...voice, ...warnings],
    later: [...results, ...further, ...trust, ...subject].filter((section) => !isShown(section)),
  };
  return pageOf(view, sides);
}
