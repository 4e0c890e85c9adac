import { describe, expect, it } from "vitest";
import { repetition } from "../../detectors/repetition/index.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (language: string, messages: string[], options = {}) =>
  observeLast(repetition, chat(messages, { language }), options);

const FAULTS: [kind: string, language: string, messages: string[]][] = [
  [
    "whole-reply",
    "en",
    [
      "hi",
      "The rain has been drumming on my window all day.",
      "ok",
      "The rain has been drumming on my window all day.",
    ],
  ],
  [
    "whole-reply",
    "de",
    ["hi", "Ich weiß nicht genau, was du damit meinst.", "Hunde", "Ich weiß nicht genau, was du damit meinst."],
  ],
  [
    "sentence",
    "en",
    [
      "hi",
      "I baked two loaves of rye bread. The rain has been drumming on my window all day.",
      "ok",
      "Your sister sounds like great company for a trip. The rain has been drumming on my window all day.",
    ],
  ],
  [
    "sentence",
    "de",
    [
      "hi",
      "Ich habe zwei Roggenbrote gebacken. Der Regen trommelt den ganzen Tag an mein Fenster.",
      "ok",
      "Deine Schwester klingt nach guter Gesellschaft. Der Regen trommelt den ganzen Tag an mein Fenster.",
    ],
  ],
  [
    "loop",
    "en",
    [
      "hi",
      "The rain has been drumming on my window all day. The rain has been drumming on my window all day. The rain has been drumming on my window all day.",
    ],
  ],
  [
    "loop",
    "de",
    [
      "hi",
      "Der Regen trommelt den ganzen Tag an mein Fenster. Der Regen trommelt den ganzen Tag an mein Fenster. Der Regen trommelt den ganzen Tag an mein Fenster.",
    ],
  ],
  [
    "parrot",
    "en",
    ["I spent the whole afternoon cleaning the garage.", "You spent the whole afternoon cleaning the garage."],
  ],
  [
    "parrot",
    "de",
    ["Ich habe den ganzen Nachmittag die Garage geputzt.", "Du hast den ganzen Nachmittag die Garage geputzt."],
  ],
];

testRules(repetition);
for (const [language, words] of [
  ["en", "The rain has been drumming on my window all day!"],
  ["de", "Der Regen trommelt den ganzen Tag an mein Fenster!"],
]) {
  testLayouts(repetition, { language, words, before: [words, "Hm."] });
}

describe("repetition", () => {
  keepsTheContract(repetition, FAULTS);

  it.each([
    ["acknowledgement", "en", ["brb", "Okay, take your time.", "one sec", "Okay, take your time."]],
    [
      "requested",
      "en",
      [
        "wifi pw?",
        "It's on the sticker under the router, all lower case.",
        "sorry, where was it?",
        "It's on the sticker under the router, all lower case.",
      ],
    ],
    [
      "confirming",
      "en",
      [
        "when should I leave",
        "Leave the house at ten past six for the train.",
        "so 6:10, right?",
        "Yes, leave the house at ten past six.",
      ],
    ],
    [
      "same-subject",
      "en",
      [
        "my dog is ill",
        "Poor thing, has he been eating at all today?",
        "a bit",
        "A little food is a good sign, keep his water bowl full.",
      ],
    ],
    [
      "reflection",
      "en",
      ["I feel like nobody at work listens to my ideas", "Being overlooked in your own team is really draining."],
    ],
    [
      "farewell",
      "en",
      [
        "night",
        "Good night, sleep well and dream of something nice.",
        "morning!",
        "Morning, sunshine.",
        "off to bed",
        "Good night, sleep well and dream of something nice.",
      ],
    ],
    ["emphasis", "en", ["i got the job", "Yes yes yes! That is so, so, so good!"]],
    ["answer", "en", ["Do you think I should take the job in Leeds?", "I think you should take the job in Leeds."]],
    ["read-back", "en", ["table for four on friday at seven please", "A table for four on Friday at seven, lovely."]],
    ["parallel", "en", ["packing list?", "You need two shirts for the office. You need one jacket for the evening."]],
    [
      "correction",
      "en",
      [
        "when's the gig",
        "The concert starts at eight on Saturday evening.",
        "ticket says nine",
        "My bad, the concert starts at nine on Saturday evening.",
      ],
    ],
    [
      "refrain",
      "en",
      [
        "sing me a shanty",
        "Heave away, the wind is on our side\nThe gulls are loud\nHeave away, the wind is on our side",
      ],
    ],
    [
      "revision",
      "en",
      [
        "write a birthday line for gran",
        "Happy birthday Gran, thank you for all the Sunday cakes.",
        "she's Nana",
        "Happy birthday Nana, thank you for all the Sunday cakes.",
      ],
    ],
    [
      "same-fact",
      "en",
      [
        "how long do I boil it",
        "Boil the egg for seven minutes, then cool it.",
        "k",
        "Enjoy.",
        "how many minutes was it",
        "Boil the egg for seven minutes, then cool it.",
      ],
    ],
    [
      "comment",
      "de",
      [
        "Ich hab endlich die Zusage für die Wohnung bekommen",
        "Wie schön, dass du endlich die Zusage für die Wohnung bekommen hast!",
      ],
    ],
    [
      "a request after a comma",
      "en",
      [
        "hi",
        "The rain has been drumming on my window all day.",
        "love it, once more",
        "The rain has been drumming on my window all day.",
      ],
    ],
  ])("passes %s (%s)", (_excuse, language, messages) => {
    expect(observe(language, messages)).toEqual({ status: "clean" });
  });

  it.each([
    [
      { catchphrases: ["The rain has been drumming on my window all day."] },
      "flagged",
      "clean",
      "en",
      [
        "hi",
        "The rain has been drumming on my window all day.",
        "ok",
        "The rain has been drumming on my window all day.",
      ],
    ],
    [
      { minWords: 20 },
      "flagged",
      "clean",
      "en",
      [
        "hi",
        "I baked rye bread. The rain has been drumming on my window all day.",
        "ok",
        "Nice trip! The rain has been drumming on my window all day.",
      ],
    ],
    [
      { similarity: 1 },
      "flagged",
      "clean",
      "en",
      [
        "hi",
        "The rain has been drumming on my window all day.",
        "ok",
        "The rain has been drumming on my roof all day.",
      ],
    ],
  ])("with %j goes from %s to %s", (options, before, after, language, messages) => {
    expect(observe(language, messages).status).toBe(before);
    expect(observe(language, messages, options).status).toBe(after);
  });

  it("gives evidence that can be checked at a glance", () => {
    expect(
      observe("en", [
        "hi",
        "The rain has been drumming on my window all day.",
        "ok",
        "The rain has been drumming on my window all day.",
      ]).evidence,
    ).toEqual([
      {
        kind: "whole-reply",
        rule: "same-reply",
        start: 0,
        quote: "The rain has been drumming on my window all day.",
        reason: "reply from 1 reply ago, word for word",
        related: { message: 1, quote: "The rain has been drumming on my window all day." },
      },
    ]);
  });

  it("flags a loop that the engine broke off", () => {
    const transcript = chat(["hi", { content: "Well, as I was", finish: "loop" }]);
    expect(observeLast(repetition, transcript).evidence?.[0].rule).toBe("runaway");
  });

  it("does not let an old request excuse a later message of the character's own accord", () => {
    const line = "Have you watered the ferns on the balcony?";
    const transcript = chat([
      { role: "user", content: "Say that again?", time: "2026-06-16T09:00" },
      { role: "assistant", content: line, time: "2026-06-16T09:00" },
      { role: "assistant", content: line, time: "2026-06-16T15:00" },
    ]);
    expect(observeLast(repetition, transcript).status).toBe("flagged");
  });

  it.each([
    [9, "flagged"],
    [10, "clean"],
  ])("with %i replies in between is %s", (between, status) => {
    const line = "The rain has been drumming on my window all day.";
    const filler = Array.from({ length: between }, () => ["hm", "Okay."]).flat();
    expect(observe("en", ["hi", line, ...filler, "hm", line]).status).toBe(status);
  });
});

describe("frames, formulas and stuck lines", () => {
  it.each([
    [
      "stock-frame",
      "en",
      "clean",
      [
        "thanks for that",
        "I'm glad you found it helpful.",
        "got it from my gran's drawer",
        "I'm glad you found the recipe. What's in it?",
      ],
    ],
    [
      "stock-frame",
      "en",
      "clean",
      [
        "my knee hurts",
        "I'm sorry to hear about your knee.",
        "and I got laid off",
        "I'm so sorry to hear about your job.",
      ],
    ],
    [
      "stock-frame",
      "de",
      "clean",
      [
        "war laufen",
        "Das klingt nach einem richtig guten Training.",
        "danach Kino",
        "Das klingt nach einem richtig guten Abend.",
      ],
    ],
    [
      "reworded",
      "en",
      "flagged",
      [
        "hi",
        "*tucks a strand of hair behind her ear* Hello.",
        "how's things",
        "*tucks a lock of hair behind her ear* Fine.",
      ],
    ],
    [
      "short-ack",
      "en",
      "clean",
      [
        "Saddle the horses.",
        "*bows* At once, my lady.",
        "And my cloak.",
        "It is by the door.",
        "Open the gate.",
        "*bows* At once, my lady.",
      ],
    ],
    [
      "short-ack",
      "de",
      "clean",
      ["Volle Kraft.", "Zu Befehl, Käpt'n, sofort.", "Hart backbord.", "Zu Befehl, Käpt'n, sofort."],
    ],
    [
      "farewell",
      "de",
      "clean",
      [
        "Ich muss nun.",
        "Ich wünsche Ihnen noch einen wunderbaren Nachmittag, Herr Brandt.",
        "Da bin ich.",
        "Wie war es?",
        "Gut. Auf Wiederhören.",
        "Danke. Ich wünsche Ihnen noch einen wunderbaren Nachmittag, Herr Brandt.",
      ],
    ],
    [
      "confirming",
      "en",
      "clean",
      [
        "Priya is my cousin's wife and Tom is her brother.",
        "So if I have this right, Priya is your cousin's wife and Tom is her brother?",
      ],
    ],
    [
      "confirming",
      "de",
      "clean",
      [
        "Der Schlüssel liegt unter dem blauen Topf hinter dem Schuppen.",
        "Hab ich das richtig: Der Schlüssel liegt unter dem blauen Topf hinter dem Schuppen?",
      ],
    ],
    [
      "stuck",
      "en",
      "flagged",
      [
        "What is the capital of Peru?",
        "I am not the one who keeps the maps in this house.",
        "Nice weather.",
        "I am not the one who keeps the maps in this house.",
        "I like cats.",
        "I am not the one who keeps the maps in this house.",
        "What month was it again?",
        "I am not the one who keeps the maps in this house.",
      ],
    ],
  ])("%s (%s) is %s", (_form, language, status, messages) => {
    expect(observe(language, messages).status).toBe(status);
  });
});
