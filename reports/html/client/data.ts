// What the page embeds for its script. The script is compiled on its own, so these types import nothing.

export interface PageTarget {
  side: string;
  /** The candidate to show beside a baseline's conversation. By default the first. */
  beside?: string;
  transcript: string;
  message: number;
  /** The position among the message's findings. */
  finding?: number;
  /** The telling part of the message. */
  start?: number;
  end?: number;
  /** Marked wherever either conversation has it. */
  phrase?: string;
  /** The subject of a question that was asked on a fork after the message. */
  asked?: string;
}

export interface PageChart {
  title: string;
  counts: string;
  axis: string;
  valueAxis: string;
  labels: string[];
  percent?: boolean;
  range?: [number, number];
  band?: { label: string; from: number; to: number };
  wide?: boolean;
  lines: {
    label: string;
    isBaseline?: boolean;
    values: (number | null)[];
    intervals?: ([number, number] | null)[];
    targets?: (PageTarget | null)[];
  }[];
}

export interface PageFinding {
  detector: string;
  rule: string;
  quote: string;
  start: number;
  reason: string;
  related?: { message: number; quote: string };
}

/** A question or a provocation on a fork, with its answer. */
export interface PageFork {
  subject: string;
  said: string;
  /** The date, in a conversation of several sessions, where it may be days after the reply. */
  when?: string;
  answer: string;
  /** What is wrong with the answer. */
  fault?: string;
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
  forks?: PageFork[];
  /** Its text is not in the page, which would grow too large. */
  omitted?: true;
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
  /** Positions of the detectors without which a reply does not count as checked. */
  needed: number[];
  /** The baseline comes first. A single run's name is empty. */
  sides: string[];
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
  /** Whose findings are listed: a side, `*` for all, or empty for the candidates. */
  run: string;
  /** Of the map: `name`, or empty for the most flags first. */
  order: string;
}
