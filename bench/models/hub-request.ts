import { EnvHttpProxyAgent, fetch, type RequestInit, type Response } from "undici";
import { BenchError, codeOf, messageOf } from "../core/errors.js";
import type { Progress } from "../core/progress.js";
import { PassingFault, waitAskedBy, withRetries } from "./retry.js";

const OTHER_WAY = "give --model a local file or folder";
const LATER = `Check your connection and try again later, or ${OTHER_WAY}, or a model that you have.`;
const NO_CONNECTION = /^(?:ENOTFOUND|EAI_AGAIN|E(?:NET|HOST)UNREACH|ECONNREFUSED|UND_ERR_CONNECT_TIMEOUT)$/;

/** The hub will not hand the file out. */
export class HubRefusal extends BenchError {
  override readonly name: string = "HubRefusal";

  constructor(
    readonly why: string,
    name: string,
    remedy: string = `Check the name, or ${OTHER_WAY}.`,
  ) {
    super(`cannot download ${name}: ${why}`, remedy);
  }
}

/** There is no way to the hub at all, which trying again does not mend. */
export class Offline extends HubRefusal {}

export interface RemoteFile {
  /** As the user is told it. */
  name: string;
  url: string;
  size: number;
  /** SHA-256 for large files, a git blob id for small ones. */
  hash: string;
}

const ANSWER_DEADLINE_MS = 30_000;
const MOST_REDIRECTS = 5;

function endpoint(): string {
  const address = process.env.HF_ENDPOINT || "https://huggingface.co";
  if (URL.canParse(address) && /^https?:/i.test(address)) return address.replace(/\/$/, "");
  throw new BenchError("HF_ENDPOINT is no web address", "Write it like https://huggingface.co.");
}

/** For the hub's own origin only. `fetch` takes it off when it follows a redirect elsewhere. */
function tokenFor(url: string): string | undefined {
  const token = process.env.HF_TOKEN?.trim();
  if (!token || new URL(url).origin !== new URL(endpoint()).origin) return undefined;
  // The error for a bad header would print it.
  if (/[^!-~]/.test(token)) throw new BenchError("HF_TOKEN has a character that no token has", "Copy it again.");
  return token;
}

export function request(url: string, init: RequestInit): Promise<Response> {
  const proxied = process.env.HTTPS_PROXY || process.env.https_proxy;
  const token = tokenFor(url);
  const headers = {
    "accept-encoding": "identity",
    ...(token && { authorization: `Bearer ${token}` }),
    ...init.headers,
  };
  return fetch(url, { ...init, headers, ...(proxied ? { dispatcher: new EnvHttpProxyAgent() } : {}) });
}

export function passingFault(name: string, { status, headers }: Response): PassingFault {
  const cause = `cannot download ${name}: the hub answered HTTP ${status}`;
  return new PassingFault(cause, waitAskedBy(headers.get("retry-after")));
}

function faultOf(name: string, url: string, response: Response): Error {
  const { status } = response;
  if (status === 408 || status === 429 || status >= 500) return passingFault(name, response);
  const why = `the hub answered HTTP ${status}`;
  if (status !== 401 && status !== 403) return new HubRefusal(why, name);
  const terms = "If the model is gated or private, ask for access on its page";
  if (!tokenFor(url)) return new HubRefusal(why, name, `Check the name. ${terms} and set HF_TOKEN.`);
  if (status === 403) return new HubRefusal(`${why} to HF_TOKEN`, name, `${terms}, and let the token read it.`);
  // A bad token is the user's to mend, and no reason to test another model.
  const remedy = "Check the name, and set a valid token that may read this model. A public one needs none.";
  return new BenchError(`cannot download ${name}: ${why} to HF_TOKEN`, remedy);
}

async function ask(name: string, start: string): Promise<RemoteFile | undefined> {
  for (let url = start, hops = 0; hops < MOST_REDIRECTS; hops++) {
    const signal = AbortSignal.timeout(ANSWER_DEADLINE_MS);
    const response = await request(url, { method: "HEAD", redirect: "manual", signal }).catch((error) => {
      const why = `the hub cannot be reached (${codeOf(error) ?? messageOf(error)})`;
      throw NO_CONNECTION.test(codeOf(error) ?? "")
        ? new Offline(why, name, LATER)
        : new PassingFault(`cannot download ${name}: ${why}`);
    });
    const { status, headers } = response;
    if (status === 404) return undefined;
    if (status >= 400) throw faultOf(name, url, response);
    // A redirect to the file store carries the hash; the store's own etag is something else.
    const hash = headers.get("x-linked-etag") ?? (status < 300 ? headers.get("etag") : null);
    const size = headers.get("x-linked-size") ?? (status < 300 ? headers.get("content-length") : null);
    if (hash && size) return { name, url, size: Number(size), hash: hash.replace(/^W\/|"/g, "") };
    const location = headers.get("location");
    if (!location) break;
    url = new URL(location, url).href;
  }
  throw new HubRefusal("the hub names no size and hash for it", name);
}

/** Undefined when the repository has no such file. */
export function locate(repo: string, path: string, progress: Progress): Promise<RemoteFile | undefined> {
  const url = `${endpoint()}/${repo}/resolve/main/${path}`;
  return withRetries(() => ask(`${repo}/${path}`, url), LATER, progress);
}
