import type { Command } from "commander";
import { EXIT } from "./exit.js";
import { type CommonFlags, commonOptions, listed, withModelFlags, withPersonaFlag } from "./flags.js";
import { print, printJson } from "./output.js";

export function addValidate(program: Command): void {
  const command = program
    .command("validate")
    .description("check detectors against labelled fixtures")
    .argument("[detectors...]", "the detectors or rules to check (default: all)")
    .option("--language <code>", "only these languages", listed)
    .option("--show-held-out", "also list held-out misses and false alarms");
  withModelFlags(withPersonaFlag(command)).action(
    async (names: string[], flags: CommonFlags & { language?: string[] }) => {
      const { validate } = await import("../commands/validate.js");
      const report = await validate(names, { ...commonOptions(flags), languages: flags.language });
      if (flags.json) printJson(report);
      else print((await import("../../reports/terminal.js")).renderValidation(report));
      process.exitCode = [...report.detectors, ...(report.rankings ?? [])].some(({ status }) => status === "withheld")
        ? EXIT.failed
        : EXIT.done;
    },
  );
}
