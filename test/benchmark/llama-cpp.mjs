import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SILENT } from "../../dist/bench/core/progress.js";
import { modelFile } from "../../dist/bench/models/model-file.js";
import { estimateAndTruth, warmUp, wholeRun } from "./doctor-and-run.mjs";
import { row, scratch, shown } from "./measure.mjs";

const MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";
const SHORT_RUN = {
  languages: ["en"],
  turns: 6,
  repeats: 2,
  sampling: { maxTokens: 24 },
  userSampling: { maxTokens: 16 },
};
const { BENCH_LLAMA_SERVER: PROGRAM } = process.env;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** With its default of four slots in one context, and one thread. */
async function withServer(work) {
  const port = await freePort();
  const flags = ["-m", await modelFile(MODEL, SILENT), "--host", "127.0.0.1", "--port", port, "-t", 1, "-c", 8192];
  const server = spawn(PROGRAM, flags, { stdio: "ignore" });
  await once(server, "spawn");
  const closed = once(server, "close");
  const url = `http://127.0.0.1:${port}`;
  try {
    while (!(await fetch(`${url}/health`).catch(() => undefined))?.ok) {
      if (server.exitCode !== null) throw new Error(`${PROGRAM} ended with ${server.exitCode}`);
      await sleep(100);
    }
    return await work(["--model", "openai:small", "--base-url", `${url}/v1`]);
  } finally {
    server.kill();
    await closed;
  }
}

export default async function llamaCpp() {
  if (!PROGRAM) return row("llama.cpp's server", "skipped: name its llama-server in BENCH_LLAMA_SERVER", "");
  await warmUp();
  const flags = ["--config", join(scratch, "short.yaml")];
  writeFileSync(flags[1], JSON.stringify(SHORT_RUN));
  const slots = await estimateAndTruth("llama.cpp with 4 slots, both roles, 2 x 6 turns", withServer, flags);
  const alone = await withServer((subject) => wholeRun([...subject, ...flags, "--concurrency", "1"]));
  const gain = alone.seconds / slots.seconds;
  row("llama.cpp's slots, against one at a time", `${shown(alone)} / ${shown(slots)} = ${gain.toFixed(2)}x faster`, "");
}
