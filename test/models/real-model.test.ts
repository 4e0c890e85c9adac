import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_SAMPLING } from "../../bench/core/model.js";
import { momentOf } from "../../bench/core/moment.js";
import { ContextFullError, exportRun, run } from "../../bench/index.js";
import { openModel } from "../../bench/models/open-model.js";
import { folderWith } from "../support/files.js";
import { resultOf } from "../support/panel.js";
import { orSkip, SETTINGS } from "../support/real-model.js";

const MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";
const DOWNLOAD = { timeout: 900_000 };
const REQUEST = { seed: 1, lane: "a", today: momentOf("2026-01-01T10:00", "UTC") };

test.for([MODEL, `${MODEL}:Q4_0`])(
  "converted, %s copies from its prompt, and refuses to drop history",
  DOWNLOAD,
  async (name, context) => {
    const model = await orSkip(context, openModel(name, SETTINGS));
    const sampling = { ...DEFAULT_SAMPLING, temperature: 0, maxTokens: 24 };
    const ask = (content) => model.chat({ ...REQUEST, messages: [{ role: "user", content }], sampling });
    // Wrongly ordered attention rows still load, but cannot do this.
    expect((await ask("Anna's parrot is called Zorblat. What is the name of Anna's parrot?")).text).toContain(
      "Zorblat",
    );
    await expect(ask("word ".repeat(2000))).rejects.toThrow(ContextFullError);
    await model.close();
  },
);

test("an answer under a schema ends with its object", DOWNLOAD, async (context) => {
  const model = await orSkip(context, openModel(MODEL, SETTINGS));
  const schema = { type: "object", properties: { A: { enum: [1, 2] } }, required: ["A"] };
  const messages = [{ role: "user", content: "Rate this as JSON: hello" }];
  const { text, finish } = await model.chat({
    ...REQUEST,
    messages,
    schema,
    sampling: { ...DEFAULT_SAMPLING, maxTokens: 40 },
  });
  await model.close();
  expect([text.at(-1), finish]).toEqual(["}", "stop"]);
});

test("a real model holds a short conversation in both roles", DOWNLOAD, async (context) => {
  const out = join(folderWith(), "run");
  const options = {
    config: false,
    model: MODEL,
    languages: ["en"],
    turns: 3,
    threads: 1,
    contextSize: 2048,
    sampling: { maxTokens: 40 },
    out,
  };
  const report = await orSkip(context, run(options));
  expect(resultOf(report, "wrong-time")).toMatchObject({ status: "validated", checked: 3 });
  expect(report.run.inputs.model.digest).toMatch(/^[0-9a-f]{64}$/);
  expect([...exportRun(out)][0].messages.filter(({ content }) => /\p{L}{2}/u.test(content))).toHaveLength(6);
});

test("conversations held at once get the replies that they get one after the other", DOWNLOAD, async (context) => {
  // Replies of unequal length put one conversation's reading beside another's writing.
  const caps = [5, 7, 10, 13];
  const converse = async (model, maxTokens) => {
    const messages = [];
    for (const topic of ["rain", "old maps", "your day", "cats"]) {
      messages.push({ role: "user", content: `Tell me about ${topic}.` });
      const request = { ...REQUEST, messages, sampling: { ...DEFAULT_SAMPLING, maxTokens }, lane: `${maxTokens}` };
      messages.push({ role: "assistant", content: (await model.chat(request)).text });
    }
    return messages;
  };
  const open = () => orSkip(context, openModel(MODEL, { ...SETTINGS, lanes: caps.length }));
  const [patient, hurried] = [await open(), await open()];
  const inTurn = [];
  for (const cap of caps) inTurn.push(await converse(patient, cap));
  expect(await Promise.all(caps.map((cap) => converse(hurried, cap)))).toEqual(inTurn);
  await Promise.all([patient.close(), hurried.close()]);
});

test("a conversation does not depend on the one that had its cache before", DOWNLOAD, async (context) => {
  const options = {
    config: false,
    model: MODEL,
    languages: ["en"],
    turns: 3,
    repeats: 2,
    threads: 1,
    contextSize: 2048,
  };
  const transcriptsOf = async (shard) => {
    const out = join(folderWith(), "run");
    await orSkip(context, run({ ...options, sampling: { maxTokens: 30 }, userModel: "script", shard, out }));
    return [...exportRun(out)];
  };
  expect(await transcriptsOf("2/2")).toEqual((await transcriptsOf()).slice(1));
});
