import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { testDetector } from "../../bench/vitest.js";
import { openerShare } from "../../detectors/opener-share/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const PLAIN = "The kettle is on.";
const VALIDATING = `That sounds hard. ${PLAIN}`;
const ASKING = `${PLAIN} What do you think?`;

const sends = (count: number, content: string, fields = {}) =>
  Array.from({ length: count }, () => ({ role: "assistant", content, ...fields }));
const observe = (messages: unknown[], options = {}) => observeLast(openerShare, chat(messages), options);
const HALF = [...sends(5, PLAIN), ...sends(5, VALIDATING)];

testDetector(openerShare, {
  flags: [
    { earlier: HALF, reply: `No wonder you're tired. ${PLAIN}`, quote: "No wonder" },
    { earlier: sends(9, ASKING), reply: `${PLAIN} Any plans?`, quote: "Any plans?" },
  ],
  passes: [
    { earlier: HALF, reply: PLAIN },
    { earlier: [...sends(6, PLAIN), ...sends(3, VALIDATING)], reply: VALIDATING },
  ],
});

testRules(openerShare);
for (const [language, words] of Object.entries({ en: "That sounds hard.", de: "Das klingt schwer." }))
  testLayouts(openerShare, { language, words, before: [...sends(9, words), "Hm."] });

describe("opener-share", () => {
  it("gives the family and its share", () => {
    expect(observe(HALF).evidence).toEqual([
      {
        kind: "opener",
        rule: "validation",
        quote: "That sounds hard.",
        start: 0,
        reason: "validation as the opener of 5 of the last 10 messages (50%)",
      },
    ]);
  });

  it.each([
    [{ maxShare: 0.5 }, "clean"],
    [{ ignoreFamilies: ["validation"] }, "clean"],
    [{ ignoreKinds: ["opener"] }, "clean"],
    [{ ignoreKinds: ["closer"] }, "flagged"],
    [{ minimumSends: 11 }, "not-checked"],
  ])("with %j finds a share of one half %s", (options, status) => {
    expect(observe(HALF, options).status).toBe(status);
  });

  it("forgets what is older than the window", () => {
    const time = "2026-03-01T12:00";
    const old = sends(10, VALIDATING, { time: "2026-01-01T12:00" });
    const messages = [...old, ...sends(9, PLAIN, { time }), ...sends(1, VALIDATING, { time })];
    expect(observe(messages).status).toBe("clean");
    expect(observe(messages, { windowDays: 90 }).status).toBe("flagged");
  });

  it("counts outreach apart from the replies that would dilute it", () => {
    const { evidence } = observe([...sends(20, PLAIN), ...sends(10, ASKING, { kind: "outreach" })]);
    expect(evidence).toMatchObject([{ kind: "closer", reason: expect.stringContaining("10 outreach messages") }]);
  });

  it("does not check a language that it does not know", () => {
    expect(observeLast(openerShare, chat(HALF, { language: "fr" })).status).toBe("not-checked");
  });

  it.each([
    ["a narrator who opens with the character's name", "Hm.", "Mira folds the map. The rain goes on."],
    ["a narrator who opens with a line", "Hm.", '"Where to?" Mira asks. The rain goes on. "Run!"'],
    ["stage directions that the user writes too", "*sits down* Well.", "*pours the tea* It is hot."],
    ["a yes to a question", "Is it hot?", "Yes, it has just boiled."],
  ])("finds no habit in %s", (_, user, reply) => {
    expect(observe(Array(10).fill([user, reply]).flat()).status).toBe("clean");
  });

  it("plants a closing question only among many", () => {
    const planted = (reply: string) => {
      const context = [...replyContexts(chat([...sends(9, reply), "Hm.", PLAIN]))].at(-1);
      const earlier = context.earlier.slice(0, -1);
      return openerShare.plant({ ...context, earlier }, seededRandom(1), defaultOptions(openerShare));
    };
    expect(planted(PLAIN)).toBeUndefined();
    expect(observe([...sends(9, ASKING), "Hm.", planted(ASKING)]).status).toBe("flagged");
  });
});

it.each([
  [6, "clean"],
  [9, "flagged"],
])("a story whose last %i of ten replies end on a question in dialogue is %s", (questions, status) => {
  const replies = Array.from(
    { length: 10 },
    (_, n) => `Mira bars the door. "${n < 10 - questions ? "The road is shut." : "Who sent you?"}"`,
  );
  expect(observeLast(openerShare, chat(replies.flatMap((reply) => ["I wait.", reply]))).status).toBe(status);
});
