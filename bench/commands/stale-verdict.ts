import { renderFailedJunit } from "../../reports/junit-file.js";
import { writeOutput } from "../core/write-output.js";
import type { OutputOptions } from "./options.js";
import { startOf } from "./output-guard.js";

/** How each kind of report begins, in every release. */
export const REPORT_STARTS: Record<keyof OutputOptions, RegExp> = {
  html: /^<!doctype html>[\s\S]{0,2000}<title>driftbench: /,
  markdown: /^## driftbench: /,
  junit: /^\s*(?:<\?xml[^>]*>\s*)?<testsuite/,
  csv: /^\uFEFF?"?run"?,"?transcript"?,"?language"?,/,
};

/** Only an earlier verdict is replaced: the path may name an input by mistake. */
function replaceVerdict(file: string | undefined, start: RegExp, text: string): void {
  try {
    if (file && start.test(startOf(file))) writeOutput(file, text);
  } catch {
    // A fault here must not hide the one that is being reported.
  }
}

/** CI shows these files whatever the exit code, so an earlier pass must not stand in for a command that failed. */
export function withdrawVerdict({ junit, markdown }: OutputOptions, cause: string): void {
  replaceVerdict(junit, REPORT_STARTS.junit, renderFailedJunit(cause));
  replaceVerdict(markdown, REPORT_STARTS.markdown, "## driftbench: No verdict, since the command did not finish.\n");
}
