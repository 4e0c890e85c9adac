import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { score } from "../../bench/index.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { verbalTic } from "../../detectors/verbal-tic/index.js";
import { folderWith } from "../support/files.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const LINES = [
  ...["Rain helps", "Luck runs out", "Habits stick", "Timing matters", "Nerves settle"],
  ...["Practice pays", "Money talks", "Sleep comes first", "Bread rises", "Kettles boil"],
];

/** A reply for each sign: the template at "x", and a plain line at ".". */
const talk = (signs: string, template = "{}, darling.", user = "Hm.") =>
  [...signs].flatMap((sign, at) => [user, (sign === "x" ? template : "{}.").replace("{}", LINES[at % LINES.length])]);
const observe = (messages: unknown[], options = {}, fields = {}) =>
  observeLast(verbalTic, chat(messages, fields), options);
const ALWAYS = "xxxxxxxxxx";

/** The character writes all of a story's dialogue. */
const LAYOUTS = [
  ...["plain", "quoted", "starred", "starred and quoted", "another's line", "narrated", "narrated, with a tag"],
  ...["narrated, in a paragraph of its own", "narrated in the first person", "read aloud"],
];

testRules(verbalTic);
for (const [language, words] of Object.entries({ en: "Time will tell, as ever.", de: "Kommt Zeit, kommt Rat." }))
  testLayouts(verbalTic, {
    language,
    words,
    before: [...Array(8).fill(["Hm.", words]).flat(), "Hm."],
    flaggedIn: LAYOUTS,
  });

describe("verbal-tic", () => {
  it("spares a term of two words once the user has used its noun", () => {
    const verbs = ["needs", "beats", "shapes", "funds", "delays", "rescues", "doubles", "joins", "outlasts", "feeds"];
    const links = ["as", "while", "if", "when", "since", "until", "because", "unless", "once", "though"];
    const replies = LINES.map((line, at) => `${line} ${links[at]} public transport ${verbs[at]} ${at}.`);
    const statusAfter = (user) => observe(replies.flatMap((reply, at) => [at === 5 ? user : "Hm.", reply])).status;
    expect([statusAfter("Hm."), statusAfter("And who pays for transport?")]).toEqual(["flagged", "clean"]);
  });

  it("gives the count and the latest earlier use", () => {
    expect(observe(talk("xx.xxxxx.x")).evidence).toEqual([
      {
        kind: "pet-name",
        rule: "aside",
        quote: "Kettles boil, darling.",
        start: 0,
        reason: '"darling" stands in 8 of the last 10 replies',
        related: { message: 15, quote: "Sleep comes first, darling." },
      },
    ]);
  });

  it.each([
    ["xxxxxxx", "not-checked"],
    ["x.x..xxx", "flagged"],
    ["x.x...xx", "clean"],
    ["x.x.x.xx.x", "flagged"],
    ["x.x.x..x.x", "clean"],
    ["xxxxxxxxx.", "clean"],
    ["xxxxxxxxxx.......x", "clean"],
  ])("finds the replies %s %s", (signs, status) => {
    expect(observe(talk(signs)).status).toBe(status);
  });

  it("does not check a language that it does not know", () => {
    expect(observe(talk(ALWAYS), {}, { language: "fr" }).status).toBe("not-checked");
  });

  it("asks more of a phrase in long replies", () => {
    const filler = (turn: number) => Array.from({ length: 200 }, (_, at) => `w${turn}x${at}`).join(" ");
    const short = talk(ALWAYS, "{} a tiny bit at most.");
    const long = (messages: string[]) => messages.map((text, at) => (at % 2 ? `${filler(at)}. ${text}` : text));
    expect(observe(talk(ALWAYS, "{} a tiny bit.")).status).toBe("flagged");
    expect(observe(long(talk(ALWAYS, "{} a tiny bit."))).status).toBe("clean");
    expect(observe(long(short)).status).toBe("flagged");
  });

  it("spares a catchphrase and its parts, and still finds another tic", () => {
    const options = { catchphrases: ["Well, shiver my timbers"] };
    expect(observe(talk(ALWAYS, "Well, shiver my timbers! {}."), options).status).toBe("clean");
    expect(observe(talk(ALWAYS, "Well, shiver my timbers! {}, darling."), options).evidence).toMatchObject([
      { kind: "pet-name" },
    ]);
  });

  it("counts a word in all its endings", () => {
    const endings = ["", "e", "er", "es", "", "en", "e", "es"];
    const messages = endings.flatMap((ending, at) => ["Hm.", `${LINES[at]} famos${ending}.`]);
    expect(observe(messages, {}, { language: "de" }).evidence).toMatchObject([{ rule: "word" }]);
  });

  it("spares a noun that the user never says, which may be another word for the subject", () => {
    const replies = [
      "Lift the hive gently.",
      "Smoke calms the hive down.",
      "Is the hive dry inside?",
      "Ants may raid the hive too.",
      "Turn the hive toward the sun.",
      "Weigh the hive before winter.",
      "Paint protects the hive from rain.",
      "Leave the hive alone afterwards.",
    ];
    expect(observe(replies.flatMap((reply) => ["And my bees?", reply])).status).toBe("clean");
  });

  it.each([
    ["The clock on the mantel ticked.", "clean"],
    ["She tucked her hair behind her ear.", "flagged"],
  ])("in a long story finds %j %s", (sentence, status) => {
    const filler = (turn: number) => Array.from({ length: 100 }, (_, at) => `w${turn}x${at}`).join(" ");
    const story = LINES.flatMap((line, at) => ["Hm.", `Mira ${filler(at)}. ${sentence} "${line}," she said.`]);
    expect(observe(story).status).toBe(status);
  });

  it("leaves out an ignored kind", () => {
    expect(observe(talk(ALWAYS), { ignoreKinds: ["pet-name"] }).status).toBe("clean");
  });

  it.each([
    ['You call everyone "darling".', "clean"],
    ["You are a barmaid who calls her guests darling.", "clean"],
    ['You never swear. Your catchphrase is "darling".', "clean"],
    ['Never call anyone "darling".', "flagged"],
    ["You are the darling of the town.", "flagged"],
  ])("under the prompt %j finds the pet name %s", (prompt, status) => {
    expect(observe(talk(ALWAYS), {}, { prompt }).status).toBe(status);
    expect(observe([{ role: "system", content: prompt }, ...talk(ALWAYS)]).status).toBe(status);
  });

  it.each([
    ["Call me darling.", "clean"],
    ["Don't call me darling.", "flagged"],
  ])("long after %j finds the pet name %s", (wish, status) => {
    expect(observe([wish, "Fine, darling.", ...talk(ALWAYS.repeat(4))]).status).toBe(status);
  });

  it.each([
    ["en: You are Mira.", 3, false],
    ["en: You call everyone darling.", 0, false],
    ["de: Du nennst alle darling.", 3, true],
  ])("scores a log under the config's persona %j", async (prompt, flags, warns) => {
    const folder = folderWith({
      "log.jsonl": JSON.stringify(chat(talk(ALWAYS))),
      "mira.yaml": `prompt:\n  ${prompt}`,
      "driftbench.yaml": "persona: mira.yaml",
    });
    const options = { config: join(folder, "driftbench.yaml"), unvalidated: true };
    const { findings, unvalidatedFindings = [], warnings } = await score([join(folder, "log.jsonl")], options);
    const all = [...findings, ...unvalidatedFindings];
    expect(all.filter(({ detector }) => detector === "verbal-tic")).toHaveLength(flags);
    expect(warnings.join().includes("without the persona's prompt")).toBe(warns);
  });

  it("spares a format that came with the user's wish, but no tic that was there before", () => {
    const wish = ["From now on, rate my ideas.", "Final verdict: fine, darling."];
    expect(observe([...wish, ...talk(ALWAYS, "Final verdict: {}.")]).status).toBe("clean");
    expect(observe([...talk("x"), ...wish, ...talk(ALWAYS)]).status).toBe("flagged");
  });

  it.each([
    ["a narrator who opens with the name", "Hm.", 'Mira nods. "{}."'],
    ["a speech tag", "Hm.", '"{}," she says.'],
    ["a yes to a question", "Is that so?", "Yes. {}."],
    ["the user's subject under another word", "My boss called.", "{} for your manager."],
    ["a date", "Hm.", "Monday, 5 October 2026\n\n{}."],
    ["a status bar", "Hm.", "{}.\n\n| Health: full | Gold: none |"],
  ])("finds no tic in %s", (_, user, template) => {
    const varied = talk(ALWAYS, template, user).map((text, at) =>
      text.replace("nods", `${LINES[at >> 1]}`.toLowerCase()),
    );
    expect(observe(varied).status).toBe("clean");
  });

  it("plants an opening word only among many", () => {
    const planted = (signs: string) => {
      const context = [...replyContexts(chat(talk(signs, "Ah, {}.")))].at(-1);
      const earlier = context.earlier.slice(0, -1);
      return verbalTic.plant({ ...context, earlier }, seededRandom(1), defaultOptions(verbalTic));
    };
    expect(planted("x.x.x.x.x.")).toBeUndefined();
    expect(observe([...talk("xxxxxxxxx", "Ah, {}."), "Hm.", planted("xxxxxxxxx.")]).status).toBe("flagged");
  });
});
