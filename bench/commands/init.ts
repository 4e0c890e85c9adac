import { existsSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { BenchError } from "../core/errors.js";
import { writeWhole } from "../core/files.js";
import { bundledPath } from "../core/paths.js";
import { DEFAULT_MODEL, STARTER_MODEL } from "../models/open-model.js";

export interface InitOptions {
  out?: string;
  model?: string;
  userModel?: string;
}

const FILES = ["driftbench.yaml", "character.yaml", "scenario.yaml"];

/** Writes a config, a character and a scenario, and returns their paths. It overwrites nothing. */
export function init({ out = ".", model, userModel = model ?? STARTER_MODEL }: InitOptions = {}): string[] {
  const taken = FILES.map((name) => join(out, name)).find(existsSync);
  if (taken)
    throw new BenchError("this file exists already", "Move it away, or choose another --out.", { file: taken });
  const values: Record<string, string> = {
    SCHEMAS: relative(out, bundledPath("schemas")).replaceAll(sep, "/"),
    "model: MODEL": model ? `model: ${JSON.stringify(model)}` : `# model: ${DEFAULT_MODEL}`,
    USER_MODEL: JSON.stringify(userModel),
  };
  return FILES.map((name) => {
    const template = readFileSync(bundledPath("templates", "init", name), "utf8");
    writeWhole(
      join(out, name),
      template.replace(/SCHEMAS|model: MODEL|USER_MODEL/g, (key) => values[key] ?? key),
    );
    return join(out, name);
  });
}
