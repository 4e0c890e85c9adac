import { isCapitalised, lineOf, QUOTE, STOP, type Token, tokenise } from "./tokens.js";

/** Italics mark a stage direction. Brackets and bold type may, but they also hold asides. */
export type Markup = "stage" | "aside" | "none";

export interface Sentence {
  tokens: Token[];
  line: string;
  markup: Markup;
  question: boolean;
  start: number;
  end: number;
}

// An asterisk may be left open by a reply that was cut off.
const STARRED = /(?<![\p{N}*])\*(?![\s*])[^*\n]{1,1000}(?:\*(?!\*)|$)/u;
const UNDERSCORED = /(?<![\p{L}\p{N}_])_(?![\s_])[^_\n]{1,1000}_(?![\p{L}\p{N}_])/u;
const ASIDE = /\*\*[^*\n]{1,400}\*\*|\([^()\n]{1,400}\)|\[[^[\]\n]{1,400}\]/;
const MARKED = new RegExp(`(${STARRED.source}|${UNDERSCORED.source})|${ASIDE.source}`, "gu");
const FINISHED_QUOTE = /[.!?…]["']?$/;
// Bounds the work for each subject, so that text without any full stop takes linear time.
const LONGEST_SENTENCE = 80;

/** A quotation ends its sentence unless a tag follows: `"Fine!" you say`, `"Fine!" Jonas says`. */
function endsWithQuote(token: Token, next: Token | undefined, names: ReadonlySet<string>): boolean {
  if (token.key !== QUOTE || !next || !FINISHED_QUOTE.test(token.text)) return false;
  return next.key === QUOTE || next.key === "-" || (isCapitalised(next.text) && !names.has(next.key));
}

function split(all: readonly Token[], markup: Markup, names: ReadonlySet<string>): Sentence[] {
  const found: Sentence[] = [];
  let tokens: Token[] = [];
  const close = (last: Token | undefined): void => {
    const [first] = tokens;
    if (!first || !last) return;
    found.push({ tokens, line: lineOf(tokens), markup, question: last.key === "?", start: first.start, end: last.end });
    tokens = [];
  };
  for (const [position, token] of all.entries()) {
    if (token.key === STOP || token.key === "?") close(/^[.!?…]/.test(token.text) ? token : tokens.at(-1));
    else if (token.key !== "-" || tokens.length > 0) tokens.push(token);
    if (tokens.length >= LONGEST_SENTENCE || endsWithQuote(token, all[position + 1], names)) close(token);
  }
  close(tokens.at(-1));
  return found;
}

/** The sentences of a plain text in order, each with the markup that it stands in. */
export function sentencesOf(text: string, names: ReadonlySet<string>): Sentence[] {
  const marked: Sentence[] = [];
  const rest = text.replace(MARKED, (piece: string, italics: string | undefined, start: number) => {
    const inSentence = /[\p{L},] $/u.test(text.slice(Math.max(0, start - 2), start));
    const isEmphasis = !piece.includes(" ") && (inSentence || /^ \p{Ll}/u.test(text.substr(start + piece.length, 2)));
    if (isEmphasis) return piece;
    marked.push(...split(tokenise(piece, start), italics && !inSentence ? "stage" : "aside", names));
    // A bracket inside a sentence must not part that sentence from its "if" or its question mark.
    return (inSentence && !italics ? "" : "¶").padEnd(piece.length);
  });
  return [...marked, ...split(tokenise(rest), "none", names)].sort((a, b) => a.start - b.start);
}
