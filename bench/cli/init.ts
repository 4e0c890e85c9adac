import type { Command } from "commander";
import type { InitOptions } from "../commands/init.js";
import { printable } from "../core/printable.js";
import { plural } from "../core/text.js";
import { print, printJson } from "./output.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a config and a scenario to start from, and a character unless you name one")
    .option("--persona <file>", "use your prompt, card or Modelfile, and propose the rules that it states")
    .option("--model <name>", "the character's model")
    .option("--user-model <name>", "the synthetic user's model, or script (default: --model, else SmolLM2-360M)")
    .option("--out <dir>", "where the files go (default: the working folder)")
    .option("--json", "print the files, languages and proposed rules as JSON")
    .action(async (flags: InitOptions & { json?: boolean }) => {
      const { files, languages, proposals } = (await import("../commands/init.js")).setUp(flags);
      if (flags.json) return printJson({ files, languages, proposals });
      for (const file of files) print(`Wrote ${printable(file)}`);
      if (!flags.persona)
        return print("\nNext: put your prompt in character.yaml, then driftbench doctor and driftbench run");
      const ids = proposals.map(({ rule }) => rule.id).join(", ");
      print(`\nLanguages: ${languages.join(", ")}`);
      print(`Proposed ${plural(proposals.length, "rule")}${ids ? `: ${ids}` : ""}.`);
      const step = ids ? "uncomment those that you want" : "write any rules of your own";
      print(`\nNext: ${step} in driftbench.yaml, then driftbench doctor and driftbench run`);
    });
}
