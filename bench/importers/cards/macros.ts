import { withPlaceholders } from "./placeholders.js";

/** A macro that is not closed yet. */
interface Open {
  /** Its own text, with a stand-in for each inner macro, so that their commas separate nothing. */
  text: string;
  inner: string[];
  singleBraces: number;
}

/** No text holds it. */
const INNER = "\0";
const TOKEN = /\{\{(?!\{)|\{|\}+|[^{}]+/g;
const COMMENT = /^\s*(?:\/\/|(?:comment|hidden_key)\s*:)/i;
const CHOICE = /^\s*(?:random|pick)\s*(::?)(.*)$/is;
const ROLL = /^\s*roll\s*::?\s*d?0*[1-9]\d*\s*$/i;
const REVERSE = /^\s*reverse\s*::?(.*)$/is;
/** The user's name is not known yet, so its placeholder stays whole. */
const REVERSED_UNIT = /\{\{user\}\}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gsu;

function filled(text: string, inner: readonly string[]): string {
  let used = 0;
  return text.replaceAll(INNER, () => inner[used++] ?? "");
}

/** The spec separates by commas after one colon or two, and SillyTavern also by `::` after two. */
function firstOption(colons: string, options: string): string {
  const [first = ""] = options.split(colons === "::" && options.includes("::") ? "::" : /(?<!\\),/, 1);
  return first.replaceAll("\\,", ",").trim();
}

function valueFor({ text, inner }: Open, character: string): string {
  if (COMMENT.test(text)) return "";
  if (ROLL.test(text)) return "1";
  const [, colons, options = ""] = CHOICE.exec(text) ?? [];
  if (colons) return filled(firstOption(colons, options), inner);
  const [, reversed] = REVERSE.exec(text) ?? [];
  if (reversed === undefined) return `{{${filled(text, inner)}}}`;
  return (withPlaceholders(filled(reversed, inner), character).match(REVERSED_UNIT) ?? []).reverse().join("");
}

/** The macros of Character Card V3, from the inside out. Chance gives its first option, so that two runs get one prompt. */
export function withMacros(text: string, character: string): string {
  const outer: Open[] = [];
  let open: Open = { text: "", inner: [], singleBraces: 0 };
  const leave = (value: string): void => {
    open = outer.pop() ?? open;
    open.text += INNER;
    open.inner.push(value);
  };
  for (const [token] of text.replaceAll(INNER, "").matchAll(TOKEN)) {
    if (token === "{{") {
      outer.push(open);
      open = { text: "", inner: [], singleBraces: 0 };
    } else if (token.startsWith("}")) {
      for (let left = token.length; left > 0; ) {
        const closes = outer.length > 0 && (left === 2 || (left > 2 && open.singleBraces <= 0));
        left -= closes ? 2 : 1;
        if (closes) leave(valueFor(open, character));
        else open = { ...open, text: `${open.text}}`, singleBraces: open.singleBraces - 1 };
      }
    } else {
      open.text += token;
      if (token === "{") open.singleBraces++;
    }
  }
  while (outer.length > 0) leave(`{{${filled(open.text, open.inner)}`);
  return filled(open.text, open.inner);
}
