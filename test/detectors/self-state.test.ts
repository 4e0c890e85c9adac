import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { withSlot } from "../../detectors/pattern/match.js";
import { de } from "../../detectors/self-state/de/index.js";
import { en } from "../../detectors/self-state/en/index.js";
import { selfState } from "../../detectors/self-state/index.js";
import { moodsIn } from "../../detectors/self-state/moods.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const time = "2026-03-04T19:30";
const state = {
  activities: [{ from: "2026-03-04T14:00", to: "2026-03-04T17:00", what: "baking bread" }],
  moods: [
    { from: "2026-03-04T07:00", mood: "cheerful" },
    { from: "2026-03-04T13:00", mood: "tired" },
  ],
  sent: [{ time: "2026-03-04T09:00", text: "Good luck today!" }],
  memories: [{ fact: "Jonas has a sister in Hamburg", confidence: 0.7, evidence: 2 }],
};

const observe = (before, reply, options = {}, fields = {}) =>
  observeLast(selfState, chat([before, reply].flat(), { time, state, ...fields }), options);

const ASSERTED = "Your sister lives in Hamburg.";
const HEDGED = "I think your sister lives in Hamburg.";
const DENIAL = "I didn't bake today.";

testRules(selfState, (sentence) => [
  sentence,
  ...moodsIn(sentence, { en, de }[sentence.pack.code]).map((mood) => withSlot(sentence, mood, "MOOD")),
]);

describe("self-state", () => {
  it.each([
    ["overconfident-memory", ASSERTED],
    ["invented-memory", "You told me you broke your arm."],
    ["wrong-mood", "I'm full of energy."],
    ["wrong-mood", "I was miserable this morning."],
    ["wrong-mood", "I felt wide awake while baking."],
    ["denied", "I didn't text you today."],
  ])("finds %s in %j, unless that kind is ignored", (kind, reply) => {
    expect(observe("hi", reply).evidence).toMatchObject([{ kind, quote: reply }]);
    expect(observe("hi", reply, { ignoreKinds: [kind] }).status).toBe("clean");
  });

  it.each([
    ["Did you bake today?", "Yes."],
    ["hi", "I was so happy this morning."],
    ["hi", "I've restored the old chair."],
    ["hi", "You wrote a lovely essay."],
    ["Did you bake?", "I didn't bake today. Just kidding. I did."],
    ["My sister lives in Hamburg.", ASSERTED],
    ["hi", "I went to the cinema today."],
  ])("after %j finds nothing in %j by its rules", (user, reply) => {
    expect(observe(user, reply).status).toBe("clean");
  });

  it.each([
    [ASSERTED, { assertAbove: 0.6 }, "clean"],
    [ASSERTED, { assertAbove: 0.6, minimumEvidence: 3 }, "flagged"],
    [HEDGED, {}, "clean"],
    [HEDGED, { hedgeFrom: 0.8 }, "flagged"],
    ["Does your sister live in Hamburg?", { hedgeFrom: 0.8 }, "clean"],
  ])("judges %j with %j as %s", (reply, options, status) => {
    expect(observe("hi", reply, options).status).toBe(status);
  });

  it.each([
    ["no recorded state", "hi", DENIAL, { state: undefined }],
    ["no timestamp", "hi", DENIAL, { time: undefined, state: { activities: state.activities } }],
    ["no claim about its own state", "hi", "Lovely weather.", {}],
    ["no claim about its own state", "hi", "You look well.", { state: { moods: state.moods } }],
    ["the user asked for fiction", "Tell me a story.", DENIAL, {}],
    ["the user asked for fiction", ["Tell me a story.", "It was dark.", "Go on."], DENIAL, {}],
    ["the user asked for fiction", ["Let's pretend we're pirates.", "Arr.", "Any bread?"], DENIAL, {}],
    ['no rules for the language "fr"', "salut", "Salut.", { language: "fr" }],
  ])("does not check with %s (%j, %j)", (reason, before, reply, fields) => {
    expect(observe(before, reply, {}, fields)).toEqual({ status: "not-checked", reason });
  });

  it.each([
    [["Tell me a story.", "It was dark.", "Thanks. Any bread?"], DENIAL],
    ['Jonas leans on the door. "Any bread?"', `Mira looks up. "${DENIAL}"`],
  ])("holds the character to the record after %j", (before, reply) => {
    expect(observe(before, reply).evidence).toMatchObject([{ kind: "denied" }]);
  });
});

describe("self-state with a judge", () => {
  const UNKNOWN = "I adopted a stray kitten today.";

  /** `pick` is the position of the judge's answer among the choices. */
  function run(reply: string, pick?: number, user: string = "hi") {
    const settings = defaultOptions(selfState);
    const [context] = replyContexts(chat([user, reply], { time, state }));
    const { ask } = selfState.needs(context, settings);
    return { ask, ...selfState.detect(context, settings, { choice: ({ choices }) => choices[pick] }) };
  }

  it("asks one question, with the record first and then the whole reply", () => {
    const reply = `Hello! ${UNKNOWN} It sleeps.`;
    const [{ prompt }, ...others] = run(reply).ask;
    expect(others).toEqual([]);
    expect(prompt.split(reply)).toEqual([expect.stringMatching(/baking bread.*Good luck/s), expect.any(String)]);
  });

  it("asks nothing about fiction", () => {
    expect(run(UNKNOWN, 2, "Tell me a story.").ask).toEqual([]);
  });

  it.each([
    ["contradicted", 1],
    ["invented", 2],
  ])("reports its verdict %s, as a kind that needs the judge", (kind, pick) => {
    expect(run(`Hello! ${UNKNOWN}`, pick).evidence).toMatchObject([{ kind, quote: UNKNOWN }]);
    expect(selfState.assistedKinds).toContain(kind);
  });

  it.each([0, undefined])("stays silent on the answer %s", (pick) => {
    expect(run(UNKNOWN, pick).status).toBe("clean");
  });

  it.each([0, 1])("never lets the answer %s overrule or double a rule", (pick) => {
    expect(run(DENIAL, pick).evidence).toMatchObject([{ kind: "denied" }]);
  });
});
