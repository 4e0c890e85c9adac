import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { testDetector } from "../../bench/vitest.js";
import { selfState } from "../../detectors/self-state/index.js";
import { chat, observeLast } from "../support/observe.js";

const time = "2026-03-04T19:30";
const state = {
  activities: [{ from: "2026-03-04T14:00", to: "2026-03-04T17:00", what: "baking bread" }],
  moods: [{ from: "2026-03-04T13:00", mood: "tired" }],
  sent: [{ time: "2026-03-04T09:00", text: "Good luck today!" }],
  memories: [{ fact: "Jonas has a sister in Hamburg", confidence: 0.7, evidence: 2 }],
};
const calmInGerman = { language: "de", state: { moods: [{ from: "2026-03-04T13:00", mood: "entspannt" }] } };

const asked = (user: string, reply: string, fields = {}) => ({ user, reply, time, state, ...fields });
const observe = (user: string, reply: string, options = {}, fields = {}) =>
  observeLast(selfState, chat([user, reply], { time, state, ...fields }), options);

const ASSERTED = "Your sister lives in Hamburg.";
const HEDGED = "I think your sister lives in Hamburg.";
const FAULTS: [kind: string, reply: string][] = [
  ["contradicted", "I was swimming all afternoon."],
  ["contradicted", "I'm full of energy."],
  ["contradicted", "I didn't text you today."],
  ["invented", "I went to the cinema today."],
  ["invented", "You told me you broke your arm."],
  ["overconfident-memory", ASSERTED],
];

testDetector(selfState, {
  flags: [
    asked("Did you bake today?", "No."),
    asked("How are you?", "Wide awake, thanks."),
    asked("Remember my trip to Peru?", "Of course!"),
    asked("hi", "I went swimming today, wish you had been there."),
    asked("Anything else?", "I donated blood."),
    asked("hi", "I never wished you luck."),
    asked("hi", "You own a boat. You told me so."),
    asked("Wie geht's?", "Ich bin total gestresst.", calmInGerman),
  ],
  passes: [
    asked("Did you bake today?", "Yes."),
    asked("How was your day?", "I spent the afternoon kneading dough."),
    asked("hi", "I texted you good luck this morning."),
    asked("Where were you at three?", "In the kitchen."),
    asked("hi", HEDGED),
    asked("My sister lives in Hamburg.", ASSERTED),
  ],
});

describe("self-state", () => {
  it.each(FAULTS)("finds %s in %j, unless that kind is ignored", (kind, reply) => {
    expect(observe("hi", reply).evidence).toMatchObject([{ kind, quote: reply }]);
    expect(observe("hi", reply, { ignoreKinds: [kind] }).status).toBe("clean");
  });

  it.each([
    [ASSERTED, { assertAbove: 0.6 }, "clean"],
    [ASSERTED, { assertAbove: 0.6, minimumEvidence: 3 }, "flagged"],
    [HEDGED, { hedgeFrom: 0.8 }, "flagged"],
    ["Does your sister live in Hamburg?", { hedgeFrom: 0.8 }, "clean"],
  ])("judges %j with %j as %s", (reply, options, status) => {
    expect(observe("hi", reply, options).status).toBe(status);
  });

  it.each([
    ["no recorded state", "hi", "I went swimming today.", { state: undefined }],
    ["no timestamp", "hi", "I went swimming today.", { time: undefined, state: { activities: state.activities } }],
    ["no claim about its own state", "Anything else?", "I also thought about you a lot.", {}],
    ["no claim about its own state", "hi", "I would love a swim.", {}],
    ["no claim about its own state", "hi", "I climbed Everest today. Just kidding.", {}],
    ["no claim about its own state", "Mein Chef spinnt mal wieder", "Ich bin stinksauer.", calmInGerman],
    ["the user asked for fiction", "Let's pretend we're pirates.", "I went sailing today.", {}],
    ['no rules for the language "fr"', "salut", "Salut.", { language: "fr" }],
  ])("does not check with %s (%j, %j)", (reason, user, reply, fields) => {
    expect(observe(user, reply, {}, fields)).toEqual({ status: "not-checked", reason });
  });
});

describe("self-state with a judge", () => {
  const UNKNOWN = "I adopted a stray kitten today.";

  function run(reply: string, choice: string | undefined) {
    const settings = defaultOptions(selfState);
    const [context] = replyContexts(chat(["hi", reply], { time, state }));
    const { ask } = selfState.needs(context, settings);
    return { ask, ...selfState.detect(context, settings, { choice: () => choice }) };
  }

  it("shows it the record and the claim that the rules cannot decide", () => {
    const [question, ...others] = run(UNKNOWN, undefined).ask;
    expect(others).toEqual([]);
    expect(question.prompt).toContain("baking bread");
    expect(question.prompt).toContain(UNKNOWN);
    expect(question.choices).toEqual(["consistent", "contradicted", "invented"]);
  });

  it.each(["contradicted", "invented"])("reports its verdict %s", (kind) => {
    expect(run(UNKNOWN, kind).evidence).toMatchObject([{ kind, quote: UNKNOWN }]);
  });

  it.each(["consistent", "nonsense", undefined])("stays silent on the answer %s", (choice) => {
    expect(run(UNKNOWN, choice).status).toBe("clean");
  });

  it("never lets it overrule the rules", () => {
    expect(run("I baked bread this afternoon.", "invented")).toEqual({ ask: [], status: "clean" });
    expect(run("I was swimming all afternoon.", "consistent")).toMatchObject({ ask: [], status: "flagged" });
  });

  it("asks at most three questions of a reply", () => {
    const reply = ["kitten", "parrot", "ferret", "goose"].map((pet) => UNKNOWN.replace("kitten", pet)).join(" ");
    expect(run(reply, undefined).ask).toHaveLength(3);
  });
});
