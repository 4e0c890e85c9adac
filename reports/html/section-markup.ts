import { type Markup, markup } from "../markup.js";
import type { Cell, Chart, Part, Section } from "../sections/section.js";

function cellMarkup(cell: Cell): Markup {
  if (typeof cell === "string") return markup`${cell}`;
  const { text, tone, target } = cell;
  return target
    ? markup`<button class="link" data-target="${JSON.stringify(target)}">${text}</button>`
    : markup`<span class="${tone}">${text}</span>`;
}

function tableMarkup({ header, rows, alignment }: Extract<Part, { kind: "table" }>): Markup {
  const aligned = (column: number): Markup | false => alignment[column] !== "l" && markup` class="right"`;
  const body = rows.map((row) => {
    const cells = row.map((cell, column) => {
      const runsOn = row.length < header.length && column === row.length - 1;
      return markup`<td${runsOn ? markup` colspan="${header.length - column}"` : aligned(column)}>${cellMarkup(cell)}</td>`;
    });
    return markup`<tr>${cells}</tr>\n`;
  });
  const head = header.map((name, column) => markup`<th scope="col"${aligned(column)}>${name}</th>`);
  return markup`<div class="scroll"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
}

function partMarkup(part: Part, charts: Chart[]): Markup {
  switch (part.kind) {
    case "table":
      return tableMarkup(part);
    case "facts":
      return markup`<dl>${part.rows.map(([label, value]) => markup`<dt>${label}</dt><dd>${cellMarkup(value)}</dd>`)}</dl>`;
    case "lines":
      return markup`<ul class="lines">${part.rows.map((row) => markup`<li>${row.map((cell) => markup`${cellMarkup(cell)} `)}</li>`)}</ul>`;
    case "charts":
      return markup`<div class="charts" data-charts="${charts.push(...part.rows) - part.rows.length} ${part.rows.length}"></div>`;
  }
}

export function headingMarkup(title: string, about?: string): Markup {
  return markup`<h2>${title}${about && markup` <small>${about}</small>`}</h2>`;
}

/** Charts are added to `charts`, for the page's script to draw. */
export function sectionMarkup({ title, about, parts, detail }: Section, charts: Chart[]): Markup {
  const body = parts.map((part) => partMarkup(part, charts));
  const heading = headingMarkup(title, about);
  return detail
    ? markup`<details><summary>${heading}</summary>${body}</details>\n`
    : markup`<section>${heading}${body}</section>\n`;
}
