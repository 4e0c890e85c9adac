import { excerpt } from "../reading/excerpt.js";
import { sentences } from "../reading/plain.js";
import type { Span } from "../reading/spans.js";
import { maskCodeAndLinks } from "../text/masks.js";
import { type Family, type Language, WORDED_FAMILIES } from "./language.js";

export type End = "opener" | "closer";

/** A first or last sentence. It has no family if it is a plain statement, and two if a lead-in stands before a formula. */
export interface Edge {
  quote: string;
  families: Family[];
}

export interface Setting {
  language: Language;
  userName?: string;
  /** The user's latest message asked something. */
  answering: boolean;
}

const STAGE_DIRECTION = /^(?:\*(?!\*)[^*]+\*|_[^_]+_|\[[^\]]+\])$/;
const LEADING_DIRECTION = /^(?:_[^_\n]{1,200}_|\[[^\]\n]{1,200}\]|\(\p{Ll}[^)\n]{1,200}\))/u;
const CLAUSE_END = /[,;:…–—]|\.{3}| - /;
const MOST_LEAD_INS = 4;
// A mark inside a closing quotation mark belongs to the quotation, unless all of the sentence is speech.
const QUOTED_END = /^[^"].*"[^\p{L}\p{N}?!]*$/su;

function endsWith(sentence: string, mark: string): boolean {
  const tail = /[^\p{L}\p{N}]*$/u.exec(sentence.slice(-40))?.[0] ?? "";
  return tail.includes(mark) && !QUOTED_END.test(excerpt(sentence));
}

/** Takes interjections, the user's name and connectives off the front of the clauses. */
function withoutLeadIn(clauses: string[], { language, userName }: Setting): { lead?: Family; rest: string[] } {
  const name = userName && language.vocabulary.forms(userName).join(" ");
  const rest = [...clauses];
  let lead: Family | undefined;
  for (let taken = 0; taken < MOST_LEAD_INS; taken++) {
    const [first = ""] = rest;
    if (language.greeting.test(first) || language.families.agreement.test(first)) break;
    const interjection = language.interjection.exec(first)?.[0];
    const found = interjection ?? (first === name ? first : language.connective.exec(first)?.[0]);
    if (!found) break;
    if (taken === 0) lead = interjection ? "interjection" : first === name ? "name" : undefined;
    rest.splice(0, 1, ...[first.slice(found.length)].filter(Boolean));
  }
  return { lead, rest };
}

function wordedFamily(clauses: readonly string[], { language, answering }: Setting): Family | undefined {
  const [first = "", ...others] = clauses;
  const readings = others.length > 0 ? [first, clauses.join(" ")] : [first];
  if (readings.some((text) => language.greeting.test(text))) return "greeting";
  const family = WORDED_FAMILIES.find((name) => readings.some((text) => language.families[name].test(text)));
  if (family !== "agreement" || !language.yes.test(first)) return family;
  // A bare yes gives way to the formula that follows it.
  return wordedFamily(others, { language, answering }) ?? (answering ? undefined : family);
}

function familiesOf(sentence: string, end: End, setting: Setting): Family[] {
  const { language } = setting;
  const quote = excerpt(sentence);
  if (STAGE_DIRECTION.test(sentence) || (end === "opener" && LEADING_DIRECTION.test(sentence)))
    return ["stage direction"];
  const clauses = (language.informal?.(quote) ?? quote)
    .split(CLAUSE_END)
    .map((clause) => language.vocabulary.forms(clause).join(" "))
    .filter(Boolean);
  const { lead, rest } = withoutLeadIn(clauses, setting);
  const asks = endsWith(sentence, "?") || (!/[.!]/.test(quote) && language.question.test(rest[0] ?? ""));
  const exclaims = endsWith(sentence, "!");
  let family = wordedFamily(rest, setting);
  const trailing = rest.length > 1 ? wordedFamily(rest.slice(-1), setting) : undefined;
  if (trailing === "apology" && end === "opener") family = family === "greeting" ? family : trailing;
  if (trailing === "validation" || end === "closer") family ??= trailing;
  if (end === "closer") {
    if (asks && family !== "offer") family = "question";
  } else if (asks && family !== "greeting" && family !== "memory" && family !== "offer" && family !== "apology") {
    family = "question";
  }
  if (exclaims || (lead === "interjection" && (end === "opener" || rest.length === 0))) family ??= "exclamation";
  const isTic = end === "opener" && (lead === "name" || language.softInterjection.test(clauses[0] ?? ""));
  return [family, isTic ? lead : undefined].filter((one) => one !== undefined);
}

export function edgesOf(text: string, setting: Setting): Record<End, Edge> {
  const all = sentences(maskCodeAndLinks(text));
  const edge = (end: End, span: Span | undefined): Edge => ({
    quote: span ? excerpt(text.slice(span.start, span.end)) : "",
    families: span ? familiesOf(span.text, end, setting) : [],
  });
  return { opener: edge("opener", all[0]), closer: edge("closer", all.at(-1)) };
}
