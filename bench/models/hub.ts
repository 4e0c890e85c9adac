// By hand, since @huggingface/hub 2.17 and ipull 4.0 both keep a file with the wrong hash, and fail one of two
// downloads at once. The first also neither retries nor continues.
import { createHash } from "node:crypto";
import {
  constants,
  createReadStream,
  createWriteStream,
  existsSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { BenchError, codeOf, messageOf } from "../core/errors.js";
import { fileError } from "../core/files.js";
import { cachePath } from "../core/paths.js";
import { formatBytes, type Progress, type Task } from "../core/progress.js";
import { awaitFolder } from "../store/lock.js";
import { HubRefusal, locate, passingFault, type RemoteFile, request } from "./hub-request.js";
import { PassingFault, withRetries } from "./retry.js";

const ANNOUNCED_BYTES = 20e6;

async function hasHash(file: string, remote: RemoteFile): Promise<boolean> {
  const hash = remote.hash.length === 40 ? createHash("sha1").update(`blob ${remote.size}\0`) : createHash("sha256");
  await pipeline(createReadStream(file), hash);
  return hash.digest("hex") === remote.hash;
}

const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

async function fetchRest(remote: RemoteFile, part: string, task: Task | undefined): Promise<void> {
  const have = sizeOf(part);
  if (have >= remote.size && existsSync(part)) return;
  try {
    const response = await request(remote.url, { headers: have > 0 ? { range: `bytes=${have}-` } : {} });
    if (!response.ok || !response.body) {
      await response.body?.cancel();
      throw passingFault(remote.name, response);
    }
    const start = response.status === 206 ? have : 0;
    task?.advance(start - have);
    const counted = async function* (chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        task?.advance(chunk.length);
        yield chunk;
      }
    };
    // Containers that share a cache do not see each other's lock. As neither appends or truncates, both write the same.
    const fd = openSync(part, constants.O_WRONLY | (start > 0 ? 0 : constants.O_CREAT));
    await pipeline(response.body, counted, createWriteStream(part, { fd, start }));
  } catch (error) {
    if (error instanceof PassingFault) throw error;
    if (["ENOSPC", "EACCES", "EROFS"].includes(codeOf(error) ?? "")) throw fileError(error, part);
    throw new PassingFault(`the download broke off (${codeOf(error) ?? messageOf(error)})`);
  }
}

async function download(remote: RemoteFile, file: string, progress: Progress): Promise<void> {
  const { name, size } = remote;
  // Named by the hash, so that a part of an older revision is never continued.
  const part = `${file}.${remote.hash.replace(/\W/g, "").slice(0, 12)}.part`;
  const announced = size >= ANNOUNCED_BYTES;
  if (announced) progress.say(`Downloading ${name} (${formatBytes(size)}), once, into ${cachePath()}`);
  const work = { label: "Download", unit: "bytes", total: size, done: sizeOf(part) } as const;
  const task = announced ? progress.start(work) : undefined;
  try {
    await withRetries(() => fetchRest(remote, part, task), "Run the same command again to continue it.", progress);
  } finally {
    task?.finish();
  }
  try {
    if (!(await hasHash(part, remote))) {
      rmSync(part);
      throw new BenchError(`${name} arrived with the wrong hash and was deleted`, "Run the same command again.");
    }
    if (announced) progress.say("The hash matches the hub's.");
    renameSync(part, file);
  } catch (error) {
    // Unless another container has just checked and moved the part.
    if (!existsSync(file)) throw error;
  }
}

export function hubFolder(repo: string): string {
  return cachePath("hub", repo);
}

/** Makes a file of the cache, unless another process is already at it. */
export async function madeOnce(file: string, progress: Progress, make: () => Promise<void>): Promise<string> {
  const release = await awaitFolder(dirname(file), () => progress.say(`Waiting for another process to make ${file}.`));
  try {
    if (!existsSync(file)) await make();
  } finally {
    release();
  }
  return file;
}

/** The cached file, downloaded and checked first if need be. Undefined when the repository has no such file. */
export async function optionalHubFile(repo: string, path: string, progress: Progress): Promise<string | undefined> {
  const file = `${hubFolder(repo)}/${path}`;
  if (existsSync(file)) return file;
  const remote = await locate(repo, path, progress);
  return remote && madeOnce(file, progress, () => download(remote, file, progress));
}

export async function hubFile(repo: string, path: string, progress: Progress): Promise<string> {
  const file = await optionalHubFile(repo, path, progress);
  if (!file) throw new HubRefusal("the hub has no such file", `${repo}/${path}`);
  return file;
}
