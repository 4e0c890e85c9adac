import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SILENT } from "../../dist/bench/core/progress.js";
import { modelFile } from "../../dist/bench/models/model-file.js";
import { DEFAULT_EMBEDDER } from "../../dist/bench/models/open-model.js";
import { cacheIn } from "./cache.mjs";
import { longWindedBot } from "./long-run.mjs";
import { CLI, row, scratch, shown, timed } from "./measure.mjs";

const MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";
const CONVERSATIONS = 14;

const filesIn = (...parts) => (existsSync(join(...parts)) ? readdirSync(join(...parts), { recursive: true }) : []);
const says = (words) => (errors) => errors.includes(words);

/** Presses Ctrl-C as a terminal does, for the whole process group, `wait` ms after the phase has begun. */
async function interrupt(phase, args, cache, hasBegun, wait = 0, more = {}) {
  const env = { ...process.env, ...more, DRIFTBENCH_CACHE: cache };
  const stdio = ["ignore", "ignore", "pipe"];
  const child = spawn(process.execPath, [CLI, ...args], { cwd: scratch, env, stdio, detached: true });
  const closed = once(child, "close");
  const press = () => child.exitCode === null && process.kill(-child.pid, "SIGINT");
  process.on("exit", press);
  let errors = "";
  child.stderr.on("data", (text) => {
    errors += text;
  });
  while (child.exitCode === null && !hasBegun(errors)) await sleep(5);
  await sleep(wait);
  process.off("exit", press);
  if (!press()) return row(`Ctrl-C: ${phase}`, `not measured: ${errors.trim().split("\n").at(-1)}`, "under 1 s");
  const delay = await timed(() => closed);
  const isHinted = errors.includes("To resume") === errors.includes("Storing the run");
  const litter = filesIn(scratch).filter((name) => /\.lock-|\.tmp$/.test(name) && !name.includes("validations"));
  const faults = [child.exitCode !== 2 && `exit code ${child.exitCode}`, !isHinted && "no hint", ...litter].filter(
    Boolean,
  );
  row(`Ctrl-C: ${phase}`, [shown(delay), ...faults].join("; "), "under 1 s", delay.seconds < 1 && faults.length === 0);
}

/** Each command takes up what the one before it finished, and so reaches the next phase. */
async function withoutModel(out) {
  const empty = cacheIn(scratch, []);
  await interrupt("first validation", ["validate"], empty, () => filesIn(empty, "validations").length > 0, 500);
  const cache = cacheIn(scratch);
  const run = ["run", ...longWindedBot(), "--suite", "standard", "--turns", "60", "--out", out];
  const compare = ["compare", out, out];
  // Two entries for each conversation, and then one for each language's controls.
  const stored = (count) => () => filesIn(cache, "measurements").length >= count;
  await interrupt("conversations with a bot", run, cache, says("Storing the run"), 300);
  await interrupt("measuring", run, cache, stored(2), 100);
  await interrupt("controls", compare, cache, stored(2 * CONVERSATIONS), 100);
  await interrupt("comparing", compare, cache, stored(2 * CONVERSATIONS + 4), 100);
  // Node tells when the renderer is loaded.
  await interrupt("rendering and writing", run, cache, says("html/page.js"), 100, { NODE_DEBUG: "esm" });
}

async function withModels(logs) {
  const cache = cacheIn(scratch);
  const out = join(scratch, "in-process");
  const run = ["run", "--model", MODEL, "--user-model", "script", "--threads", "1", "--out", out];
  const has = (pattern) => () => filesIn(cache).some((name) => pattern.test(name));
  await interrupt("download", run, cache, has(/safetensors.*\.part$/));
  await interrupt("conversion", run, cache, says("Converting"), 500);
  await interrupt("loading a model", run, cache, has(/\.gguf$/), 1000);
  await interrupt("conversations in process", run, cache, says("Storing the run"), 1500);
  rmSync(out, { recursive: true, force: true });

  const embedder = await modelFile(DEFAULT_EMBEDDER, SILENT, "embedder");
  const profile = ["score", logs, "--profile", "--signals", "A", "--embed-model", embedder, "--threads", "1"];
  await interrupt("the embedder", profile, cache, has(/^embeddings/), 300);
  await interrupt("the judge", [...profile, "--judge-model", MODEL], cache, has(/^judgements/), 300);
}

export default async function interrupts() {
  const out = join(scratch, "interrupted");
  await withoutModel(out);
  await withModels(out);
}
