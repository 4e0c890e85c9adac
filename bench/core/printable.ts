// Control characters, and the marks that reorder text, would let a reply rewrite the screen.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

const codePoint = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One line of harmless text, cut to a length if one is given. */
export function printable(text: string, longest: number = Infinity): string {
  const line = text.replace(/\r?\n/g, " ⏎ ").replaceAll("\t", " ").replace(UNPRINTABLE, codePoint);
  return line.length > longest ? `${line.slice(0, longest - 1).replace(/[\uD800-\uDBFF]$/, "")}…` : line;
}

/** JSON that is safe on a terminal too, since JSON itself escapes only the first 32 control characters. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE, (found) =>
    found === "\n" ? found : codePoint(found),
  );
}
