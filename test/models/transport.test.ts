import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { transport } from "../../bench/models/transport.js";
import { serve } from "../support/fake-server.js";

const { send } = transport(new AbortController().signal);
const packing = (encoding, bytes) =>
  serve((_request, response) => response.writeHead(200, { "content-encoding": encoding }).end(bytes));

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
  ["br", brotliCompressSync],
])("an answer packed with %s is unpacked, and one that is cut short is a fault", async (encoding, pack) => {
  const bytes = pack("Grüß dich");
  const whole = await send((await packing(encoding, bytes)).url, {});
  expect(await text(whole.body)).toBe("Grüß dich");
  const cut = await send((await packing(encoding, bytes.subarray(0, -3))).url, {});
  await pause(20);
  await expect(text(cut.body)).rejects.toThrow();
});

test("a request names its client, and a given header replaces ours whatever its case", async () => {
  const { url } = await serve(({ headers }, response) => response.end(`${headers["user-agent"]} ${headers.accept}`));
  expect(await text((await send(url, { Accept: "text/plain" }, "{}")).body)).toBe("driftbench text/plain");
});
