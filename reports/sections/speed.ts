import type { Speed } from "../../bench/core/speed.js";
import type { Cell } from "./section.js";

/** About three digits, from milliseconds to minutes. */
const figure = (value: number | null | undefined): string =>
  typeof value === "number" ? value.toFixed(value >= 100 ? 0 : value >= 10 ? 1 : value >= 1 ? 2 : 3) : "-";

/** One column for each run, with a dash for one that has no times. */
export function speedRows(runs: readonly { speed: Speed | null }[]): Cell[][] {
  const row = (label: string, value: (speed: Speed) => number | null): Cell[] => [
    label,
    ...runs.map(({ speed }) => figure(speed && value(speed))),
  ];
  return [
    row("seconds a reply", ({ secondsPerReply }) => secondsPerReply),
    row("words a second", ({ wordsPerSecond }) => wordsPerSecond),
    ...(runs.some(({ speed }) => speed?.tokensPerSecond)
      ? [row("tokens a second", ({ tokensPerSecond }) => tokensPerSecond)]
      : []),
  ];
}
