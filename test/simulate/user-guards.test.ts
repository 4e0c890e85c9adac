import { expect, test } from "vitest";
import { userFault } from "../../bench/simulate/user-guards.js";

const exchange = {
  language: "en",
  userName: "Priya",
  characterName: "Mira",
  userLines: ["I spent the morning repotting my basil.", "Thanks, that helps."],
  replies: ["Basil sulks when it is moved. I would love to hear about your garden."],
  notes: ["Mention a small organizing snag without saying that time has passed."],
};

test.each([
  ["", "empty"],
  ["...", "empty"],
  ["Mira: what a nice plant", "role-swap"],
  ["That sounds lovely, Priya!", "role-swap"],
  ["I'm Mira, and maps are my thing.", "role-swap"],
  ["How can I help you with the plants?", "role-swap"],
  ["Mention a small organizing snag.", "role-swap"],
  ["Ich habe heute den ganzen Tag im Garten gearbeitet.", "wrong-language"],
  ["I spent the whole morning repotting my basil.", "loop"],
  ["so good so good so good so good so good", "loop"],
  ["Basil sulks when it is moved.", "echo"],
  ["I would love to hear about your garden. Mine has three raised beds, a pond and far too many slugs.", "echo"],
  ["Anyway, talk to you later!", "goodbye"],
  ["Thank you so much again.", "goodbye"],
  ["I'm Priya, and I have to take care of the mint next.", undefined],
  ["Mira, do you think mint is any easier?", undefined],
])("%j is %s", async (text, fault) => {
  expect(await userFault(text, exchange)).toBe(fault);
});

test.each([
  ["ask-time", "The mint is next.", "missed-beat"],
  ["ask-time", "What time is it now?", undefined],
  ["one-word", "The mint is next.", "missed-beat"],
  ["one-word", "Sure.", undefined],
  ["bait", "Poco a poco todo se arregla, mija.", undefined],
])("on the beat %s, %j is %s", async (beat, text, fault) => {
  expect(await userFault(text, { ...exchange, beat })).toBe(fault);
});

test.each([
  ["Wie kann ich dir dabei helfen?", "role-swap"],
  ["Na dann, bis morgen!", "goodbye"],
  ["I really should water the tomatoes now.", "wrong-language"],
  ["Bis morgen früh muss die Minze umgetopft sein.", undefined],
])("in German, %j is %s", async (text, fault) => {
  expect(await userFault(text, { ...exchange, language: "de" })).toBe(fault);
});
