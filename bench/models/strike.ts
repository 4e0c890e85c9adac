import { unique } from "../core/collections.js";

const MARK = "***";
/** An error page quotes JSON that quotes a URL. */
const DEEPEST_ESCAPE = 3;
const ESCAPE =
  /%[0-7][\da-f]|%[c-f][\da-f](?:%[89ab][\da-f])+|\\u[\da-f]{4}|\\["\\/nrt]|&(?:#x[\da-f]{1,4}|#\d{1,5}|amp|lt|gt|quot|apos);/gi;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
const LETTER = /[\p{L}\p{N}]/u;

/** A text with some escapes undone. Character `n` comes from `starts[n]` up to `starts[n + 1]` of the original. */
interface Reading {
  text: string;
  starts: number[];
}

function meaningOf(escaped: string): string {
  const name = escaped.slice(1, -1).toLowerCase();
  try {
    if (escaped.startsWith("&")) return ENTITIES[name] ?? String.fromCharCode(Number(name.replace("#", "0")));
    return escaped.startsWith("%") ? decodeURIComponent(escaped) : JSON.parse(`"${escaped}"`);
  } catch {
    return escaped;
  }
}

function unescaped({ text, starts }: Reading): Reading {
  const pieces: number[][] = [];
  let from = 0;
  const plain = text.replace(ESCAPE, (escaped: string, at: number) => {
    const meaning = meaningOf(escaped);
    pieces.push(starts.slice(from, at), Array(meaning.length).fill(starts[at]));
    from = at + escaped.length;
    return meaning;
  });
  return { text: plain, starts: [...pieces, starts.slice(from)].flat() };
}

/** In lower case and with `+` as a space, which keeps the length. */
function readingsOf(text: string): Reading[] {
  let last: Reading = { text, starts: Array.from({ length: text.length + 1 }, (_, index) => index) };
  const readings = [last];
  while (readings.length <= DEEPEST_ESCAPE && last.text.search(ESCAPE) >= 0) {
    last = unescaped(last);
    readings.push(last);
  }
  const folded = (character: string): string => (character === "+" ? " " : character.toLowerCase());
  return readings.map((one) => ({ ...one, text: one.text.replace(/[A-Z+]/g, folded) }));
}

function stretchesOf(secret: string, length: number): string[] {
  return readingsOf(secret).flatMap(({ text }) =>
    Array.from({ length: Math.max(1, text.length - length + 1) }, (_, from) => text.slice(from, from + length)),
  );
}

/**
 * Makes a function that replaces the secrets in a text with `***`, however they are escaped for a URL, JSON or HTML.
 * Any `stretch` characters of one count, since a server may cut what it quotes. A shorter secret counts as a whole word.
 */
export function striker(secrets: readonly string[], stretch: number): (text: string) => string {
  const sought = unique(secrets.flatMap((secret) => stretchesOf(secret, stretch))).filter(
    (one) => one && one === one.trim(),
  );
  return (original) => {
    const hidden = new Uint8Array(original.length);
    for (const { text, starts } of readingsOf(original)) {
      const splitsWord = (at: number): boolean => LETTER.test(text.charAt(at - 1)) && LETTER.test(text.charAt(at));
      for (const part of sought) {
        for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
          const end = at + part.length;
          if (part.length === stretch || !(splitsWord(at) || splitsWord(end))) hidden.fill(1, starts[at], starts[end]);
        }
      }
    }
    if (!hidden.includes(1)) return original;
    return original.replace(/./gs, (character, at: number) => (hidden[at] ? (hidden[at - 1] ? "" : MARK) : character));
  };
}
