import { readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { isTaken } from "../core/destination.js";
import { BenchError } from "../core/errors.js";
import { bundledPath } from "../core/paths.js";
import { printableJson } from "../core/printable.js";
import { writeOutput } from "../core/write-output.js";
import { DEFAULT_MODEL, STARTER_MODEL } from "../models/open-model.js";
import { checkOutputs } from "./output-guard.js";
import { asComments, type PersonaSetup, personaSetup } from "./proposals/persona-setup.js";

export interface InitOptions {
  out?: string;
  model?: string;
  userModel?: string;
  /** A persona of your own for the config to point at, in place of the example character. */
  persona?: string;
}

const CHARACTER = "character.yaml";
const RULES_NOTE = `
# What the prompt plainly demands, each beside its words. To switch a rule on, uncomment it and the line above the list.
`;

export function setUp(options: InitOptions): PersonaSetup & { files: string[] } {
  const { out = ".", persona, model, userModel = model ?? STARTER_MODEL } = options;
  const names = ["driftbench.yaml", ...(persona === undefined ? [CHARACTER] : []), "scenario.yaml"];
  const taken = names.map((name) => join(out, name)).find(isTaken);
  if (taken)
    throw new BenchError("this file exists already", "Move it away, or choose another --out.", { file: taken });
  checkOutputs(names.map((name) => ({ file: join(out, name), flag: "--out" })));
  const { languages, proposals } = persona === undefined ? { languages: ["en"], proposals: [] } : personaSetup(persona);
  const fromOut = (path: string): string => relative(out, path).replaceAll(sep, "/");
  const values: Record<string, string> = {
    SCHEMAS: fromOut(bundledPath("schemas")),
    PERSONA: persona === undefined ? CHARACTER : printableJson(fromOut(persona)),
    "model: MODEL": model ? `model: ${JSON.stringify(model)}` : `# model: ${DEFAULT_MODEL}`,
    USER_MODEL: JSON.stringify(userModel),
    LANGUAGES: languages.join(", "),
    "# RULES\n": proposals.length > 0 ? `${RULES_NOTE}${asComments(proposals).join("\n")}\n` : "",
  };
  const files = names.map((name) => {
    const source = name === "scenario.yaml" && !languages.includes("en") ? "scenario.de.yaml" : name;
    const template = readFileSync(bundledPath("templates", "init", source), "utf8");
    writeOutput(
      join(out, name),
      template.replace(new RegExp(Object.keys(values).join("|"), "g"), (key) => values[key] ?? key),
    );
    return join(out, name);
  });
  return { files, languages, proposals };
}

/** Writes a config, a scenario and, without `persona`, a character, and returns their paths. It overwrites nothing. */
export function init(options: InitOptions = {}): string[] {
  return setUp(options).files;
}
