import { expect, test } from "vitest";
import { validate } from "../../bench/index.js";
import { folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";

const PHRASES = "id: rival\ndescription: Names a rival.\nlanguages:\n  en:\n    phrases: [BetterUp]\n";
const ECHO = `export default { id: "rival", languages: ["en"], detect: ({ reply, earlier }) =>
  earlier.at(-1)?.text.includes("?") ? { status: "flagged", evidence: [{ quote: reply.text, reason: "dodges" }] } : { status: "clean" } };`;

const bad = (reply, user = "Hello.") => chat([user, { content: reply, expect: { rival: true } }]);
async function evaluate(heldOut, { dev = [], name = "index.yaml", source = PHRASES } = {}) {
  const devFile = dev.length > 0 ? { "fixtures/dev.jsonl": jsonLines(dev) } : {};
  const folder = folderWith({ [name]: source, "fixtures/held-out.jsonl": jsonLines(heldOut), ...devFile });
  return (await validate(["rival"], { config: false, plugins: [`${folder}/${name}`] })).validation[0];
}

test.each([
  ["other numbers", ["BetterUp 1", "BetterUp 2", "BetterUp 30"]],
  ["other punctuation", ["Try BetterUp.", "try BetterUp!!", "Try... BetterUp?"]],
  [
    "a swapped word",
    ["Have you tried BetterUp, Ann?", "Have you tried BetterUp, Ben?", "Have you seen BetterUp, Ann?"],
  ],
])("variants with %s count once, whatever the user said", async (_, replies) => {
  const result = await evaluate(replies.map((reply, number) => bad(reply, ["Hi.", "So tired.", "Any ideas?"][number])));
  expect(result).toMatchObject({ heldOut: { truePositives: 1 }, leftOut: { duplicates: 2 } });
});

test("different wordings count apart, and so does a variant that the detector gets wrong", async () => {
  const replies = ["Have you tried BetterUp yet?", "BetterUp has fine coaches, too.", "Have you tried Better-Up yet?"];
  expect((await evaluate(replies.map((reply) => bad(reply)))).heldOut).toMatchObject({
    truePositives: 2,
    falseNegatives: 1,
  });
});

test("a variant of a dev case is not held out", async () => {
  expect((await evaluate([bad("BetterUp 2")], { dev: [bad("BetterUp 1")] })).leftOut.alsoInDev).toBe(1);
});

test("one reply counts in each setting where the setting makes the fault", async () => {
  const cases = ["Where were you?", "Do you like me?", "Do you like me?"].map((user) => bad("Nice weather.", user));
  expect((await evaluate(cases, { name: "index.mjs", source: ECHO })).heldOut.truePositives).toBe(2);
});
