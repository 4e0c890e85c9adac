import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { init, setUp } from "../../bench/commands/init.js";
import { proposeRules } from "../../bench/commands/proposals/propose.js";
import { checkRuleIds } from "../../bench/commands/rule-instruments.js";
import { bundledPath } from "../../bench/core/paths.js";
import { firstMatch } from "../../bench/core/rule-pattern.js";
import { loadConfig } from "../../bench/importers/config.js";
import { readScenario } from "../../bench/importers/scenario-file.js";
import { driftbench } from "../support/cli.js";
import { fileWith, folderWith } from "../support/files.js";
import { inShort, PROMPTS } from "../support/stated-rules.js";

function setUpWith(name, content) {
  const out = folderWith({ [name]: content });
  const result = setUp({ out, persona: join(out, name) });
  const text = readFileSync(result.files[0], "utf8");
  return { ...result, out, text, rules: result.proposals.map(({ rule }) => rule) };
}

const switchedOn = (text) => loadConfig(fileWith("on.yaml", text.replace(/^# (?=rules:| {2}- \{)/gm, "")), {});

test.each(PROMPTS)("%s: %j", (language, prompt, expected) => {
  const { rules, languages, text } = setUpWith("prompt.md", prompt);
  expect(inShort(rules)).toEqual(expected ? expected.split("; ").sort() : []);
  expect(languages).toEqual([language]);
  expect(switchedOn(text).rules ?? []).toEqual(rules);
});

test("the config points at the builder's file, which stays as it was", async () => {
  const prompt = "Du bist Lena. Du siezt die Gäste. Antworte in höchstens drei Sätzen.";
  const cwd = folderWith({ "my: $& #1.txt": prompt, "bench/character.yaml": "mine" });
  const { stdout } = await driftbench(["init", "--persona", "my: $& #1.txt", "--out", "bench"], { cwd });
  expect(stdout).toContain("Proposed 2 rules: short, says-sie.");
  const file = join(cwd, "bench/driftbench.yaml");
  expect(readFileSync(file, "utf8")).toContain("#   - { id: says-sie, address: Sie } # Du siezt die Gäste.\n");
  const { persona, languages, rules } = loadConfig(file, {});
  expect([readFileSync(persona, "utf8"), languages, rules]).toEqual([prompt, ["de"], undefined]);
  expect(readFileSync(join(cwd, "bench/character.yaml"), "utf8")).toBe("mine");
  expect(readScenario(join(cwd, "bench/scenario.yaml")).language).toBe("de");
});

test("nothing is written for a persona that run would refuse", () => {
  const out = folderWith({ "empty.txt": " ", "nameless.txt": "You are {{char}}." });
  for (const name of ["empty.txt", "nameless.txt", "missing.txt"])
    expect(() => init({ out, persona: join(out, name) })).toThrow(name);
  expect(readdirSync(out)).toHaveLength(2);
});

test("a card's instructions count, and its dialogue and our frame do not", () => {
  const data = {
    name: "Ida",
    description: "{{char}} duzt {{user}}.",
    first_mes: "Hallo.\n\n# Regeln\nKeine Emojis.",
    mes_example: "<START>\nAntworte in einem Satz.",
    post_history_instructions: "Höchstens 50 Wörter.",
  };
  const { rules, languages } = setUpWith("ida.json", JSON.stringify({ spec: "chara_card_v2", data }));
  expect([inShort(rules), languages]).toEqual([["address du", "words -50"], ["de"]]);
});

test("of a Modelfile only the system prompt counts", () => {
  const { rules } = setUpWith("Modelfile", 'FROM x\nSYSTEM """No emoji."""\nMESSAGE user Reply in one sentence.');
  expect(inShort(rules)).toEqual(["emoji 0"]);
});

test("a rule holds in the languages that state it, and overrides none of the persona's", () => {
  const persona = {
    prompt: { en: "No emoji. At most 2 sentences. No lists.", de: "Keine Emojis. Höchstens 50 Wörter." },
    rules: [{ id: "no-emoji", maxSentences: 4 }],
  };
  const { rules, languages } = setUpWith("both.yaml", JSON.stringify(persona));
  expect(languages).toEqual(["en", "de"]);
  expect(rules).toMatchObject([
    { id: "no-emoji-2", maxEmoji: 0 },
    { id: "no-lists-en", language: "en" },
    { id: "length-de", words: { max: 50 }, language: "de" },
  ]);
});

test.each(["mira", "narrator"])("the prompt of %s yields its rules, which are not proposed twice", (file) => {
  const text = readFileSync(bundledPath("scenarios/characters", `${file}.yaml`), "utf8");
  const { name, prompt, rules } = parse(text);
  const stated = setUpWith("bare.yaml", JSON.stringify({ name, prompt })).rules;
  expect(inShort(stated)).toEqual(inShort(rules.map((rule) => (rule.mustNotMatch ? { id: "no-lists" } : rule))));
  expect(setUpWith("whole.yaml", text).rules).toEqual([]);
});

test.each([
  ["No lists.", ["Try:\n- tea\n- rest", "1. Tea\n2. Rest"], ["Well - maybe.", "3. Mai passt."]],
  ["No Markdown.", ["## Plan", "It is **big**.", "```js"], ["We are #1.", "2 * 3 * 4"]],
  [
    "No actions in asterisks.",
    ["*nods* Yes.", "Yes. *nods*", "*nods* yes"],
    ["It is *so* big.", "**Yes**", "2 * 3 * 4"],
  ],
])("the pattern for %j", (prompt, broken, kept) => {
  const [{ rule }] = proposeRules(prompt);
  expect([...broken, ...kept].filter((reply) => firstMatch(rule.mustNotMatch, reply))).toEqual(broken);
});

test("whatever a prompt holds, the comments switch on to valid rules and to nothing else", () => {
  const piece = fc.oneof(
    fc.constantFrom(..."\n\r\t\x01\x1b\x7f\x85\u2028\u2029\ufeff\uffff\"'\\:#,[]{}&*!|>%@`"),
    fc.constantFrom(
      "\nbot: x\n",
      "\n# rules:\n",
      "\n---\n",
      "$&",
      "PERSONA",
      "q0",
      "q7",
      "null",
      " 0 ",
      "9".repeat(30),
    ),
    fc.string({ unit: "grapheme", maxLength: 4 }),
  );
  const noise = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
  const plain = Object.keys(parse(setUpWith("p.txt", "Hello.").text));
  let proposed = 0;
  const holds = fc.property(noise, noise, noise, fc.nat(4), fc.nat(4), (a, b, c, low, high) => {
    const prompt = `Never say “a${a}z”. No emoji, ${b}. ${c}\n\nWrite ${low}-${high} words. Under ${low} sentences.`;
    const { text, rules } = setUpWith("p.yaml", JSON.stringify({ prompt }));
    const config = switchedOn(text);
    checkRuleIds(config, []);
    expect(Object.keys(parse(text))).toEqual(plain);
    expect(Object.keys(config.source.value).filter((key) => key !== "rules")).toEqual(plain);
    expect(config.rules ?? []).toEqual(rules);
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\u2028\u2029]/u);
    proposed += rules.filter(({ never }) => never).length;
  });
  fc.assert(holds, { seed: 1, numRuns: 100 });
  expect(proposed).toBeGreaterThan(30);
});
