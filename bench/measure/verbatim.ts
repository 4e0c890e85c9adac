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
    const seen = straightened(normalised(escaped ? unescaped(piece) : piece));
    view.text += seen;
    while (view.starts.length < view.text.length) view.starts.push(index);
  }
  return view;
}

/** Maps quotes from the cleaned reply back to the piece of the stored message that they came from. */
export function quoteFinder(raw: string): (quote: string) => string {
  let views: View[] | undefined;
  const find = (quote: string): string | undefined => {
    if (raw.includes(quote)) return quote;
    views ??= [viewOf(raw, false), viewOf(raw, true)];
    const wanted = straightened(quote);
    for (const { text, starts } of views) {
      const at = text.indexOf(wanted);
      if (at >= 0) return raw.slice(starts[at], starts[at + wanted.length] ?? raw.length);
    }
    return undefined;
  };
  return (quote) => {
    // Scaffold may have been cut from the middle of the quote. Then its longest opening that is whole stands for it.
    let rest = quote;
    let found = find(rest);
    while (found === undefined) {
      rest = rest.slice(0, Math.min(rest.length - 1, LONGEST_FALLBACK)).replace(/[\uD800-\uDBFF]$/, "");
      found = find(rest);
    }
    return found;
  };
}
