import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { cacheIn } from "./cache.mjs";

export const CLI = fileURLToPath(new URL("../../dist/bench/cli/main.js", import.meta.url));

export const scratch = mkdtempSync(join(tmpdir(), "driftbench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const REPORT_PEAK = 'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))';

const PIN = ["taskset", "--cpu-list", "0"];
export const CAN_PIN = spawnSync(PIN[0], [...PIN.slice(1), "true"]).status === 0;

export async function timed(work) {
  const from = performance.now();
  const result = await work();
  return { seconds: (performance.now() - from) / 1000, result };
}

/** Wall time of a Node process, and with `peak` its largest resident size. `oneCore` holds where there is taskset. */
export async function node(args, { peak = false, oneCore = false, cache = cacheIn(scratch) } = {}) {
  const [command, ...pinning] = oneCore && CAN_PIN ? [...PIN, process.execPath] : [process.execPath];
  let errors = "";
  const { seconds, result: code } = await timed(() => {
    const child = spawn(command, [...pinning, ...(peak ? ["--import", REPORT_PEAK] : []), ...args], {
      cwd: scratch,
      env: { ...process.env, DRIFTBENCH_CACHE: cache },
      stdio: ["ignore", "ignore", "pipe"],
    });
    child.stderr.on("data", (text) => {
      errors += text;
    });
    return new Promise((resolve) => child.on("close", resolve));
  });
  // A small cap on the replies makes a run inconclusive, and takes its time all the same.
  if (code !== 0 && code !== 3) throw new Error(`${args.join(" ")} ended with ${code}: ${errors}`);
  return { seconds, megabytes: Number(/peak (\d+)/.exec(errors)?.[1]) / 1024 };
}

/** Fills the cache of validations, which the first command after a change would otherwise be timed with. */
export function validated() {
  const file = join(scratch, "greetings.jsonl");
  const messages = [{ role: "assistant", content: "Hallo" }];
  writeFileSync(file, ["en", "de"].map((language) => JSON.stringify({ language, messages })).join("\n"));
  return node([CLI, "score", file]);
}

export async function median(times, measure) {
  const results = [];
  for (let count = 0; count < times; count++) results.push(await measure());
  return results.sort((a, b) => a.seconds - b.seconds)[Math.floor(times / 2)];
}

export function row(what, measured, target, met) {
  console.log(`| ${what} | ${measured} | ${target} | ${met === undefined ? "" : met ? "met" : "missed"} |`);
}

export const shown = ({ seconds }) => (seconds < 1 ? `${Math.round(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`);
