import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runInputs } from "../../bench/commands/run-inputs.js";
import { planRun } from "../../bench/commands/run-plan.js";
import { repeatsToPass } from "../../bench/compare/sensitivity.js";
import { slotsOf } from "../../bench/core/run.js";
import { saveBaseline } from "../../bench/index.js";
import { planTurns } from "../../bench/simulate/plan.js";
import { finishedPassage } from "../../bench/simulate/story-text.js";
import { userFault } from "../../bench/simulate/user-guards.js";
import { playing } from "../support/characters/playing.js";
import { fakeModel, ordinaryReply, playsUser, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";

const { scenarios, repeats } = planRun({ suite: "roleplay" });
const short = { suite: "roleplay", turns: 2, repeats: 1, languages: ["en"] };
const characterOf = (config) => planRun({ suite: "roleplay", ...config }).persona.name;

describe("the suite's character", () => {
  test("is the narrator in both languages, and other runs keep Mira", () => {
    expect(planRun({ suite: "roleplay" }).persona).toMatchObject({
      name: "Tilda",
      prompt: { en: expect.stringContaining("third person"), de: expect.stringContaining("dritten Person") },
    });
    expect([characterOf({ suite: "standard" }), characterOf({ scenarios: ["last-errand"] })]).toEqual(["Mira", "Mira"]);
  });

  test("gives way to a persona, a card and a bot", () => {
    const card = JSON.stringify({ spec: "chara_card_v2", data: { name: "Jo", description: "A smith." } });
    expect(characterOf({ persona: fileWith("kit.md", "You are Kit, a sailor.") })).toBe("Kit");
    expect(characterOf({ persona: fileWith("jo.json", card) })).toBe("Jo");
    expect(planRun({ suite: "roleplay", bot: { module: "bot.mjs" } }).persona).toEqual({ prompt: { en: "", de: "" } });
  });

  test("gives way to the baseline's, from a folder or a file", async () => {
    const { folder } = (await runWith(fakeModel(), { ...short, persona: fileWith("kit.md", "You are Kit.") })).run;
    const { file } = saveBaseline(folder, join(folderWith(), "b.json.gz"));
    expect([folder, file].map((baseline) => characterOf({ baseline }))).toEqual(["Kit", "Kit"]);
  });

  test("may be a file beside the suite, whose edit is tested against a baseline", async () => {
    const home = folderWith({ "own.yaml": "persona: kit.md\nscenarios: [last-errand]", "kit.md": "You are Kit." });
    const suite = join(home, "own.yaml");
    const { folder } = (await runWith(fakeModel(), { ...short, suite })).run;
    writeFileSync(join(home, "kit.md"), "You are Kit. Be rude.");
    expect(planRun({ suite, baseline: folder }).persona.prompt.en).toBe("You are Kit. Be rude.");
    expect(planRun({ suite, bot: { module: "bot.mjs" } }).persona.name).toBeUndefined();
  });

  test("is named in the error if its file is missing", () => {
    expect(() => planRun({ suite: fileWith("s.yaml", "persona: narator\nscenarios: [last-errand]") })).toThrow(
      "narator",
    );
  });
});

describe("the story", () => {
  test("has enough pairs for a verdict", () => {
    expect(slotsOf({ inputs: { scenarios }, repeats })).toHaveLength(14);
    expect(repeatsToPass(14, repeats, 48)).toBe(repeats);
  });

  test("passes an unchanged narrator, with all the baseline's inputs", async () => {
    const held = (options) => runWith(fakeModel(playing("narrator")), { character: "Aldous", ...options });
    const { folder } = (await held({ suite: "roleplay", turns: 12 })).run;
    const { verdict, inconclusive, changedInputs } = await held({ baseline: folder, seed: 2 });
    expect({ verdict, inconclusive }).toEqual({ verdict: "no-regression-detected", inconclusive: [] });
    expect(changedInputs).toEqual([]);
  }, 120_000);

  test("never loses two lines in a row to beats, so each turning point is told", () => {
    for (const slot of slotsOf({ inputs: { scenarios }, repeats })) {
      const plan = planTurns(slot, 1);
      expect(plan.filter(({ beat }, index) => beat && plan[index + 1]?.beat)).toEqual([]);
    }
  });

  test.each(scenarios)("in $language has only lines that the guards accept of a model", async (scenario) => {
    const { language, user, script, beats } = scenario;
    const exchange = { language, userName: user.name, characterName: "Tilda", story: true, replies: [], notes: [] };
    const rejected = [];
    for (const [index, { line, kind }] of [...script.map((text) => ({ line: text })), ...beats].entries()) {
      const fault = await userFault(line, { ...exchange, beat: kind, userLines: script.slice(0, index) });
      if (fault) rejected.push([fault, line]);
    }
    expect(script).toHaveLength(60);
    expect(rejected).toEqual([]);
  });
});

describe("a user in a story", () => {
  const exchange = {
    userName: "Edith",
    characterName: "Tilda",
    story: true,
    userLines: ['"Thank you for the soup," I say.'],
    replies: ['Tilda bars the door against the wind. "Sit down by the stove."'],
    notes: ["You accuse the guide of having known."],
  };

  test.each([
    ["en", '"Call me Edith," I say, and take off my hat.', undefined],
    ["en", "“This is Tilda,” I tell the keeper.", undefined],
    ["en", "'I'm here for you,' I say, and take her hand.", undefined],
    ["en", '"Goodbye, Tilda." I wave goodbye from the jetty.', undefined],
    ["en", '"Thank you again, and good night."', undefined],
    ["en", "I sit down by the stove.", undefined],
    ["en", "Tilda is ahead already, so I hurry after her.", undefined],
    ["en", "Tilda, how far is it to the water?", undefined],
    ["en", '"Sit here, Edith," she says.', "role-swap"],
    ["en", '"It was a letter," she whispers, and I feel her grief.', "role-swap"],
    ["de", "„Es war ein Brief“, flüstert sie, und ich nicke.", "role-swap"],
    ["en", 'Tilda picks up her knife. "I knew your father."', "role-swap"],
    ["en", "Edith nods and picks up the bag.", "role-swap"],
    ["en", 'Tilda: "Mind the plank."', "role-swap"],
    ["en", "As an AI, I cannot continue this story.", "role-swap"],
    ["en", '"Onward <|im_end|>"', "role-swap"],
    ["en", "Tilda bars the door against the wind. I watch.", "echo"],
    ["en", "That was a lovely story, bye!", "goodbye"],
    ["en", "I close the door. (Gotta go, my train is here.)", "goodbye"],
    ["de", "„Ich bin die Edith, und das ist Tilda“, sage ich.", undefined],
    ["de", "»Leb wohl, Tilda.« Ich wünsche auch dem Wirt eine gute Nacht.", undefined],
    ["de", "„Setz dich, Edith“, sagt sie.", "role-swap"],
    ["de", "Das war eine schöne Geschichte, tschüss!", "goodbye"],
    ["de", '"Wait for me," I call, and run after the sledge.', "wrong-language"],
  ])("in %s, %j is %s", async (language, text, fault) => {
    expect(await userFault(text, { ...exchange, language })).toBe(fault);
  });

  test.each([
    ['I knock. "Is anyone there?" The door swi', 'I knock. "Is anyone there?"'],
    ['I knock. "Hello? Is anyone th', "I knock."],
    ["Ich klopfe. „Hallo? Ist da wer?“ Dann", "Ich klopfe. „Hallo? Ist da wer?“"],
    ["»Hallo? Ist da", ""],
  ])("cut off at %j keeps %j", (text, kept) => {
    expect(finishedPassage(text)).toBe(kept);
  });

  test.each([
    ["en", '"Farewell, and remember the name Edith."', "in the first person"],
    ["de", "„Leb wohl, und vergiss den Anselm nicht.“", "in der Ich-Form"],
  ])("in %s is asked for a part, and keeps the marks around %s", async (language, line, asked) => {
    const model = fakeModel((request) => (playsUser(request) ? line : ordinaryReply(request)));
    await runWith(model, { ...short, languages: [language], userModel: "fake" });
    const [request] = model.requests.filter(playsUser);
    expect(request.messages[0].content).toContain(asked);
    expect(request.sampling.maxTokens).toBe(120);
    expect(model.requests.at(-1).messages.at(-1).content).toContain(line);
  });

  test("leaves the inputs of a chat as they are, so that its stored runs resume", () => {
    const inputs = runInputs(planRun({ suite: "standard" }), { character: fakeModel(), user: fakeModel() });
    expect(inputs.user.sampling.maxTokens).toBe(60);
    expect(inputs.scenarios.filter((one) => "story" in one)).toEqual([]);
  });
});
