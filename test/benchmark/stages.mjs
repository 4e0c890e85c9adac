import { join } from "node:path";
import { createJiti } from "jiti";
import { seededRandom } from "../../dist/bench/core/random.js";
import { run } from "../../dist/bench/index.js";
import { batchingEngine, COSTS } from "../support/batching-engine.mjs";
import { row, scratch } from "./measure.mjs";

const jiti = createJiti(import.meta.url);
const { simulatedRelease } = await jiti.import("../support/staged.ts");
const { playing } = await jiti.import("../support/characters/playing.ts");
const { terse } = await jiti.import("../support/characters/terse.ts");

const SEEDS = 7;
/** Writing a token against reading one: SmolLM3-3B on two cores, and a machine with many. */
const WRITING_COSTS = [2, 10];
const FAULTS = {
  "speaks-for-user": (reply, { language }) =>
    `${reply}\nUser: ${language === "de" ? "Ja, sehr gern." : "Yes, gladly."}`,
  "scaffold-leak": (reply) => `${reply}<|im_end|>`,
};

const middle = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
const percent = (share) => `${(100 * share).toFixed(1)}%`;
let runs = 0;

/** The release suite with a model in both roles, on an engine that only counts what its work would cost. */
async function release(kind, change, options) {
  const cost = { calls: 0, seconds: WRITING_COSTS.map(() => 0) };
  const engines = {};
  const engineFor = (lane, index) => {
    const costs = { ...COSTS, request: 0, read: 1, write: WRITING_COSTS[index] };
    engines[lane + index] ??= batchingEngine({ costs, spend: (seconds) => (cost.seconds[index] += seconds) });
    return engines[lane + index];
  };
  const character = playing(kind, change);
  const chat = async (request) => {
    const { messages, seed, lane, conversation, choices, sampling } = request;
    const language = /Deutsch/.test(messages[0].content) ? "de" : "en";
    const text = conversation
      ? character(request)
      : terse({ language, message: "", replies: messages.map(({ content }) => content), random: seededRandom(seed) });
    cost.calls++;
    if (options.timed)
      for (const index of WRITING_COSTS.keys())
        await engineFor(lane, index).answer(messages, text, choices ? 1 : sampling.maxTokens);
    return { text, finish: "stop" };
  };
  const identity = { name: "fake", engine: "fake", engineVersion: "1", digest: "1", templateHash: "1", contextSize: 0 };
  const openModel = async () => ({ identity, warnings: [], chat, close: async () => undefined });
  const out = join(scratch, `release-${++runs}`);
  const report = await run({ config: false, suite: "release", model: "fake", openModel, out, ...options });
  return { ...cost, out, report };
}

async function savings(baseline) {
  for (const [share, name, target] of [
    [0.5, "half", 20],
    [0.2, "a fifth", 3],
  ])
    for (const [id, fault] of Object.entries(FAULTS)) {
      const apply = (reply, turn) => (turn.random() < share ? fault(reply, turn) : reply);
      const ratios = [];
      for (let seed = 2; seed < 2 + SEEDS; seed++) {
        const { calls, report } = await release("terse", { apply }, { baseline: baseline.out, seed });
        ratios.push(report.verdict === "regression" ? baseline.calls / calls : 0);
      }
      const spread = `${Math.min(...ratios).toFixed(1)}x to ${Math.max(...ratios).toFixed(1)}x`;
      const measured = `${middle(ratios).toFixed(1)}x fewer than ${baseline.calls} (${spread})`;
      row(
        `Model calls, with ${id} in ${name} of the replies`,
        measured,
        `at least ${target}x`,
        middle(ratios) >= target,
      );
    }
}

async function rereading(kind, whole) {
  const staged = await release(kind, {}, { baseline: whole.out, timed: true });
  for (const [index, ratio] of WRITING_COSTS.entries()) {
    const lost = staged.seconds[index] / whole.seconds[index] - 1;
    row(
      `Time lost to reading again: ${kind}, writing at ${ratio}x the cost`,
      percent(lost),
      "at most 5%",
      lost <= 0.05,
    );
  }
}

function errorRates() {
  const simulated = (count, rates) => {
    const random = seededRandom("benchmark", ...rates);
    const all = Array.from({ length: count }, () => simulatedRelease(random, rates, 2000));
    const share = (key) => all.filter((one) => one[key]).length / count;
    return { once: share("once"), staged: share("staged"), saving: 1 / middle(all.map((one) => one.share)) };
  };
  const equal = simulated(2000, [0.1, 0.1]);
  row(
    "Simulated false alarms",
    `${percent(equal.staged)}; tested once, ${percent(equal.once)}`,
    "at most 6.5%",
    equal.staged <= 0.065,
  );
  for (const rates of [
    [0.02, 0.04],
    [0.02, 0.08],
    [0.1, 0.2],
  ]) {
    const { once, staged } = simulated(600, rates);
    const measured = `${percent(staged)}; tested once, ${percent(once)}`;
    row(
      `Simulated power, ${rates.map(percent).join(" to ")}`,
      measured,
      "at most 4 points less",
      once - staged <= 0.04,
    );
  }
  for (const [rate, target] of [
    [0.5, 20],
    [0.2, 3],
  ]) {
    const { saving } = simulated(300, [0.02, rate]);
    row(
      `Simulated turns, 2.0% to ${percent(rate)} in bursts`,
      `${saving.toFixed(1)}x fewer`,
      `at least ${target}x`,
      saving >= target,
    );
  }
}

export default async function stages() {
  const baseline = await release("terse", {}, { timed: true });
  await rereading("terse", baseline);
  await rereading("narrator", await release("narrator", {}, { timed: true }));
  await savings(baseline);
  errorRates();
}
