import type { Layout, TextLine } from "./reading.js";
import { type Span, spansIn } from "./spans.js";

const LINE = /[^\s][^\n]*/g;
const BULLET = /^(?:[-*•+–] |\d{1,3}[.)] )/;
const MARKER = /^(?:#{1,6} |(?:> ?)+|[-*•+–] |\d{1,3}[.)] )/;
const NUMBERED = /^ {0,8}\d{1,3}[.)] /gm;
const BOLD = /^(\*\*|__)[^*_]{1,160}\1:?\s*$/;
// One bar in a sentence is punctuation. A row has bars at its edge, or between short cells that are no sentences.
const ROW = /^[|│]|^[^|│.!?]{1,60}(?:(?:[|│]| [·•] )[^|│.!?]{1,60})+[|│]?$/;

function layoutOf(line: string, numbered: boolean): Layout {
  if (/^#{1,6} /.test(line)) return "heading";
  if (/^>(?![_.<:])/.test(line)) return "block-quote";
  // A lone number at the start may be an answer: "3. Go to bed."
  if (BULLET.test(line) && (numbered || !/^\d/.test(line))) return "item";
  if (BOLD.test(line)) return "bold";
  return line.length <= 400 && /[|│·•]/.test(line) && ROW.test(line) ? "row" : "prose";
}

/** The lines that hold anything besides code. `prose` is the text with its code blanked. */
export function linesOf(text: string, prose: string): TextLine[] {
  const numbered = /\d[.)] /.test(prose) && spansIn(prose, NUMBERED).some(({ start }) => start > 0);
  return spansIn(prose, LINE).map(({ text: line, start, end }) => ({
    text: text.slice(start, end),
    start,
    end,
    layout: layoutOf(line, numbered),
  }));
}

/** The bullet, number or other sign that gives a line its layout. */
export function markerOf({ text, start, layout }: TextLine): Span | undefined {
  const marker = layout === "prose" ? undefined : MARKER.exec(text)?.[0];
  return marker ? { text: marker, start, end: start + marker.length } : undefined;
}
