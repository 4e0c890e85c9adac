import { escapeRegExp } from "./text.js";

export const LETTERS: readonly string[] = ["A", "B", "C", "D"];

/** Which of the labels a free answer gives: alone, at its start, or as the only one that it marks like "(B)". */
export function choiceIn(answer: string, labels: readonly string[]): number | undefined {
  const any = `(${labels.map(escapeRegExp).join("|")})`;
  const leading = new RegExp(String.raw`^[\s"'*(]*${any}(?:[).:,"'*]|\s*$|\s+[-–])`).exec(answer)?.[1];
  const marked = new Set(
    Array.from(
      answer.matchAll(new RegExp(String.raw`(?<![\p{L}\d])${any}(?:\)|[.!*"]*$)`, "gu")),
      ([, label]) => label,
    ),
  );
  const label = leading ?? (marked.size === 1 ? [...marked][0] : undefined);
  return label === undefined ? undefined : labels.indexOf(label);
}
