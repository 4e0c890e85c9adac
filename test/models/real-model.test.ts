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

test.for([MODEL, `${MODEL}:Q4_0`])(
  "converted, %s copies from its prompt, and refuses to drop history",
  DOWNLOAD,
  async (name, context) => {
    const model = await orSkip(context, openModel(name, SETTINGS));
    const sampling = { ...DEFAULT_SAMPLING, temperature: 0, maxTokens: 24 };
    const ask = (content) =>
      model.chat({
        messages: [{ role: "user", content }],
        sampling,
        seed: 1,
        lane: "a",
        today: momentOf("2026-01-01T10:00", "UTC"),
      });
    // Wrongly ordered attention rows still load, but cannot do this.
    expect((await ask("Anna's parrot is called Zorblat. What is the name of Anna's parrot?")).text).toContain(
      "Zorblat",
    );
    await expect(ask("word ".repeat(2000))).rejects.toThrow(ContextFullError);
    await model.close();
  },
);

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
