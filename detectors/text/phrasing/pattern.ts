import { type Dialect, folded } from "./dialect.js";

// A phrase pattern is words with a few signs. It runs on a `Wording`, never leaves a sentence, and has only bounded gaps.
//   a|b, or one a line   alternatives          (a b)  (a b)?   a group, an optional group
//   lieb*  *bot          any ending, any start  habe?           an optional last letter
//   _                    up to three words of the clause, none of them a negation
//   __                   up to ten words or commas      #   a number      %   any one word
//   ^  $                 start and end of a clause      ,  ?  .   a pause, the end of a question, a flat end
//   !(a)  <!(a)          not followed by, not preceded by         @   the end of the text
// A particle in a pattern must be among those at that place, in any order.

const SIGN = /<?!\(|\(|\)\??|\||[^\s()|]+/g;
const ANY_PARTICLES = "\\S* ";
const ANY_WORD = `\\w${ANY_PARTICLES}`;

function wordSource(word: string, dialect: Dialect): string {
  if (dialect.particles.has(word)) return `(?<=\\+${word}\\b${ANY_PARTICLES})`;
  const stem = word.replace(/^\*/, "\\w{0,24}");
  return stem.endsWith("*") ? stem.slice(0, -1) + ANY_PARTICLES : `${stem}\\b${ANY_PARTICLES}`;
}

// Repeated word lists are in groups that capture, or V8 would copy their code for each repeat.
function signSource(sign: string, dialect: Dialect): string {
  switch (sign) {
    case "(":
      return "(?:";
    case "!(":
      return "(?!";
    case "<!(":
      return "(?<!\\b";
    case ")":
    case ")?":
    case "|":
      return sign;
    case "_":
      return `((?!${sourceOf(dialect.negations, dialect)})${ANY_WORD}){0,3}`;
    case "__":
      return "(?:\\S+ ){0,10}";
    case "#":
      return `\\d${ANY_PARTICLES}`;
    case "%":
      return ANY_WORD;
    case ",":
      return `,${ANY_PARTICLES}`;
    case "?":
    case ".":
      return `[${sign}] `;
    case "@":
      return "\\n?$";
    case "^":
      return `(?<=,${ANY_PARTICLES}(${sourceOf(dialect.leadIns, dialect)}){0,3})`;
    case "$":
      return `(?=[,?!.]|${sourceOf(dialect.trailers, dialect)})`;
    default:
      return wordSource(sign, dialect);
  }
}

export function signsOf(pattern: string): string[] {
  return folded(pattern).trim().replace(/\n\s*/g, "|").match(SIGN) ?? [];
}

function sourceOf(pattern: string, dialect: Dialect): string {
  return signsOf(pattern)
    .map((sign) => signSource(sign, dialect))
    .join("");
}

/** A match starts at the space before the first word. */
export function compiled(pattern: string, dialect: Dialect): RegExp {
  return new RegExp(` (?=\\S)(?:${sourceOf(pattern, dialect)})`, "g");
}

/** Two patterns in one sentence, close together and in either order. */
export function near(one: string, other: string): string {
  return `((${one}) __ (${other})|(${other}) __ (${one}))`;
}
