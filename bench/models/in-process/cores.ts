import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { plural } from "../../core/text.js";
import type { ModelSettings } from "../settings.js";

/** The files that hold a quota and then its period, in cgroup v2 and in v1. */
const QUOTA_FILES = [["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]];

/** A container's CPU limit in whole cores. Node 20 counts the cores of the host instead. */
export function coreQuota(cgroup: string = "/sys/fs/cgroup"): number {
  for (const files of QUOTA_FILES) {
    try {
      const written = files.flatMap((file) => readFileSync(join(cgroup, file), "utf8").trim().split(" "));
      const cores = Number(written[0]) / Number(written[1]);
      // No limit is written as "max" or as -1.
      if (cores > 0) return Math.max(1, Math.floor(cores));
    } catch {}
  }
  return Number.POSITIVE_INFINITY;
}

/** The engine's threads wait for each other by spinning, so one more than the cores at hand all but stops it. */
export function threadCount({ threads, progress }: ModelSettings, mathCores: number): number {
  const cores = Math.min(availableParallelism(), coreQuota());
  if (threads !== undefined && threads > cores)
    progress.say(`Using ${plural(cores, "thread")} and not ${threads}: more threads than cores would be far slower.`);
  return Math.min(threads ?? mathCores, cores);
}
