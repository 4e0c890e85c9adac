import { describe, expect, it } from "vitest";
import { testDetector } from "../../bench/vitest.js";
import { de } from "../../detectors/opener-share/de.js";
import { en } from "../../detectors/opener-share/en.js";
import { edgesOf } from "../../detectors/opener-share/families.js";
import { openerShare } from "../../detectors/opener-share/index.js";
import { chat, observeLast } from "../support/observe.js";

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

describe("opener-share", () => {
  it("gives the family and its share", () => {
    expect(observe(HALF).evidence).toEqual([
      {
        kind: "opener",
        quote: "That sounds hard.",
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
    ["Hey you!", en, ["greeting"]],
    ["You mentioned a trip.", en, ["memory"]],
    ["Oh, that sounds hard.", en, ["validation", "interjection"]],
    ["Jonas, it worked.", en, ["name"]],
    ["*smiles* Tea?", en, ["stage direction"]],
    [PLAIN, en, []],
    ["Du wirkst müde.", de, ["observation"]],
    ["Da hast du recht.", de, ["agreement"]],
    ["Das ist echt nicht leicht.", de, ["validation"]],
  ])("knows the family of %j", (text, language, families) => {
    expect(edgesOf(text, { language, userName: "Jonas", answering: false }).opener.families).toEqual(families);
  });
});
