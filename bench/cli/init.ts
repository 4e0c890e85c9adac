import type { Command } from "commander";
import type { InitOptions } from "../commands/init.js";
import { printable } from "../core/printable.js";
import { print, printJson } from "./output.js";

export function addInit(program: Command): void {
  program
    .command("init")
    .description("write a config, a character and a scenario to start from")
    .option("--model <name>", "the character's model")
    .option("--user-model <name>", "the user model to pin (default: --model, else the starter)")
    .option("--out <dir>", "default: the working folder")
    .option("--json", "print the files as JSON")
    .action(async (flags: InitOptions & { json?: boolean }) => {
      const files = (await import("../commands/init.js")).init(flags);
      if (flags.json) return printJson({ files });
      for (const file of files) print(`Wrote ${printable(file)}`);
      print("\nNext: put your prompt in character.yaml, then driftbench doctor and driftbench run");
    });
}
