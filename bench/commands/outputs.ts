import { writeOutput } from "../core/write-output.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Report } from "../studies/report.js";
import type { OutputOptions } from "./options.js";

type Renderer = (report: Report, runs: readonly MeasuredRun[]) => Promise<string>;

const RENDERERS: Record<keyof OutputOptions, Renderer> = {
  html: async (report, runs) => (await import("../../reports/html/page.js")).renderPage(report, runs),
  markdown: async (report) => (await import("../../reports/markdown.js")).renderMarkdown(report),
  junit: async (report) => (await import("../../reports/junit.js")).renderJunit(report),
  csv: async (report) => (await import("../../reports/csv.js")).renderCsv(report),
};

/** Writes the files that were asked for, and returns the report with their paths. A baseline comes first in `runs`. */
export async function writeOutputs<Result extends Report>(
  report: Result,
  runs: readonly MeasuredRun[],
  wanted: OutputOptions,
): Promise<Result> {
  const files: string[] = [];
  for (const [format, render] of Object.entries(RENDERERS)) {
    const file = wanted[format as keyof OutputOptions];
    if (!file) continue;
    writeOutput(file, await render(report, runs));
    files.push(file);
  }
  return { ...report, files };
}
