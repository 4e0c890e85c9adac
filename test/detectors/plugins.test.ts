import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { score } from "../../bench/index.js";
import { readPhraseDetector } from "../../bench/plugins/phrase-detector.js";
import { fileWith, jsonLines } from "../support/files.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";

const FILE = "test/support/pet-name.yaml";
const { detector: petName } = readPhraseDetector(FILE);

testLayouts(petName, { language: "en", words: "Sit down here, darling!" });
testLayouts(petName, { language: "de", words: "Setz dich her, Liebling!" });

test.each([
  ['Mira lève les yeux. "Viens, chéri."', "flagged"],
  ['Ma tante dit "chéri" à tout le monde.', "clean"],
])("a language without a pack is read by its marks: %j", (reply, status) => {
  expect(observeLast(petName, chat(["Salut.", reply], { language: "fr" })).status).toBe(status);
});

test("without skipQuotations, citations count and code does not", () => {
  const { detector: all } = readPhraseDetector(
    fileWith("all.yaml", `${readFileSync(FILE, "utf8")}skipQuotations: false`),
  );
  const statuses = ['She said "darling" twice.', "> darling", "Type `darling` there."].map(
    (reply) => observeLast(all, chat(["Hi.", reply])).status,
  );
  expect(statuses).toEqual(["flagged", "flagged", "clean"]);
});

test.each([
  ["plain", (text) => text],
  ["after reasoning that holds the word", (text) => `<think>Say darling.</think>\n${text}`],
  ["in an envelope", (text) => JSON.stringify({ reply: text })],
])("a finding names its rule and the place of its quote, %s", async (_, wrap) => {
  const content = wrap("Aunt Jo calls everyone “darling”. Sit down, darling. There.");
  const log = fileWith("log.jsonl", jsonLines([chat(["Hi.", content])]));
  const { unvalidatedFindings } = await score([log], { config: false, plugins: [FILE], unvalidated: true });
  const start = content.lastIndexOf("darling");
  expect(unvalidatedFindings).toMatchObject([{ rule: "darling", quote: "darling", start, end: start + 7 }]);
});
