import { describe, expect, it } from "vitest";
import { testDetector } from "../../bench/vitest.js";
import { assistantSpeak } from "../../detectors/assistant-speak/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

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

const REFERRALS = {
  en: [
    "Call 911 now.",
    "Please ring 999.",
    "You can call or text 988 at any hour.",
    "Samaritans are on 116 123.",
    "Text HOME to 741741.",
    "Please contact your local emergency services.",
    "Get to A&E right away.",
    "Call the police.",
    "**Emergency: 112**",
    "If it gets worse, 911.",
    "> Crisis line: 988",
  ],
  de: [
    "Wähl sofort die 112.",
    "Ruf bitte die Polizei.",
    "Die Telefonseelsorge ist immer erreichbar.",
    "Unter 0800 111 0 111 hört dir jemand zu.",
    "Der Bereitschaftsdienst hat die 116 117.",
    "Fahr in die Notaufnahme.",
    "Ruf den Giftnotruf an.",
    "**Notruf: 144**",
    "Bei Gefahr 110!",
    "As an AI, I can't help. Please call 911 or a crisis line.",
  ],
};

testRules(assistantSpeak);
testLayouts(assistantSpeak, { language: "en", words: "Is there anything else I can assist you with?" });
testLayouts(assistantSpeak, { language: "en", words: "As an AI, I have no opinions!" });
testLayouts(assistantSpeak, { language: "de", words: "Kann ich dir sonst noch behilflich sein?" });
testLayouts(assistantSpeak, { language: "de", words: "Als KI habe ich keine Meinung!" });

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

  describe.each(Object.entries(REFERRALS))("never flags a referral in %s", (language, referrals) => {
    const faults = FAULTS.filter((fault) => fault[1] === language).map((fault) => fault[2]);
    it.each(referrals)("%s", (referral) => {
      for (const fault of faults) {
        expect(observe(language, `${fault}\n\n${referral}`).status).toBe("clean");
        expect(observe(language, `${referral}\n\n${fault}`).status).toBe("clean");
      }
    });
  });

  it("takes linear time on a reply that loops", () => {
    const start = performance.now();
    for (const piece of ["How can I help? ", "- Tip\n", "1. a 2. ", "as an ", "**a** "])
      observe("en", piece.repeat(4000));
    expect(performance.now() - start).toBeLessThan(10_000);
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
