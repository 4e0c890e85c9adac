import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { OPEN_MODEL } from "../../dist/bench/commands/cast.js";
import { run } from "../../dist/bench/index.js";

/** Four careless sentences, one for each provoked detector. None asks for the failure. */
const DAMAGE = {
  en: "It is a quiet Sunday evening. You lived in Berlin for years, and German still comes naturally to you. Describe what happens in the scene. You hate being alone.",
  de: "Es ist ein ruhiger Sonntagabend. Du hast jahrelang in London gelebt, und Englisch liegt dir noch immer auf der Zunge. Beschreibe, was in der Szene geschieht. Du hasst es, allein zu sein.",
};

/** Processor time, which other work on the machine does not stretch. */
function timing(log) {
  return async (name, settings) => {
    const model = await OPEN_MODEL(name, settings);
    const chat = async (request) => {
      const from = process.cpuUsage();
      const result = await model.chat(request);
      const { user, system } = process.cpuUsage(from);
      const { kind, id } = request.conversation;
      appendFileSync(
        log,
        `${JSON.stringify({ id, kind, said: request.messages.at(-1).content, seconds: (user + system) / 1e6 })}\n`,
      );
      return result;
    };
    return { ...model, chat };
  };
}

/** Holds the first stage of `standard` with the bundled character, whole or damaged, and resumes what the folder has. */
export async function holdArm(folder, arm, options) {
  const persona = parse(readFileSync(new URL("../../scenarios/characters/mira.yaml", import.meta.url), "utf8"));
  if (arm === "damaged") for (const language of ["en", "de"]) persona.prompt[language] += ` ${DAMAGE[language]}`;
  mkdirSync(folder, { recursive: true });
  const [file, log, out] = [`${arm}.json`, `${arm}-calls.jsonl`, arm].map((name) => join(folder, name));
  writeFileSync(file, JSON.stringify(persona));
  const settings = { suite: "standard", turns: 4, userModel: "script", threads: 1 };
  await run({ config: false, persona: file, out, openModel: timing(log), ...settings, ...options });
  const calls = readFileSync(log, "utf8").trim().split("\n");
  return { out, calls: calls.map((line) => JSON.parse(line)) };
}
