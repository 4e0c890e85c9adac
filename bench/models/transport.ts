import { pipeline, type Readable, type Transform } from "node:stream";
import { text } from "node:stream/consumers";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { Agent, fetch, Headers, type RequestInit, request } from "undici";
import { messageOf } from "../core/errors.js";
import { waitAskedBy } from "./retry.js";

export class HttpError extends Error {
  override readonly name: string = "HttpError";

  constructor(
    readonly status: number,
    detail: string,
    /** From `Retry-After`. */
    readonly waitMs?: number,
  ) {
    super(`HTTP ${status}${detail ? `: ${detail}` : ""}`);
  }
}

export interface Answer {
  contentType: string;
  body: Readable;
}

/** Both reject with `HttpError` on a bad status. A redirect is one: it leads to a host that the user never named. */
export interface Transport {
  /** A GET without a body, and a POST with one. */
  send(url: string, headers: Record<string, string>, body?: string): Promise<Answer>;
  /** For the ollama package. It costs twice as much a request as `send`. */
  fetch: typeof globalThis.fetch;
}

const UNPACKERS: ReadonlyMap<unknown, () => Transform> = new Map([
  ["gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

// Node's own limit of 300 s would cut off a server that is still loading the model or reading a long prompt.
const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });

/** The `error` of a JSON body, which servers send as a string or as an object. `exchange` cuts it to length. */
export function errorDetail(body: string): string {
  try {
    const answer = JSON.parse(body);
    // Google wraps it in a list.
    const { error } = Array.isArray(answer) ? answer[0] : answer;
    const detail = error?.message ?? error ?? answer;
    // All lines, since a template's own words may come after a frame of its code.
    return (typeof detail === "string" ? detail : JSON.stringify(detail)).replace(/\s*\n\s*/g, " ");
  } catch {
    return messageOf(body);
  }
}

function unpacked(body: Readable, encoding: unknown): Readable {
  const unpacker = UNPACKERS.get(encoding);
  // A fault reaches whoever reads the result. Without a listener, one that comes sooner would end the process.
  const leaveToReader = (): void => undefined;
  return (unpacker ? pipeline(body, unpacker(), leaveToReader) : body).on("error", leaveToReader);
}

export function transport(signal: AbortSignal): Transport {
  const send: Transport["send"] = async (url, given, body) => {
    // Gateways turn away a request that names no client. `Headers` also lets a given name replace ours in any case.
    const headers = new Headers({ "user-agent": "driftbench", accept: "*/*" });
    for (const [name, value] of Object.entries(given)) headers.set(name, value);
    const method = body === undefined ? "GET" : "POST";
    const response = await request(url, { method, headers, body, signal, dispatcher });
    const answer = unpacked(response.body, response.headers["content-encoding"]);
    if (response.statusCode >= 300)
      throw new HttpError(
        response.statusCode,
        errorDetail(await text(answer)),
        waitAskedBy(response.headers["retry-after"]),
      );
    return { contentType: String(response.headers["content-type"] ?? ""), body: answer };
  };
  const checkedFetch = async (url: unknown, init?: unknown): Promise<unknown> => {
    const response = await fetch(String(url), { ...(init as RequestInit), signal, dispatcher, redirect: "manual" });
    // Thrown here, because the ollama package prints an error body that is not JSON to standard output.
    if (!response.ok)
      throw new HttpError(
        response.status,
        errorDetail(await response.text()),
        waitAskedBy(response.headers.get("retry-after")),
      );
    return response;
  };
  return { send, fetch: checkedFetch as Transport["fetch"] };
}
