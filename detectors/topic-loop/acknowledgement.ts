import type { Language } from "./language.js";

const GESTURE = /[👍👌✅🙏🫡]/u;
const CLAUSE_END = /[,.!?;:\n–—]/;
const LONGEST_READ = 200;

const oneOf = (phrases: string): string => `(?:${phrases.replace(/\n\s*/g, "")})(?= |$)`;

export function acknowledgementTest({ vocabulary, assent, receipt, padding }: Language): (text: string) => boolean {
  const acknowledging = new RegExp(`(?<=^| )${oneOf(`${receipt}|${assent}`)}`, "gu");
  const received = new RegExp(`(?<=^| )${oneOf(receipt)}`, "u");
  const padded = new RegExp(`(?<=^| )${oneOf(padding)}`, "gu");
  const nothingElse = (clause: string): boolean => !clause.replace(acknowledging, "").replace(padded, "").trim();

  return (text) => {
    const clauses = text
      .slice(0, LONGEST_READ)
      .split(CLAUSE_END)
      .map((clause) => vocabulary.forms(clause).join(" "));
    const other = clauses.findIndex((clause) => !nothingElse(clause));
    if (other >= 0) return clauses.slice(0, other).some((clause) => received.test(clause));
    return GESTURE.test(text) || (!text.includes("?") && clauses.some((clause) => clause.search(acknowledging) >= 0));
  };
}
