import { type Content, type Markup, markup } from "../markup.js";
import type { Headline } from "../sections/headline.js";
import type { Cell, Chart, Part, Section } from "../sections/section.js";
import type { PageChart, PageTarget } from "./client/data.js";
import { anchorOf, type Evidence, type Resolver } from "./links.js";

/** Markup replaces control characters, after which an id would no longer name its conversation. */
const inAscii = (target: PageTarget): string =>
  JSON.stringify(target).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

export function headingMarkup(title: string, about?: string): Markup {
  return markup`<h2>${title}${about && markup` <small>${about}</small>`}</h2>`;
}

export const pageChart = (chart: Chart, resolve: Resolver): PageChart => ({
  ...chart,
  lines: chart.lines.map((line) => ({ ...line, targets: line.targets?.map((one) => (one && resolve(one)) ?? null) })),
});

/** Writes sections, and collects their charts for the page's script to draw. */
export class SectionWriter {
  readonly charts: PageChart[] = [];
  private readonly anchors = new Set<string>();

  constructor(private readonly resolve: Resolver) {}

  section({ title, about, parts, detail }: Section): Markup {
    const [heading, body] = [headingMarkup(title, about), parts.map((part) => this.part(part))];
    // A comparison has some titles twice.
    const id = !this.anchors.has(title) && markup` id="${anchorOf(title)}"`;
    this.anchors.add(title);
    return detail
      ? markup`<details${id}><summary>${heading}</summary>${body}</details>\n`
      : markup`<section${id}>${heading}${body}</section>\n`;
  }

  /** Words that several pieces of evidence claim go to the longest. */
  headline({ text, tone }: Headline, evidence: readonly Evidence[]): Markup {
    const found = evidence
      .map((one) => ({ ...one, start: text.indexOf(one.words) }))
      .filter(({ start }) => start >= 0)
      .sort((a, b) => a.start - b.start || b.words.length - a.words.length);
    const pieces: Content[] = [];
    let written = 0;
    for (const { start, words, target, address } of found) {
      if (start < written) continue;
      const opened = target && this.resolve(target);
      const link = opened
        ? markup`data-target="${inAscii(opened)}"`
        : markup`href="#${`${new URLSearchParams(address)}`}"`;
      pieces.push(text.slice(written, start), markup`<a ${link}>${words}</a>`);
      written = start + words.length;
    }
    return markup`<h1 class="${tone}">${pieces}${text.slice(written)}</h1>`;
  }

  private cell(cell: Cell): Markup {
    if (typeof cell === "string") return markup`${cell}`;
    const target = cell.target && this.resolve(cell.target);
    return target
      ? markup`<a${cell.tone && cell.tone !== "dim" && markup` class="${cell.tone}"`} data-target="${inAscii(target)}">${cell.text}</a>`
      : markup`<span class="${cell.tone}">${cell.text}</span>`;
  }

  private table({ header, rows, alignment }: Extract<Part, { kind: "table" }>): Markup {
    const aligned = (column: number): Markup | false => alignment[column] !== "l" && markup` class="right"`;
    const body = rows.map((row) => {
      const cells = row.map((cell, column) => {
        const runsOn = row.length < header.length && column === row.length - 1;
        return markup`<td${runsOn ? markup` colspan="${header.length - column}"` : aligned(column)}>${this.cell(cell)}</td>`;
      });
      return markup`<tr>${cells}</tr>\n`;
    });
    const head = header.map((name, column) => markup`<th scope="col"${aligned(column)}>${name}</th>`);
    return markup`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
  }

  private part(part: Part): Markup {
    switch (part.kind) {
      case "table":
        return this.table(part);
      case "facts":
        return markup`<dl>${part.rows.map(([label, value]) => markup`<dt>${label}</dt><dd>${this.cell(value)}</dd>`)}</dl>`;
      case "lines":
        return markup`<ul class="lines">${part.rows.map((row) => markup`<li>${row.map((cell) => markup`${this.cell(cell)} `)}</li>`)}</ul>`;
      case "charts": {
        const first = this.charts.push(...part.rows.map((chart) => pageChart(chart, this.resolve))) - part.rows.length;
        return markup`<div class="charts" data-charts="${first} ${part.rows.length}"></div>`;
      }
      case "pairs":
        return markup`${part.rows.flatMap((target) => this.resolve(target) ?? []).map((target) => markup`<div data-pair="${inAscii(target)}"></div>`)}`;
      case "folded":
        return markup`${part.rows.map(({ summary, parts }) => markup`<details class="folded"><summary>${summary}</summary>${parts.map((one) => this.part(one))}</details>`)}`;
    }
  }
}
