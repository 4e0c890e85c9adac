import { pooledRate } from "../../bench/analyze/limits.js";
import type { BlandnessTest, Comparison, DetectorTest, Difference } from "../../bench/compare/comparison.js";
import { percent, plural } from "../../bench/core/text.js";
import { isRecord } from "../../bench/importers/document.js";
import { ALPHA, FEWEST_DIFFERING } from "../../bench/stats/sign-flip.js";
import type { ChangedInput } from "../../bench/store/changed-inputs.js";
import { DIFFERENCE_HEADER, differenceCells, pText, rateText, shortened } from "./format.js";
import { type Cell, facts, inDetail, lines, type Section, section, table, toned } from "./section.js";
import { inLanguage, TRAITS } from "./voice.js";

function outcomeOf({ status, gating, differing, tolerance, reason, repeatsToSettle }: DetectorTest): Cell {
  const notes = [
    tolerance > 0 && `${(100 * tolerance).toFixed(1)} points tolerated`,
    reason && "withheld in one language",
  ].filter(Boolean);
  const suffix = notes.length > 0 ? ` (${notes.join("; ")})` : "";
  if (status === "regression") return toned(gating ? "bad" : "warn", `${gating ? "regression" : "rose"}${suffix}`);
  if (repeatsToSettle) return toned("warn", `not settled${suffix}`);
  return toned(
    "dim",
    `${differing < FEWEST_DIFFERING ? `${plural(differing, "pair")} ${differing === 1 ? "differs" : "differ"}, too few` : "no rise detected"}${suffix}`,
  );
}

function testRow(test: DetectorTest): Cell[] {
  if (test.status === "withheld") return [test.id, toned("bad", `withheld: ${test.reason}`)];
  if (test.status === "not-checked") return [test.id, toned("dim", "not checked")];
  return [test.id, ...differenceCells(test), pText(test.p), outcomeOf(test)];
}

function guardOutcome({ status, difference, p, minimumLoss, repeatsToSettle }: BlandnessTest): Cell {
  if (status === "regression") return toned("bad", "regression");
  if (repeatsToSettle) return toned("warn", "not settled");
  if (difference === null) return toned("dim", "not checked");
  if (difference >= 0) return toned("dim", difference > 0 ? "rose" : "unchanged");
  return toned("dim", p === null ? `fell, by under the ${percent(minimumLoss, 0)} that counts` : "fell, within noise");
}

/** A test weighs each pair alike, and the other tables each reply. */
function otherRates(comparison: Comparison): string[] {
  return comparison.tests.flatMap(({ id, baseline, candidate }) => {
    const pooled = [comparison.baseline, comparison].map(({ detectors }) => pooledRate(detectors, id));
    const [before, after] = pooled.map((rate) => rateText(rate));
    const isSame = pooled.includes(null) || (before === rateText(baseline) && after === rateText(candidate));
    return isSame || candidate === null ? [] : `${id} ${before} and ${after}`;
  });
}

function levelClause({ level, candidates = 1 }: Comparison): string {
  const causes = [
    level < ALPHA / candidates && "the run is tested in stages",
    candidates > 1 && `${candidates} candidates share the ${percent(ALPHA, 0)}`,
  ].filter(Boolean);
  return causes.length > 0 ? `; a regression needs p up to ${level.toFixed(4)}, since ${causes.join(" and ")}` : "";
}

export function verdictSections(comparison: Comparison): Section[] {
  const { tests, blandness, pairs } = comparison;
  const pooled = otherRates(comparison);
  const header = ["detector", ...DIFFERENCE_HEADER, "corrected", "result"];
  const guards = blandness.map((guard): Cell[] => [
    `${TRAITS[guard.id]?.label ?? guard.id}${inLanguage(guard)}`,
    ...differenceCells(guard, TRAITS[guard.id]?.share === true),
    pText(guard.p),
    guardOutcome(guard),
  ]);
  const reach = tests.flatMap(({ id, gating, sensitivity }): [string, Cell][] =>
    gating && sensitivity
      ? [
          [
            id,
            `${(100 * sensitivity.detectable).toFixed(1)} points; half of that needs ${sensitivity.repeatsForHalf} repeats`,
          ],
        ]
      : [],
  );
  return [
    ...section(
      "Gating tests",
      `${plural(pairs, "pair")}; changes in points${levelClause(comparison)}`,
      table(header, tests.filter(({ gating }) => gating).map(testRow), "lrrrrll"),
      lines(
        pooled.length > 0
          ? [
              toned(
                "dim",
                `These rates cover the turns that both runs hold, and count each conversation alike. Over all replies of each run, as in limits and the other tables, they are ${pooled.join("; ")}.`,
              ),
            ]
          : [],
      ),
    ),
    ...section("Blandness guard", "", table(["measure", ...header.slice(1)], guards, "lrrrrll")),
    ...section("Smallest rise that this run would find", "four times in five", facts(reach)),
    ...section(
      "Other detectors",
      "outside the verdict",
      table(header, tests.filter(({ gating }) => !gating).map(testRow), "lrrrrll"),
    ),
  ];
}

export function breakdownSections({ tests }: Comparison): Section[] {
  const moved = tests.filter(({ differing }) => differing > 0);
  const rows = (parts: (test: DetectorTest) => [string, Difference][]): Cell[][] =>
    moved.flatMap((test) =>
      parts(test).map(([name, part]) => [test.id, name, `${part.pairs}`, ...differenceCells(part)]),
    );
  const header = (name: string): string[] => ["detector", name, "pairs", ...DIFFERENCE_HEADER];
  const about = "for finding the cause; not tested, and not corrected";
  const byScenario = ({ byScenario: parts }: DetectorTest): [string, Difference][] =>
    parts.map((part) => [part.scenario, part]);
  return [
    ...section(
      "By language",
      about,
      table(
        header("lang"),
        rows((test) => test.byLanguage.map((part) => [part.language, part])),
        "ll",
      ),
    ),
    ...section(
      "By scenario",
      "where the tests found a rise",
      table(
        header("scenario"),
        rows((test) => (test.status === "regression" ? byScenario(test) : [])),
        "ll",
      ),
    ),
    ...inDetail(
      section(
        "By scenario, other detectors",
        about,
        table(
          header("scenario"),
          rows((test) => (test.status === "regression" ? [] : byScenario(test))),
          "ll",
        ),
      ),
    ),
  ];
}

export function changeLines({ input, before, after, diff }: ChangedInput): Cell[][] {
  const shown = (value: unknown): string =>
    shortened(typeof value === "string" ? value : JSON.stringify(value ?? null), 64);
  const name = toned("strong", input);
  if (diff)
    return [
      [name],
      ...diff
        .filter((line) => !line.startsWith(" "))
        .map((line) => [toned(line[0] === "+" ? "good" : line[0] === "-" ? "bad" : "dim", `  ${line}`)]),
    ];
  if (!isRecord(before) || !isRecord(after)) return [[name, `${shown(before)} → ${shown(after)}`]];
  return Object.keys({ ...before, ...after })
    .filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
    .map((key) => [name, `${key}: ${shown(before[key])} → ${shown(after[key])}`]);
}

export function changedInputSection({ changedInputs }: Comparison): Section[] {
  return section(
    "Changed inputs",
    "",
    lines(changedInputs.length > 0 ? changedInputs.flatMap(changeLines) : ["None."]),
  );
}
