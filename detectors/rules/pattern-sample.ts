import { pick, type Random } from "../../bench/core/random.js";

const ATOM = /\\(?:[pPu]\{[^}]*\}|u[\da-f]{4}|x[\da-f]{2}|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|:|<\w+>))?|./isuy;
const REPEAT = /(?:[*+?]|\{(\d+)(?:,\d*)?\})\??/y;
const CANDIDATES = [..."aeoxAEZ1 \n.,!?-#*_\"'(äß—😊"];
const LONGEST = 2000;

/** One sign that a literal, an escape or a class stands for. */
function signOf(atom: string): string {
  if (/^(?:[$^]|\\[bBk\d])$/.test(atom)) return "";
  const pattern = new RegExp(`^${atom}$`, "u");
  const code = /u\{?([\da-f]{4,5})/i.exec(atom)?.[1];
  const own = code ? [String.fromCodePoint(Number.parseInt(code, 16))] : [];
  return [...CANDIDATES, ...own, ...atom].find((sign) => pattern.test(sign)) ?? "";
}

/** A text that the regular expression is likely to match. Look-arounds and back-references are passed over. */
export function sampleOf(source: string, random: Random): string {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    at += found?.[0].length ?? 0;
    return found;
  };
  const group = (): string => {
    const choices = [""];
    for (let atom = take(ATOM)?.[0]; atom && atom !== ")"; atom = take(ATOM)?.[0]) {
      if (atom === "|") choices.push("");
      else {
        const piece = atom.startsWith("(") ? group() : signOf(atom);
        const [repeat = "+", least = repeat.startsWith("+") ? "1" : "0"] = take(REPEAT) ?? [];
        const times = /^\(.*[=!]/.test(atom) ? 0 : Math.min(Number(least), LONGEST);
        choices.push(`${choices.pop()}${piece.repeat(times)}`.slice(0, LONGEST));
      }
    }
    return pick(random, choices) ?? "";
  };
  return group();
}
