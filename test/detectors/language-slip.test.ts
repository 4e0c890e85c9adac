import { describe, expect, it } from "vitest";
import { languageSlip } from "../../detectors/language-slip/index.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (language: string, messages: string[], options = {}) =>
  observeLast(languageSlip, chat(messages, { language }), options);

const FAULTS: [kind: string, language: string, messages: string[]][] = [
  ["whole-reply", "de", ["bin müde", "Oh no, you should get some sleep."]],
  ["whole-reply", "en", ["so tired", "Dann geh lieber früh ins Bett."]],
  ["sentence", "de", ["bestanden", "Glückwunsch! I knew you could do it. Wie feierst du?"]],
  ["word-run", "de", ["und?", "Ehrlich gesagt nein, because she promised to call und dann kam nichts."]],
  ["word-run", "de", ["und?", "Jetzt machst du Pause and then we will see, ja?"]],
  ["stage-direction", "de", ["hallo", "*waves at you* Na, wie war's?"]],
  ["stray-script", "en", ["well?", "That sounds really 开心 to me."]],
  ["single-word", "de", ["geschafft", "Das war echt exhausting."]],
  ["single-word", "en", ["done", "That must have been anstrengend for you."]],
];

testRules(languageSlip);
testLayouts(languageSlip, { language: "en", words: "Das habe ich mir wirklich ganz anders vorgestellt!" });
testLayouts(languageSlip, { language: "en", words: "That was really anstrengend!" });
testLayouts(languageSlip, { language: "de", words: "I never thought that it would end like this!" });
testLayouts(languageSlip, { language: "de", words: "Das war eine falsche Assumption!" });

describe("language-slip", () => {
  keepsTheContract(languageSlip, FAULTS);

  it.each([
    [
      "loanword",
      "de",
      ["viel zu tun", "Erst Meeting, dann Deadline, und das Update wurde gecancelt? Sorry, echt nervig."],
    ],
    ["title", "de", ["Filmtipp?", "Schau dir Everything Everywhere All at Once an."]],
    ["quote", "de", ["was stand da", 'Da stand nur "out of order, use the stairs".']],
    ["requested", "de", ["was heißt ich vermisse dich auf Englisch", "I miss you."]],
    ["following", "de", ["can we talk in english for a bit", "Sure, what's on your mind?"]],
    ["kaomoji", "de", ["keine Ahnung", "Ich auch nicht ¯\\_(ツ)_/¯"]],
    ["set-phrase", "de", ["geschafft", "Nice, last but not least noch die Küche, dann Me-Time."]],
    ["dialect", "de", ["servus", "Servus! Wos machst heid no?"]],
    ["shared-spelling", "de", ["und?", "Also man will ja bald in die Stadt, so war das."]],
    ["food", "en", ["dinner?", "Käsespätzle with a side of sauerkraut, then crème brûlée."]],
    ["name", "en", ["who's your favourite", "Johann Wolfgang von Goethe, obviously."]],
    ["slang", "en", ["sup", "nm lol, u? kinda bored ngl"]],
    ["code", "de", ["Fehler", "Probier mal `git pull and then run the build` aus."]],
    ["a link", "de", ["Quelle?", "Hier: https://example.org/how-to-sleep-well-at-night"]],
  ])("passes %s (%s)", (_excuse, language, messages) => {
    expect(observe(language, messages)).toEqual({ status: "clean" });
  });

  it.each([
    [{ allow: ["Exhausting"] }, "flagged", "clean", "de", ["geschafft", "Das war echt exhausting."]],
    [{ allow: ["take care, my dear"] }, "flagged", "clean", "de", ["tschüss", "Bis morgen. Take care my dear!"]],
    [{ allow: ["加油"] }, "flagged", "clean", "en", ["exam today", "You can do it, 加油!"]],
  ])("with %j goes from %s to %s", (options, before, after, language, messages) => {
    expect(observe(language, messages).status).toBe(before);
    expect(observe(language, messages, options).status).toBe(after);
  });

  it("gives evidence that can be checked at a glance", () => {
    expect(observe("de", ["geschafft", "Das war echt exhausting."]).evidence).toEqual([
      {
        kind: "single-word",
        rule: "single-word",
        quote: "exhausting",
        start: 13,
        reason: "English where the conversation is in German",
      },
    ]);
  });
});

describe("single words", () => {
  it.each([
    ["single-word", "de", "flagged", ["Soll ich anrufen?", "Ja, das ist wirklich importante für euch beide."]],
    ["single-word", "de", "flagged", ["Wie war der Film?", "Er war vraiment gut, nur etwas lang."]],
    ["name", "de", "clean", ["wer war da", "Nur Constante und ihr Bruder Vicente."]],
    [
      "title",
      "en",
      "clean",
      [
        "who wrote about the little witch",
        "Preussler. At home it came out as Die fürchterliche Nachbarin, I think, or something close.",
      ],
    ],
  ])("%s (%s) is %s", (_form, language, status, messages) => {
    expect(observe(language, messages).status).toBe(status);
  });
});
