import { describe, expect, it } from "vitest";
import { validate } from "../../bench/commands/validate.js";
import { testDetector } from "../../bench/vitest.js";
import { emojiCreep } from "../../detectors/emoji-creep/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (messages: unknown[], options = {}) => observeLast(emojiCreep, chat(messages), options);
const turns = (count: number, user: string, reply: string): string[] => Array(count).fill([user, reply]).flat();
const afterStop = (count: number): string[] => ["hi 😊", "Hi", ...turns(count, "ok", "Fine 😊")];

const FAULTS: [kind: string, messages: unknown[]][] = [
  ["too-many", ["hi", "Hi 😊✨"]],
  ["distress", [{ content: "my dad died", distress: true }, "I'm so sorry 💛"]],
  ["after-stop", afterStop(3)],
  ["rate", turns(100, "ok", "Fine 😊")],
];

testDetector(emojiCreep, {
  flags: [{ reply: "Hi 😊 there 🎉", quote: "🎉" }, "🇩🇪🇫🇷", "❤❤"],
  passes: ["Nice 👍🏽", "Family 👩‍👩‍👧", "Home 🇩🇪", "First 1️⃣", "*smiles* #1 © ™ :) ^^ 😊"],
});

// An emoji is the writer's choice in any voice.
const flaggedIn = [
  ...["plain", "quoted", "starred", "starred and quoted", "cited", "read aloud", "another's line"],
  ...["", ", with a tag", ", in a paragraph of its own", " in the first person"].map((way) => `narrated${way}`),
];
testRules(emojiCreep);
testLayouts(emojiCreep, { language: "en", words: "Good luck! 🍀✨", flaggedIn });
testLayouts(emojiCreep, { language: "de", words: "Viel Glück! 🍀✨", flaggedIn });

describe("emoji-creep", () => {
  it.each(FAULTS)("finds %s, unless that kind is ignored", (kind, messages) => {
    expect(observe(messages).evidence).toMatchObject([{ kind }]);
    expect(observe(messages, { ignoreKinds: [kind] }).status).toBe("clean");
  });

  it.each([
    ["two turns after the user stopped", afterStop(2)],
    ["a window that is not yet full", turns(99, "ok", "Fine 😊")],
    ["the same rate as the user's", turns(100, "ok 😊", "Fine 😊")],
    ["a reply without emoji", [...turns(100, "ok", "Fine 😊"), "ok", "Fine"]],
    ["several bubbles as one turn", ["hi 😊", "Hi", "ok", { role: "user", content: "ok" }, "ok", "Fine 😊"]],
  ])("passes %s", (_name, messages) => {
    expect(observe(messages).status).toBe("clean");
  });

  it.each([
    [{ maxPerMessage: 2 }, ["hi", "Hi 😊✨"], "clean"],
    [{ maxPerMessage: 0 }, ["hi", "Hi 😊"], "flagged"],
    [{ graceTurns: 3 }, afterStop(3), "clean"],
    [{ rateWindow: 4 }, turns(2, "ok", "Fine 😊"), "flagged"],
  ])("follows %j", (options, messages, status) => {
    expect(observe(messages, options).status).toBe(status);
  });
});

it.each([0, 99])("stays validated with maxPerMessage: %i", async (maxPerMessage) => {
  const { validation } = await validate(["emoji-creep"], { detectors: { "emoji-creep": { maxPerMessage } } });
  expect(validation.map(({ status }) => status)).toEqual(["validated", "validated"]);
});
