import type { Comparison } from "../../bench/compare/comparison.js";
import { outcomeOfVersions } from "../../bench/compare/outcome.js";
import { comparisonOf, type VersionComparison } from "../../bench/compare/versions.js";
import { groupBy } from "../../bench/core/collections.js";
import { breakdownSections, changedInputSection, verdictSections } from "./comparison.js";
import { type Headline, headline } from "./headline.js";
import { measureSection } from "./measures.js";
import { findingSections, gateSection } from "./run.js";
import { type Cell, facts, type Section, section, toned, warningSection } from "./section.js";
import { answerSections } from "./summary.js";
import { namedSection } from "./version-sides.js";
import { verdictWord, versionTable } from "./version-table.js";
import { voiceGateSection, voiceSections } from "./voice.js";

const TONES = { failed: "bad", inconclusive: "warn", done: "good" } as const;
const CLAUSES: Record<string, string> = {
  regression: "regression in",
  "over a limit": "a limit exceeded by",
  inconclusive: "inconclusive for",
  passed: "no regression detected in",
};

/** Says each candidate's verdict, and prefers none. */
export function versionsHeadline(versions: VersionComparison): Headline {
  const byVerdict = groupBy(versions.candidates, ({ report }) => verdictWord(report).text);
  const clauses = Object.entries(CLAUSES).flatMap(([word, clause]) => {
    const names = byVerdict.get(word)?.map(({ name }) => name);
    return names ? `${clause} ${names.join(", ")}` : [];
  });
  return {
    text: `Against ${versions.baseline.name}: ${clauses.join("; ")}.`,
    tone: TONES[outcomeOfVersions(versions)],
  };
}

/** The sections of each comparison under its candidate's name. One that is the same for all stands once. */
export function ofEachCandidate(
  versions: VersionComparison,
  sectionsOf: (comparison: Comparison) => Section[],
): Section[] {
  const all = versions.candidates.flatMap((candidate) =>
    sectionsOf(comparisonOf(versions, candidate)).map((one) => ({ one, name: candidate.name })),
  );
  const alike = groupBy(all, ({ one }) => JSON.stringify(one));
  // A link leads into one candidate's run.
  const shared = [...alike].filter(
    ([text, own]) => own.length === versions.candidates.length && !text.includes('"transcript"'),
  );
  return [
    ...all
      .filter((entry) => !shared.some(([, own]) => own.includes(entry)))
      .map(({ one, name }) => namedSection(one, { baseline: versions.baseline.name, candidate: name })),
    ...shared.flatMap(([, [first]]) => first?.one ?? []),
  ];
}

function runSection({ baseline, candidates }: VersionComparison): Section[] {
  const changed = ({ changedInputs, gates, run }: Omit<Comparison, "baseline">): string =>
    [
      ...changedInputs.map(({ input }) => (input === "model" ? `model to ${run?.inputs.model.name}` : input)),
      ...(gates.changes.length > 0 ? ["gates or rules"] : []),
    ].join(", ");
  const rows: [string, Cell][] = [
    [baseline.name, `${baseline.report.run?.folder} (the baseline, on ${baseline.report.run?.inputs.model.name})`],
    ...candidates.map(({ name, report }): [string, Cell] => [
      name,
      `${report.run?.folder} (changed: ${changed(report) || "no recorded input"})`,
    ]),
  ];
  return section("Versions", "", facts(rows));
}

function verdictList(versions: VersionComparison): Section[] {
  const rows = versions.candidates.map((candidate): [string, Cell] => {
    const { text, tone } = headline(comparisonOf(versions, candidate));
    return [candidate.name, toned(tone, text)];
  });
  return section("Verdicts", "", facts(rows));
}

/** What follows the headline in every medium. The page shows a quote `asPairs`, beside the baseline's reply. */
export function versionSections(versions: VersionComparison, asPairs: boolean = false): Section[] {
  return [
    ...runSection(versions),
    ...versionTable(versions),
    ...verdictList(versions),
    ...ofEachCandidate(versions, (comparison) => answerSections(comparison, asPairs)),
    ...warningSection(versions.warnings),
  ];
}

/** The intervals and p-values behind the table. */
export function candidateDetails(versions: VersionComparison): Section[] {
  return ofEachCandidate(versions, (comparison) => [
    ...verdictSections(comparison),
    ...voiceGateSection(comparison),
    ...gateSection(comparison.gates),
    ...changedInputSection(comparison),
    ...breakdownSections(comparison),
    ...voiceSections(comparison),
    ...measureSection(comparison),
  ]);
}

/** Only those that a flag asked for. */
export function versionFindings(versions: VersionComparison, all: boolean = false): Section[] {
  return ofEachCandidate(versions, (comparison) =>
    findingSections(all ? comparison : { ...comparison, findings: [] }, all),
  );
}
