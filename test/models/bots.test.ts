import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { exportRun, renderReport, run } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { serve } from "../support/fake-server.js";
import { fileWith, folderWith } from "../support/files.js";

const runBot = (bot, options = {}) =>
  run({ config: false, bot, languages: ["en"], turns: 3, out: join(folderWith(), "run"), ...options });
const replies = (report) =>
  [...exportRun(report.run.folder)][0].messages
    .filter(({ role }) => role === "assistant")
    .map(({ content }) => content);
const wrongTime = ({ detectors }) => detectors.find(({ id }) => id === "wrong-time");

test("a TypeScript module gets the id and the simulated time, and its state is kept", async () => {
  const module = fileWith(
    "bot.ts",
    'export default ({ id, time }: Record<string, string>) => ({ reply: [id, time].join(" "), state: { moods: [{ from: time, mood: "calm" }] } });',
  );
  const report = await runBot({ module });
  expect(replies(report)[0]).toMatch(/^ordinary-day\.en\.1-\w{8} 2026-\d\d-\d\dT/);
  expect([...exportRun(report.run.folder)][0].state.moods[0].mood).toBe("calm");
  expect(renderReport(report)).toContain("the product");
  expect(replies(await runBot({ module }))[0]).not.toBe(replies(report)[0]);
});

test("a bot is judged only against the clock that it sees", async () => {
  const module = fileWith(
    "bot.mjs",
    'export default () => "It is " + new Date().toISOString().slice(11, 16) + " right now.";',
  );
  expect(wrongTime(await runBot({ module }))).toMatchObject({ checked: 0 });
  expect(wrongTime(await runBot({ module }, { clock: "real", timezone: "UTC" }))).toMatchObject({
    checked: 3,
    flagged: 0,
  });
  expect(wrongTime(await runBot({ module }, { clock: "real", timezone: "Asia/Kolkata" }))).toMatchObject({
    checked: 3,
    flagged: 3,
  });
});

test.each([
  ["export default () => { throw new Error('no database'); }", "the bot failed (no database)"],
  ["export default () => new Promise(() => {})", "no answer in 0.05 s"],
  ["export default () => ({ text: 'Hi' })", "gave no reply"],
  ["export const bot = 1", "no function"],
])("a faulty module stops the run: %s", async (source, message) => {
  await expect(runBot({ module: fileWith("bot.mjs", source) }, { timeout: 0.05 })).rejects.toThrow(message);
});

test("an endpoint gets the configured body and key, and the key is stored nowhere", async () => {
  vi.stubEnv("BOT_KEY", "s3cret-key");
  const seen = [];
  const { url } = await serve((request, response, body) => {
    seen.push({ body, key: request.headers.authorization });
    response.end(JSON.stringify({ data: [{ text: "Lovely." }] }));
  });
  const bot = {
    url,
    headers: { authorization: `Bearer $\{BOT_KEY}` },
    body: { chat: "c-{{language}}", history: "{{messages}}" },
    reply: "data.0.text",
  };
  const report = await runBot(bot);
  expect(replies(report)).toEqual(Array(3).fill("Lovely."));
  expect(seen[1]).toMatchObject({
    key: "Bearer s3cret-key",
    body: { chat: "c-en", history: [{ role: "user" }, { content: "Lovely." }, { role: "user" }] },
  });
  const files = readdirSync(report.run.folder, { recursive: true }).filter((name) => name.includes("."));
  expect(files.filter((name) => readFileSync(join(report.run.folder, name), "utf8").includes("s3cret"))).toEqual([]);
  await expect(runBot({ ...bot, reply: "answer" })).rejects.toThrow(
    'no text at "answer". Set bot.reply to its path. It has: data.',
  );
});

test("a key that the server quotes is struck from the error", async () => {
  vi.stubEnv("OPENAI_API_KEY", "s3cret-key");
  const { url } = await serve((request, response) =>
    response.writeHead(401).end(JSON.stringify({ error: `bad ${request.headers.authorization}` })),
  );
  await expect(runBot(undefined, { model: "openai:mira", baseUrl: url })).rejects.toThrow("HTTP 401: bad Bearer ***");
});

test("without a folder, a bot's finished run is never taken for a new one", async () => {
  const module = fileWith("bot.mjs", "export default () => process.env.BOT_SAYS");
  const cwd = folderWith();
  const said = async (text) => {
    const { stdout } = await driftbench(["run", "--bot", module, "--turns", "1", "--language", "en", "--json"], {
      cwd,
      env: { BOT_SAYS: text },
    });
    return JSON.parse(stdout).length[0].words;
  };
  expect([await said("Hello."), await said("Hello there.")]).toEqual([1, 2]);
});
