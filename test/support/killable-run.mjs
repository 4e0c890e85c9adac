// The simulation and its store alone, so that a start is quick enough to be killed 200 times.
import { readFileSync, writeSync } from "node:fs";
import { hashOf } from "../../dist/bench/core/hash.js";
import { Simulation } from "../../dist/bench/simulate/simulate-run.js";
import { lockFolder } from "../../dist/bench/store/lock.js";

const [folder, manifestFile] = process.argv.slice(2);
const character = { chat: async ({ messages, seed }) => ({ text: hashOf([messages, seed]), finish: "stop" }) };
// A dot for each turn that the run counts as stored.
const progress = { say() {}, start: () => ({ advance: () => writeSync(1, "."), finish() {} }) };
lockFolder(folder);
await new Simulation({
  folder,
  manifest: JSON.parse(readFileSync(manifestFile, "utf8")),
  cast: { character },
  concurrency: 2,
  progress,
}).holdTo({ from: 0, to: Infinity, depth: Infinity });
