import { lstatSync, readFileSync } from "node:fs";
import { renderFailedJunit } from "../../reports/junit-file.js";
import { messageOf } from "../core/errors.js";
import { writeWhole } from "../core/files.js";
import type { OutputOptions } from "./options.js";

/** Only an earlier verdict is replaced: the path may name an input by mistake. */
function replaceVerdict(file: string | undefined, sign: RegExp, text: string): void {
  try {
    if (file && lstatSync(file).isFile() && sign.test(readFileSync(file, "utf8"))) writeWhole(file, text);
  } catch {
    // No file means no stale verdict, and a fault here must not hide the one that is being reported.
  }
}

/** CI shows these files whatever the exit code, so an earlier pass must not stand in for a command that failed. */
export function withdrawVerdict({ junit, markdown }: OutputOptions, cause: string): void {
  replaceVerdict(junit, /^\s*(?:<\?xml[^>]*>\s*)?<testsuite/, renderFailedJunit(cause));
  replaceVerdict(markdown, /^## driftbench: /, "## driftbench: No verdict, since the command did not finish.\n");
}

/** Withdraws it beforehand too, in case the process is killed. */
export async function withoutStaleVerdict<Result>(
  outputs: OutputOptions,
  work: () => Promise<Result>,
): Promise<Result> {
  withdrawVerdict(outputs, "The command did not finish.");
  try {
    return await work();
  } catch (error) {
    withdrawVerdict(outputs, messageOf(error));
    throw error;
  }
}
