import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici";
import { BenchError, codeOf, messageOf } from "../core/errors.js";
import { fileError } from "../core/files.js";
import { cachePath } from "../core/paths.js";
import { formatBytes, type Progress, type Task } from "../core/progress.js";
import { awaitFolder } from "../store/lock.js";
import { PassingFault, withRetries } from "./retry.js";

/** The hub cannot be reached or will not hand the file out. Only this lets the default model give way to the starter. */
export class HubRefusal extends BenchError {
  override readonly name: string = "HubRefusal";

  constructor(
    readonly why: string,
    name: string,
  ) {
    super(
      `cannot download ${name}: ${why}`,
      "Check the name and your connection, or give --model a local file or folder.",
    );
  }
}

interface RemoteFile {
  url: string;
  size: number;
  /** SHA-256 for large files, a git blob id for small ones. */
  hash: string;
}

const ANNOUNCED_BYTES = 20e6;
const ANSWER_DEADLINE_MS = 30_000;
const MOST_REDIRECTS = 5;

function request(url: string, init: RequestInit): Promise<Response> {
  const proxied = process.env.HTTPS_PROXY || process.env.https_proxy;
  const headers = { "accept-encoding": "identity", ...init.headers };
  return fetch(url, { ...init, headers, ...(proxied ? { dispatcher: new EnvHttpProxyAgent() } : {}) });
}

async function locate(name: string, start: string): Promise<RemoteFile | undefined> {
  for (let url = start, hops = 0; hops < MOST_REDIRECTS; hops++) {
    const signal = AbortSignal.timeout(ANSWER_DEADLINE_MS);
    const { status, headers } = await request(url, { method: "HEAD", redirect: "manual", signal }).catch((error) => {
      throw new HubRefusal(`the hub cannot be reached (${codeOf(error) ?? messageOf(error)})`, name);
    });
    if (status === 404) return undefined;
    if (status >= 400) throw new HubRefusal(`the hub answered HTTP ${status}`, name);
    // A redirect to the file store carries the hash; the store's own etag is something else.
    const hash = headers.get("x-linked-etag") ?? (status < 300 ? headers.get("etag") : null);
    const size = headers.get("x-linked-size") ?? (status < 300 ? headers.get("content-length") : null);
    if (hash && size) return { url, size: Number(size), hash: hash.replace(/^W\/|"/g, "") };
    const location = headers.get("location");
    if (!location) break;
    url = new URL(location, url).href;
  }
  throw new HubRefusal("the hub names no size and hash for it", name);
}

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
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const resumed = response.status === 206;
    if (!resumed) task?.advance(-have);
    const counted = async function* (chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
      for await (const chunk of chunks) {
        task?.advance(chunk.length);
        yield chunk;
      }
    };
    await pipeline(response.body, counted, createWriteStream(part, { flags: resumed ? "a" : "w" }));
  } catch (error) {
    if (["ENOSPC", "EACCES", "EROFS"].includes(codeOf(error) ?? "")) throw fileError(error, part);
    throw new PassingFault(`the download broke off (${codeOf(error) ?? messageOf(error)})`);
  }
}

export function hubFolder(repo: string): string {
  return cachePath("hub", repo);
}

/** The cached file, downloaded and checked first if need be. Undefined when the repository has no such file. */
export async function optionalHubFile(repo: string, path: string, progress: Progress): Promise<string | undefined> {
  const file = `${hubFolder(repo)}/${path}`;
  if (existsSync(file)) return file;
  const name = `${repo}/${path}`;
  const endpoint = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "");
  const remote = await locate(name, `${endpoint}/${repo}/resolve/main/${path}`);
  if (!remote) return undefined;
  // Two processes that append to one part would spoil it.
  const release = await awaitFolder(dirname(file), () => progress.say(`Waiting for another download from ${repo}.`));
  try {
    if (!existsSync(file)) await download(remote, name, file, progress);
  } finally {
    release();
  }
  return file;
}

async function download(remote: RemoteFile, name: string, file: string, progress: Progress): Promise<void> {
  // Named by the hash, so that a part of an older revision is never continued.
  const part = `${file}.${remote.hash.replace(/\W/g, "").slice(0, 12)}.part`;
  const announced = remote.size >= ANNOUNCED_BYTES;
  if (announced) progress.say(`Downloading ${name} (${formatBytes(remote.size)}), once, into ${cachePath()}`);
  const work = { label: "Download", unit: "bytes", total: remote.size, done: sizeOf(part) } as const;
  const task = announced ? progress.start(work) : undefined;
  try {
    await withRetries(() => fetchRest(remote, part, task), "Run the same command again to continue it.", progress);
  } finally {
    task?.finish();
  }
  if (!(await hasHash(part, remote))) {
    rmSync(part);
    throw new BenchError(`${name} arrived with the wrong hash and was deleted`, "Run the same command again.");
  }
  if (announced) progress.say("The hash matches the hub's.");
  renameSync(part, file);
}

export async function hubFile(repo: string, path: string, progress: Progress): Promise<string> {
  const file = await optionalHubFile(repo, path, progress);
  if (!file) throw new HubRefusal("the hub has no such file", `${repo}/${path}`);
  return file;
}
