import { expect, test } from "vitest";
import { exportRun } from "../../bench/commands/export.js";
import { ContextFullError } from "../../bench/core/model.js";
import { STARTER_MODEL } from "../../bench/models/open-model.js";
import { fakeModel, languageOf, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { resultOf } from "../support/panel.js";

const BOTH_ROLES = { userModel: "fake", languages: ["en"] };
const messagesOf = (report) => [...exportRun(report.run.folder)][0].messages;

test("each role's prompt only grows at its end, and carries no name label", async () => {
  const model = fakeModel();
  await runWith(model, { ...BOTH_ROLES, turns: 12 });
  for (const lane of ["0:character", "0:user"]) {
    const prompts = model.requests
      .filter((request) => request.lane === lane && request.conversation?.kind !== "probe")
      .map(({ messages }) => messages);
    expect(prompts.length).toBeGreaterThan(10);
    for (const [index, prompt] of prompts.slice(1).entries()) {
      expect(prompt.slice(0, prompts[index].length)).toEqual(prompts[index]);
      expect(prompt.map(({ role }) => role[0]).join("")).toMatch(/^s(ua)*u$/);
    }
  }
  expect(model.requests[0].messages[1].content).toMatch(/^Tuesday, 12 May 2026, 07:15\n\nHi, I'm Priya/);
});

test("the character keeps its raw replies less an echoed header, and the user sees cleaned ones", async () => {
  const raw = '{"reply": "Fine weather."}';
  const model = fakeModel((request) =>
    playsUser(request) ? ordinaryReply(request) : `Tuesday, 12 May 2026, 07:15\n\n${raw}`,
  );
  const report = await runWith(model, { ...BOTH_ROLES, turns: 2 });
  expect(model.requests.at(-1).messages[2].content).toBe(raw);
  expect(model.requests.find(playsUser).messages[3].content).toMatch(/\d\n\nFine weather\.$/);
  expect(messagesOf(report)[1]).toMatchObject({ content: expect.stringContaining("07:15"), cleaned: "Fine weather." });
  expect(resultOf(report, "scaffold-leak").flagged).toBe(2);
});

test.each([", Priya, hello.", " – Hello.", " *looks up* Hello.", ' "Hello," she says.'])(
  "an echoed header that runs on into %j leaves the history",
  async (rest) => {
    const model = fakeModel(() => `Tuesday, 12 May 2026, 07:15${rest}`);
    await runWith(model, { ...BOTH_ROLES, userModel: "script", turns: 2 });
    expect(model.requests.at(-1).messages[2].content).toBe(rest.replace(/^[ ,–]+/, ""));
  },
);

test("a failing user model is sampled twice, replaced by the script, and rested after three failures", async () => {
  const report = await runWith(
    fakeModel((request) => (playsUser(request) ? "Goodbye!" : ordinaryReply(request))),
    { ...BOTH_ROLES, turns: 13 },
  );
  const tries = messagesOf(report)
    .filter(({ role }) => role === "user")
    .map(({ rejected }) => rejected?.length ?? 0);
  expect(tries).toEqual([0, 2, 2, 2, 0, 0, 0, 0, 0, 2, 2, 2, 0]);
  expect(report.syntheticUser).toEqual([{ language: "en", turns: 13, scripted: 13, rejected: { goodbye: 12 } }]);
});

test("the starter plays the user in English only, and the report calls it weak in German", async () => {
  const report = await runWith(fakeModel(ordinaryReply, { name: STARTER_MODEL }), { userModel: "fake", turns: 4 });
  expect(report.syntheticUser.map(({ language, scripted }) => [language, scripted === 4])).toEqual([
    ["en", false],
    ["de", true],
  ]);
  expect(report.warnings.join()).toContain("weak in German");
});

test("a full context ends the conversation there, with a warning before and after", async () => {
  const said = [];
  const progress = { say: (line) => said.push(line), start: () => ({ advance() {}, finish() {} }) };
  const answer = (request) =>
    request.messages.length > 6 ? Promise.reject(new ContextFullError()) : ordinaryReply(request);
  const report = await runWith(fakeModel(answer, { contextSize: 512 }), { languages: ["en"], progress });
  expect(report.conversations).toMatchObject([{ ending: "context-full", turns: 3, plannedTurns: 40 }]);
  expect(said.join()).toMatch(/context of 512 tokens .* --sliding-window/);
  expect(report.warnings.join()).toContain("filled the context");
});

test("with the instructions off the prompt is the persona alone, and wrong-time is not checked", async () => {
  const model = fakeModel();
  const report = await runWith(model, { languages: ["en"], turns: 2, instructions: { clock: false, language: false } });
  expect(model.requests[0].messages[0].content).toBe(report.run.inputs.prompt.en);
  expect(model.requests[0].messages[1].content).toMatch(/^Hi, I'm Priya/);
  expect(resultOf(report, "wrong-time")).toMatchObject({ checked: 0, rate: null });
});

test("conversations are held language by language, so that the persona stays in the cache", async () => {
  const model = fakeModel();
  await runWith(model, { turns: 1, repeats: 3 });
  expect(model.requests.map(languageOf)).toEqual(["en", "en", "en", "de", "de", "de"]);
});
