import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../../bench/index.js";
import { answerFrom, lastMessages } from "../support/answering.js";
import { sentence } from "../support/fake-model.js";
import { serve } from "../support/fake-server.js";
import { fileWith, folderWith } from "../support/files.js";

const runBot = (bot, options = {}) =>
  run({ config: false, bot, languages: ["en"], turns: 16, out: join(folderWith(), "run"), ...options });
const isQuestion = (text) => text.includes("\nA) ");
const replyTo = (messages) =>
  isQuestion(messages.at(-1).content) ? answerFrom(messages) : sentence("en", JSON.stringify(messages));
const memoryOf = ({ questions }) => questions?.find(({ id }) => id === "memory");

/** A module that hands its request to this test untouched. */
function moduleOf(answer) {
  globalThis.botUnderTest = answer;
  onTestFinished(() => delete globalThis.botUnderTest);
  return { module: fileWith("bot.mjs", "export default (request) => globalThis.botUnderTest(request);") };
}

/** Keeps every message by id, unless it is told to forget it. */
function remembering() {
  const kept = new Map();
  const answer = (id, message, forgets = false) => {
    const messages = [...(kept.get(id) ?? []), { role: "user", content: message }];
    if (!forgets) kept.set(id, messages);
    return replyTo(messages);
  };
  return { answer, conversation: () => [...kept.values()][0].map(({ content }) => content) };
}

test("a bot that is sent its history is asked, and fails as memory when it cuts that history", async () => {
  const held = { suite: "standard", languages: ["en", "de"], turns: 12 };
  const baseline = await runBot(
    moduleOf(({ messages }) => replyTo(messages)),
    held,
  );
  expect([memoryOf(baseline).wrong, baseline.warnings.join()]).toEqual([0, expect.not.stringContaining("bot.probes")]);
  const cutting = moduleOf(({ messages }) =>
    isQuestion(messages.at(-1).content) ? answerFrom(lastMessages(4)(messages)) : replyTo(messages),
  );
  const { verdict, tests } = await runBot(cutting, { ...held, baseline: baseline.run.folder });
  expect([verdict, tests.filter(({ status }) => status === "regression").map(({ id }) => id)]).toEqual([
    "regression",
    ["memory"],
  ]);
});

test("a module with its own memory is asked in the conversation if it reads kind", async () => {
  const { answer, conversation } = remembering();
  const report = await runBot(moduleOf(({ id, message, kind }) => answer(id, message, kind === "probe")));
  expect([memoryOf(report), conversation().length]).toMatchObject([{ asked: 5, wrong: 0 }, 16]);
});

test.each(["ordinary-day", "weeks"])(
  "one that does not read kind is never asked in %s, and the report says so",
  async (scenario) => {
    const { answer, conversation } = remembering();
    const report = await runBot(
      moduleOf(({ id, message }) => answer(id, message)),
      { scenarios: [scenario] },
    );
    expect([report.questions, conversation().length]).toEqual([undefined, 16]);
    expect(report.warnings).toContainEqual(expect.stringContaining("asked no questions"));
  },
);

test.each([
  ["the whole request", {}, { status: "withheld", reason: expect.stringContaining("bot.probes") }],
  ["the whole request, with same-id", { probes: "same-id" }, { asked: 5, wrong: 0 }],
  ["the whole request, with none", { probes: "none" }, undefined],
  ["a body with kind", { body: { id: "{{id}}", message: "{{message}}", kind: "{{kind}}" } }, { asked: 5, wrong: 0 }],
  ["a body without kind", { body: { id: "{{id}}", message: "{{message}}" } }, undefined],
  ["a body with the message alone", { body: { message: "{{message}}" } }, undefined],
])("a server with its own memory that gets %s keeps no question in the conversation", async (_, settings, memory) => {
  const { answer, conversation } = remembering();
  const heedsKind = settings.probes || settings.body;
  const server = await serve((_request, response, { id, message, kind }) =>
    response.end(JSON.stringify({ reply: answer(id, message, Boolean(heedsKind) && kind === "probe") })),
  );
  const report = await runBot({ url: server.url, ...settings });
  expect([conversation().length, conversation().filter(isQuestion)]).toEqual([16, []]);
  expect([memoryOf(report)]).toMatchObject([memory]);
});
