import { SingleBar } from "cli-progress";
import { printable } from "../core/printable.js";
import { formatBytes, formatDuration, type Progress, type Task, type Work } from "../core/progress.js";

/** Without a terminal, a line at most this often. */
const LOG_INTERVAL_MS = 15_000;

function start({ label, unit, total, done: before = 0 }: Work): Task {
  const startedAt = Date.now();
  let done = before;
  const status = (): string => {
    const amount = unit === "bytes" ? `${formatBytes(done)} of ${formatBytes(total)}` : `${done} of ${total} ${unit}`;
    const left = ((Date.now() - startedAt) / 1000 / (done - before)) * (total - done);
    return done > before && done < total ? `${amount}, about ${formatDuration(left)} left` : amount;
  };
  const format = `${printable(label, 40).replace(/[{}]/g, "")} {bar} {status}`;
  const bar = new SingleBar({
    format,
    stream: process.stderr,
    barsize: 24,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL_MS,
  });
  bar.start(total, done, { status: status() });
  return {
    advance(amount: number): void {
      done += amount;
      bar.update(done, { status: status() });
    },
    finish: (): void => bar.stop(),
  };
}

/** On standard error, which leaves standard output to the result. */
export const TERMINAL_PROGRESS: Progress = {
  say(message: string): void {
    process.stderr.write(`${process.stderr.isTTY ? "\r\x1b[K" : ""}${printable(message)}\n`);
  },
  start,
};
