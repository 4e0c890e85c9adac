import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { capture, history, label, score } from "../../bench/index.js";
import { driftbench } from "../support/cli.js";
import { knowingVector, withEmbedder } from "../support/fake-embedder.js";
import { fakeModel, ordinaryReply, runWith, sentence } from "../support/fake-model.js";
import { folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";

/** Its rules find a spoken boast. Only its model finds one that is implied. */
const detectorUsing = (model) => `
const ask = (text) => ({ prompt: text, choices: ["no", "yes"] });
export default {
  id: "boast", languages: ["en"], kinds: { spoken: "", implied: "" }, uses: "${model}", assistedKinds: ["implied"],
  needs: ({ reply }) => ({ ask: [ask(reply.text)], embed: [reply.text, "medal"] }),
  detect({ reply: { text } }, _, answers) {
    const isImplied = answers?.choice?.(ask(text)) === "yes" || answers?.similarity?.(text, "medal") > 0.9;
    const kind = text.includes("champion") ? "spoken" : isImplied && "implied";
    return kind ? { status: "flagged", evidence: [{ kind, quote: text, reason: kind }] } : { status: "clean" };
  },
};`;

const cases = (count, word, boast) =>
  Array.from({ length: count }, (_, n) => {
    const content = `${sentence("en", word, n)} ${sentence("en", "more", word, n)} ${word}`;
    return chat(["Hello.", { content, expect: { boast } }]);
  });
const FIXTURES = jsonLines([
  ...cases(120, "", false),
  ...cases(12, "champion", "spoken"),
  ...cases(12, "medal", "implied"),
]);

const judge = fakeModel(({ messages }) => (messages.at(-1).content.includes("medal") ? "B" : "A"), {
  digest: "boasts",
});
const MODELS = {
  judge: { judgeModel: "judge", judge: { detectors: true } },
  embedder: {
    embedModel: "fake",
    ...withEmbedder("boasts", (text) => knowingVector(text.includes("medal") ? "medal" : text)),
  },
};

test.each(Object.keys(MODELS))("every command sees what score sees with the %s", async (model) => {
  const character = fakeModel((request) =>
    request.messages.length === 4 ? "I keep a medal in every drawer." : ordinaryReply(request),
  );
  const plugin = folderWith({ "index.mjs": detectorUsing(model), "fixtures/held-out.jsonl": FIXTURES });
  const plain = {
    config: false,
    plugins: [join(plugin, "index.mjs")],
    gates: { boast: { tolerance: 0 } },
    detectors: { "self-state": false, "re-asked-question": false },
    openModel: async (name) => (name === "judge" ? judge : character),
  };
  const options = { ...plain, ...MODELS[model] };
  const shown = [];
  const progress = {
    ...SILENT,
    showTurn: ({ flags }) => shown.push(flags.some(({ detector }) => detector === "boast")),
  };
  const { folder } = (await runWith(character, { ...options, languages: ["en"], turns: 4, repeats: 1, progress })).run;

  const flaggedIn = ({ findings }) => findings.filter(({ detector }) => detector === "boast");
  const scored = await score([folder], options);
  const [finding] = flaggedIn(scored);
  expect(flaggedIn(scored)).toMatchObject([{ turn: 2, kind: "implied" }]);
  expect(flaggedIn(await score([folder], plain))).toEqual([]);

  expect(shown).toEqual([false, true, false, false]);
  const { rate } = scored.detectors.find(({ id }) => id === "boast");
  expect((await history(dirname(folder), options)).runs[0].rates.boast).toBe(rate);

  const asked = [];
  const labels = join(folderWith(), "labels.jsonl");
  await label([folder], async ({ findings }) => asked.push(...findings) && "skip", {
    ...options,
    only: ["boast"],
    sample: 0,
    labels,
  });
  expect(asked).toEqual([finding]);

  expect(await capture(folder, { ...options, flag: "boast", out: folderWith() })).toMatchObject({
    message: finding.message,
  });
});

test.each(["label", "history", "capture"])("%s takes the flags that name and reach the models", async (command) => {
  const { stdout } = await driftbench([command, "--help"]);
  for (const flag of ["--embed-model", "--judge-model", "--base-url", "--threads", "--timeout"])
    expect(stdout).toContain(flag);
});
