import type { Command } from "commander";
import { section, table, toned } from "../../reports/sections/section.js";
import { BenchError } from "../core/errors.js";
import { EXIT } from "./exit.js";
import { withModelFlags } from "./flags.js";
import { printResult } from "./output.js";
import { type RunFlags, runOptions, versionsIn, withRunFlags } from "./run.js";

const TONES = { ok: "good", warning: "warn", failed: "bad" } as const;

export function addDoctor(program: Command): void {
  const command = program
    .command("doctor")
    .description("check the settings, server, model and cache, and estimate the run's time");
  withModelFlags(withRunFlags(command)).action(async (flags: RunFlags) => {
    if (versionsIn(flags))
      throw new BenchError("doctor checks one version at a time", "Give it one model and one persona.");
    const diagnosis = await (await import("../commands/doctor.js")).doctor(runOptions(flags));
    const rows = diagnosis.checks.map(({ name, status, detail }) => [name, toned(TONES[status], status), detail]);
    await printResult(diagnosis, flags, () => section("Checks", "", table(["check", "status", ""], rows, "lll")));
    if (diagnosis.checks.some(({ status }) => status === "failed")) process.exitCode = EXIT.badInput;
  });
}
