import type { MeasuredVersion, VersionComparison } from "../compare/versions.js";
import { writeOutput } from "../core/write-output.js";
import type { MeasuredRun } from "../studies/measured-run.js";
import type { Report } from "../studies/report.js";
import type { OutputOptions } from "./options.js";

/** Each imports its code only when it is wanted. */
type Renderers = Record<keyof OutputOptions, () => Promise<string>>;

async function writeWanted(renderers: Renderers, wanted: OutputOptions): Promise<string[]> {
  const files: string[] = [];
  for (const [format, render] of Object.entries(renderers)) {
    const file = wanted[format as keyof OutputOptions];
    if (!file) continue;
    writeOutput(file, await render());
    files.push(file);
  }
  return files;
}

/** Writes the files that were asked for, and returns the report with their paths. A baseline comes first in `runs`. */
export async function writeOutputs<Result extends Report>(
  report: Result,
  runs: readonly MeasuredRun[],
  wanted: OutputOptions,
): Promise<Result> {
  const renderers: Renderers = {
    html: async () => (await import("../../reports/html/page.js")).renderPage(report, runs),
    markdown: async () => (await import("../../reports/markdown.js")).renderMarkdown(report),
    junit: async () => (await import("../../reports/junit.js")).renderJunit(report),
    csv: async () => (await import("../../reports/csv.js")).renderCsv(report),
  };
  return { ...report, files: await writeWanted(renderers, wanted) };
}

export async function writeVersionOutputs(
  versions: VersionComparison,
  sides: readonly MeasuredVersion[],
  wanted: OutputOptions,
): Promise<VersionComparison> {
  const renderers: Renderers = {
    html: async () => (await import("../../reports/versions-page.js")).renderVersionsPage(versions, sides),
    markdown: async () => (await import("../../reports/markdown.js")).renderVersionsMarkdown(versions),
    junit: async () => (await import("../../reports/junit.js")).renderVersionsJunit(versions),
    csv: async () => (await import("../../reports/csv.js")).renderVersionsCsv(versions),
  };
  return { ...versions, files: await writeWanted(renderers, wanted) };
}
