import { printableJson } from "../core/printable.js";
import type { Report } from "../core/report.js";
import { type CommonFlags, EXIT } from "./flags.js";

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(printableJson(value, 2));
}

export async function printReport(report: Report, { json, allFindings }: CommonFlags): Promise<void> {
  if (json) printJson(report);
  else print((await import("../../reports/terminal/report.js")).renderReport(report, allFindings));
  process.exitCode = report.inconclusive.length > 0 ? EXIT.inconclusive : EXIT.done;
}
