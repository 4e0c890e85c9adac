import { packOf } from "../languages/index.js";
import { sentenceRanges } from "./boundaries.js";
import { CODE_AND_LINKS } from "./code.js";
import { markupIn } from "./markup.js";
import { quotationsIn } from "./quotations.js";
import { blanked, type Span, spansIn } from "./spans.js";

// Helpers for a bare text, whose language and speakers are unknown. Masks keep its length.

export function maskCodeAndLinks(text: string): string {
  return /[`@]|:\/\/|www\./.test(text) ? blanked(text, spansIn(text, CODE_AND_LINKS)) : text;
}

/** Blanks every quotation, a character's own dialogue too. `read` tells the two apart. */
export function maskQuotations(text: string): string {
  return blanked(
    text,
    quotationsIn(text).filter(({ closed }) => closed),
  );
}

/** Text between single asterisks that stands on its own, unlike an *emphasised* word inside a sentence. */
export function stageDirections(text: string): Span[] {
  return markupIn(text, packOf("en"))
    .filter(({ kind }) => kind === "stars")
    .map(({ start, end }) => ({ text: text.slice(start, end), start, end }));
}

/** Sentences, trimmed. A line end ends one, and a stage direction is apart from the speech around it. */
export function sentences(text: string): Span[] {
  const cuts = stageDirections(text).flatMap(({ start, end }) => [start, end]);
  return sentenceRanges(text, cuts).map(({ start, end }) => ({ text: text.slice(start, end), start, end }));
}
