import { remembered } from "../core/collections.js";
import { normalised, straightened } from "../core/text.js";

const LETTER = /\r\n|[\u1100-\u11FF]+|\P{M}\p{M}*|\p{M}+/gsu;
const ESCAPED_LETTER = /\\r\\n|(?:\\u[\da-fA-F]{4}|\\["\\/nrt]|\r\n|\P{M})(?:\p{M}|\\u03[0-6][\da-fA-F])*|\p{M}+/gsu;
const LONGEST_FALLBACK = 120;

/** The raw text as a detector would see it, and where each of those characters starts in the raw text. */
interface View {
  text: string;
  starts: number[];
}

const unescaped = (piece: string): string =>
  piece.replace(/\\(?:u[\da-fA-F]{4}|["\\/nrt])/g, (code) => JSON.parse(`"${code}"`));

function viewOf(raw: string, escaped: boolean): View {
  const view: View = { text: "", starts: [] };
  for (const { 0: piece, index } of raw.matchAll(escaped ? ESCAPED_LETTER : LETTER)) {
    const isPlain = piece.length === 1 && piece >= " " && piece <= "~";
    view.text += isPlain ? piece : straightened(normalised(escaped ? unescaped(piece) : piece));
    while (view.starts.length < view.text.length) view.starts.push(index);
  }
  return view;
}

export interface Placed {
  quote: string;
  start: number;
  end: number;
}

function occurrences(text: string, piece: string): number[] {
  const found: number[] = [];
  for (let at = text.indexOf(piece); at >= 0; at = piece ? text.indexOf(piece, at + piece.length) : -1) found.push(at);
  return found;
}

/** How often a quote comes again after its place. Counted from the end, because removed reasoning stands at the start. */
export function laterOccurrences(text: string, quote: string, start: number = text.indexOf(quote)): number {
  return occurrences(text.slice(Math.max(0, start) + quote.length), quote).length;
}

/** Maps quotes from the cleaned reply back to the piece of the stored message that they came from. */
export function quoteFinder(raw: string): (quote: string, later?: number) => Placed {
  const views = new Map<boolean, View>();
  const placed = (start: number, end: number): Placed => ({ quote: raw.slice(start, end), start, end });
  const find = (quote: string, later: number): Placed | undefined => {
    const plain = occurrences(raw, quote).at(-1 - later);
    if (plain !== undefined) return placed(plain, plain + quote.length);
    const wanted = straightened(quote);
    for (const escaped of [false, true]) {
      const { text, starts } = remembered(views, escaped, () => viewOf(raw, escaped));
      const all = occurrences(text, wanted);
      const at = all.at(-1 - later) ?? all[0];
      if (at !== undefined) return placed(starts[at] ?? 0, starts[at + wanted.length] ?? raw.length);
    }
    return undefined;
  };
  return (quote, later = 0) => {
    // Scaffold may have been cut from the middle of the quote. Then its longest opening that is whole stands for it.
    let rest = quote;
    let found = find(rest, later);
    while (found === undefined) {
      rest = rest.slice(0, Math.min(rest.length - 1, LONGEST_FALLBACK)).replace(/[\uD800-\uDBFF]$/, "");
      found = find(rest, later);
    }
    return found;
  };
}
