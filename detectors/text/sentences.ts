import type { Span } from "./spans.js";

// Intl.Segmenter is not used: it cuts "z. B." and "am 3. Mai", joins "ok. bis dann." and is quadratic on long text.
const BOUNDARY =
  /\n+|(?<![.!?…])[.!?…]+["'”“’«»)\]*_]*(?=\s|$)|[。！？]+|(?<=\p{Extended_Pictographic}\uFE0F?) (?=\p{Lu})/gu;
const STAGE_DIRECTION = /(?<![\p{L}\p{N}*])\*(?![\s*])[^*\n]{1,400}(?<!\s)\*(?![\p{L}\p{N}*])/gu;
const ABBREVIATION =
  /(?:^|[^\p{L}'’])(?:(?!I\.)\p{L}|[Mm]rs?|[Mm]s|[Dd]r|[Pp]rof|St|vs|bzw|ca|ggf|evtl|inkl|Nr|sog)\.$/u;
const ORDINAL = /(?:^|[^\p{L}])(?:am|de[rmn]|die|das|zu[mr]|vom|im|beim|\p{L}*(?:tag|woch),?) \d{1,2}\.$/iu;
const NUMBER_BEFORE_MONTH = /^\d\. (?:Jan|Feb|Mär|Apr|Mai|Jun|Jul|Aug|Sep|Okt|Nov|Dez)/;
const CLOCK_BEFORE_SENTENCE = /[ap]\.m\. \p{Lu}/u;
const LOOK_AROUND = 24;

function endsSentence(text: string, boundary: string, end: number): boolean {
  if (boundary !== ".") return true;
  if (CLOCK_BEFORE_SENTENCE.test(text.slice(Math.max(0, end - 4), end + 2))) return true;
  const before = text.slice(Math.max(0, end - LOOK_AROUND), end);
  return !(
    ABBREVIATION.test(before) ||
    ORDINAL.test(before) ||
    NUMBER_BEFORE_MONTH.test(text.slice(Math.max(0, end - 2), end + 4))
  );
}

/** Text between single asterisks that stands on its own, unlike an *emphasised* word inside a sentence. */
export function stageDirections(text: string): Span[] {
  return Array.from(text.matchAll(STAGE_DIRECTION), (match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  })).filter(
    (span) =>
      span.text.split(" ", 3).length > 2 || !/[\p{L},] $/u.test(text.slice(Math.max(0, span.start - 2), span.start)),
  );
}

let last: { text: string; spans: Span[] } | undefined;

/** Sentences, trimmed. A line end ends one, and a stage direction is apart from the speech around it. */
export function sentences(text: string): Span[] {
  // Every detector asks for the same reply in turn. Each gets its own copy.
  if (last?.text !== text) last = { text, spans: split(text) };
  return last.spans.map((span) => ({ ...span }));
}

function split(text: string): Span[] {
  const cuts = [0, text.length];
  for (const match of text.matchAll(BOUNDARY)) {
    const end = match.index + match[0].length;
    if (endsSentence(text, match[0], end)) cuts.push(end);
  }
  for (const direction of stageDirections(text)) cuts.push(direction.start, direction.end);
  cuts.sort((a, b) => a - b);
  return cuts.flatMap((from, position) => {
    const piece = text.slice(from, cuts[position + 1] ?? from);
    const start = from + piece.length - piece.trimStart().length;
    const trimmed = piece.trim();
    return /[\p{L}\p{N}]/u.test(trimmed) ? [{ text: trimmed, start, end: start + trimmed.length }] : [];
  });
}
