import type { CaseResult } from "../../bench/core/case.js";
import { sampleIn } from "../../bench/core/case-slots.js";
import { groupBy, unique } from "../../bench/core/collections.js";
import { abridged, plural } from "../../bench/core/text.js";
import type { Report } from "../../bench/studies/report.js";
import { type Cell, type Section, section, table, toned } from "./section.js";
import { type Quote, quotesOf } from "./setbacks.js";

const TONES = { passed: undefined, failed: "bad", "not-checked": "warn" } as const;

const share = ({ failed, samples, scenario }: CaseResult): string =>
  `${failed} of ${plural(samples, scenario ? "repeat" : "sample")}`;
const faultsOf = ({ findings }: CaseResult): string => unique(findings.map(({ detector }) => detector)).join(", ");

export const caseSentence = (one: CaseResult): string => `the case ${one.id} (${one.language}) failed in ${share(one)}`;

export function caseTally(cases: readonly CaseResult[]): string {
  return `${cases.filter(({ status }) => status === "passed").length} of ${plural(cases.length, "case")} passed`;
}

export function caseCounts(one: CaseResult): string {
  if (one.status === "not-checked") return `not checked: ${one.reasons.join("; ")}`;
  return `${share(one)} failed, ${one.allow} allowed${one.failed > 0 ? ` (${faultsOf(one)})` : ""}`;
}

export const caseTitle = (one: CaseResult): Cell[] => [
  toned(TONES[one.status], `${one.id} (${one.language})`),
  caseCounts(one),
];

export const caseQuotes = (one: CaseResult): Quote[] =>
  quotesOf(one).map((quote) => (one.scenario ? quote : { ...quote, place: `sample ${sampleIn(quote.transcript)}` }));

/** Each note once, with the cases that it is about. */
export function caseNotes(cases: readonly CaseResult[]): string[] {
  const noted = cases.flatMap(({ id, notes }) => notes.map((note) => ({ id, note })));
  return [...groupBy(noted, ({ note }) => note)].map(
    ([note, own]) => `${note}: ${abridged(unique(own.map(({ id }) => id)), 3)}`,
  );
}

export function caseSection({ cases = [] }: Report): Section[] {
  const rows = cases.map((one): Cell[] => {
    const [first] = one.findings;
    return [
      one.id,
      one.language,
      toned(TONES[one.status], one.status.replace("-", " ")),
      `${one.failed}/${one.samples}`,
      `${one.allow}`,
      first ? { text: faultsOf(one), target: { transcript: first.transcript, message: first.message } } : "",
      toned("dim", one.reasons.join("; ")),
    ];
  });
  const header = ["case", "lang", "result", "failed", "allowed", "flagged by", "not checked"];
  return section("Every case", "", table(header, rows, "lllrrll"));
}
