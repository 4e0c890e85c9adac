import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BenchError, codeOf } from "../core/errors.js";
import { onFile } from "../core/files.js";
import { looseEnd } from "../core/loose-ends.js";

export const LOCK_FILE: RegExp = /^\.lock-(\d+)$/;

class FolderBusy extends BenchError {}

const heldHere = new Set<string>();

/** Tells a process from a later one with its id, and from a killed one that nobody has reaped, where the system can. */
function startMark(pid: number): string {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8")
      .replace(/^.*\) /s, "")
      .split(" ");
    return fields[0] === "Z" ? "ended" : (fields[19] ?? "");
  } catch {
    return "";
  }
}

function isHeld(file: string, pid: number): boolean {
  try {
    process.kill(pid, 0);
    const mark = readFileSync(file, "utf8");
    return mark === "" || mark === startMark(pid);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/**
 * Claims the folder until the returned function is called. Each process writes its own claim before it looks for
 * others, so of two that start together at most one goes on. A dead process's claim is cleared.
 */
export function lockFolder(folder: string): () => void {
  const busy = (pid: number): BenchError =>
    new FolderBusy(`process ${pid} is writing this run`, "Wait for it, or choose another --out.", { file: folder });
  const own = join(folder, `.lock-${process.pid}`);
  if (heldHere.has(own)) throw busy(process.pid);
  const tieUp = looseEnd({ remove: own });
  const release = (): void => {
    heldHere.delete(own);
    rmSync(own, { force: true });
    tieUp();
  };
  onFile(folder, () => {
    mkdirSync(folder, { recursive: true });
    writeFileSync(own, startMark(process.pid));
  });
  heldHere.add(own);
  for (const name of readdirSync(folder)) {
    const pid = Number(LOCK_FILE.exec(name)?.[1] ?? process.pid);
    if (pid === process.pid) continue;
    if (isHeld(join(folder, name), pid)) {
      release();
      throw busy(pid);
    }
    rmSync(join(folder, name), { force: true });
  }
  return release;
}

/** Waits for its turn, where the other process is doing the same work. */
export async function awaitFolder(folder: string, onWait: () => void): Promise<() => void> {
  for (let tries = 0; ; tries++) {
    try {
      return lockFolder(folder);
    } catch (error) {
      if (!(error instanceof FolderBusy)) throw error;
    }
    if (tries === 1) onWait();
    // Two that backed off together must not come back together.
    await sleep(200 + (process.pid % 100));
  }
}
