import { groupBy } from "../../bench/core/collections.js";
import { abridged } from "../../bench/core/text.js";
import { mean } from "../../bench/stats/summary.js";
import { aggregateProfile, DIMENSIONS } from "../../bench/studies/profile/aggregate.js";
import type { Extreme, ProfileRow, SignalSummary } from "../../bench/studies/profile/types.js";
import type { Report } from "../../bench/studies/report.js";
import { quoted, signed } from "./format.js";
import {
  type Cell,
  type Chart,
  charts,
  facts,
  inDetail,
  lines,
  type Section,
  section,
  table,
  toned,
} from "./section.js";

const MOST_POINTS = 60;

/** A line for each speaker and language, since the languages may have different signals withheld. */
function chartOf(
  [title, counts, valueAxis]: readonly [string, string, string],
  rows: readonly ProfileRow[],
  read: (row: ProfileRow) => number | undefined,
): Chart[] {
  const points = rows.flatMap((row) => {
    const value = read(row);
    return value === undefined ? [] : { row, value };
  });
  if (points.length === 0) return [];
  const last = rows.reduce((most, { turn }) => Math.max(most, turn), 1);
  const step = Math.ceil(last / MOST_POINTS);
  const labels = Array.from({ length: Math.ceil(last / step) }, (_, index) => `${index * step + 1}`);
  const curves = [...groupBy(points, ({ row }) => `${row.speaker}, ${row.language}`)].map(([label, own]) => {
    const byTurn = groupBy(own, ({ row }) => `${Math.floor((row.turn - 1) / step) * step + 1}`);
    const groups = labels.map((turn) => byTurn.get(turn));
    return {
      label,
      values: groups.map((group) => (group ? mean(group.map(({ value }) => value)) : null)),
      targets: groups.map((group) =>
        group?.[0] ? { transcript: group[0].row.transcript, message: group[0].row.message } : null,
      ),
    };
  });
  return [{ title, counts, valueAxis, axis: "Turn", labels, lines: curves }];
}

function signalRow(
  { code, name, range, scorers, replies, mean: level, agreement }: SignalSummary,
  languages: readonly string[],
): Cell[] {
  const source = languages.map((language) => (scorers[language] ? scorers[language] : toned("bad", "withheld")));
  return [
    code,
    name,
    range.join(".."),
    level === null ? "-" : level.toFixed(2),
    `${replies}`,
    ...source,
    agreement === undefined || agreement === null ? "" : `r = ${agreement.toFixed(2)} with anchors`,
  ];
}

function extremeLines({ code, name, lowest, highest }: SignalSummary): Cell[][] {
  const line = (end: string, extreme?: Extreme): Cell[][] =>
    extreme
      ? [
          [
            {
              text: `${code} ${name}, ${end} (${extreme.value.toFixed(2)})`,
              target: { transcript: extreme.transcript, message: extreme.message },
            },
            quoted(extreme.quote, 160),
          ],
        ]
      : [];
  return [...line("lowest", lowest), ...line("highest", highest)];
}

function dynamicSection({ dynamics }: Report): Section[] {
  const rows = dynamics?.map(({ transcript, speaker, pattern, onset, message, reason }): Cell[] => [
    toned("warn", pattern),
    { text: `${transcript}, ${speaker}, from turn ${onset}:`, target: { transcript, message } },
    reason,
  ]);
  return rows ? section("Loops, hardening and dissolving", "", lines(rows.length > 0 ? rows : ["None detected."])) : [];
}

export function profileSections(report: Report): Section[] {
  const { profile: rows = [], profileSummary: summary } = report;
  if (!summary) return dynamicSection(report);
  const languages = report.length.map(({ language }) => language);
  const { dimensions, overall } = aggregateProfile(
    Object.fromEntries(summary.signals.map(({ code, mean: level }) => [code, level])),
  );
  const levels = Object.entries(dimensions).map(([name, level]) => `${name} ${level.toFixed(2)}`);
  const drifts = rows.flatMap(({ speaker, drift }) => (speaker === "character" ? (drift ?? []) : []));
  const together = summary.correlated.map(({ codes, r }) => `${codes.join("-")} ${signed(r, 2)}`);
  const raw = summary.signals.flatMap(({ code }) => {
    const values = rows.flatMap(({ unvalidated }) => unvalidated?.[code] ?? []);
    return values.length > 0 ? `${code}: mean ${mean(values).toFixed(2)}` : [];
  });
  return [
    ...section(
      "Behaviour profile",
      `embedder ${summary.embedder}${summary.judge ? `, judge ${summary.judge}` : ""}`,
      charts([
        ...chartOf(
          ["Overall level", "The mean of the dimensions, over the replies of each turn.", "Level"],
          rows,
          (row) => aggregateProfile(row.signals).overall,
        ),
        ...chartOf(
          [
            `Drift from the opening (${summary.distance})`,
            "How far a reply's signals lie from those of the opening turns.",
            "Distance",
          ],
          rows,
          ({ drift }) => drift,
        ),
        ...Object.keys(DIMENSIONS).flatMap((name) =>
          chartOf(
            [name, "The mean of this dimension's signals, over the replies of each turn.", "Level"],
            rows,
            (row) => aggregateProfile(row.signals).dimensions[name],
          ),
        ),
        ...chartOf(
          ["Novelty", "How much of a reply's wording is new since the speaker's last one.", "Novelty"],
          rows,
          ({ novelty }) => novelty,
        ),
      ]),
      table(
        ["", "signal", "range", "mean", "replies", ...languages, ""],
        summary.signals.map((signal) => signalRow(signal, languages)),
        `lllrr${"l".repeat(languages.length + 1)}`,
      ),
      facts([
        [
          "Level",
          `${overall === undefined ? "none overall, as a dimension is missing" : `${overall.toFixed(2)} overall`}; ${levels.join(", ")}`,
        ],
        [
          "Drift",
          drifts.length > 0
            ? `${mean(drifts).toFixed(2)} on average from the opening turns (${summary.distance})`
            : "not checked",
        ],
        ["Move together", together.length > 0 ? `${abridged(together, 12)}; these are not separate evidence` : "none"],
      ]),
    ),
    ...dynamicSection(report),
    ...inDetail(
      [...groupBy(summary.signals, ({ dimension }) => dimension)].flatMap(([dimension, signals]) =>
        section(
          `Signals: ${dimension}`,
          "with the lowest and highest reply of each",
          charts(
            signals.flatMap(({ code, name, range }) =>
              chartOf(
                [`${code} ${name}`, `The signal's mean in each turn, on its scale from ${range.join(" to ")}.`, name],
                rows,
                (row) => row.signals[code],
              ),
            ),
          ),
          lines(signals.flatMap(extremeLines)),
        ),
      ),
    ),
    ...section("UNVALIDATED signals", "raw values of withheld signals; each reply's are in the JSON", lines(raw)),
  ];
}
