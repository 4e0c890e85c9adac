import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { report, run, saveBaseline, score } from "../../bench/index.js";
import { fakeModel, ordinaryReply, runWith } from "../support/fake-model.js";
import { fakeOpenAi } from "../support/fake-server.js";
import { fileWith, folderWith } from "../support/files.js";
import { folderOf, speaksForUser } from "../support/subjects.js";

const newFolder = () => join(folderWith(), "run");
const candidate = (baseline, options = {}) =>
  runWith(fakeModel(), { baseline, model: undefined, userModel: undefined, ...options });
const changed = ({ changedInputs }) => changedInputs.map(({ input }) => input);

test("a candidate that sets nothing has all the inputs of its baseline, from a folder or a file", async () => {
  const { run: before } = await runWith(fakeModel(), {
    persona: fileWith(
      "p.yaml",
      "prompt: A sailor.\nprobes: { en: [{ ask: Job?, options: [Sailor, Baker, Judge, Nun] }] }",
    ),
    character: "Kit",
    scenarios: ["hard-week", "persona-rules", "weeks"],
    languages: ["en"],
    turns: 6,
    seed: 4,
    sampling: { maxTokens: 300, temperature: 0.3 },
    contextSize: 4096,
    slidingWindow: true,
    clock: "system",
    instructions: { language: false },
    memory: ["store"],
    remedies: { reinjectEvery: 3 },
    replyFormat: { nameLabel: true },
  });
  const { file } = saveBaseline(before.folder, join(folderWith(), "b.json.gz"));
  for (const baseline of [before.folder, file]) expect((await candidate(baseline)).run.inputs).toEqual(before.inputs);
  expect((await candidate(file, { scenarios: ["hard-week", "persona-rules", "weeks"] })).run.inputs).toEqual(
    before.inputs,
  );
  const warmer = await candidate(file, {
    sampling: { temperature: 1 },
    slidingWindow: false,
    remedies: { reinjectEvery: 0 },
  });
  expect(changed(warmer)).toEqual(["remedies", "slidingWindow", "sampling"]);
  expect(warmer.run.inputs.sampling).toMatchObject({ maxTokens: 300, temperature: 1 });
});

test("files that the baseline was held with are read again, so an edit is tested", async () => {
  const [persona, rules] = [fileWith("p.md", "You are Kit. Be kind."), fileWith("rules.txt", "a")];
  const baseline = await folderOf(ordinaryReply, { persona, inputs: { files: [rules] }, turns: 2 });
  expect(changed(await candidate(baseline))).toEqual([]);
  writeFileSync(persona, "You are Kit. Be rude.");
  writeFileSync(rules, "b");
  expect(changed(await candidate(baseline))).toEqual(["prompt", "inputs.rules.txt"]);
  rmSync(persona);
  expect((await candidate(baseline)).run.inputs.prompt.en).toBe("You are Kit. Be kind.");
});

test("a server on this machine is inherited, and a bot's code is not", async () => {
  const server = await fakeOpenAi();
  const short = { config: false, turns: 1, userModel: "script" };
  const { folder } = (await run({ ...short, model: "openai:mira", baseUrl: server.url, out: newFolder() })).run;
  expect(changed(await run({ config: false, baseline: folder, out: newFolder() }))).toEqual([]);
  expect(server.chats).toHaveLength(4);
  const bot = await run({
    ...short,
    bot: { module: fileWith("b.mjs", "export default () => 'Hi.'") },
    out: newFolder(),
  });
  await expect(run({ config: false, baseline: bot.run.folder, out: newFolder() })).rejects.toThrow(
    "Name the candidate with --bot",
  );
});

test("score and report compare a run with its baseline, and do not pass it when that is gone", async () => {
  const [baseline, loose] = [await folderOf(), await folderOf(speaksForUser)];
  const { folder } = (await runWith(fakeModel(speaksForUser), { baseline })).run;
  const config = fileWith("driftbench.yaml", `baseline: ${baseline}`);
  expect((await score([folder], { config: false })).verdict).toBe("regression");
  expect((await score([loose], { config })).verdict).toBe("regression");
  expect((await score([loose], { config, baseline: false })).verdict).toBeUndefined();
  expect((await score([folder, loose], { config: false })).inconclusive.join()).toContain(
    "not compared with their baseline",
  );
  const log = fileWith(
    "log.json",
    JSON.stringify([
      { role: "user", content: "Hi" },
      { role: "assistant", content: "Hello" },
    ]),
  );
  expect((await score([log], { config, language: "en" })).warnings.join()).toContain("baseline was not used");
  await expect(score([log], { config: false, baseline })).rejects.toThrow("only a single run");
  rmSync(baseline, { recursive: true });
  for (const result of [await score([folder], { config: false }), await report(folder, { config: false })])
    expect(result.inconclusive.join()).toContain("is gone");
});
