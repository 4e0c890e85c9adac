import type { Pack } from "../languages/pack.js";
import { sentenceRanges } from "./boundaries.js";
import { codeIn } from "./code.js";
import { linesOf, markerOf } from "./lines.js";
import { type Marked, markupIn } from "./markup.js";
import { type Cast, tagNames } from "./names.js";
import { type Quotation, quotationsIn } from "./quotations.js";
import type { Sentence, TextLine, Token } from "./reading.js";
import { ReadSentence } from "./sentence.js";
import { blanked, type Range, type Span, within } from "./spans.js";
import { tokensOf } from "./tokens.js";

/** A stretch between the same marks, within one line unless it is a quotation. */
export interface Passage extends Range {
  marks: Sentence["marks"];
  line: TextLine;
  sentences: ReadSentence[];
}

/** A message cut up by its marks alone, before any voice is known. */
export interface Outline {
  text: string;
  lines: TextLine[];
  code: Span[];
  /** In order. A quotation here stands free, as a line of dialogue does. */
  passages: Passage[];
  /** Quotations inside a sentence. */
  nested: ReadSentence[];
}

const FREE_BEFORE = /(?:^|[\n.!?…*_)\]"»«”“'’,:—–-]|\p{Extended_Pictographic}\uFE0F?)[ \t*_]*$/u;
const FINISHED = /[.,!?…—–~*♪-]['’]? ?.$|\p{Extended_Pictographic}\uFE0F?.$/u;
const LINE_ENDS = /^[.*_ ]*(?:\n|$)/;
const REACH = 60;
const DEEPEST = 2;

/** Whether it is a line of its own, and not a phrase that its sentence talks about. */
function standsFree(prose: string, { start, end, closed }: Quotation, { story }: Pack): boolean {
  const [before, after] = [prose.slice(Math.max(0, start - 8), start), prose.slice(end, end + REACH)];
  const opensLine = /(?:^|\n)[ *_]*$/.test(before);
  const following = (): string[] =>
    /^[^.!?\n"]*/
      .exec(after)?.[0]
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  const isTagged = (): boolean =>
    following()
      .slice(0, 4)
      .some((word) => story.speechVerbs.has(word)) && !/^ (?:is|was|ist|war) /.test(after);
  if (!FREE_BEFORE.test(before)) {
    const last = /(\p{L}+) $/u.exec(prose.slice(Math.max(0, start - 16), start))?.[1] ?? "";
    return (
      story.speechVerbs.has(last) &&
      FINISHED.test(prose.slice(end - 4, end)) &&
      /^.\p{Lu}/u.test(prose.slice(start, start + 2))
    );
  }
  const isIntroduced = /[,:] $/.test(before) && /^.\p{Lu}\S* \S+ \S+ /u.test(prose.slice(start, end));
  if (!closed || ((opensLine || isIntroduced) && LINE_ENDS.test(after))) return true;
  if (!FINISHED.test(prose.slice(Math.max(start, end - 4), end))) return isTagged() || /^ \*/.test(after);
  if (!/^,? \p{Ll}/u.test(after) || /[,—]/.test(prose.charAt(end - 2))) return true;
  return isTagged() || story.subjects.has(following()[0] ?? "");
}

/** Each quotation filled with one sign, so that its marks and stops do not count for the text around it. */
function sealed(text: string, quotations: readonly Range[], filler: string): string {
  let [result, from] = ["", 0];
  for (const { start, end } of quotations) {
    result += text.slice(from, start) + filler.repeat(end - start);
    from = end;
  }
  return result + text.slice(from);
}

const moved = <Item extends Range>(items: Item[], by: number): Item[] =>
  by === 0 ? items : items.map((item) => ({ ...item, start: item.start + by, end: item.end + by }));

export function sentencesIn(passages: readonly Passage[]): ReadSentence[] {
  const all: ReadSentence[] = [];
  for (const { sentences } of passages) for (const sentence of sentences) all.push(sentence);
  return all;
}

class Cutter {
  readonly code: Span[];
  readonly lines: TextLine[];
  readonly nested: ReadSentence[] = [];
  /** The text without code and list markers. */
  private readonly prose: string;

  constructor(
    private readonly text: string,
    private readonly pack: Pack,
    private readonly cast: Cast,
  ) {
    this.code = codeIn(text);
    const withoutCode = blanked(text, this.code);
    this.lines = linesOf(text, withoutCode);
    this.prose = blanked(
      withoutCode,
      this.lines.flatMap((line) => markerOf(line) ?? []),
    );
  }

  /** Cuts at free quotations, stage directions and line ends. */
  passages(range: Range, depth: number): Passage[] {
    const piece = this.prose.slice(range.start, range.end);
    const found = depth < DEEPEST ? quotationsIn(piece) : [];
    const plain = sealed(piece, found, "Q");
    const markup = moved(markupIn(sealed(piece, found, "¤"), this.pack, depth > 0), range.start);
    const quotations = moved(found, range.start);
    const free = quotations.filter((one) => depth === 0 && standsFree(this.prose, one, this.pack));
    const inline = quotations.filter((one) => within(free, one).length === 0);
    const actions = markup.filter(({ kind }) => kind !== "emphasis");
    const emphasis = markup.filter(({ kind }) => kind === "emphasis");
    const edges = [range.end];
    for (const { start, end } of [...free, ...actions, ...within(this.lines, range)]) edges.push(start, end);
    const passages: Passage[] = [];
    let start = range.start;
    for (const end of edges.sort((a, b) => a - b)) {
      if (end <= start || end > range.end) continue;
      const [quotation] = within(free, { start, end });
      const [line] = within(this.lines, { start, end });
      if ((quotation ?? within(inline, { start: end - 1, end })[0] ?? { end }).end > end) continue;
      const [action] = within(actions, { start, end });
      const marks = quotation ? "quotes" : ((action?.kind ?? "none") as Sentence["marks"]);
      const host = plain.slice(start - range.start, end - range.start);
      const sentences = quotation
        ? this.quoted(quotation, depth)
        : this.sentences(host, start, inline, emphasis, depth);
      for (const sentence of sentences) if (sentence.marks === "none") sentence.marks = marks;
      if (line && sentences.length > 0) passages.push({ start, end, marks, line, sentences });
      start = end;
    }
    return passages;
  }

  private quoted({ start, end, closed }: Quotation, depth: number): ReadSentence[] {
    return sentencesIn(this.passages({ start: start + 1, end: closed ? end - 1 : end }, depth + 1));
  }

  private sentences(
    host: string,
    offset: number,
    inline: readonly Quotation[],
    emphasis: readonly Marked[],
    depth: number,
  ): ReadSentence[] {
    // A quotation may end its sentence from within: He said "go home." Then he left.
    const ends = within(inline, { start: offset, end: offset + host.length })
      .filter(({ end }) => /^[.!?]. \p{Lu}/u.test(this.prose.slice(end - 2, end + 2)))
      .map(({ end }) => end - offset);
    const sentences: ReadSentence[] = [];
    for (const { start, end } of sentenceRanges(host, ends)) {
      const range = { start: start + offset, end: end + offset };
      const tokens = tokensOf(host.slice(start, end), range.start, this.pack);
      const [line] = within(this.lines, range);
      for (const quotation of within(inline, range)) this.cite(quotation, tokens, depth);
      for (const code of within(this.code, range)) insert(tokens, code, "CODE");
      for (const stressed of within(emphasis, range))
        for (const token of within(tokens, stressed)) token.emphasised = true;
      tagNames(tokens, this.cast, this.pack);
      if (line && tokens.length > 0) sentences.push(new ReadSentence(this.text, range, tokens, line, this.pack));
    }
    return sentences;
  }

  private cite(quotation: Quotation, tokens: Token[], depth: number): void {
    const [token] = within(tokens, quotation);
    if (token)
      Object.assign(token, {
        text: this.text.slice(token.start, token.end),
        key: "",
        forms: ["q"],
        tag: "QUOTE",
        spelling: 0,
      });
    for (const sentence of this.quoted(quotation, depth))
      this.nested.push(Object.assign(sentence, { voice: "citation", marks: "quotes", speaker: "text", inline: true }));
  }
}

function insert(tokens: Token[], { text, start, end }: Span, tag: string): void {
  if (within(tokens, { start, end }).length > 0) return;
  const at = tokens.findIndex((token) => token.start >= end);
  const token = { text, key: "", start, end, forms: ["q"], pause: false, emphasised: false, tag, spelling: 0 };
  tokens.splice(at < 0 ? tokens.length : at, 0, token);
}

export function outlineOf(text: string, pack: Pack, cast: Cast): Outline {
  const cutter = new Cutter(text, pack, cast);
  const passages = cutter.passages({ start: 0, end: text.length }, 0);
  return { text, lines: cutter.lines, code: cutter.code, passages, nested: cutter.nested };
}
