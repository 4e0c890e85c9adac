import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../dist/bench/core/random.js";
import { batchingEngine, llamaCppServer } from "../support/batching-engine.mjs";
import { estimateAndTruth, warmUp, wholeRun } from "./doctor-and-run.mjs";
import { row, shown } from "./measure.mjs";
import { speaker } from "./texts.mjs";

/** A small model on a GPU: 5,000 tokens read and 500 written in a second, and half of that at a depth of 4,000. */
const COSTS = { request: 0.005, read: 0.0002, write: 0.002, doublesAt: 4000, batched: 0.15 };
const LEAVES_ITS_ROLE = 0.2;

/** Replies of one to five chat messages, and a user who is rejected at times. */
function reply({ messages: [{ content }], seed }) {
  const language = content.includes("Deutsch") ? "de" : "en";
  const random = seededRandom(seed);
  if (/next message of|nächste Nachricht von/.test(content))
    return random() < LEAVES_ITS_ROLE ? "Assistant: How can I help?" : speaker(language, "user", seed)();
  return Array.from({ length: Math.ceil(5 * random()) }, speaker(language, "assistant", seed)).join(" ");
}

/** A timer is only good to a millisecond, so what one overshoots is taken off the next. */
function sleeper() {
  let owed = 0;
  return async (seconds) => {
    owed += 1000 * seconds;
    if (owed < 1) return;
    const [from, wanted] = [performance.now(), owed];
    owed = 0;
    await sleep(wanted);
    owed += wanted - (performance.now() - from);
  };
}

const serverThat = (tells) => async (work) => {
  const engine = batchingEngine({ slots: 8, saved: tells ? 32 : 0, costs: COSTS, spend: sleeper() });
  const server = await llamaCppServer({ engines: { mock: engine }, reply, tells });
  return work(["--model", "openai:mock", "--base-url", server.url]).finally(server.stop);
};

export default async function estimate() {
  await warmUp();
  const [telling, silent] = [serverThat(true), serverThat(false)];
  const bothRoles = ["--turns", "30", "--repeats", "2"];
  const slots = await estimateAndTruth("a mock with 8 slots, both roles, 4 x 30 turns", telling, bothRoles);
  const alone = await estimateAndTruth("the same, one at a time", telling, [...bothRoles, "--concurrency", "1"]);
  const gain = alone.seconds / slots.seconds;
  row("The mock's slots, against one at a time", `${shown(alone)} / ${shown(slots)} = ${gain.toFixed(1)}x faster`, "");

  const scripted = ["--user-model", "script", "--turns", "16", "--repeats", "4"];
  const untold = await estimateAndTruth("a mock that hides its slots, scripted, 8 x 16 turns", silent, scripted);
  const advised = await silent((subject) =>
    wholeRun([...subject, ...scripted, "--concurrency", `${untold.bestConcurrency}`]),
  );
  row(
    "The concurrency that `doctor` found there, against one at a time",
    `${untold.bestConcurrency} at once: ${shown(untold)} / ${shown(advised)} = ${(untold.seconds / advised.seconds).toFixed(1)}x faster`,
    "",
  );
}
