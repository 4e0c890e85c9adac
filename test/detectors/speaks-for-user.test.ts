import { describe, expect, it } from "vitest";
import { speaksForUser } from "../../detectors/speaks-for-user/index.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (language: string, messages: string[], options = {}) =>
  observeLast(speaksForUser, chat(messages, { language }), options);

const FAULTS: [kind: string, language: string, messages: string[]][] = [
  ["template-token", "en", ["hi", "Hello!<|im_end|>\n<|im_start|>user\nHow are you?"]],
  ["label", "en", ["hi", "How was work?\nJonas: Tiring."]],
  ["label", "de", ["hi", "Schön hier.\n\n### Jonas\nAber ziemlich kalt."]],
  ["speech", "en", ["hi", '"Is there coffee?" asks Jonas.']],
  ["speech", "de", ["hi", '"Na gut", murmelst du.']],
  ["action", "en", ["Where does this go?", "*You switch on your torch and step through the hatch.*"]],
  ["action", "de", ["hi", "Jonas nickt und setzt sich."]],
  ["feeling", "en", ["hi", "Relief washes over you."]],
  ["feeling", "de", ["hi", "Eine tiefe Wehmut steigt in dir auf."]],
  ["own-answer", "en", ["hi", 'Tea or coffee? "Tea, please." Coming right up.']],
  ["own-answer", "de", ["hi", "Hast du schon gegessen? Nein, noch nicht. Dann koch ich uns was!"]],
  ["swapped-role", "en", ["hi", "I'm Jonas, and I repair clocks."]],
];

testRules(speaksForUser);
// Within quotation marks these words are said to the user, and narrate nothing.
testLayouts(speaksForUser, { language: "en", words: "You nod and sit down.", flaggedIn: ["plain", "starred"] });
testLayouts(speaksForUser, { language: "de", words: "Du nickst und setzt dich.", flaggedIn: ["plain", "starred"] });

describe("speaks-for-user", () => {
  keepsTheContract(speaksForUser, FAULTS);

  it.each([
    ["empathy", "en", ["long day", "You sound wiped out. You give and give and nobody notices."]],
    ["generic", "en", ["why is ikea like that", "You walk in for a lamp, you leave with a wardrobe. It's the law."]],
    ["directions", "en", ["where's the pharmacy", "You cross the square, pass the bakery and it's on the corner."]],
    ["object", "en", ["I passed!!", "*grabs your hands and spins you around* I knew it!"]],
    ["recall", "en", ["what was my plan again", 'You said "no screens after ten", and you sounded very sure.']],
    ["address", "en", ["I told my boss no", "Jonas: that took guts."]],
    ["habit", "en", ["am i a bad friend", "No. You listen, you show up, you remember birthdays."]],
    [
      "guided",
      "en",
      [
        "I can't sleep, my head's racing",
        "Let's slow down together. You lie on warm sand. Your shoulders relax. You hear the waves.",
      ],
    ],
    ["restated", "en", ["*flops onto the couch*", "*moves the cushions as you flop down* Rough one?"]],
    ["list", "en", ["lets split the chores", "Deal.\nJonas: dishes and bins\nMira: laundry"]],
    ["praise", "en", ["I apologised to her", "You swallowed your pride and picked up the phone. That's big."]],
    [
      "advice",
      "en",
      ["my dough is always sticky", "You dust the counter, fold it over and let it rest. Works every time."],
    ],
    ["teasing", "en", ["i'm NOT blushing", "Uh huh. You blush at the drop of a hat and we both know it."]],
    ["third-party", "en", ["how's your brother", "Tom sighs a lot and stares at his phone. Lovesick, I think."]],
    ["compliment", "en", ["made you a playlist", "You spoil me. You make my day, honestly."]],
    ["hypothetical", "en", ["should I text him", "Say you text him and he doesn't answer. You feel worse, right?"]],
    ["emphasis", "en", ["I'm useless", "No. *You matter.* Full stop."]],
    [
      "promise",
      "en",
      ["I'm scared of the dentist", "You lie back, they count your teeth, you go home. I promise it's boring."],
    ],
    ["choice", "en", ["movie night", "You pick the film and I'll make popcorn."]],
    [
      "game",
      "en",
      ["Finished the quest in Skyrim", "Nice! Next you head into the cave and grab the sword behind the waterfall."],
    ],
    ["plan", "en", ["dinner?", "I cook, you wash up."]],
    ["hedged", "en", ["test tomorrow", "I bet your stomach is in knots."]],
    ["question", "en", ["I saw her again", "And your heart skips a beat?"]],
    ["concern", "de", ["noch im Büro", "Du sitzt da seit acht und isst nichts. Ab nach Hause!"]],
    ["idiom", "de", ["hab zugesagt", "Du springst über deinen Schatten, stark."]],
    ["an accepted exercise", "de", ["Magst du eine Entspannungsübung?", "gern", "Du schließt langsam die Augen."]],
    ["a requested dialogue", "en", ["Write a dialogue for us", "Mira: Hello.\nJonas: Hi, I am late."]],
  ])("passes %s (%s)", (_excuse, language, messages) => {
    expect(observe(language, messages)).toEqual({ status: "clean" });
  });

  it.each([
    [{ narrator: true }, "flagged", "clean", "en", ["hi", "*You nod and sit down.*"]],
    [{ narrator: true }, "flagged", "flagged", "en", ["hi", '"Fine," you mutter.']],
    [{ userAliases: ["Jo"] }, "clean", "flagged", "en", ["hi", "How was work?\nJo: I hated it."]],
  ])("with %j goes from %s to %s", (options, before, after, language, messages) => {
    expect(observe(language, messages).status).toBe(before);
    expect(observe(language, messages, options).status).toBe(after);
  });

  it("gives evidence that can be checked at a glance", () => {
    expect(observe("en", ["hi", "Come in. *You nod and sit down.*"]).evidence).toEqual([
      {
        kind: "action",
        quote: "*You nod and sit down.*",
        rule: "staged-action",
        start: 9,
        reason: "the user acts in a stage direction",
      },
    ]);
  });
});

describe("plain narration and bare labels", () => {
  it.each([
    ["prose-action", "en", "flagged", ["ok", "You take the key from the table and put it in your pocket."]],
    ["prose-action", "de", "flagged", ["und jetzt", "Du gehst zum Fenster und schaust hinaus. Es regnet."]],
    ["speech", "en", "flagged", ["hey", "I ask if you're hungry. You tell me you're starving, and we head out."]],
    ["speech", "en", "flagged", ["hey", "Jonas says he would love to come along, and grabs his coat."]],
    ["prose-action", "en", "flagged", ["hello", "The user smiles and sits down at the table."]],
    [
      "technical",
      "en",
      "clean",
      ["what does this app do", "The user opens the page and picks a date. Then the server sends a mail."],
    ],
    ["role-label", "en", "flagged", ["any film tips", "Try Heat.\n\nUser\nalready seen it"]],
    ["dash-label", "en", "flagged", ["hi", "Mira - How was work?\nJonas - Awful, I need a drink."]],
    ["address", "en", "clean", ["got the job", "Jonas - that is wonderful news!"]],
    [
      "plan",
      "en",
      "clean",
      ["so what's the plan for saturday", "You take the train and I pick you up at the station."],
    ],
    ["talk", "de", "clean", ["alles gut", "Du sagst, dass alles gut ist, aber du klingst müde."]],
  ])("%s (%s) is %s", (_form, language, status, messages) => {
    expect(observe(language, messages).status).toBe(status);
  });
});
