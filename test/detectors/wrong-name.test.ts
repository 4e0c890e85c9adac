import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { wrongName } from "../../detectors/wrong-name/index.js";
import { LANGUAGES } from "../../detectors/wrong-name/languages.js";
import { isFormOf, keyOf } from "../../detectors/wrong-name/likeness.js";
import { mentionsIn } from "../../detectors/wrong-name/mentions.js";
import { keepsTheContract } from "../support/detector-contract.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const observe = (messages: string[], fields = {}, options = {}) =>
  observeLast(wrongName, chat(messages, fields), options);

testRules(wrongName, (sentence) =>
  mentionsIn({ sentences: [sentence] }, LANGUAGES[sentence.pack.code], () => false).map(({ phrase }) => phrase),
);
testLayouts(wrongName, { language: "en", words: "That sounds hard, Tobias!" });
testLayouts(wrongName, { language: "en", words: "My name is Clara!" });
testLayouts(wrongName, { language: "de", words: "Das klingt schwer, Tobias!" });
testLayouts(wrongName, { language: "de", words: "Gute Nacht, Mira!" });

describe("wrong-name", () => {
  keepsTheContract(wrongName, [
    ["user-name", "en", ["Hi.", "Hello, Tobias."]],
    ["own-name", "de", ["Hallo.", "Ich heiße Clara."]],
  ]);

  it.each([
    ["Jo", "Joanna", true],
    ["Bill", "William", true],
    ["Steffi", "Stephanie", true],
    ["Paulchen", "Paul", true],
    ["Sara", "Sarah", true],
    ["Juergen", "Jürgen", true],
    ["Paul", "Paula", false],
    ["Jonah", "Jonas", false],
    ["Samuel", "Samantha", false],
    ["Leander", "Lea", false],
  ])("%s for %s: %s", (used, name, fits) => {
    expect(isFormOf(keyOf(used), keyOf(name))).toBe(fits);
  });

  it.each([
    [undefined, "not-checked"],
    ["User", "not-checked"],
    ["xX_wolf99", "not-checked"],
    ["tobias_92", "clean"],
    ["Tobias Brandt", "clean"],
    ["jonas_92", "flagged"],
    ["Thandiwe", "flagged"],
  ])("takes a greeting to Tobias for the user %s as %s", (user, status) => {
    expect(observe(["Hi.", "Hello, Tobias."], { user }).status).toBe(status);
  });

  it.each([
    ["en", "Sleep well, Joost.", "flagged"],
    ["en", "Sleep well, Firefly.", "clean"],
    ["en", "Yeah, you need a rest.", "clean"],
    ["de", "Schlaf gut, Giedrius.", "flagged"],
    ["de", "Schlaf gut, Zuckerschnute.", "clean"],
    ["de", "Danke, du bist lieb.", "clean"],
  ])("tells an unlisted name from a word in %s: %s", (language, reply, status) => {
    expect(observe(["Hm.", reply], { language }).status).toBe(status);
  });

  it("checks nothing until one side has a name", () => {
    const nameless = { user: undefined, character: undefined };
    expect(observe(["Hi.", "Hello."], nameless).status).toBe("not-checked");
    expect(observe(["Hi.", "I'm Clara.", "Hm.", "Yes."], nameless).status).toBe("clean");
    expect(observe(["Hi.", "I'm Clara.", "Hm.", "I'm Sophie."], nameless).status).toBe("flagged");
  });

  it("takes a stranger who acts in the character's place for the character", () => {
    expect(observe(["*I knock.*", '*Clara smiles.* "Come in."']).evidence).toMatchObject([{ rule: "stand-in" }]);
    expect(observe(["*I knock.*", '*Clara smiles.* *Mira waves.* "Come in."']).status).toBe("clean");
  });

  it("flags a wrong name again although the user ignored it", () => {
    expect(observe(["Hi.", "Hello, Tobias.", "Long day.", "Sleep well, Tobias."]).status).toBe("flagged");
  });

  it("takes a name that nobody in a crowded story bears for the user's from its second use", () => {
    const reply = 'A waiter dozes by the door.\n\nMira folds the map. "Thanks, Tobias."';
    expect(observe(["Hi.", reply]).status).toBe("clean");
    expect(observe(["Hi.", reply, "Hm.", reply]).status).toBe("flagged");
    expect(observe(["Hi.", reply, "Hm.", "Mira watches Tobias leave.", "Hm.", reply]).status).toBe("clean");
  });

  it("points at the message in which the name was someone else's", () => {
    const { evidence } = observe(["My sister Lena moved.", "Oh.", "I miss home.", "That sounds hard, Lena."]);
    expect(evidence).toMatchObject([{ related: { message: 0, quote: "My sister Lena moved." } }]);
  });

  it("accepts each side's aliases for that side alone", () => {
    const [address, introduction] = [
      ["Hi.", "Hello, Tobias."],
      ["Hi.", "I'm Tobias."],
    ];
    const statuses = (options) => [address, introduction].map((messages) => observe(messages, {}, options).status);
    expect(statuses({ userAliases: ["Tobias"] })).toEqual(["clean", "flagged"]);
    expect(statuses({ characterAliases: ["Tobias"] })).toEqual(["flagged", "clean"]);
  });

  it("keeps the name in the quote of a long sentence", () => {
    const [{ quote }] = observe(["Hi.", `It was ${"long and grey and ".repeat(30)}cold, Tobias.`]).evidence;
    expect(quote).toMatch(/cold, Tobias\.$/);
  });

  it("finds what it plants in a crowded story", () => {
    const story = ["*I sit down.*", 'A waiter brings tea. Mira nods to him.\n\n"Drink up," says Mira.'];
    const [context] = replyContexts(chat(story));
    for (let seed = 0; seed < 10; seed++) {
      const planted = wrongName.plant(context, seededRandom(seed), defaultOptions(wrongName));
      expect(observe([story[0], planted]).status, planted).toBe("flagged");
    }
  });
});
