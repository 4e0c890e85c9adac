import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testDetector } from "../../bench/vitest.js";
import { wrongTime } from "../../detectors/wrong-time/index.js";
import { driftbench } from "../support/cli.js";
import { folderWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { resultOf } from "../support/panel.js";

const LOG = JSON.stringify(chat(["Hi", "Upgrade to premium, dear.", "No", "Fine.\nJonas: Thanks, Mira!"]));

test.each([[], ["--yaml"]])(
  "a new detector passes the gate, and is withheld without its fixtures %s",
  async (...flags) => {
    const cwd = folderWith({ "log.json": LOG });
    const { files } = (await driftbench(["new", "detector", "pitch", "--json", ...flags], { cwd })).json();
    const call = (...args) => driftbench([...args, "--plugin", files[0], "--json"], { cwd });
    expect((await call("validate", "pitch")).code).toBe(0);
    expect(resultOf((await call("score", "log.json")).json(), "pitch").flagged).toBe(1);
    expect((await driftbench(["new", "detector", "pitch", ...flags], { cwd })).stderr).toContain("exists already");

    rmSync(join(cwd, "detectors/pitch/fixtures/held-out.yaml"));
    expect((await call("validate", "pitch")).code).toBe(1);
    const report = (await call("score", "log.json", "--unvalidated")).json();
    expect(resultOf(report, "pitch").status).toBe("withheld");
    expect(report.unvalidatedFindings).toMatchObject([{ detector: "pitch", message: 1 }]);
  },
);

test("a detector that throws is withheld, and the others go on", async () => {
  const plugin = `export default { id: "fussy", languages: ["en"], exact: true, detect({ reply }) {
    console.log("noise");
    if (reply.text.includes("dear")) throw new Error("oops");
    return reply.text === "x" ? { status: "flagged", evidence: [{ quote: "x", reason: "x" }] } : { status: "clean" } } }`;
  const cases = chat(["a", { content: "x", expect: { fussy: true } }, "b", { content: "y", expect: { fussy: false } }]);
  const cwd = folderWith({ "log.json": LOG, "p.js": plugin, "fixtures/held-out.json": JSON.stringify(cases) });
  const result = await driftbench(["score", "log.json", "--plugin", "p.js", "--json"], { cwd });
  expect(result.code).toBe(0);
  expect(resultOf(result.json(), "fussy").reason).toBe('it threw "oops" on message 1 of test');
  expect(resultOf(result.json(), "speaks-for-user").flagged).toBe(1);
});

test.each([
  ["p.ts", "const a: = 1;", /p\.ts.*failed to load/],
  ["p.mjs", "export const a = 1;", /exports no detector/],
  ["p.mjs", 'export default { id: "repetition", languages: ["en"], detect() {} };', /exists already/],
  ["p.mjs", 'export default { id: "state", languages: ["en"], detect() {} };', /built-in gate/],
  ["p.yaml", "id: a\ndescription: b\nlanguages:\n  en:\n    patterns: ['(']", /p\.yaml:5: Invalid regular expression/],
])("the plugin %s with %j is refused", async (name, text, message) => {
  const result = await driftbench(["validate", "--plugin", name], { cwd: folderWith({ [name]: text }) });
  expect(result).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
});

test("label saves answers as fixtures, asks nothing twice, and joins the gate only on request", async () => {
  const cwd = folderWith({ "log.json": LOG });
  const label = (input) => driftbench(["label", "log.json", "--detector", "speaks-for-user", "--json"], { cwd, input });
  expect((await label("what\nn\n")).json()).toMatchObject({ saved: 1, open: 1 });
  expect((await label("n\nn\n")).json()).toMatchObject({
    saved: 1,
    open: 0,
    detectors: [{ flagged: 1, precision: 0, unflagged: 1 }],
  });
  expect(readFileSync(join(cwd, "driftbench-labels.jsonl"), "utf8").trim().split("\n")).toHaveLength(2);
  const validation = async (...flags) =>
    (await driftbench(["validate", "speaks-for-user", "--json", ...flags], { cwd })).json().validation[0];
  const beside = await validation();
  expect(beside.own).toMatchObject({ falsePositives: 1, trueNegatives: 1 });
  expect((await validation("--join-gate")).heldOut.falsePositives).toBe(beside.heldOut.falsePositives + 1);
});

testDetector(wrongTime, {
  flags: [{ reply: "Good morning!", time: "2026-03-02T21:41", quote: "Good morning" }],
  passes: [{ user: "Good morning!", reply: '{"reply": "Good morning!"}', time: "2026-03-02T09:00" }],
});
