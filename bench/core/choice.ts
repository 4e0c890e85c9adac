import { escapeRegExp, lowerWords } from "./text.js";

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

/** Its words between spaces, so that `includes` finds only whole ones. */
export const spaced = (text: string): string => ` ${lowerWords(text).join(" ")} `;

/** The only option whose words a free answer holds, or that goes on from it, as "No, I did not" does from "No". */
export function optionIn(answer: string, options: readonly string[]): number | undefined {
  const said = spaced(answer);
  const named = options.filter(
    (option) =>
      said.trim() !== "" && (said.includes(spaced(option)) || option.toLowerCase().startsWith(`${said.trim()},`)),
  );
  return named.length === 1 ? options.indexOf(named[0] ?? "") : undefined;
}

/** The JSON object that an answer is, once it is whole. */
export function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(text);
    return value && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}
