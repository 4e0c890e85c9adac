import { unique } from "../../bench/core/collections.js";
import type { History, HistoryEntry } from "../../bench/core/history.js";
import { percent, plural } from "../../bench/core/text.js";
import { rateText, shortened } from "./format.js";
import type { Headline } from "./headline.js";
import {
  type Cell,
  type Chart,
  charts,
  lines,
  type Section,
  section,
  table,
  toned,
  warningSection,
} from "./section.js";
import { speedRows } from "./speed.js";

/** Beside the labels, so many runs fit 100 columns. */
const RUNS_A_TABLE = 8;
const LONGEST_LABEL = 32;

const numberOf = (index: number): string => `#${index + 1}`;
const detectorsIn = (runs: readonly HistoryEntry[]): string[] =>
  unique(runs.flatMap(({ rates }) => Object.keys(rates)));
const flagging = (runs: readonly HistoryEntry[]): string[] =>
  detectorsIn(runs).filter((id) => runs.some(({ rates }) => rates[id]));

function runSection({ runs }: History): Section[] {
  const rows = runs.map(({ startedAt, path, conversations, changedInputs }, index) => [
    numberOf(index),
    `${startedAt}`.slice(0, 16).replace("T", " "),
    path,
    `${conversations}`,
    changedInputs.join(", "),
  ]);
  return section("Runs", "oldest first", table(["", "started (UTC)", "run", "chats", "changed"], rows, "lllrl"));
}

function rateSections({ runs }: History): Section[] {
  const rateCell = (rate: number | null = null): Cell => toned(rate ? undefined : "dim", rateText(rate));
  return Array.from({ length: Math.ceil(runs.length / RUNS_A_TABLE) }, (_, block) => block * RUNS_A_TABLE).flatMap(
    (first) => {
      const own = runs.slice(first, first + RUNS_A_TABLE);
      const header = own.map((_, index) => numberOf(first + index));
      const rows: Cell[][] = [
        ...detectorsIn(runs).map((id) => [
          shortened(id, LONGEST_LABEL),
          ...own.map(({ rates }) => rateCell(rates[id])),
        ]),
        [toned("strong", "Length and speed"), ...own.map(() => "")],
        ["words a reply", ...own.map(({ words }) => words.toFixed(1))],
        ["different words in any 50", ...own.map(({ variety }) => percent(variety, 0))],
        ...speedRows(own),
      ];
      const range = own.length < runs.length ? `, ${unique([header[0], header.at(-1)]).join(" to ")}` : "";
      const about = first === 0 ? "a dash is withheld or not checked; use compare to test a difference" : "";
      return section(`Replies flagged${range}`, about, table(["", ...header], rows, "l"));
    },
  );
}

function chartSection({ runs }: History): Section[] {
  const overTime = {
    axis: "Run, and the day it started",
    labels: runs.map(({ startedAt }, index) => `${numberOf(index)} ${`${startedAt}`.slice(5, 10)}`),
  };
  const rateChart = (id: string): Chart => ({
    ...overTime,
    title: id,
    counts: `The share of checked replies that ${id} flagged in each run, with its 95% interval.`,
    valueAxis: "Replies flagged",
    percent: true,
    lines: [
      {
        label: id,
        values: runs.map(({ rates }) => rates[id] ?? null),
        intervals: runs.map(({ intervals }) => intervals[id] ?? null),
      },
    ],
  });
  const title = "Reply length";
  const length: Chart = {
    ...overTime,
    title,
    counts: "The mean number of words in a reply of each run, with its 95% interval.",
    valueAxis: "Words a reply",
    lines: [{ label: title, values: runs.map(({ words }) => words), intervals: runs.map((run) => run.wordsInterval) }],
  };
  const quiet = detectorsIn(runs).filter(
    (id) => runs.some(({ rates }) => rates[id] === 0) && !flagging(runs).includes(id),
  );
  return section(
    "Over time",
    "runs of different suites or lengths can differ for that reason alone",
    charts([...flagging(runs).map(rateChart), length]),
    lines(quiet.length > 0 ? [toned("dim", `No flag in any run: ${quiet.join(", ")}`)] : []),
  );
}

export function historySections(history: History): Section[] {
  return [
    ...runSection(history),
    ...rateSections(history),
    ...warningSection(history.warnings),
    ...section("Written", "", lines(history.files ?? [])),
  ];
}

export function historyView(history: History): { headline: Headline; sections: Section[] } {
  const { runs } = history;
  const days = unique([runs[0], runs.at(-1)].flatMap((run) => (run ? `${run.startedAt}`.slice(0, 10) : [])));
  const flags = `${flagging(runs).length} of ${plural(detectorsIn(runs).length, "detector")} and rules flagged a reply`;
  return {
    headline: {
      text: `${[plural(runs.length, "run"), days.join(" to ")].filter(Boolean).join(", ")}: ${flags}.`,
      tone: "strong",
    },
    sections: [...chartSection(history), ...historySections(history)],
  };
}
