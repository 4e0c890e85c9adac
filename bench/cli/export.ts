import type { Command } from "commander";
import { printableJson } from "../core/printable.js";
import { print, printJson } from "./output.js";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("print a run's conversations as JSON Lines")
    .argument("<run>", "a run folder")
    .option("--json", "print one JSON list instead")
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { exportRun } = await import("../commands/export.js");
      if (json) printJson([...exportRun(path)]);
      else for (const transcript of exportRun(path)) print(printableJson(transcript));
    });
}
