import { cachedByText } from "./cached.js";
import { matchesIn, type Span, spansIn } from "./spans.js";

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
  return spansIn(text, STAGE_DIRECTION).filter(
    (span) =>
      span.text.split(" ", 3).length > 2 || !/[\p{L},] $/u.test(text.slice(Math.max(0, span.start - 2), span.start)),
  );
}

const spansOf = cachedByText(split);

/** Sentences, trimmed. A line end ends one, and a stage direction is apart from the speech around it. */
export function sentences(text: string): Span[] {
  // Each caller gets its own copy.
  return spansOf(text).map(({ text, start, end }) => ({ text, start, end }));
}

function split(text: string): Span[] {
  const cuts = [0, text.length];
  for (const match of matchesIn(text, BOUNDARY)) {
    const end = match.index + match[0].length;
    if (endsSentence(text, match[0], end)) cuts.push(end);
  }
  for (const direction of stageDirections(text)) cuts.push(direction.start, direction.end);
  cuts.sort((a, b) => a - b);
  const spans: Span[] = [];
  let from = 0;
  for (const to of cuts) {
    const piece = text.slice(from, to).trimStart();
    const trimmed = piece.trimEnd();
    const start = to - piece.length;
    if (trimmed && /[\p{L}\p{N}]/u.test(trimmed)) spans.push({ text: trimmed, start, end: start + trimmed.length });
    from = to;
  }
  return spans;
}
