// What the page embeds for its script. The script is compiled on its own, so these types import nothing.

export interface PageTarget {
  side?: string;
  transcript: string;
  message: number;
}

export interface PageChart {
  title: string;
  axis: string;
  labels: string[];
  percent?: boolean;
  lines: {
    label: string;
    values: (number | null)[];
    intervals?: ([number, number] | null)[];
    targets?: (PageTarget | null)[];
  }[];
}

export interface PageFinding {
  detector: string;
  quote: string;
  start: number;
  reason: string;
  related?: { message: number; quote: string };
}

export interface PageMessage {
  role: string;
  text: string;
  /** What the detectors read, where that differs. */
  cleaned?: string;
  clock?: string;
  note?: string;
  /** On replies. */
  turn?: number;
  findings?: PageFinding[];
  /** Positions in `PageData.detectors` of those that did not judge this reply. */
  unchecked?: number[];
}

export interface PageConversation {
  side: string;
  id: string;
  language: string;
  scenario: string;
  /** A sample of a case, which the map leaves out. */
  case?: true;
  user: string;
  character: string;
  ending?: string;
  messages: PageMessage[];
}

export interface PageCurve {
  /** Empty for reply length. */
  detector: string;
  chart?: PageChart;
  /** Why there is no curve, or what it leaves out. */
  note?: string;
  quiet?: boolean;
}

export interface PageData {
  detectors: string[];
  conversations: PageConversation[];
  /** By `scenario|language`, where an empty part means all. */
  curves: Record<string, PageCurve[]>;
  /** Of the sections, in their order on the page. */
  charts: PageChart[];
}

export interface Filter {
  detector: string;
  scenario: string;
  language: string;
}
