import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BenchError } from "../core/errors.js";
import { onFile } from "../core/files.js";
import { hashOf } from "../core/hash.js";
import { unfinishedDuring } from "../core/loose-ends.js";
import { cachePath } from "../core/paths.js";
import type { Progress } from "../core/progress.js";
import { bertGguf, POOLING_FILE, readBertConfig } from "./convert/bert.js";
import { TEMPLATE_FILE } from "./convert/bpe-tokenizer.js";
import { type GgufContent, writeGguf } from "./convert/gguf.js";
import { llamaGguf, readLlamaConfig } from "./convert/llama.js";
import { Q4_0, Q8_0, type Quantisation } from "./convert/quantise.js";
import { SHARD_INDEX, weightFiles } from "./convert/safetensors.js";
import { hubFile, hubFolder, madeOnce, optionalHubFile } from "./hub.js";
import { ggufParts } from "./split-gguf.js";

/** Raise it when the converter's output changes, so that cached files are made again. */
const CONVERSION = "v1";
const FOUR_BITS = /:q4_0$/i;
const HUB_NAME = /^hf:(\w[\w.-]*\/\w[\w.-]*)(?:\/((?:\w[\w.-]*\/)*\w[\w.-]*\.gguf))?$/;
const FORMS =
  "Use ollama:NAME, openai:NAME, hf:USER/REPO, hf:USER/REPO/FILE.gguf, or the path of a .gguf file or a safetensors folder. Safetensors take :Q4_0 at the end.";

interface Converter {
  check(folder: string, name: string): unknown;
  optionalFiles: string[];
  content(folder: string, name: string): GgufContent;
}

const CONVERTERS: Record<"chat" | "embedder", Converter> = {
  chat: { check: readLlamaConfig, optionalFiles: [TEMPLATE_FILE], content: llamaGguf },
  embedder: { check: readBertConfig, optionalFiles: [POOLING_FILE], content: bertGguf },
};

interface Conversion {
  converter: Converter;
  quantisation: Quantisation;
  progress: Progress;
}

const convertedName = ({ quantisation }: Pick<Conversion, "quantisation">): string =>
  `q${quantisation.bits}_0-${CONVERSION}.gguf`;

function convert(
  folder: string,
  name: string,
  target: string,
  { converter, quantisation, progress }: Conversion,
): void {
  const content = converter.content(folder, name);
  progress.say(`Converting ${name} to GGUF with ${quantisation.bits} bits a weight, once.`);
  const draft = `${target}.${process.pid}.tmp`;
  onFile(target, () => {
    mkdirSync(dirname(target), { recursive: true });
    try {
      unfinishedDuring(draft, () => {
        writeGguf(draft, content, quantisation);
        renameSync(draft, target);
      });
    } finally {
      rmSync(draft, { force: true });
    }
  });
}

async function convertRepository(repo: string, target: string, conversion: Conversion): Promise<void> {
  const { converter, progress } = conversion;
  const folder = hubFolder(repo);
  await hubFile(repo, "config.json", progress);
  converter.check(folder, `hf:${repo}`);
  for (const file of ["tokenizer.json", "tokenizer_config.json"]) await hubFile(repo, file, progress);
  for (const file of [...converter.optionalFiles, SHARD_INDEX]) await optionalHubFile(repo, file, progress);
  const weights: string[] = [];
  for (const file of weightFiles(folder)) weights.push(await hubFile(repo, file, progress));
  convert(folder, `hf:${repo}`, target, conversion);
  // They are twice the size of the result, and never read again.
  for (const file of weights) rmSync(file, { force: true });
}

/** Whether `hf:USER/REPO` is in the cache. */
export const isConverted = (name: string): boolean =>
  existsSync(cachePath("converted", name.replace(/^hf:/, ""), convertedName({ quantisation: Q8_0 })));

async function fromHubRepository(repo: string, conversion: Conversion): Promise<string> {
  const target = cachePath("converted", repo, convertedName(conversion));
  if (existsSync(target)) return target;
  // Of two processes, the first to finish would delete the weights that the other is reading.
  return madeOnce(target, conversion.progress, () => convertRepository(repo, target, conversion));
}

async function fromHubGguf(repo: string, path: string, progress: Progress): Promise<string> {
  const [first, ...others] = ggufParts(path);
  const file = await hubFile(repo, first, progress);
  for (const part of others) await hubFile(repo, part, progress);
  return file;
}

function fromGguf(file: string): string {
  const parts = ggufParts(file);
  const missing = parts.find((part) => !existsSync(part));
  if (!missing) return parts[0];
  throw new BenchError("this part of a split model is missing", "Put all parts in one folder.", { file: missing });
}

function fromFolder(folder: string, conversion: Conversion): string {
  if (!existsSync(join(folder, "config.json"))) {
    const remedy = "Name a .gguf file or a folder as save_pretrained writes it, with any LoRA adapter merged in.";
    throw new BenchError("this folder has no config.json", remedy, { file: folder });
  }
  const state = readdirSync(folder)
    .filter((name) => /\.(?:json|jinja|safetensors)$/.test(name))
    .sort()
    .map((name) => fileState(join(folder, name)));
  const target = cachePath("converted", `${hashOf(state).slice(0, 16)}.${convertedName(conversion)}`);
  if (!existsSync(target)) convert(folder, folder, target, conversion);
  return target;
}

/** Changes whenever the file is saved again. */
export function fileState(file: string): unknown {
  const { size, mtimeMs, ctimeMs } = onFile(file, () => statSync(file));
  return [resolve(file), size, mtimeMs, ctimeMs];
}

/** The GGUF file that a model name stands for, or its first part, downloaded and converted if need be. */
export async function modelFile(
  name: string,
  progress: Progress,
  use: keyof typeof CONVERTERS = "chat",
): Promise<string> {
  const source = name.replace(FOUR_BITS, "");
  const conversion = { converter: CONVERTERS[use], quantisation: source === name ? Q8_0 : Q4_0, progress };
  const [, repo, path] = HUB_NAME.exec(source) ?? [];
  if (repo && !path) return fromHubRepository(repo, conversion);
  if (!repo && !existsSync(source)) throw new BenchError(`unknown model "${name}"`, FORMS);
  if (!repo && statSync(source).isDirectory()) return fromFolder(source, conversion);
  if (source.endsWith(".safetensors")) return fromFolder(dirname(source), conversion);
  if (source !== name)
    throw new BenchError(
      `${source} is a GGUF file, which is not converted again`,
      "Leave out :Q4_0, or name the safetensors.",
    );
  return repo && path ? fromHubGguf(repo, path, progress) : fromGguf(name);
}
