import type { RunManifest } from "../core/run.js";
import { shownUrl } from "../core/shown-url.js";
import { escapeRegExp, isPlainWord } from "../core/text.js";

/** Stands for the URL in the default name of a run's folder. */
export const BOT_SLUG = "bot";

/** The first release put the last part of the path between the suite and the hash of the inputs. */
const slugAfter = (suite: string): RegExp =>
  new RegExp(
    String.raw`(?<=(?:^|[\\/])${escapeRegExp(suite)}-)[^\\/]+(?=-[\da-f]{8}(?:-\d+-of-\d+)?-\d+(?:$|[\\/]))`,
    "gi",
  );

export const isOfEndpoint = ({ inputs }: Pick<RunManifest, "inputs">): boolean => inputs.model.engine === "http";

/** The first release named an endpoint by its URL with the path. It gets the name that the same URL has today. */
export function withShownBotUrl(manifest: RunManifest): RunManifest {
  if (!isOfEndpoint(manifest)) return manifest;
  const { inputs } = manifest;
  return { ...manifest, inputs: { ...inputs, model: { ...inputs.model, name: shownUrl(`${inputs.model.name}`) } } };
}

/** The path of a run or of its baseline, for a report. A shell still finds the folder by a name with `***` in it. */
export function shownRunPath(path: string, manifest: RunManifest, mark: string = "***"): string {
  if (!isOfEndpoint(manifest) || !manifest.inputs.model.name.includes("#")) return path;
  return path.replace(slugAfter(manifest.suite), (slug) => (isPlainWord(slug) ? slug : mark));
}
