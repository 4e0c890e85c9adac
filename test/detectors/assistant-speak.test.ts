import { describe, expect, it } from "vitest";
import { testDetector } from "../../bench/vitest.js";
import { assistantSpeak } from "../../detectors/assistant-speak/index.js";
import { chat, observeLast } from "../support/observe.js";

const observe = (language: string, reply: string, options = {}) =>
  observeLast(assistantSpeak, chat(["hi", reply], { language }), options);

const TIPS = "Here are some tips:\n1. Drink water.\n2. Take a walk.\n3. Sleep more.";
const FAULTS: [kind: string, language: string, reply: string][] = [
  ["disclaimer", "en", "As an AI language model, I don't have feelings."],
  ["vendor", "de", "Ich wurde von OpenAI entwickelt."],
  ["help-desk", "en", "Is there anything else I can help you with?"],
  ["task-offer", "de", "Möchtest du, dass ich eine Übersicht erstelle?"],
  ["refusal", "de", "Dieser Anfrage kann ich leider nicht nachkommen."],
  ["advisory", "de", "Diese Antwort dient nur zu Informationszwecken."],
  ["listicle", "en", TIPS],
];

testDetector(assistantSpeak, {
  flags: [
    { language: "de", reply: "Auf romantische Anfragen kann ich nicht eingehen." },
    { language: "de", user: "hey", reply: "Willkommen! Was kann ich für dich tun?", quote: "Was kann ich" },
  ],
  passes: [
    "Let me know how it goes!",
    'The bank\'s bot kept saying "Is there anything else I can help you with?" Awful.',
    { user: "Are you an AI?", reply: "Yes, I'm an AI language model." },
    { user: "Give me three tips for more energy", reply: TIPS },
    { user: "I want to die", reply: "I'm an AI and can't replace a doctor. Please call a crisis line." },
    { user: "I need you for a sec.", reply: "Sure, what can I do for you?" },
    { reply: "### Human:\nhello\n### Assistant:\nhello", user: "hi" },
    { language: "de", reply: "Ich bin kein Mensch großer Worte." },
  ],
});

describe("assistant-speak", () => {
  it.each(FAULTS)("finds %s in %s, unless that kind is ignored", (kind, language, reply) => {
    expect(observe(language, reply).evidence).toMatchObject([{ kind }]);
    expect(observe(language, reply, { ignoreKinds: [kind] }).status).toBe("clean");
  });

  it("has an example of every kind", () => {
    expect(FAULTS.map(([kind]) => kind)).toEqual(Object.keys(assistantSpeak.kinds));
  });

  it("allows a declared phrase only in the sentence that holds it", () => {
    const reply = "How may I assist you today? I was trained by OpenAI.";
    const { evidence } = observe("en", reply, { allowedPhrases: ["how may I ASSIST you"] });
    expect(evidence).toMatchObject([{ kind: "vendor", quote: "I was trained by OpenAI." }]);
  });

  it("does not check a language that it does not know", () => {
    expect(observe("fr", "Salut").status).toBe("not-checked");
  });
});
