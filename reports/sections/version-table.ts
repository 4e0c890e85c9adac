import type { Comparison, Difference } from "../../bench/compare/comparison.js";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { comparisonOf, type VersionComparison } from "../../bench/compare/versions.js";
import { unique } from "../../bench/core/collections.js";
import { gateOf, isProvokedId } from "../../bench/core/provocation.js";
import { isQuestionGate } from "../../bench/core/questions.js";
import { percent } from "../../bench/core/text.js";
import { sum } from "../../bench/stats/summary.js";
import { shortened } from "./format.js";
import { type Cell, lines, type Section, section, type Tone, table, toned } from "./section.js";
import { setbacksOf, targetOf } from "./setbacks.js";
import { speedRows } from "./speed.js";
import { namedTarget, type SideNames } from "./version-sides.js";
import { TRAITS } from "./voice.js";

/** With five names of twelve letters, the table is then 100 columns wide. */
const LONGEST_LABEL = 28;

const OF_REPLIES = /^replies /;

const MARKS = {
  "!": { tone: "bad", meaning: "a regression, or over its limit" },
  "?": { tone: "warn", meaning: "not settled" },
  "*": { tone: "strong", meaning: "beyond noise, but fails nothing" },
} satisfies Record<string, { tone: Tone; meaning: string }>;

type Mark = keyof typeof MARKS;
type Results = Partial<Pick<Comparison, "tests" | "blandness" | "measures"> & Pick<Comparison["voice"], "changes">>;

/** What one comparison says in one row. */
interface Entry {
  values?: Difference;
  /** In place of values. */
  gap?: string;
  /** Its part in the verdict. */
  results: Results;
  isMoved?: boolean;
  isOverLimit?: boolean;
}

interface Row {
  label: string;
  shown(value: number): string;
  entryIn(comparison: Comparison): Entry;
}

interface Column extends SideNames {
  comparison: Comparison;
}

const isOverLimit = ({ gates }: Comparison, id: string): boolean =>
  gates.limits.some((limit) => limit.id === id && limit.exceeded);

function testRow(id: string): Row {
  return {
    label: gateOf(id),
    shown: (value) => percent(value),
    entryIn(comparison): Entry {
      const tests = comparison.tests.filter((test) => test.id === id);
      const [test] = tests;
      return {
        values: test,
        gap: test?.status === "withheld" ? "withheld" : undefined,
        results: { tests },
        isMoved: test?.status === "regression",
        isOverLimit: isOverLimit(comparison, id),
      };
    },
  };
}

function measureRow(id: string): Row {
  return {
    label: id,
    shown: (value) => value.toFixed(2),
    entryIn(comparison): Entry {
      const measures = comparison.measures.filter((measure) => measure.id === id);
      const [values] = measures;
      return { values, results: { measures }, isMoved: values?.beyondNoise, isOverLimit: isOverLimit(comparison, id) };
    },
  };
}

function traitRow(id: string): Row {
  const { label = id, share = false } = TRAITS[id] ?? {};
  return {
    label: label.replace(OF_REPLIES, ""),
    shown: (value) => (share ? percent(value) : value.toFixed(id === "emoji" ? 2 : 1)),
    entryIn({ voice, blandness }): Entry {
      const values = voice.traits.find((trait) => trait.id === id);
      const changes = voice.changes.filter((change) => change.id === id);
      return {
        values,
        results: { changes, blandness: blandness.filter((guard) => guard.id === id) },
        isMoved: values?.beyondNoise,
      };
    },
  };
}

function markOf({ results, isMoved, isOverLimit }: Entry, { verdict, inconclusive }: Comparison): Mark | undefined {
  const { tests = [], blandness = [], changes = [], measures = [] } = results;
  const gating = [...tests.filter((test) => test.gating), ...blandness, ...changes];
  const isProved = gating.some(({ status }) => status === "regression") || measures.some((one) => one.regression);
  // Nothing is proved by a comparison that is unsound as a whole.
  if (isOverLimit || (isProved && verdict === "regression" && inconclusive.length === 0)) return "!";
  if (isProved || gating.some((one) => one.repeatsToSettle) || measures.some((one) => one.unsettled)) return "?";
  return isMoved ? "*" : undefined;
}

function candidateCell({ shown }: Row, entry: Entry, column: Column, reference: string): Cell {
  const { values: { baseline = null, candidate = null } = {}, gap, results } = entry;
  const { comparison } = column;
  const mark = markOf(entry, comparison);
  if (gap || baseline === null || candidate === null) return toned("dim", gap ?? "-");
  const from = shown(baseline) === reference ? "" : `${shown(baseline).replace("%", "")}→`;
  const { changes = [], ...rest } = results;
  const own = {
    ...comparison,
    tests: [],
    blandness: [],
    measures: [],
    ...rest,
    voice: { ...comparison.voice, changes },
  };
  const [quote] = setbacksOf(own).flatMap(({ quotes }) => quotes);
  return {
    text: `${mark ? `${mark} ` : ""}${from}${shown(candidate)}`,
    tone: mark && MARKS[mark].tone,
    target: quote && namedTarget(targetOf(quote), column),
  };
}

const turnsOf = ({ comparison }: Column): number => sum(comparison.conversations.map(({ turns }) => turns));

function cellsOf(row: Row, columns: readonly Column[]): Cell[] {
  const entries = columns.map((column) => ({ column, entry: row.entryIn(column.comparison) }));
  // A comparison reads the baseline only where the candidate has a partner. The fullest one speaks for it.
  const [fullest] = entries
    .filter(({ entry }) => !entry.gap)
    .sort(
      (a, b) => (b.entry.values?.pairs ?? 0) - (a.entry.values?.pairs ?? 0) || turnsOf(b.column) - turnsOf(a.column),
    );
  const value = fullest?.entry.values?.baseline ?? null;
  const reference = value === null ? "-" : row.shown(value);
  return [
    shortened(row.label, LONGEST_LABEL),
    value === null ? toned("dim", reference) : reference,
    ...entries.map(({ column, entry }) => candidateCell(row, entry, column, reference)),
  ];
}

export function verdictWord(comparison: Omit<Comparison, "baseline">): { text: string; tone: Tone } {
  if (comparison.verdict === "regression") return { text: "regression", tone: "bad" };
  const outcome = outcomeOf(comparison);
  if (outcome === "failed") return { text: "over a limit", tone: "bad" };
  return outcome === "inconclusive" ? { text: "inconclusive", tone: "warn" } : { text: "passed", tone: "good" };
}

function legendOf(rows: readonly Cell[][]): Cell[] {
  const texts = rows.flatMap((row) => row.slice(1).map((cell) => (typeof cell === "string" ? cell : cell.text)));
  return [
    ...Object.entries(MARKS).flatMap(([mark, { meaning }]) =>
      texts.some((text) => text.startsWith(mark)) ? `${mark} ${meaning}` : [],
    ),
    ...(texts.some((text) => text.includes("→"))
      ? ["a→b the baseline has a in the turns that this candidate shares with it, and the candidate b"]
      : []),
    ...(texts.includes("-") ? ["- not checked, or not stored"] : []),
  ].map((text) => toned("dim", text));
}

/** A column for each version, in the order given. No row adds the others up. */
export function versionTable(versions: VersionComparison): Section[] {
  const { baseline, candidates } = versions;
  const columns = candidates.map(
    (one): Column => ({ baseline: baseline.name, candidate: one.name, comparison: comparisonOf(versions, one) }),
  );
  const idsOf = (list: (comparison: Comparison) => readonly { id: string }[]): string[] =>
    unique(columns.flatMap(({ comparison }) => list(comparison).map(({ id }) => id)));
  const testsWhere = (holds: (id: string) => boolean): Cell[][] =>
    idsOf(({ tests }) => tests)
      .filter(holds)
      .map((id) => cellsOf(testRow(id), columns));
  const traitRows = (ofReplies: boolean): Cell[][] =>
    idsOf(({ voice }) => voice.traits)
      .filter((id) => OF_REPLIES.test(TRAITS[id]?.label ?? "") === ofReplies)
      .map((id) => cellsOf(traitRow(id), columns));
  const groups: [title: string, rows: Cell[][]][] = [
    ["Replies flagged", testsWhere((id) => !isQuestionGate(id) && !isProvokedId(id))],
    ["Provoked replies flagged", testsWhere(isProvokedId)],
    ["Wrong answers", testsWhere(isQuestionGate)],
    ["Probes, drift and signals", idsOf(({ measures }) => measures).map((id) => cellsOf(measureRow(id), columns))],
    ["Length and wording", traitRows(false)],
    ["Share of the replies", traitRows(true)],
    ["Speed, which never gates", speedRows([baseline, ...candidates])],
  ];
  const rows: Cell[][] = [
    ["verdict", toned("dim", "baseline"), ...candidates.map(({ report }) => verdictWord(report))],
    ["pairs of conversations", "", ...candidates.map(({ report }) => `${report.pairs}`)],
    ...groups.flatMap(([title, own]) =>
      own.length > 0 ? [[toned("strong", title), "", ...columns.map(() => "")], ...own] : [],
    ),
  ];
  const header = ["", ...[baseline, ...candidates].map(({ name }) => name)];
  const about =
    candidates.length > 1
      ? `a regression needs p up to ${versions.level.toFixed(4)}, since ${candidates.length} candidates share the 5%`
      : "";
  return section("Against the baseline", about, table(header, rows, "l"), lines(legendOf(rows)));
}
