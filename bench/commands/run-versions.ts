import { join } from "node:path";
import { comparisonOf, type VersionComparison } from "../compare/versions.js";
import { BenchError } from "../core/errors.js";
import { hashOf } from "../core/hash.js";
import { SILENT } from "../core/progress.js";
import { rulesOfVersions } from "../core/rule.js";
import type { LoadedConfig } from "../importers/config.js";
import { writeLook } from "../store/looks-file.js";
import { openRun } from "../store/stored-run.js";
import { compareSides, VERSIONS_PAGE } from "./compare-versions.js";
import { holdRun } from "./hold-run.js";
import { type Lab, withLab, withoutPersona } from "./lab.js";
import { withOpenRun } from "./open-run.js";
import { type PlannedVersion, planVersions, type VersionOptions } from "./plan-versions.js";
import { checkNewRun, withReportFiles } from "./report-files.js";
import { checkAhead, finishRun, measuredSide } from "./run.js";
import { planRun } from "./run-plan.js";
import type { Side } from "./staged-verdict.js";

const pageOf = ({ html }: VersionOptions, { out }: LoadedConfig, lastFolder: string): string =>
  html ?? join(out ?? lastFolder, VERSIONS_PAGE);

/** Its models are closed again before the next version's are opened. */
async function holdVersion(
  { config, logs, plan: checked }: PlannedVersion,
  baseline: Side | undefined,
  lab: Lab,
  options: VersionOptions,
): Promise<Side> {
  const plan = baseline ? planRun(config, logs, true, baseline.stored) : checked;
  if (hashOf(plan.persona.prompt) !== hashOf(checked.persona.prompt))
    throw new BenchError(
      "the persona was edited while the versions were held",
      "Restore it, and run the same command again to resume.",
    );
  const { folder, warnings } = await withOpenRun(plan, lab.panel, { ...options, full: true }, async (open) => {
    await holdRun({ ...open, inOneGo: true });
    return open;
  });
  writeLook(folder, undefined);
  const own = { ...lab, config: { ...lab.config, persona: plan.config.persona } };
  return measuredSide(openRun(folder), own, [...logs.warnings, ...warnings]);
}

async function holdAndCompare(options: VersionOptions, config: LoadedConfig): Promise<VersionComparison> {
  const { progress = SILENT } = options;
  const versions = await planVersions(options);
  for (const { plan, folder } of versions)
    for (const html of [undefined, pageOf(options, config, folder)])
      checkNewRun(folder, { ...options, html }, plan.config);
  // One panel measures all, as in `compare`: a rule of any persona holds for every version.
  const named = config.baseline ? [openRun(config.baseline).manifest.rules] : [];
  const rules = rulesOfVersions(...named, ...versions.map(({ plan }) => plan.config.rules));
  return withLab({ ...versions[0]?.plan.config, rules }, options, async (lab) => {
    await checkAhead(lab, (versions[0] as PlannedVersion).plan, options);
    const sides = config.baseline ? [await measuredSide(openRun(config.baseline), withoutPersona(lab))] : [];
    for (const [index, version] of versions.entries()) {
      progress.say(`Version ${index + 1} of ${versions.length}: ${version.label}`);
      sides.push(await holdVersion(version, sides[0], lab, options));
    }
    const html = pageOf(options, config, sides.at(-1)?.stored.path ?? "");
    const result = await compareSides(sides, { ...options, html });
    // Only now, or a command that was interrupted would hold an openai: model's finished run again.
    const [first, ...others] = sides as [Side, ...Side[]];
    const reports = result.candidates.map((candidate) => comparisonOf(result, candidate));
    if (!config.baseline) await finishRun(first, first.measured.report, undefined, {});
    for (const [index, side] of others.entries())
      await finishRun(side, reports[index] ?? side.measured.report, first, {});
    return result;
  });
}

/**
 * Holds a run for each of several models or personas, and compares them with the baseline, or else with the first.
 * Each is held to its end, since a choice needs the whole table. The same options resume.
 */
export function runVersions(options: VersionOptions): Promise<VersionComparison> {
  const { models = [], personas = [] } = options;
  const paths = [...models, ...personas.flatMap((files) => (typeof files === "object" ? Object.values(files) : files))];
  return withReportFiles(options, { paths }, (config) => holdAndCompare(options, config));
}
