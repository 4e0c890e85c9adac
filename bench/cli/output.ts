import type { Section } from "../../reports/sections/section.js";
import { outcomeOf, outcomeOfVersions } from "../compare/outcome.js";
import type { VersionComparison } from "../compare/versions.js";
import { printableJson } from "../core/printable.js";
import type { Report } from "../studies/report.js";
import { EXIT } from "./exit.js";
import type { CommonFlags } from "./flags.js";

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(printableJson(value, 2));
}

export async function printResult<Result>(
  result: Result,
  { json }: { json?: boolean },
  sectionsOf: (result: Result) => Section[],
): Promise<void> {
  if (json) printJson(result);
  else print((await import("../../reports/terminal.js")).renderSections(sectionsOf(result)));
}

export async function printReport(report: Report, { json, allFindings, verbose }: CommonFlags): Promise<void> {
  if (json) printJson(report);
  else {
    const { renderReport, renderSummary } = await import("../../reports/terminal.js");
    print((verbose ? renderReport : renderSummary)(report, allFindings));
  }
  process.exitCode = EXIT[outcomeOf(report)];
}

export async function printVersions(versions: VersionComparison, flags: CommonFlags): Promise<void> {
  if (flags.json) printJson(versions);
  else print((await import("../../reports/terminal.js")).renderVersions(versions, flags));
  process.exitCode = EXIT[outcomeOfVersions(versions)];
}
