import { type Markup, markup } from "../markup.js";
import { anchorOf } from "./links.js";
import { headingMarkup } from "./section-markup.js";

export interface Choices {
  detectors: readonly string[];
  scenarios: readonly string[];
  languages: readonly string[];
  sides: readonly string[];
  /** Conversations without a flag that the page has no room for. */
  leftOut: number;
  /** The titles of the sections that list wrong answers and provoked failures. */
  onForks: readonly string[];
}

function selectMarkup(
  name: string,
  label: string,
  options: readonly (readonly [value: string, text: string])[],
): Markup {
  const entries = options.map(([value, text]) => markup`<option value="${value}">${text}</option>`);
  return markup`<label${options.length < 2 && markup` hidden`}>${label} <select id="filter-${name}" autocomplete="off">${entries}</select></label>`;
}

const orAll = (values: readonly string[]): [string, string][] => [
  ["", "all"],
  ...values.map((value): [string, string] => [value, value]),
];

function runOptions(sides: readonly string[]): [string, string][] {
  const named = sides.slice(0, sides.length > 2 ? undefined : 1).map((side): [string, string] => [side, side]);
  return sides.length < 2
    ? [["", "all"]]
    : [["", sides.length > 2 ? "all candidates" : (sides[1] ?? "")], ...named, ["*", "all"]];
}

/** The part of the page that follows the filters. Its script fills it. */
export function explorerMarkup(
  { detectors, scenarios, languages, sides, leftOut, onForks }: Choices,
  isHidden: boolean,
): Markup {
  const opens = sides.length > 1 ? "opens both runs side by side" : "opens its turn";
  const order = [
    ["", "most flags first"],
    ["name", "by name"],
  ] as const;
  return markup`<div${isHidden && markup` hidden`}>
<div id="filters" class="bar" role="group" aria-label="Filters for the findings, the charts and the conversations">
${selectMarkup("detector", "Detector", orAll(detectors))}${selectMarkup("scenario", "Scenario", orAll(scenarios))}${selectMarkup("language", "Language", orAll(languages))}
</div>
<noscript><p>The findings, the charts and the conversations need JavaScript.</p></noscript>
<section id="findings">${headingMarkup("Findings", "press n for the next one and p for the previous one")}
<p class="bar"><strong id="findings-count" role="status"></strong>${selectMarkup("run", "Run", runOptions(sides))}</p>
<button id="skip-findings">Skip the list</button><ol id="findings-list"></ol>
${onForks.length > 0 && markup`<p class="dim">What went wrong on forks has its own list: ${onForks.map((title) => markup`<a href="#at=${anchorOf(title)}">${title}</a> `)}</p>`}</section>
<section id="by-depth-charts" tabindex="-1">${headingMarkup("By depth", "a point above zero opens its first finding")}
<div id="curves" class="charts"></div><ul id="curve-notes" class="lines"></ul></section>
<section>${headingMarkup("Conversations", `a square is a reply, and ${opens}${leftOut > 0 ? `; ${leftOut} conversations without a flag are left out` : ""}`)}
<p class="bar dim"><span><i class="cell"></i> no finding</span><span><i class="cell flagged"></i> flagged</span>
<span><i class="cell several"></i> by several detectors</span><span><i class="cell unchecked partly"></i> partly checked</span>
<span><i class="cell unchecked"></i> not checked</span>${selectMarkup("order", "Order", order)}</p>
<div id="map"></div></section>
</div>`;
}

export const VIEWER: Markup = markup`<dialog id="viewer" aria-labelledby="viewer-title">
<div class="viewer-bar"><div class="bar"><strong id="viewer-title"></strong><span id="viewer-others" class="dim"></span><span class="steps"><span id="viewer-position" class="dim"></span>
<button id="viewer-previous" title="Previous finding (p)">Previous</button><button id="viewer-next" title="Next finding (n)">Next</button><button id="viewer-close">Close</button></span></div>
<div id="viewer-sides" class="turn two"></div></div>
<div id="viewer-messages"></div>
</dialog>`;
