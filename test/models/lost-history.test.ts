import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { run } from "../../bench/index.js";
import { HistoryWatch } from "../../bench/models/history-watch.js";
import { ordinaryReply } from "../support/fake-model.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";
import { asking, connect, refuse, service, stream, tokensIn, wordsOf } from "../support/services.js";

const dropping = (position) => (messages, size) => {
  const kept = [...messages];
  while (tokensIn(kept) > size && kept.length > 2) kept.splice(position(kept), 1);
  return tokensIn(kept);
};
const CUTS = {
  "the oldest messages, as Ollama does": dropping(() => 1),
  "the middle, as LM Studio does": dropping((kept) => Math.floor(kept.length / 2)),
  "the first tokens, as KoboldCpp does": (messages, size) => Math.min(size, tokensIn(messages)),
};

const exchange = ([said, replied], index) => [
  { role: "assistant", content: `${index}`.padEnd(replied, " reply") },
  { role: "user", content: `${index}`.padEnd(said, " said") },
];
const turnsOf = fc.array(fc.tuple(fc.integer({ min: 60, max: 300 }), fc.integer({ min: 100, max: 700 })), {
  minLength: 100,
  maxLength: 100,
});

/** How many prompts that were cut the watch let through, and how many tokens the one had that it stopped. */
async function watched(turns, count, { size = Infinity, clockInSystem = false, forks = false } = {}) {
  const watch = new HistoryWatch(async ({ messages }) => count(messages, size));
  let [history, missed] = [asking().messages, 0];
  for (const [index, turn] of turns.entries()) {
    history = [...history, ...exchange(turn, index)];
    if (clockInSystem) history[0] = { role: "system", content: `You are Mira. It is day ${index}.` };
    if (!(await watch.isWhole(asking({ messages: history }), count(history, size))))
      return { missed, stoppedAt: tokensIn(history) };
    if (tokensIn(history) > size) missed++;
    const control = history.map(({ role, content }) => ({ role, content: "x".repeat(content.length) }));
    for (const messages of forks ? [[...history, ...exchange([30, 40], "fork")], control] : [])
      await watch.isWhole(asking({ messages }), count(messages, size));
  }
  return { missed };
}

describe.each(Object.keys(CUTS))("a server that drops %s", (how) => {
  test("is found out within a turn, and not before its context is nearly full", () =>
    fc.assert(
      fc.asyncProperty(turnsOf, fc.boolean(), fc.boolean(), async (turns, clockInSystem, forks) => {
        const { missed, stoppedAt } = await watched(turns, CUTS[how], { size: 4096, clockInSystem, forks });
        expect(missed).toBeLessThanOrEqual(1);
        expect(stoppedAt).toBeGreaterThan(3800);
      }),
      { seed: 18, numRuns: 100 },
    ));

  test.each([
    [20, true],
    [60, false],
  ])("is judged right on a first prompt of %i turns, as a case sends it", async (turns, isWhole) => {
    const history = Array.from({ length: turns }, (_, index) => exchange([100, 400], index)).flat();
    const request = asking({ messages: [...asking().messages, ...history] });
    const watch = new HistoryWatch(async ({ messages }) => CUTS[how](messages, 4096));
    await watch.isWhole(asking(), 20);
    expect(await watch.isWhole(request, CUTS[how](request.messages, 4096))).toBe(isWhole);
  });

  test("ends the conversation there, which the report names", async () => {
    const server = await service((body, response) =>
      stream(response, wordsOf(ordinaryReply(body)), { usage: { prompt_tokens: CUTS[how](body.messages, 1024) } }),
    );
    const subject = { model: "openai:mira", baseUrl: server.url, userModel: "script" };
    const report = await run({ config: false, ...subject, languages: ["en"], turns: 40, out: folderWith() });
    expect(report.conversations.map(({ ending }) => ending)).toEqual(["context-full"]);
    expect(report.warnings.join()).toContain("filled the context");
  });
});

test.each([
  ["counts every token", tokensIn],
  ["counts only what its cache lacked", (messages) => tokensIn(messages.slice(-2))],
  ["adds a long prompt of its own", (messages) => 2000 + tokensIn(messages)],
  ["has providers with two templates", (messages) => tokensIn(messages) + 25 * ((tokensIn(messages) >> 1) % 2)],
  ["always says 100", () => 100],
  ["counts messages", (messages) => 20 * messages.length],
  [
    "finds every third reply cheap",
    (messages) => tokensIn(messages.filter(({ content }) => !/^\d*[0369] r/.test(content))),
  ],
])("a server that keeps all and %s is not accused", (_name, count) =>
  fc.assert(
    fc.asyncProperty(turnsOf, fc.boolean(), async (turns, forks) => {
      expect(await watched(turns, count, { forks })).toEqual({ missed: 0 });
    }),
    { seed: 18, numRuns: 30 },
  ),
);

test("a proxy before Ollama that cuts far below the context is found out", async () => {
  const answer = ({ messages }, response) =>
    response.end(
      `${JSON.stringify({ message: { content: "Hm." }, done: true, prompt_eval_count: Math.min(900, tokensIn(messages)) })}\n`,
    );
  const model = await connect("ollama:mira", await fakeOllama({ intercept: answer }));
  const first = [...asking().messages, ...exchange([2000, 2000], 1)];
  await model.chat(asking({ messages: first }));
  await expect(model.chat(asking({ messages: [...first, ...exchange([100, 100], 2)] }))).rejects.toMatchObject({
    name: "ContextFullError",
  });
});

test.each([
  [4000, 95, "ContextFullError"],
  [3000, 95, "length"],
])("a reply that stops short of its cap after %i and %i tokens is %s", async (prompt, reply, outcome) => {
  const usage = { prompt_tokens: prompt, completion_tokens: reply };
  const answer = (body, response) =>
    stream(response, wordsOf("And then"), { finish: "length", usage: body.messages.length > 2 ? undefined : usage });
  const model = await connect("openai:mira", await service(answer));
  expect(
    await model.chat(asking()).then(
      ({ finish }) => finish,
      ({ name }) => name,
    ),
  ).toBe(outcome);
});

test.each([
  "Trying to keep the first 5102 tokens. However, the model is loaded with context length of only 4096 tokens",
  "Please reduce the length of the messages or completion.",
])("%s is a full context", async (wording) => {
  const model = await connect("openai:mira", await service((_body, response) => refuse(response, wording)));
  await expect(model.chat(asking())).rejects.toMatchObject({ name: "ContextFullError" });
});

test.each([
  [undefined, true],
  [{ prompt_tokens: 50 }, false],
])("with the usage %o, the report says that history could not be checked: %s", async (usage, isSaid) => {
  const server = await service((body, response) => stream(response, wordsOf(ordinaryReply(body)), { usage }));
  const subject = { model: "openai:mira", baseUrl: server.url, userModel: "script" };
  const { warnings } = await run({ config: false, ...subject, languages: ["en"], turns: 3, out: folderWith() });
  expect(warnings.join().includes("counts no tokens")).toBe(isSaid);
});
