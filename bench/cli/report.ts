import type { Command } from "commander";
import { printable } from "../core/printable.js";
import { type CommonFlags, commonOptions, withBaselineFlags, withPersonaFlag, withReportFlags } from "./flags.js";
import { print, printJson } from "./output.js";

export function addReport(program: Command): void {
  const command = program
    .command("report")
    .description("write the HTML page of a stored run again")
    .argument("<path>", "a run folder or baseline file");
  // Its job is the page, so the verdict does not decide its exit code.
  withReportFlags(withBaselineFlags(withPersonaFlag(command))).action(async (path: string, flags: CommonFlags) => {
    const result = await (await import("../commands/score.js")).report(path, commonOptions(flags));
    if (flags.json) printJson(result);
    else for (const file of result.files ?? []) print(`Wrote ${printable(file)}`);
  });
}
