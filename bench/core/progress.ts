export interface Task {
  advance(amount: number): void;
  finish(): void;
}

export interface Work {
  label: string;
  unit: "bytes" | "turns";
  total: number;
  /** Finished before this start, and so no guide to the speed. */
  done?: number;
}

export interface TurnView {
  place: string;
  /** Each after its speaker's name. */
  user: string;
  reply: string;
  flags: { detector: string; quote: string; reason: string }[];
}

/** Where long work reports. The library is silent unless it is given one. */
export interface Progress {
  say(message: string): void;
  start(work: Work): Task;
  /** Gets each turn of a run as it is stored. */
  showTurn?(turn: TurnView): void;
}

export const SILENT: Progress = {
  say: (): void => undefined,
  start: (): Task => ({ advance: (): void => undefined, finish: (): void => undefined }),
};

export function formatBytes(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.round(bytes / 1e6)} MB`;
}

export function formatDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
