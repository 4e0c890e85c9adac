import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { unique } from "../core/collections.js";
import type { Detector } from "../core/detector.js";
import { BenchError, messageOf } from "../core/errors.js";
import type { Instrument } from "../core/instrument.js";
import { CODE_ROOT } from "../core/paths.js";
import { escapeRegExp } from "../core/text.js";
import { isRecord } from "../importers/document.js";
import { isFolder } from "../importers/list-files.js";
import { checked } from "../importers/schema.js";

export interface Plugin extends Pick<Instrument, "detector" | "definition"> {
  file: string;
  fixtureFolder: string;
}

const ENTRY_FILES = ["index.ts", "index.mts", "index.js", "index.mjs", "index.yaml"];

const DETECTOR_SHAPE = {
  type: "object",
  required: ["id", "languages"],
  properties: {
    id: { type: "string", pattern: "^[a-z0-9]+(-[a-z0-9]+)*$", description: "Lower-case letters, digits and hyphens." },
    languages: { type: "array", minItems: 1, items: { type: "string" }, description: 'A list such as ["en", "de"].' },
    lookBack: { type: "integer", minimum: 0 },
    options: { type: "object", additionalProperties: { type: "object", required: ["default"] } },
  },
};

function entryFile(path: string): string {
  if (!isFolder(path)) return resolve(path);
  const entry = ENTRY_FILES.map((name) => resolve(path, name)).find(existsSync);
  if (!entry)
    throw new BenchError("no index.ts, index.js or index.yaml here", "Name the detector's file.", { file: path });
  return entry;
}

/** Loads TypeScript or JavaScript. Its `import "driftbench"` is this very copy, installed beside it or not. */
export async function importUserModule(file: string): Promise<Record<string, unknown>> {
  const { createJiti } = await import("jiti");
  const entry = ["index.js", "index.ts"].map((name) => join(CODE_ROOT, "bench", name)).find(existsSync) ?? "";
  try {
    return await createJiti(import.meta.url, {
      alias: { driftbench: entry },
      fsCache: false,
      moduleCache: false,
    }).import(file);
  } catch (error) {
    const line = new RegExp(`${escapeRegExp(file)}:(\\d+)`).exec(error instanceof Error ? `${error.stack}` : "")?.[1];
    throw new BenchError(`it failed to load (${messageOf(error).trim()})`, "Correct the file.", {
      file,
      line: line ? Number(line) : undefined,
    });
  }
}

async function exportedDetectors(file: string): Promise<Detector[]> {
  const exported = await importUserModule(file);
  const candidates = [exported, exported.default, ...Object.values(exported)].flat();
  const found = candidates.filter((value) => isRecord(value) && typeof value.detect === "function");
  // With interop, the module itself also answers for its default export.
  const detectors = found.length > 1 ? unique(found.filter((value) => value !== exported)) : found;
  if (detectors.length === 0) {
    const remedy = "Export an object with id, languages and detect; `driftbench new detector NAME` writes one.";
    throw new BenchError("it exports no detector", remedy, { file });
  }
  return detectors.map((value) =>
    checked<Detector>({ value, placeOf: () => ({ file }) }, DETECTOR_SHAPE, "the detector"),
  );
}

export async function loadPlugin(path: string): Promise<Plugin[]> {
  const file = entryFile(path);
  const loaded = /\.(?:ya?ml|json)$/i.test(file)
    ? [(await import("./phrase-detector.js")).readPhraseDetector(file)]
    : (await exportedDetectors(file)).map((detector) => ({ detector }));
  return loaded.map((one) => {
    const shared = join(dirname(file), "fixtures");
    const own = join(shared, one.detector.id);
    return { ...one, file, fixtureFolder: existsSync(own) ? own : shared };
  });
}
