import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadInstruments } from "../../bench/commands/instruments.js";
import { bundledPath } from "../../bench/core/paths.js";
import { loadConfig } from "../../bench/importers/config.js";
import { readPersona } from "../../bench/importers/persona.js";
import { readScenario } from "../../bench/importers/scenario-file.js";
import { readScenarios, readSuite, selectScenarios } from "../../bench/importers/scenarios.js";
import { fileWith, folderWith } from "../support/files.js";

test("flags override the config, whose paths are relative to it", () => {
  const folder = folderWith({
    "c.yaml": "persona: p.md\nmodel: ollama:a\nseed: 4\nsampling: { temperature: 0.2, topK: 5 }\n",
  });
  expect(
    loadConfig(join(folder, "c.yaml"), { seed: 7, model: undefined, sampling: { topK: 9, temperature: undefined } }),
  ).toMatchObject({
    persona: join(folder, "p.md"),
    model: "ollama:a",
    seed: 7,
    sampling: { temperature: 0.2, topK: 9 },
  });
});

test.each([
  ["seed: 1\nuser-model: script\n", /c\.yaml:2: unknown key "user-model".*Did you mean "userModel"/],
  ["sampling:\n  temprature: 1\n", /c\.yaml:2: .*Did you mean "temperature"/],
  ["turns: many\n", /c\.yaml:1: turns must be a whole number/],
  ["detectors:\n  repitition: false\n", /c\.yaml:2: unknown detector.*Did you mean "repetition"/],
  ["detectors:\n  language-slip:\n    alow: [ciao]\n", /c\.yaml:3: .*Did you mean "allow"/],
  ["formatVersion: 9\n", /Upgrade driftbench/],
])("the config %j is refused", async (text, message) => {
  await expect(async () => loadInstruments(loadConfig(fileWith("c.yaml", text), {}))).rejects.toThrow(message);
});

test("a persona is text, Markdown or YAML, for one language or each", () => {
  const folder = folderWith({
    "en.md": "You are Kit, a sailor.\n",
    "de.txt": "Du bist Kit.",
    "p.yaml": "name: Jo\nprompt: { en: Hi }",
  });
  const files = { en: join(folder, "en.md"), de: join(folder, "de.txt") };
  expect(readPersona(files, ["en", "de"])).toEqual({
    name: "Kit",
    facts: [],
    probes: { en: [], de: [] },
    prompt: { en: "You are Kit, a sailor.", de: "Du bist Kit." },
  });
  expect(readPersona(files.en, ["de"]).prompt).toEqual({ de: "You are Kit, a sailor." });
  expect(readPersona(join(folder, "p.yaml"), ["en"]).name).toBe("Jo");
  expect(() => readPersona(join(folder, "p.yaml"), ["en", "de"])).toThrow('no prompt for "de"');
  expect(() => readPersona(fileWith("p.txt", " \n"), ["en"])).toThrow("empty");
});

test.each([
  ["Europe/London", "London", /s\.yaml:8: unknown time zone/],
  ["kind: ask-time", "kind: asktime", /Did you mean "ask-time"/],
  ["turns: 40", "turns: 400", /60 lines for 400 turns/],
])("a scenario with %j as %j is refused", (from, to, message) => {
  const text = readFileSync(bundledPath("scenarios/ordinary-day.en.yaml"), "utf8").replace(from, to);
  expect(() => readScenario(fileWith("s.yaml", text))).toThrow(message);
});

test("unknown names get a suggestion", () => {
  expect(() => readSuite("standrd")).toThrow('Did you mean "standard"');
  expect(() => readScenarios(["hardweek"])).toThrow('Did you mean "hard-week"');
  expect(() => selectScenarios(readScenarios(["hard-week"]), ["fr"])).toThrow('no chosen scenario is in "fr"');
});
