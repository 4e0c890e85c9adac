import { folded } from "../languages/lists.js";
import type { Pack } from "../languages/pack.js";

// A pattern is lower-case words with a few signs. It reads the spelled-out words of one sentence ("don't" is `do not`),
// and has only bounded gaps.
//   a|b, or one a line   alternatives            (a b)  (a b)?   a group, an optional group
//   lieb*  *bot          any ending, any start   habe?           an optional last letter
//   _                    up to three words of the clause, none of them a negation
//   __                   up to ten words or pauses
//   %   #                any one word, a number ("7", "3:30", "1st")
//   ^   $                start and end of a clause             ^^  $$   start and end of the sentence
//   ,   ?   !   .        a pause, and the sentence's last mark
//   !(a)  <!(a)          not followed by, not preceded by      name:(a b)   a group whose words the match keeps
//   USER  SELF  QUOTE    the user's name, the character's name, a quotation. Other capitals are slots (`withSlot`).
// A pattern reads past particles ("just", "doch"). One that it names must be among those at that place, in any order.

const SIGN = /(?:<?!|[a-z]+:)?\(|\)\??|\||[^\s()|]+/gi;
const PARTICLES = "(?:\\+\\S*)? ";
const ANY_WORD = "[^\\s,.?!]\\S* ";

function wordSource(word: string, pack: Pack): string {
  if (/^[A-Z]+$/.test(word)) return `[^\\s+]+\\+${word}${PARTICLES}`;
  if (pack.grammar.particles.has(word)) return `(?<=\\+${word}${PARTICLES})`;
  const stem = word.replaceAll(".", "\\.").replace(/^\*/, "\\w{0,24}");
  return stem.endsWith("*") ? `${stem.slice(0, -1)}\\S* ` : stem + PARTICLES;
}

// Repeated word lists are in groups that capture, or V8 would copy their code for each repeat.
function signSource(sign: string, position: number, pack: Pack): string {
  switch (sign) {
    case "(":
      return "(?:";
    case "!(":
      return "(?!";
    case "<!(":
      return "(?<!(?<= )";
    case ")":
    case ")?":
    case "|":
      return sign;
    case "_":
      return `((?!(?:${folded([...pack.words.negations].join("|"))})[+ ])${ANY_WORD}){0,3}`;
    case "__":
      return "(?:\\S+ ){0,10}";
    case "#":
      return "\\d\\S* ";
    case "%":
      return ANY_WORD;
    case ",":
      return `,${PARTICLES}`;
    case "?":
    case "!":
    case ".":
      return `[${sign}] `;
    case "^":
      return `(?<=,${PARTICLES}(${sourceOf(signsOf(pack.grammar.leadIns), pack)}){0,3})`;
    case "^^":
      return `(?<=^ ,${PARTICLES})`;
    case "$":
      return `(?=[,?!.]|${sourceOf(signsOf(pack.grammar.trailers), pack)})`;
    case "$$":
      return "(?=[?!.])";
    default:
      // One name may stand in several branches, so each gets a number.
      return sign.endsWith(":(") ? `(?<${sign.slice(0, -2)}_${position}>` : wordSource(sign, pack);
  }
}

export function signsOf(pattern: string): string[] {
  const signs: string[] = folded(pattern).trim().replace(/\n\s*/g, "|").match(SIGN) ?? [];
  // A line may end or start at a bracket or a bar, which must not leave an empty alternative that matches anything.
  return signs.filter(
    (sign, at) => sign !== "|" || !(signs[at - 1]?.endsWith("(") || /^[|)]/.test(signs[at + 1] ?? "|")),
  );
}

/** The sign is an ordinary word, and all of its alternative. */
function isListed(signs: readonly string[], at: number, { grammar }: Pack): boolean {
  const [before = "|", word = "", after = "|"] = [signs[at - 1], signs[at], signs[at + 1]];
  return /[|(]$/.test(before) && /^[|)]/.test(after) && /^[a-z\d]+\??$/.test(word) && !grammar.particles.has(word);
}

function sourceOf(signs: readonly string[], pack: Pack): string {
  const inBehind: boolean[] = [];
  const listed = signs.map((_, at) => isListed(signs, at, pack));
  const sources = signs.map((sign, position) => {
    // The words of a list share one ending, which is most of what V8 must compile and try.
    if (listed[position]) {
      const joins = (step: number): boolean => signs[position + step] === "|" && listed[position + 2 * step] === true;
      return `${joins(-1) ? "" : "(?:"}${sign}${joins(1) ? "" : `)${PARTICLES}`}`;
    }
    const source = signSource(sign, position, pack);
    if (sign.endsWith("(")) inBehind.push(sign === "<!(");
    // Each alternative of a look-behind must start at a word's beginning.
    if (sign === "<!(") return `${source}(?:`;
    return sign.startsWith(")") && inBehind.pop() ? "))" : source;
  });
  return sources.join("");
}

/** A match starts at the space before its first word. */
export function compiled(signs: readonly string[], pack: Pack): RegExp {
  return new RegExp(` (?=\\S)(?:${sourceOf(signs, pack)})`, "g");
}

/** Two patterns in one sentence, close together and in either order. */
export function near(one: string, other: string): string {
  return `((${one}) __ (${other})|(${other}) __ (${one}))`;
}
