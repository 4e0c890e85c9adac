import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { exportRun, run } from "../../bench/index.js";
import { cachedMeanings } from "../../bench/models/cached/meanings.js";
import { openEmbedder } from "../../bench/models/open-model.js";
import { driftbench } from "../support/cli.js";
import { fakeOpenAi, serve } from "../support/fake-server.js";
import { fileWith, folderWith } from "../support/files.js";

const SHORT = { config: false, turns: 1, languages: ["en"], userModel: "script" };
const replyIn = (folder) => [...exportRun(folder)][0].messages[1].content;

test("a server that tells no hash is asked every time, at whichever address", async () => {
  const [cwd, first, second] = [folderWith(), await fakeOpenAi(), await fakeOpenAi()];
  for (const { url } of [first, second, second])
    await driftbench(["run", "--model", "openai:mira", "--base-url", url, "--turns", "1", "--user-model", "script"], {
      cwd,
    });
  expect([first.chats.length, second.chats.length]).toEqual([2, 4]);
});

test("a run is not resumed on another server", async () => {
  const [out, first, second] = [join(folderWith(), "run"), await fakeOpenAi(), await fakeOpenAi()];
  await run({ ...SHORT, model: "openai:mira", baseUrl: first.url, out });
  await expect(run({ ...SHORT, model: "openai:mira", baseUrl: second.url, out })).rejects.toThrow("changed: model");
});

test("a bot's finished run under --out is held again, and the earlier ones are kept", async () => {
  const options = {
    ...SHORT,
    bot: { module: fileWith("bot.mjs", "export default () => process.env.BOT_SAYS") },
    out: join(folderWith(), "run"),
  };
  for (const text of ["One.", "Two.", "Three."]) {
    vi.stubEnv("BOT_SAYS", text);
    await run(options);
  }
  expect(["earlier/1", "earlier/2", "."].map((name) => replyIn(join(options.out, name)))).toEqual([
    "One.",
    "Two.",
    "Three.",
  ]);
});

test("embeddings from one server are not taken for another's", async () => {
  vi.stubEnv("DRIFTBENCH_CACHE", folderWith());
  const vectorFrom = async (embedding) => {
    const { url } = await serve((_request, response, body) =>
      response.end(JSON.stringify({ data: body ? [{ index: 0, embedding }] : [] })),
    );
    const embedder = await openEmbedder("openai:e", { baseUrl: url, timeoutSeconds: 30, progress: SILENT });
    return [...(await cachedMeanings(embedder, false).vectorsOf(["Hello"]))[0]];
  };
  expect([await vectorFrom([1, 0]), await vectorFrom([0, 1])]).toEqual([
    [1, 0],
    [0, 1],
  ]);
});
