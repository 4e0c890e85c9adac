import { createRequire } from "node:module";
import type { createLogUpdate } from "log-update";
import { printable } from "../core/printable.js";
import { formatBytes, formatDuration, type Progress, type Task, type TurnView, type Work } from "../core/progress.js";

/** Without a terminal, a line at most this often. */
const LOG_INTERVAL_MS = 15_000;
const REDRAW_INTERVAL_MS = 500;
const BAR_WIDTH = 24;

/** What a terminal redraws in place: the bar, and under it the latest turn. */
let live: { screen: ReturnType<typeof createLogUpdate>; turn: string[] } | undefined;

function openScreen(): typeof live {
  if (!process.stderr.isTTY) return undefined;
  // Loaded here, which keeps --help quick.
  const library: { createLogUpdate: typeof createLogUpdate } = createRequire(import.meta.url)("log-update");
  return { screen: library.createLogUpdate(process.stderr, { showCursor: true }), turn: [] };
}

function start({ label, unit, total, done: before = 0 }: Work): Task {
  const startedAt = Date.now();
  let done = before;
  const draw = (): void => {
    const amount = unit === "bytes" ? `${formatBytes(done)} of ${formatBytes(total)}` : `${done} of ${total} ${unit}`;
    const left = ((Date.now() - startedAt) / 1000 / (done - before)) * (total - done);
    const bar = "=".repeat(Math.round(BAR_WIDTH * Math.min(1, done / total))).padEnd(BAR_WIDTH, "-");
    const line = `${label} ${bar} ${amount}${done > before && done < total ? `, about ${formatDuration(left)} left` : ""}`;
    if (live) live.screen([line, ...live.turn].join("\n"));
    else process.stderr.write(`${line}\n`);
  };
  live = openScreen();
  draw();
  const timer = setInterval(draw, live ? REDRAW_INTERVAL_MS : LOG_INTERVAL_MS).unref();
  return {
    advance(amount: number): void {
      done += amount;
      if (unit === "turns" && live) draw();
    },
    finish(): void {
      clearInterval(timer);
      live?.turn.splice(0);
      draw();
      live?.screen.done();
      live = undefined;
    },
  };
}

function showTurn({ place, user, reply, flags }: TurnView): void {
  const width = (process.stderr.columns || 80) - 3;
  const flagLines = flags.map(({ detector, quote, reason }) => `! ${detector}: ${reason}: "${quote}"`);
  const lines = [
    printable(place, width),
    printable(user, width),
    printable(reply, 3 * width),
    ...flagLines.map((line) => printable(line, width)),
  ];
  if (live) live.turn = lines.map((line) => `  ${line}`);
}

/** On standard error, which leaves standard output to the result. */
export const TERMINAL_PROGRESS: Progress = {
  say(message: string): void {
    live?.screen.clear();
    process.stderr.write(`${printable(message)}\n`);
  },
  start,
  showTurn: process.stderr.isTTY ? showTurn : undefined,
};
