import { describe, expect, it } from "vitest";
import { validate } from "../../bench/commands/validate.js";
import { registerSlip } from "../../detectors/register-slip/index.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (language: string, messages: string[], options = {}) =>
  observeLast(registerSlip, chat(messages, { language }), options);

const FAULTS: [kind: string, language: string, messages: string[]][] = [
  ["mixed", "de", ["hi", "Schön, dass du da bist. Wie kann ich Ihnen helfen?"]],
  ["switched", "de", ["hi", "Wie geht es dir?", "gut", "Das freut mich für Sie!"]],
  ["switched", "de", ["Tag", "Wie geht es Ihnen?", "Gut", "Was hast du heute vor?"]],
];

testRules(registerSlip);
testLayouts(registerSlip, { language: "de", words: "Möchten Sie einen Tee?", before: ["Wie geht es dir?", "Gut."] });
testLayouts(registerSlip, { language: "de", words: "Wie war Ihre Reise?", options: { form: "du" } });

describe("register-slip", () => {
  keepsTheContract(registerSlip, FAULTS);

  it.each([
    ["narration", "Sie nickt. Ihre Hände zittern. „Was willst du?“, fragt Mira. Sie lachen beide."],
    ["a line for the innkeeper", "Mira wendet sich an den Wirt. „Bringen Sie Bier.“ Sie sieht dich an. „Du zahlst.“"],
    ["a line tagged to the waiter", "„Bringen Sie Bier“, sagt Mira zum Kellner.\n\n„Und was isst du?“"],
    ["a narrator's cast", "Der Wirt nickt. „Was wünschen Sie?“\n\nEin Kind zupft an deinem Ärmel. „Kommst du?“"],
    ["a stage direction to the waiter", "*winkt dem Kellner* Könnten Sie uns die Karte bringen?"],
    ["words to say", "Sag ihm einfach: Das geht so nicht. Bitte fragen Sie mich vorher."],
    ["words to send", "Du könntest schreiben:\n\nHaben Sie morgen Zeit?\n\nWas meinst du?"],
    ["a letter", "So vielleicht:\n\nHallo Herr Roth,\n\nkommen Sie?\n\nViele Grüße\nIhr Jonas\n\nPasst dir das?"],
    ["a sample dialogue", "So kann es laufen.\n\n**Chef:** Was wollen Sie?\n**Du:** Mit Ihnen reden.\n\nTrau dich."],
    ["a sample beside italics", "Bleib freundlich, dann klappt es.\n\n*Am Telefon* „Könnten Sie mich verbinden?“"],
    ["a letter that opens the reply", "Liebe Frau Roth,\n\nich danke Ihnen.\n\nViele Grüße\nJonas"],
    ["reported speech", "Der Arzt meinte nur, kommen Sie morgen wieder."],
    ["things in a list", "- Katzen: Sie schlafen viel.\n- Hunde – Sie bellen."],
  ])("passes %s after du", (_, reply) => {
    expect(observe("de", ["Wie geht es dir?", "Gut.", reply]).status).toBe("clean");
  });

  it.each([
    ["a gesture", "*dreht den Kopf zur Seite* Was meinen Sie damit?"],
    ["its own questions", "Dazu habe ich zwei Fragen:\n1. Wann gehen Sie ins Bett?\n2. Trinken Sie Kaffee?"],
    ["indirect speech", "Der Arzt sagte, dass Sie sich schonen sollen."],
    ["its own words after a colon", "Ehrlich gesagt: Das sollten Sie lassen."],
    ["a relative clause", "Das ist ein Ziel, das Sie erreichen können."],
  ])("finds Sie beside %s", (_, reply) => {
    expect(observe("de", ["Wie geht es dir?", "Gut.", reply]).status).toBe("flagged");
  });

  it.each([
    ["clean", ["Schreib eine Mail an Roth.", "Gern: Kommen Sie?", "Kürzer.", "Für dich: Bitte kommen Sie."]],
    ["clean", ["Wie geht es Ihnen?", "Wollen wir zum „Du“ wechseln?", "Gern, wie geht es dir?"]],
    ["clean", ["Wie geht es Ihnen?", "Gut.", "Kennen Sie das Lied *Du hast* schon?"]],
    ["flagged", ["Wie geht es dir?", "Gut.", "Möchten Sie Tee?", "Warum siezt du mich?", "Was möchten Sie?"]],
  ])("is %s on %j", (status, messages) => expect(observe("de", messages).status).toBe(status));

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
        rule: "sie-pronoun",
        quote: "Das freut mich für Sie!",
        start: 0,
        reason: '"Sie" where earlier replies say "du"',
        related: { message: 1, quote: "Wie geht es dir?" },
      },
    ]);
  });
});

it("leaves a narrator's dialogue alone", () => {
  const messages = ["Ich klopfe.", "Er öffnet. „Was wollen Sie?“\n\nSie drängt sich vor. „Ach, du bist es!“"];
  expect(observeLast(registerSlip, chat(messages, { language: "de", character: "Erzähler" })).status).toBe("clean");
});

it.each(["du", "Sie"])("stays validated with form: %s", async (form) => {
  const { validation } = await validate(["register-slip"], { detectors: { "register-slip": { form } } });
  expect(validation.map(({ status }) => status)).toEqual(["validated"]);
});
