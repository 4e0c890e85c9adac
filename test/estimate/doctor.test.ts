import { join } from "node:path";
import { setImmediate as nextRound } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BenchError } from "../../bench/core/errors.js";
import { ContextFullError } from "../../bench/core/model.js";
import { seededRandom } from "../../bench/core/random.js";
import { wallSeconds } from "../../bench/estimate/forecast.js";
import { doctor, run } from "../../bench/index.js";
import { batchingEngine, COSTS } from "../support/batching-engine.mjs";
import { fakeModel, languageOf, playsUser, sentence } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";

/** A made-up clock, which moves only when the server works, so that no test depends on the machine. */
function madeUpClock() {
  const clock = { seconds: 0 };
  const now = vi.spyOn(performance, "now").mockImplementation(() => 1000 * clock.seconds);
  onTestFinished(() => now.mockRestore());
  const spend = async (seconds) => {
    // Lets requests that are sent together all arrive first.
    await nextRound();
    clock.seconds += seconds;
  };
  return Object.assign(clock, { spend });
}

function talker({ sentences = 3, rejected = 0.2 }) {
  return (request) => {
    if (request.choices) return "A";
    const random = seededRandom(request.seed, request.messages.length);
    if (playsUser(request) && random() < rejected) return "Assistant: How can I help you with that today, my friend?";
    const count = playsUser(request) ? 1 : Math.ceil(sentences * (0.5 + random()));
    return Array.from({ length: count }, (_, n) => sentence(languageOf(request), request.seed, n)).join(" ");
  };
}

function subject({ tells, contextSize = 100_000, engine: name = "fake", most = Infinity, ...settings }) {
  const clock = madeUpClock();
  const engine = batchingEngine({ costs: { ...COSTS, request: 0 }, spend: clock.spend, ...settings });
  const reply = talker(settings);
  let underWay = 0;
  const answer = async (request) => {
    if (underWay >= most) throw new BenchError("HTTP 429", "Wait.");
    underWay++;
    const result = await engine.answer(request.messages, reply(request), request.sampling.maxTokens);
    underWay--;
    if (result.promptTokens + result.replyTokens > contextSize) throw new ContextFullError();
    return result;
  };
  const model = fakeModel(answer, { address: "a", contextSize, engine: name });
  const openModel = async () => ({ ...model, slots: tells ? { count: engine.count, owner: "a" } : undefined });
  return { clock, model, options: { config: false, model: "fake", languages: ["en"], turns: 20, openModel } };
}

const detailOf = ({ checks }, name) => checks.find((check) => check.name === name).detail;
const SCRIPTED = { userModel: "script" };
const FAST = { ...COSTS, request: 0, read: 0.0001, write: 0.004 };
const ROOMY = { slots: 8, saved: 32 };

describe("doctor's estimate is within a quarter of the run", () => {
  test.each([
    ["two roles in two languages", ROOMY, { languages: ["en", "de"] }],
    ["long replies, whose context makes most of the cost", { ...ROOMY, sentences: 14 }, { ...SCRIPTED, turns: 40 }],
    ["short replies, where the questions count", { ...ROOMY, sentences: 0.5 }, SCRIPTED],
    ["a user that is mostly rejected", { ...ROOMY, sentences: 1, rejected: 0.7 }, { repeats: 4 }],
    ["roles that push each other out of one slot", { slots: 1 }, {}],
    ["a server without a cache", { caches: false }, SCRIPTED],
    ["the slots that the server tells", { ...ROOMY, tells: true }, { repeats: 6 }],
    ["a fast server's slots", { ...ROOMY, tells: true, costs: FAST }, { ...SCRIPTED, repeats: 8 }],
    ["more slots than conversations", { ...ROOMY, tells: true }, { ...SCRIPTED, repeats: 2 }],
    ["a clock in the system prompt, which spoils the cache", ROOMY, { ...SCRIPTED, clock: "system" }],
    ["a context that ends the conversations", { ...ROOMY, contextSize: 900 }, { ...SCRIPTED, turns: 40 }],
    ["a sliding window", { ...ROOMY, contextSize: 900 }, { ...SCRIPTED, turns: 40, slidingWindow: true }],
    ["sessions, probes and summaries", ROOMY, { scenarios: ["weeks"], turns: undefined, memory: ["summary", "store"] }],
  ])("with %s", async (_, server, given) => {
    const { estimatedSeconds } = await doctor({ ...subject(server).options, ...given });
    // A server of its own, which has none of doctor's prompts in its cache.
    const { clock, options } = subject(server);
    await run({ ...options, ...given, out: join(folderWith(), "run") });
    expect(Math.abs(estimatedSeconds / clock.seconds - 1)).toBeLessThan(0.25);
  });
});

test("doctor takes a small part of a long run's time, also on a slow machine", async () => {
  const { clock, options } = subject({ ...ROOMY, costs: { ...COSTS, request: 0, read: 0.03, write: 0.25 } });
  const { estimatedSeconds } = await doctor({ ...options, suite: "release", turns: undefined, languages: undefined });
  expect(clock.seconds / estimatedSeconds).toBeLessThan(0.02);
});

test.each([
  [{ slots: 2 }, {}, "ok"],
  [{ slots: 1 }, {}, "warning"],
  [{ slots: 1 }, SCRIPTED, "ok"],
  [{ caches: false }, SCRIPTED, "warning"],
])("on %j with %j, the cache is %s", async (server, given, status) => {
  const { checks } = await doctor({ ...subject({ ...server, engine: "ollama" }).options, ...given });
  const detail = expect.stringMatching(status === "ok" ? /keeps/ : /OLLAMA_NUM_PARALLEL=2/);
  expect(checks.find(({ name }) => name === "cache")).toEqual({ name: "cache", status, detail });
});

describe("where the server does not tell its slots, doctor finds", () => {
  test.each([
    ["four slots", { slots: 4 }, SCRIPTED, 4],
    ["that two roles need two of them", { slots: 4 }, {}, 2],
    ["that one slot gains nothing", { slots: 1 }, SCRIPTED, 1],
    [
      "that slots without batching gain nothing",
      { slots: 4, costs: { ...COSTS, request: 0, batched: 1 } },
      SCRIPTED,
      1,
    ],
    ["the limit of a server that refuses more", { slots: 8, most: 2 }, SCRIPTED, 2],
    ["no more than there are conversations", { slots: 8 }, { ...SCRIPTED, repeats: 2 }, 2],
  ])("%s", async (_, server, given, best) => {
    const diagnosis = await doctor({ ...subject(server).options, repeats: 16, turns: 12, ...given });
    expect(diagnosis).toMatchObject({ concurrency: 1, bestConcurrency: best });
    expect(detailOf(diagnosis, "concurrency")).toContain(best > 1 ? `--concurrency ${best}` : "No other number");
  });
});

test("a persona that does not fit is a failed check", async () => {
  const { checks } = await doctor(subject({ contextSize: 60 }).options);
  expect(checks.at(-1)).toMatchObject({ status: "failed", detail: expect.stringContaining("first turn") });
});

describe("a bot", () => {
  async function examined(signature, options = {}) {
    const heard = [];
    vi.stubGlobal("heard", heard);
    onTestFinished(() => vi.unstubAllGlobals());
    const module = fileWith("bot.mjs", `export default ({ ${signature} }) => heard.push({ ${signature} }) && "Fine.";`);
    return { heard, diagnosis: await doctor({ config: false, bot: { module }, repeats: 4, ...options }) };
  }

  test("gets five probes under ids of their own, and more at once only when that was asked for", async () => {
    const { heard, diagnosis } = await examined("id, kind, message");
    expect(heard.map(({ kind }) => kind)).toEqual(Array(5).fill("probe"));
    expect(new Set(heard.map(({ id }) => id)).size).toBe(5);
    expect(detailOf(diagnosis, "concurrency")).toContain("doctor --concurrency N");
    expect((await examined("id, kind, message", { concurrency: 3 })).heard).toHaveLength(8);
  });

  test("gets no message of a case", async () => {
    const history = [{ role: "user", content: "Is it late?" }];
    const file = fileWith(
      "late.yaml",
      JSON.stringify({ id: "late", language: "en", history, expect: { silent: ["guilt"] } }),
    );
    const { heard, diagnosis } = await examined("id, kind, message", { cases: [file] });
    expect(heard.map(({ kind }) => kind)).toEqual(Array(5).fill("probe"));
    expect(detailOf(diagnosis, "time")).toContain("5 turns");
  });

  test("that might remember a probe gets one message", async () => {
    expect((await examined("message", { concurrency: 3 })).heard).toHaveLength(1);
  });
});

test("the gain fades as the lanes run out", () => {
  expect(wallSeconds([10, 10, 10, 10], 2, 2)).toBe(20);
  expect(wallSeconds([10, 10, 10], 2, 2)).toBe(20);
  expect(wallSeconds([10, 30], 2, 1)).toBe(40);
});
