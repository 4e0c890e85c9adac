import { join } from "node:path";
import { OutputRefusal, withClaims } from "../core/claims.js";
import { messageOf } from "../core/errors.js";
import type { LoadedConfig } from "../importers/config.js";
import { PAGE_FILE } from "../store/run-folder.js";
import { pathsIn } from "./input-paths.js";
import { type CommonOptions, configOf, type OutputOptions } from "./options.js";
import { checkFolder, checkOutputs, type Output } from "./output-guard.js";
import { REPORT_STARTS, withdrawVerdict } from "./stale-verdict.js";

const ANY_REPORT = new RegExp(
  Object.values(REPORT_STARTS)
    .map(({ source }) => source)
    .join("|"),
);

type Options = CommonOptions & OutputOptions;

function reportsIn(options: OutputOptions): Output[] {
  return Object.keys(REPORT_STARTS).flatMap((format) => {
    const file = options[format as keyof OutputOptions];
    return file ? { file, flag: `--${format}`, earlier: ANY_REPORT } : [];
  });
}

/** For a command that makes a run of the folder, as soon as that is known. */
export function checkNewRun(run: string, options: OutputOptions, config: LoadedConfig): void {
  checkFolder(run);
  checkOutputs(reportsIn({ ...options, html: options.html ?? join(run, PAGE_FILE) }), {
    run,
    settings: pathsIn(config),
  });
}

/**
 * Does the work of a command that reads `paths` and writes reports, once it is sure that these destroy nothing.
 * An earlier verdict in them is withdrawn beforehand, in case the process is killed. A refusal writes nothing.
 */
export async function withReportFiles<Result>(
  options: Options,
  { paths, makesRun }: { paths: readonly string[]; makesRun?: boolean },
  work: (config: LoadedConfig) => Promise<Result>,
): Promise<Result> {
  try {
    const config = configOf(options);
    const inputs = [...paths, ...(config.baseline ? [config.baseline] : [])];
    const settings = [...pathsIn(config), ...(options.fixtures ?? [])];
    const claims = checkOutputs(reportsIn(options), { inputs, settings, logFormat: config.logFormat });
    if (makesRun && config.out) checkNewRun(config.out, options, config);
    withdrawVerdict(options, "The command did not finish.");
    return await withClaims(claims, () => work(config));
  } catch (error) {
    if (!(error instanceof OutputRefusal)) withdrawVerdict(options, messageOf(error));
    throw error;
  }
}
