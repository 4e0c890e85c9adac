import { spawn } from "node:child_process";
import { once } from "node:events";
import { fstatSync, rmSync, writeFileSync } from "node:fs";
import { constants } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { type LooseEnd, type LooseEndNote, onLooseEnd } from "../core/loose-ends.js";
import { EXIT } from "./exit.js";

const STOP_SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM"];
/** For the exit hooks of a bot or a plugin. */
const GRACE_MS = 300;
const ORPHAN_CHECK_MS = 100;
/** Holds the watcher's process id and the descriptor on which it listens. */
const WATCHER = "DRIFTBENCH_WATCHER";

function isOpen(descriptor: number): boolean {
  try {
    return fstatSync(descriptor) !== undefined;
  } catch {
    return false;
  }
}

/** A shell names the input `<(command)` by its descriptor, which must be handed on. */
function descriptorsFor(words: readonly string[]): { stdio: (number | "pipe" | "ignore")[]; notes: number } {
  const named = words.flatMap((word) => /\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(word)?.[1] ?? []).map(Number);
  const handed = [0, 1, 2, ...named.filter(isOpen)];
  let notes = 0;
  while (handed.includes(notes)) notes++;
  const stdio = Array.from({ length: Math.max(notes, ...handed) + 1 }, (_, descriptor) =>
    descriptor === notes ? "pipe" : handed.includes(descriptor) ? descriptor : "ignore",
  );
  return { stdio, notes };
}

function tieUp(end: LooseEnd): void {
  try {
    if ("say" in end) writeFileSync(2, end.say);
    else rmSync(end.remove, { recursive: true, force: true });
  } catch {
    // The other ends and the exit code matter all the same.
  }
}

/**
 * Runs the program in a process of its own. Inside it, no handler runs during a long computation, and `process.exit`
 * waits for the engine's native work. From outside it can always be ended, and then be tidied up after.
 * False if the system starts no further process.
 */
export async function runWatched(program: URL, words: readonly string[]): Promise<boolean> {
  let isStopped = false;
  const stop = (signal: NodeJS.Signals): void => {
    isStopped = true;
    child.kill(signal);
    setTimeout(() => child.kill("SIGKILL"), GRACE_MS).unref();
  };
  const { stdio, notes } = descriptorsFor(words);
  const child = spawn(process.execPath, [...process.execArgv, fileURLToPath(program), ...words], {
    stdio,
    env: { ...process.env, [WATCHER]: `${process.pid} ${notes}` },
  });
  child.on("error", () => undefined);
  if (child.pid === undefined) return false;
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  const ends = new Map<number, LooseEnd>();
  createInterface({ input: child.stdio[notes] as Readable }).on("line", (line) => {
    const { number, end }: LooseEndNote = JSON.parse(line);
    if (end) ends.set(number, end);
    else ends.delete(number);
  });
  const [code, signal] = (await once(child, "close")) as [number, null] | [null, NodeJS.Signals];
  isStopped ||= signal !== null && STOP_SIGNALS.includes(signal);
  // A shell names the signal only for a process that it started itself.
  if (signal && !isStopped)
    tieUp({ say: `error: the command was ended by ${signal}. Check that the memory suffices.\n` });
  for (const end of ends.values()) tieUp(end);
  if (isStopped) process.exitCode = EXIT.badInput;
  else process.exitCode = signal ? 128 + constants.signals[signal] : code;
  return true;
}

/** The other side, in the program's process. */
export function answerToWatcher(): void {
  const [watcher, notes] = process.env[WATCHER]?.split(" ").map(Number) ?? [];
  if (notes === undefined) return;
  delete process.env[WATCHER];
  const stop = (): never => process.exit(EXIT.badInput);
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  // A watcher that was killed outright could pass nothing on.
  setInterval(() => process.ppid !== watcher && stop(), ORPHAN_CHECK_MS).unref();
  onLooseEnd((note) => {
    try {
      // Written at once, since the event loop may not turn again.
      writeFileSync(notes, `${JSON.stringify(note)}\n`);
    } catch {
      stop();
    }
  });
}
