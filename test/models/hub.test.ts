import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { SILENT } from "../../bench/core/progress.js";
import { interleaveHeads } from "../../bench/models/convert/llama.js";
import { HubRefusal, hubFile } from "../../bench/models/hub.js";
import { modelFile } from "../../bench/models/model-file.js";
import { serve } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const CONTENT = "0123456789";

async function hub(answer) {
  const requests = [];
  const { url } = await serve((request, response) => {
    requests.push(`${request.method} ${request.headers.range ?? ""}`.trim());
    const etag = createHash("sha256").update(CONTENT).digest("hex");
    if (request.method === "HEAD" && answer) return response.writeHead(200, { etag, "content-length": 10 }).end();
    return answer ? answer(request, response) : response.writeHead(403).end();
  });
  for (const [name, value] of Object.entries({
    HF_ENDPOINT: url,
    DRIFTBENCH_CACHE: folderWith(),
    HTTPS_PROXY: "",
    https_proxy: "",
  }))
    vi.stubEnv(name, value);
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
