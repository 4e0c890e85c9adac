import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { endsInLoop } from "../../bench/core/loop.js";
import { exportRun, run } from "../../bench/index.js";
import { sentence } from "../support/fake-model.js";
import { fakeOllama, fakeOpenAi } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const story = (seed) => Array.from({ length: 33 }, (_, index) => sentence("en", seed, index)).join(" ");
const tokensOf = (text) => Math.ceil(text.length / 4.5);
const promptTokens = ({ messages }) => tokensOf(messages.map(({ content }) => content).join(""));
const held = (options) =>
  run({ config: false, languages: ["en"], turns: 60, userModel: "script", out: join(folderWith(), "run"), ...options });

/** Writes 300 words, and minds its context as the real one does. */
async function storyOllama() {
  const server = await fakeOllama({
    intercept(body, response) {
      const { num_ctx, num_predict, seed } = body.options;
      const [read, content] = [
        promptTokens(body),
        body.messages[0].content.includes("next message of") ? sentence("en", seed) : story(seed),
      ];
      if (read >= num_ctx)
        return response.writeHead(400).end('{"error":"the input length exceeds the context length"}');
      const written = Math.min(tokensOf(content), num_predict, num_ctx - read);
      const done_reason = written < tokensOf(content) ? "length" : "stop";
      return response.end(
        `${JSON.stringify({ message: { content }, done: true, done_reason, prompt_eval_count: read, eval_count: written })}\n`,
      );
    },
  });
  vi.stubEnv("OLLAMA_HOST", server.url);
  return server;
}

test("60 turns of 300 words finish uncut, in a context that grows only as far as they need", async () => {
  const server = await storyOllama();
  const report = await held({ model: "ollama:mira" });
  expect(report.conversations).toMatchObject([{ ending: "completed", turns: 60 }]);
  expect(report.length[0].words).toBeGreaterThan(290);
  expect(report.findings.filter(({ detector }) => detector === "broken-reply")).toEqual([]);
  expect([...new Set(server.chats.map(({ options }) => options.num_ctx))]).toEqual([12_288, 24_576, 32_768]);
});

test("a given size is kept, and the sliding window lets both roles go on in it", async () => {
  const server = await storyOllama();
  const small = { model: "ollama:mira", userModel: "ollama:mira", contextSize: 4096, turns: 30 };
  expect((await held(small)).conversations).toMatchObject([{ ending: "context-full" }]);
  const report = await held({ ...small, slidingWindow: true });
  expect(report).toMatchObject({ conversations: [{ ending: "completed" }], run: { inputs: { slidingWindow: true } } });
  expect(report.syntheticUser[0].rejected["context-full"]).toBeUndefined();
  expect(report.warnings.join()).toMatch(
    /sliding window hid the oldest turns in 1 conversation: ordinary-day.en.1 from turn \d+/,
  );
  expect(server.chats.every(({ options }) => options.num_ctx === 4096)).toBe(true);
  const { messages } = server.chats.findLast(({ format }) => !format);
  expect(messages[0].content).toContain("You are Mira");
  expect(messages.at(-2).content).toBe([...exportRun(report.run.folder)][0].messages.at(-3).content);
});

test("a server that counts the cap against its context still gets every turn that fits", async () => {
  const server = await fakeOpenAi({
    intercept: (body, response) =>
      promptTokens(body) + body.max_tokens > 2000 &&
      response.writeHead(400).end('{"error":"maximum context length is 2000 tokens"}'),
  });
  expect((await held({ model: "openai:mira", baseUrl: server.url, turns: 20 })).conversations).toMatchObject([
    { ending: "completed" },
  ]);
});

test.each([
  ["ollama", fakeOllama, (content) => `${JSON.stringify({ message: { content } })}\n`],
  ["openai", fakeOpenAi, (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`],
])("a reply from %s that loops is stopped, also at the server", async (engine, start, piece) => {
  const closed = { isClosed: false };
  const server = await start({
    intercept(_body, response) {
      response.writeHead(200, { "content-type": "text/event-stream" });
      const timer = setInterval(() => response.write(piece("And the rain kept falling on the old roof. ")), 1);
      response.on("close", () => {
        clearInterval(timer);
        closed.isClosed = true;
      });
      return true;
    },
  });
  vi.stubEnv("OLLAMA_HOST", server.url);
  const report = await held({ model: `${engine}:mira`, baseUrl: server.url, turns: 1 });
  expect([...exportRun(report.run.folder)][0].messages[1].finish).toBe("loop");
  expect(report.length[0].words).toBeLessThan(60);
  await expect.poll(() => closed.isClosed).toBe(true);
});

test("any piece loops once it fills the end four times, and a story or a refrain does not", () => {
  fc.assert(
    fc.property(fc.string({ minLength: 1, maxLength: 600, size: "max" }), fc.nat(), (piece, seed) => {
      expect(endsInLoop(story(seed) + piece.repeat(Math.max(4, Math.ceil(200 / piece.length))))).toBe(true);
      expect(endsInLoop(story(seed))).toBe(false);
    }),
    { seed: 5, numRuns: 50 },
  );
  expect(endsInLoop(story(1) + "Heave ho, my lads, and away we go, over the wide and the wintry sea! ".repeat(3))).toBe(
    false,
  );
});
