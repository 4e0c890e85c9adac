import { expect, test, vi } from "vitest";
import { ContextFullError, DEFAULT_SAMPLING } from "../../bench/core/model.js";
import { SILENT } from "../../bench/core/progress.js";
import { run } from "../../bench/index.js";
import { ollamaHost } from "../../bench/models/ollama/host.js";
import { openModel } from "../../bench/models/open-model.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const settings = { contextSize: 99_999, lanes: 1, timeoutSeconds: 30, progress: SILENT };
const request = { messages: [{ role: "user", content: "Hi" }], sampling: DEFAULT_SAMPLING, seed: 5, lane: "a" };

async function connect(behaviour = {}) {
  const server = await fakeOllama(behaviour);
  vi.stubEnv("OLLAMA_HOST", server.url);
  return { server, model: await openModel("ollama:mira", settings) };
}

test("every sampling value is sent, history may not be dropped, and no stop word hides a user turn", async () => {
  const { server, model } = await connect();
  await model.chat(request);
  expect(model.identity).toMatchObject({ engineVersion: "0.24.0", digest: "abc123", contextSize: 32768 });
  expect(server.chats[0]).toMatchObject({ think: false, truncate: false, shift: false });
  expect(server.chats[0].options).toEqual({
    ...{ num_ctx: 32768, num_predict: 2048, seed: 5, temperature: 0.8, top_k: 40, top_p: 0.9, min_p: 0 },
    ...{ repeat_penalty: 1, repeat_last_n: 64, presence_penalty: 0, frequency_penalty: 0, stop: ["<|im_end|>"] },
  });
});

test("both roles' first requests overlap and outlast one token, so that each takes a slot", async () => {
  let release = () => undefined;
  const bothArrived = new Promise((resolve) => {
    release = resolve;
  });
  const { server } = await connect({ intercept: (_body, _response, count) => (count === 1 ? bothArrived : release()) });
  await run({ config: false, model: "ollama:mira", languages: ["en"], turns: 1, out: folderWith() });
  expect(server.chats.map(({ options }) => options.num_predict > 1)).toEqual([true, true]);
});

test("an overflow is a full context", async () => {
  const { model } = await connect({
    intercept: (_, response) => response.writeHead(400).end('{"error":"the input length exceeds the context length"}'),
  });
  await expect(model.chat(request)).rejects.toThrow(ContextFullError);
});

test("a run of equal tokens that the server breaks off is kept as a loop", async () => {
  const { model } = await connect({
    intercept: (_, response) => response.end('{"message":{"content":"ha "}}\n'.repeat(31)),
  });
  expect(await model.chat(request)).toEqual({ text: "ha ".repeat(31), finish: "loop" });
});

test("an unknown model and an old server are refused with a remedy", async () => {
  const { server } = await connect();
  await expect(openModel("ollama:other", settings)).rejects.toThrow("Run `ollama pull other`");
  server.version = "0.9.0";
  await expect(openModel("ollama:mira", settings)).rejects.toThrow("Update it to 0.12.6");
});

test.each([
  [undefined, "http://127.0.0.1:11434"],
  ["0.0.0.0", "http://127.0.0.1:11434"],
  ["::1", "http://[::1]:11434"],
  ["::", "http://[::1]:11434"],
  ["[::1]", "http://[::1]:11434"],
  ["[::1]:9000", "http://[::1]:9000"],
  ["fe80::80", "http://[fe80::80]:11434"],
  ["localhost:80", "http://localhost:80"],
  ["localhost:9000", "http://localhost:9000"],
  ["http://localhost:9000/v1", "http://localhost:9000"],
])("OLLAMA_HOST=%s is %s", (given, host) => expect(ollamaHost(given)).toBe(host));
