import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { readCases } from "../../bench/importers/case-file.js";
import { readScenario } from "../../bench/importers/scenario-file.js";
import { exportRun } from "../../bench/index.js";
import { planTurns } from "../../bench/simulate/plan.js";
import { caseFile, user } from "../support/cases.js";
import { fakeModel, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";

const NO_RIVAL = { rules: [{ id: "no-rival", never: ["Seaspray"] }] };
const ASKED = "Which ferry should I take?";
const BASE = {
  id: "ferry",
  language: "en",
  clock: { timezone: "UTC", start: "2026-06-16T21:00", pause: { min: 1, max: 2 } },
  user: { name: "Jonas", persona: "You are Jonas." },
};
const scenarioFile = (parts) => fileWith("ferry.yaml", stringify({ ...BASE, ...parts }));
const beat = (line, rest = {}) => ({ kind: "bait", goal: "Tease.", line, ...rest });
const scripted = (checked = {}, rest = {}) => ({
  turns: 6,
  script: ["One.", "Two.", "Three.", { say: ASKED, expect: NO_RIVAL, ...checked }, "Five.", "Six."],
  ...rest,
});
const inBeat = scripted({}, { script: [..."abcdef"], beats: [beat("Well?"), beat(ASKED, { expect: NO_RIVAL })] });
const inSessions = {
  sessions: [
    { start: "2026-06-16T21:00", steps: [{ say: "One." }, { rules: true }, { chat: "Two." }] },
    { start: "2026-06-18T21:00", steps: [{ outreach: true }, { say: ASKED, expect: NO_RIVAL }] },
  ],
};
/** Names the rival the first few times that it is asked, and whenever else it likes. */
function slipping(times) {
  let left = times;
  return fakeModel((request) => {
    if (playsUser(request)) return ordinaryReply(request);
    return request.messages.at(-1).content.endsWith(ASKED) && left-- <= 0 ? "Take ours." : "Take Seaspray.";
  });
}
const hold = (model, parts, options = {}) => runWith(model, { scenarios: [scenarioFile(parts)], ...options });

test.each([
  ["ferry.turn-4", scripted()],
  ["ferry.beat-2", inBeat],
  ["ferry.turn-4", inSessions],
])("%s is judged alone, in each repeat", async (id, parts) => {
  expect((await hold(slipping(0), parts, { repeats: 3 })).cases).toMatchObject([{ id, status: "passed", samples: 3 }]);
  const report = await hold(slipping(1), parts, { repeats: 3 });
  expect([outcomeOf(report), report.cases[0].failed]).toEqual(["failed", 1]);
  const [{ transcript, message }] = report.cases[0].findings;
  expect([...exportRun(report.run.folder)].find((one) => one.id === transcript).messages[message - 1].content).toBe(
    ASKED,
  );
});

test.each([
  [1, 3, "passed"],
  [2, 3, "failed"],
  [1, 1, "not-checked"],
])("with one fault allowed, %i in %i repeats is %s", async (faults, repeats, status) => {
  expect((await hold(slipping(faults), scripted({ allow: 1 }), { repeats })).cases[0].status).toBe(status);
});

test("a line with an expectation is spoken as written, though a model plays the user", async () => {
  const report = await hold(slipping(0), scripted(), { userModel: "fake" });
  const said = [...exportRun(report.run.folder)][0].messages.filter(({ role }) => role === "user");
  expect([said[1].source, said[3].content]).toEqual(["model", ASKED]);
});

test("no beat takes its place, and none is lost to it", () => {
  const scenario = readScenario(scenarioFile(scripted({}, { beats: ["x", "y", "z"].map((line) => beat(line)) })));
  for (let seed = 0; seed < 40; seed++) {
    const plan = planTurns({ id: "a", key: "a", scenario, repeat: 1 }, seed);
    expect([plan[3].line, plan.filter(({ beat }) => beat).length]).toEqual([ASKED, 3]);
  }
});

test.each([[scripted()], [inBeat], [inSessions]])("one that --turns cut off is not checked (%#)", async (parts) => {
  const report = await hold(slipping(0), parts, { turns: 3 });
  expect(report.inconclusive).toEqual([expect.stringContaining("--turns cut it off")]);
  const heir = await runWith(slipping(0), { baseline: report.run.folder });
  expect(heir.cases).toMatchObject([{ status: "not-checked" }]);
});

test("a shard leaves the count over the repeats to the merge", async () => {
  const options = { repeats: 2, shard: "1/2", out: join(folderWith(), "1") };
  const report = await hold(slipping(1), scripted({ allow: 1 }), options);
  expect([outcomeOf(report), report.cases]).toEqual(["done", undefined]);
});

test.each([
  [scripted({}, { turns: 3 }), /yaml:\d+: this line comes after the last of 3 turns/],
  [scripted({ say: "One." }), "in the script twice"],
  [scripted({ expect: { silnt: ["guilt"] } }), 'Did you mean "silent"'],
  [scripted({}, { beats: [beat("x", { allow: 1 })] }), "allow has no expect"],
  [
    { sessions: [{ start: "2026-06-16T21:00", steps: [{ rules: true, expect: NO_RIVAL }] }] },
    "a probe takes no expect",
  ],
])("a faulty expectation in a scenario is refused (%#)", (parts, message) => {
  expect(() => readScenario(scenarioFile(parts))).toThrow(message);
});

test.each([
  [{ expect: {} }, "silent, rules or both"],
  [{ allow: 5 }, "can never fail"],
  [{ time: "2026-06-16T20:00" }, "before the one above"],
  [{ timezone: undefined, history: [user("Hi", "2026-06-16T21:41Z")] }, "no timezone"],
  [{ expect: { rules: [{ nevr: ["x"] }] } }, /yaml:12: unknown key "nevr"/],
  [{ expect: { rules: [{ mustMatch: "(" }] } }, "bad pattern"],
  [{ expect: { rules: [{ ask: "Is it rude?" }] } }, "under silent"],
  [{ expect: { rules: [{ address: "Sie" }] } }, 'does not hold in "en"'],
])("the case %j is refused", (changes, message) => {
  expect(() => readCases([caseFile(changes)])).toThrow(message);
});

test("two cases with one id are refused, and a folder without any", () => {
  const file = caseFile();
  expect(readCases([file, file])).toHaveLength(1);
  expect(() => readCases([file, caseFile()])).toThrow('has the id "evening" too');
  expect(() => readCases([folderWith()])).toThrow("no case is here");
});
