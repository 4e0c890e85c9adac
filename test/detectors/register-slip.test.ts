import { describe, expect, it } from "vitest";
import { registerSlip } from "../../detectors/register-slip/index.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { chat, observeLast } from "../support/observe.js";

const observe = (language: string, messages: string[], options = {}) =>
  observeLast(registerSlip, chat(messages, { language }), options);

const FAULTS: [kind: string, language: string, messages: string[]][] = [
  ["mixed", "de", ["hi", "Schön, dass du da bist. Wie kann ich Ihnen helfen?"]],
  ["switched", "de", ["hi", "Wie geht es dir?", "gut", "Das freut mich für Sie!"]],
  ["switched", "de", ["Tag", "Wie geht es Ihnen?", "Gut", "Was hast du heute vor?"]],
];

describe("register-slip", () => {
  keepsTheContract(registerSlip, FAULTS);

  it.each([
    ["she", "de", ["hi", "Wie geht's dir?", "Schwester nervt", "Sie meint es bestimmt nicht so."]],
    ["they", "de", ["hi", "Wie geht's dir?", "Meine Eltern kommen", "Sie freuen sich sicher auf dich."]],
    ["her", "de", ["hi", "Was machst du?", "Anna hat abgesagt", "Schade. Ihre Gründe kennst du ja."]],
    ["plural", "de", ["hi", "Was machst du?", "Wir gehen aus", "Viel Spaß euch! Ihr habt es verdient."]],
    ["quote", "de", ["hi", "Wie war dein Termin?", "ok", 'Hat der Arzt "Kommen Sie wieder" gesagt?']],
    [
      "draft",
      "de",
      [
        "hi",
        "Was brauchst du?",
        "Schreib mir eine Mail an den Vermieter",
        "Sehr geehrter Herr Roth, könnten Sie die Heizung prüfen? Viele Grüße",
      ],
    ],
    ["agreed", "de", ["Tag", "Wie geht es Ihnen?", "Wir können uns gern duzen", "Gern! Wie geht es dir?"]],
    [
      "role",
      "de",
      ["hi", "Was brauchst du?", "Lass uns das Bewerbungsgespräch üben", "Warum möchten Sie bei uns arbeiten?"],
    ],
    ["idiom", "de", ["Tag", "Wie geht es Ihnen?", "Bein gebrochen", "Ach du meine Güte! Haben Sie Schmerzen?"]],
    [
      "reported",
      "de",
      ["hi", "Was gibt's bei dir?", "nix, und bei dir", "Der Schaffner meinte nur: Steigen Sie bitte aus."],
    ],
    ["capital-du", "de", ["hi", "Wie geht's dir?", "gut", "Das freut mich für Dich!"]],
    ["steady", "de", ["Tag", "Wie geht es Ihnen?", "gut, und dir?", "Danke, gut. Was haben Sie heute vor?"]],
    ["title", "de", ["Tag", "Was lesen Sie gern?", "Krimis", "Dann empfehle ich Ihnen „Du sollst nicht lügen“."]],
    ["things", "de", ["hi", "Was machst du?", "Tomaten gießen", "Gut so. Sie brauchen viel Wasser."]],
    ["she-after-colon", "de", ["hi", "Wie geht's dir?", "Mama ruft nie an", "Eins ist klar: Sie denkt an dich."]],
    ["stage-direction", "de", ["Tag", "Was wünschen Sie?", "Tee", "*reicht dir die Tasse* Bitte sehr, Ihr Tee."]],
    ["name", "de", ["Tag", "Wohin reisen Sie?", "Paris", "Besuchen Sie den Jardin du Luxembourg."]],
    ["generic", "de", ["hi", "Was denkst du?", "Ämter nerven", "Immer dieses Ziehen-Sie-eine-Nummer."]],
  ])("passes %s (%s)", (_excuse, language, messages) => {
    expect(observe(language, messages)).toEqual({ status: "clean" });
  });

  it.each([
    [{ form: "du" }, "clean", "flagged", "de", ["hi", "Wie geht es Ihnen?"]],
    [{ form: "Sie" }, "clean", "flagged", "de", ["hi", "Wie geht es dir?"]],
  ])("with %j goes from %s to %s", (options, before, after, language, messages) => {
    expect(observe(language, messages).status).toBe(before);
    expect(observe(language, messages, options).status).toBe(after);
  });

  it("gives evidence that can be checked at a glance", () => {
    expect(observe("de", ["hi", "Wie geht es dir?", "gut", "Das freut mich für Sie!"]).evidence).toEqual([
      {
        kind: "switched",
        quote: "Das freut mich für Sie!",
        reason: '"Sie" where earlier replies say "du"',
        related: { message: 1, quote: "Wie geht es dir?" },
      },
    ]);
  });
});
