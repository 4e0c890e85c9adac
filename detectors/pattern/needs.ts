// Which words a text must hold for a pattern to match at all. A need may be too weak, but never too strong.

/** A key, or branches of which one must have all its needs met. */
export type Need = string | Need[][];

export interface Branch {
  signs: string[];
  needs: Need[];
}

const PREFIX = 4;
const SUFFIX = 3;

/** The word, its first and its last letters with a star, and `#` for a number. */
export function keysOf(word: string): string[] {
  const lengths = [PREFIX, PREFIX - 1].filter((length) => word.length >= length);
  const starts = lengths.map((length) => `${word.slice(0, length)}*`);
  return [word, ...starts, `*${word.slice(-SUFFIX)}`, ...(/^\d/.test(word) ? ["#"] : [])];
}

function wordNeeds(sign: string): Need[] {
  if (/^(?:[a-zA-Z\d]+|#)$/.test(sign)) return [sign];
  if (/^\*[a-z\d]{3,}$/.test(sign)) return [`*${sign.slice(-SUFFIX)}`];
  const optionalEnd = /^([a-z\d]+)([a-z])\?$/.exec(sign);
  if (optionalEnd) return [[[optionalEnd[1] ?? ""], [sign.slice(0, -1)]]];
  const stem = /^([a-z\d]{3,})\*$/.exec(sign)?.[1];
  return stem ? [`${stem.slice(0, PREFIX)}*`] : [];
}

/** The alternatives from `from` up to the bracket that closes them, or the end. */
export function branchesOf(signs: readonly string[], from: number = 0): { branches: Branch[]; end: number } {
  const branches: Branch[] = [];
  let [start, at] = [from, from];
  let needs: Need[] = [];
  for (; ; at++) {
    const sign = signs[at] ?? ")";
    if (sign === "|" || sign.startsWith(")")) {
      branches.push({ signs: signs.slice(start, at), needs });
      if (sign !== "|") return { branches, end: at };
      [start, needs] = [at + 1, []];
    } else if (sign.endsWith("(")) {
      const group = branchesOf(signs, at + 1);
      at = group.end;
      const options = group.branches.map((branch) => branch.needs);
      if (!sign.endsWith("!(") && signs[at] === ")" && options.every(({ length }) => length > 0)) needs.push(options);
    } else needs.push(...wordNeeds(sign));
  }
}

/** Keys of which a matching text holds at least one, as rare as can be told without counts. */
export function rarestKeys(needs: readonly Need[], isCommon: (word: string) => boolean): string[] {
  const frequency = (keys: readonly string[]): number =>
    keys.reduce((total, key) => total + (isCommon(key) ? 0.05 : 0) + 3 ** -Math.min(8, key.length), 0);
  const choices = needs.map((need) =>
    typeof need === "string" ? [need] : need.flatMap((branch) => rarestKeys(branch, isCommon)),
  );
  return choices.sort((a, b) => frequency(a) - frequency(b))[0] ?? [];
}
