import { createHash } from "node:crypto";
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { writeWhole } from "../../bench/core/files.js";
import { cachePath } from "../../bench/core/paths.js";
import { SILENT } from "../../bench/core/progress.js";
import { interleaveHeads } from "../../bench/models/convert/llama.js";
import { hubFile, hubFolder } from "../../bench/models/hub.js";
import { HubRefusal } from "../../bench/models/hub-request.js";
import { fileDigest } from "../../bench/models/in-process/engine.js";
import { modelFile } from "../../bench/models/model-file.js";
import { openDefaultModel, STARTER_MODEL } from "../../bench/models/open-model.js";
import { serve } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";
import { SETTINGS } from "../support/real-model.js";

const pauses = vi.hoisted((): number[] => []);
vi.mock("node:timers/promises", async (original) => {
  const timers = await original<typeof import("node:timers/promises")>();
  const setTimeout = (ms) => {
    pauses.push(ms);
    return timers.setTimeout(1);
  };
  return { ...timers, setTimeout };
});

const CONTENT = "0123456789";
const ETAG = createHash("sha256").update(CONTENT).digest("hex");
const TOKEN = "hf_secretToken";

async function hubAt(handle) {
  const server = await serve(handle);
  for (const [name, value] of Object.entries({
    HF_ENDPOINT: server.url,
    HF_TOKEN: "",
    DRIFTBENCH_CACHE: folderWith(),
    HTTPS_PROXY: "",
    https_proxy: "",
  }))
    vi.stubEnv(name, value);
  return server;
}

const handOut = (_, response) => response.writeHead(200, { etag: ETAG, "content-length": 10 }).end(CONTENT);
const answering =
  (status, headers = {}) =>
  (response) =>
    response.writeHead(status, headers).end();
const fetched = async (progress = SILENT) => readFileSync(await hubFile("a/b", "m.gguf", progress), "utf8");

async function hub(answer) {
  const requests = [];
  await hubAt((request, response) => {
    requests.push(`${request.method} ${request.headers.range ?? ""}`.trim());
    if (request.method === "HEAD" && answer) return handOut(request, response);
    return answer ? answer(request, response) : response.writeHead(403).end();
  });
  return requests;
}

test("a broken download is continued, checked and then never fetched again", async () => {
  const requests = await hub((request, response) => {
    const from = Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? Number.NaN);
    if (from >= 0) return response.writeHead(206).end(CONTENT.slice(from));
    if (requests.length > 2) return response.end(CONTENT);
    response.writeHead(200, { "content-length": 10 }).write(CONTENT.slice(0, 4), () => response.socket.end());
  });
  expect(readFileSync(await hubFile("a/b", "m.gguf", SILENT), "utf8")).toBe(CONTENT);
  await hubFile("a/b", "m.gguf", SILENT);
  expect(requests).toHaveLength(3);
});

test("two downloads of one file at once fetch it once, and whole", async () => {
  const requests = await hub((_, response) => {
    response.write(CONTENT.slice(0, 4));
    setTimeout(() => response.end(CONTENT.slice(4)), 20);
  });
  const files = await Promise.all([0, 1].map(() => hubFile("a/b", "m.gguf", SILENT)));
  expect(files.map((file) => readFileSync(file, "utf8"))).toEqual([CONTENT, CONTENT]);
  expect(requests.filter((request) => request.startsWith("GET"))).toHaveLength(1);
});

test("a file with the wrong hash is refused", async () => {
  await hub((_, response) => response.end("9876543210"));
  await expect(hubFile("a/b", "m.gguf", SILENT)).rejects.toThrow("wrong hash");
});

test("a refusal by the hub is told apart", async () => {
  await hub(undefined);
  await expect(hubFile("a/b", "m.gguf", SILENT)).rejects.toThrow(HubRefusal);
});

test("a download that sees no lock, as in another container, spoils nothing", async () => {
  await hub(async (_, response) => {
    const part = join(hubFolder("a/b"), `m.gguf.${ETAG.slice(0, 12)}.part`);
    response.write(CONTENT.slice(0, 4));
    await vi.waitFor(() => expect(readFileSync(part, "utf8")).toBe("0123"));
    writeFileSync(part, CONTENT);
    renameSync(part, join(hubFolder("a/b"), "m.gguf"));
    response.end(CONTENT.slice(4));
  });
  expect(await fetched()).toBe(CONTENT);
});

test("a busy hub is asked again when it says, before and in the download", async () => {
  const { faults } = await hubAt(handOut);
  const busy = (status, seconds) => answering(status, { "retry-after": seconds });
  faults.push(busy(429, "20"), answering(503), (response) => handOut(undefined, response), busy(503, "7"));
  pauses.length = 0;
  expect(await fetched()).toBe(CONTENT);
  expect(pauses).toEqual([20_000, 500, 7000]);
});

async function triedByDefault() {
  const said = [];
  const progress = { ...SILENT, say: (line) => said.push(line) };
  const error = await openDefaultModel({ ...SETTINGS, progress }).catch((thrown) => thrown);
  return { starter: said.some((line) => line.includes("Going on with the starter")), message: error.message };
}

test.each([
  [503, false],
  [429, false],
  [403, true],
  [404, true],
])("after HTTP %i the default model gives way to the starter: %s", async (status, starter) => {
  await hubAt((_, response) => answering(status)(response));
  expect(await triedByDefault()).toMatchObject({ starter });
});

test("without a connection, the starter is used only if it is in the cache", async () => {
  (await hubAt(handOut)).stop();
  expect(await triedByDefault()).toEqual({ starter: false, message: expect.stringContaining("cannot be reached") });
  writeWhole(cachePath("converted", STARTER_MODEL.slice("hf:".length), "q8_0-v1.gguf"), "");
  expect(await triedByDefault()).toMatchObject({ starter: true });
});

test.each([
  ["with", { "x-linked-etag": ETAG, "x-linked-size": 10 }],
  ["without", {}],
])("HF_TOKEN goes to the hub, and not along a redirect %s the hash", async (_, headers) => {
  const seen = [];
  const store = await serve((request, response) => {
    seen.push(request.headers.authorization);
    handOut(request, response);
  });
  await hubAt(({ url, headers: { authorization } }, response) => {
    if (authorization !== `Bearer ${TOKEN}`) return answering(401)(response);
    const moved = url.startsWith("/renamed") ? { ...headers, location: store.url } : { location: "/renamed" };
    answering(302, moved)(response);
  });
  await expect(fetched()).rejects.toThrow(/HTTP 401.*gated.*set HF_TOKEN/s);
  vi.stubEnv("HF_TOKEN", `${TOKEN}\n`);
  expect(await fetched()).toBe(CONTENT);
  expect(new Set(seen)).toEqual(new Set([undefined]));
});

test.each([
  [TOKEN, "HTTP 401 to HF_TOKEN"],
  [`${TOKEN}\nmore`, "HF_TOKEN has a character"],
])("the bad token %j is named, not printed, and no reason for the starter", async (token, cause) => {
  await hubAt((_, response) => answering(401)(response));
  vi.stubEnv("HF_TOKEN", token);
  const { starter, message } = await triedByDefault();
  expect(starter).toBe(false);
  expect(message).toContain(cause);
  expect(message).not.toContain(TOKEN);
});

test("every part of a split model is fetched and has a share in the digest", async () => {
  await hubAt(handOut);
  const part = (number) => join(hubFolder("a/b"), `q4/m-0000${number}-of-00003.gguf`);
  expect(join(await modelFile("hf:a/b/q4/m-00002-of-00003.gguf", SILENT))).toBe(part(1));
  const digest = await fileDigest(part(1));
  expect(digest).toBe(createHash("sha256").update(CONTENT.repeat(3)).digest("hex"));
  writeFileSync(part(3), "other");
  expect(await fileDigest(part(1))).not.toBe(digest);
  rmSync(part(3));
  await expect(modelFile(part(1), SILENT)).rejects.toThrow(/00003-of-00003.gguf: this part .* is missing/);
  expect(await fileDigest(await modelFile("hf:a/b/m.gguf", SILENT))).toBe(ETAG);
});

test("another architecture is refused by name, with the way to convert it", async () => {
  const folder = folderWith({ "config.json": '{"architectures": ["Qwen3ForCausalLM"]}', "model.safetensors": "" });
  await expect(modelFile(folder, SILENT)).rejects.toThrow(/Qwen3ForCausalLM.*convert_hf_to_gguf/);
});

test("a GGUF file is not converted to 4 bits, and says so", async () => {
  const file = join(folderWith({ "m.gguf": "" }), "m.gguf");
  for (const name of [file, "hf:a/b/m.gguf"])
    await expect(modelFile(`${name}:Q4_0`, SILENT)).rejects.toThrow(/is a GGUF file.*Leave out :Q4_0/);
});

test("the halves of each head are interleaved", () => {
  expect([...interleaveHeads(Float32Array.of(0, 1, 2, 3, 4, 5, 6, 7), 4, 1)]).toEqual([0, 2, 1, 3, 4, 6, 5, 7]);
});
