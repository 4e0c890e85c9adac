import { sum } from "../../bench/stats/summary.js";

export type Pattern = Pick<RegExp, "exec" | "test">;

/** Plain texts of which every match holds one. */
type Clues = readonly string[];

const LETTERS = /^[a-zA-Zäöüß ]/;
const PIECE =
  /([a-zA-Zäöüß ]+|\\(?:[pPu]\{[^}]*\}|u\w{4}|x\w\w|c\w|k<[^>]*>|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|:))?|.)((?:[?*+]|\{\d+(?:,\d*)?\})\??)?/gs;
const OPTIONAL = /^(?:[?*]|\{0)/;
const LOOK_AROUND = /^\(\?<?[=!]/;

/** How often they occur, as far as their length tells. */
const frequency = (clues: Clues): number => sum(clues.map((clue) => 2 ** -Math.min(10, clue.trim().length)));

/** Reads alternatives up to the bracket that closes them, or the end. Undefined if one of them needs no plain text. */
function cluesOf(pieces: Iterator<RegExpMatchArray>): Clues | undefined {
  const branches: (Clues | undefined)[] = [];
  let best: Clues | undefined;
  for (;;) {
    const [, piece = ")", repeat = ""] = pieces.next().value ?? [];
    let clues: Clues | undefined;
    if (piece === "|" || piece === ")") {
      branches.push(best);
      best = undefined;
      if (piece === "|") continue;
      if (OPTIONAL.test(repeat) || branches.includes(undefined)) return undefined;
      return [...new Set(branches.flatMap((branch) => branch ?? []))];
    }
    if (piece.startsWith("(")) {
      const inner = cluesOf(pieces);
      clues = LOOK_AROUND.test(piece) ? undefined : inner;
    } else if (LETTERS.test(piece)) clues = [OPTIONAL.test(repeat) ? piece.slice(0, -1) : piece];
    if (clues && (!best || frequency(clues) <= frequency(best))) best = clues;
  }
}

/**
 * Matches as the pattern does, which must be neither global nor blind to case. A pattern made of long word lists
 * compiles to a megabyte of code, so it is only run on a text that holds some of the words that it needs.
 */
export function guarded(pattern: RegExp): Pattern {
  let guard: RegExp | undefined;
  const mayMatch = (text: string): boolean => {
    guard ??= new RegExp(cluesOf(pattern.source.matchAll(PIECE))?.join("|") ?? "");
    return guard.test(text);
  };
  return {
    test: (text) => mayMatch(text) && pattern.test(text),
    exec: (text) => (mayMatch(text) ? pattern.exec(text) : null),
  };
}
