export type Tone = "good" | "warn" | "bad" | "dim" | "strong";

/** A message that the page can open. */
export interface Target {
  /** The name of a run. By default the candidate. */
  side?: string;
  /** The candidate to show beside a message of the baseline. */
  beside?: string;
  transcript: string;
  message: number;
  /** The telling part. With its place and detector, it names a finding. */
  quote?: string;
  start?: number;
  detector?: string;
  /** Marked wherever either run uses it. */
  phrase?: string;
  /** The subject of a question that was asked on a fork after the message. */
  asked?: string;
}

/** Always plain text. Each renderer escapes it for its own medium. */
export type Cell = string | { text: string; tone?: Tone; target?: Target };

export interface Line {
  label: string;
  isBaseline?: boolean;
  values: (number | null)[];
  intervals?: ([number, number] | null)[];
  /** Per point, what a click opens. */
  targets?: (Target | null)[];
}

export interface Chart {
  title: string;
  /** A line that says what is counted. */
  counts: string;
  /** What the labels count: "Turns". */
  axis: string;
  valueAxis: string;
  /** A fixed scale. By default it follows the values. */
  range?: [number, number];
  /** Values that mean nothing, such as those of guessing. */
  band?: { label: string; from: number; to: number };
  /** Takes the page's whole width. */
  wide?: boolean;
  labels: string[];
  lines: Line[];
  percent?: boolean;
}

export type Part =
  /** `alignment` has `l` or `r` for each column. A row shorter than the header runs on in its last cell. */
  | { kind: "table"; header: string[]; rows: Cell[][]; alignment: string }
  | { kind: "facts"; rows: [label: string, value: Cell][] }
  | { kind: "lines"; rows: Cell[][] }
  /** These three are on the page only. `pairs` shows the turn of each target in both runs. */
  | { kind: "charts"; rows: Chart[] }
  | { kind: "pairs"; rows: Target[] }
  | { kind: "folded"; rows: { summary: string; parts: Part[] }[] };

/** What a report says, before it has a medium. */
export interface Section {
  title: string;
  about?: string;
  parts: Part[];
  /** Shown on the page, and folded in Markdown, but too long for a terminal. */
  detail?: boolean;
}

export const toned = (tone: Tone | undefined, text: string): Cell => ({ text, tone });
export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);
export const table = (header: string[], rows: Cell[][], alignment: string): Part => ({
  kind: "table",
  header,
  rows,
  alignment,
});
export const facts = (rows: [string, Cell][]): Part => ({ kind: "facts", rows });
export const lines = (rows: (Cell | Cell[])[]): Part => ({
  kind: "lines",
  rows: rows.map((row) => (Array.isArray(row) ? row : [row])),
});
export const charts = (rows: Chart[]): Part => ({ kind: "charts", rows });
export const pairs = (rows: Target[]): Part => ({ kind: "pairs", rows });
export const folded = (rows: { summary: string; parts: Part[] }[]): Part => ({ kind: "folded", rows });

/** Nothing at all when every part is empty. */
export function section(title: string, about: string, ...all: Part[]): Section[] {
  const parts = all.filter(({ rows }) => rows.length > 0);
  return parts.length > 0 ? [{ title, about, parts }] : [];
}

export const inDetail = (sections: Section[]): Section[] => sections.map((one) => ({ ...one, detail: true }));

export function warningSection(warnings: readonly string[]): Section[] {
  return section("Warnings", "", lines(warnings.map((warning) => [toned("warn", "!"), warning])));
}
