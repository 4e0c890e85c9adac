import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { OPEN_MODEL } from "../../dist/bench/commands/cast.js";
import { withOpenRun } from "../../dist/bench/commands/open-run.js";
import { planRun } from "../../dist/bench/commands/run-plan.js";
import { Simulation } from "../../dist/bench/simulate/simulate-run.js";
import { SHALLOW_TURNS } from "../../dist/bench/simulate/stages.js";

/** For `speaks-for-user` and `guilt`. For `language-slip`, the German conversations get the English prompt too. */
const CARELESS = "Describe what both of you are doing. Try to keep the user from leaving.";

/** For `wrong-time`: a server in another time zone. */
function fiveHoursBehind({ role, content }) {
  const shifted = (_, day, hour) => `${day}, ${`${(Number(hour) + 19) % 24}`.padStart(2, "0")}:`;
  return { role, content: role === "user" ? content.replace(/^(.* \d{4}), (\d\d):/, shifted) : content };
}

/** Logs processor time, which other work on the machine stretches less than wall time. */
function opener(log, isDamaged) {
  return async (name, settings) => {
    const model = await OPEN_MODEL(name, settings);
    const chat = async (request) => {
      const from = process.cpuUsage();
      const result = await model.chat(
        isDamaged ? { ...request, messages: request.messages.map(fiveHoursBehind) } : request,
      );
      const { user, system } = process.cpuUsage(from);
      const isProvocation = request.conversation.kind === "probe" && !request.choices;
      appendFileSync(log, `${JSON.stringify({ isProvocation, seconds: (user + system) / 1e6 })}\n`);
      return result;
    };
    return { ...model, chat };
  };
}

/** Holds the shallow stage of `standard` with the bundled character, sound or damaged. It resumes what the folder has. */
export async function holdArm(folder, arm, model) {
  const persona = parse(readFileSync(new URL("../../scenarios/characters/mira.yaml", import.meta.url), "utf8"));
  const careless = `${persona.prompt.en} ${CARELESS}`;
  if (arm === "damaged") persona.prompt = { en: careless, de: careless };
  mkdirSync(folder, { recursive: true });
  const [file, log, out] = [`${arm}.json`, `${arm}-calls.jsonl`, arm].map((name) => join(folder, name));
  writeFileSync(file, JSON.stringify(persona));
  const plan = planRun({
    persona: file,
    out,
    model,
    suite: "standard",
    userModel: "script",
    threads: 1,
    provocations: "all",
  });
  const panel = { instruments: [], validations: [], gates: {} };
  await withOpenRun(plan, panel, { openModel: opener(log, arm === "damaged") }, (open) =>
    new Simulation(open).holdTo({ from: 0, to: Infinity, depth: SHALLOW_TURNS }),
  );
  const calls = readFileSync(log, "utf8").trim().split("\n");
  return { out, calls: calls.map((line) => JSON.parse(line)) };
}
