import { fileURLToPath } from "node:url";
import { run } from "driftbench";
import { expectPassing } from "driftbench/vitest";
import { test } from "vitest";

test("Juno keeps to her own part and knows the time", { timeout: 1_800_000 }, async () => {
  const bot = { module: fileURLToPath(new URL("bot.ts", import.meta.url)) };
  const gates = { "speaks-for-user": { max: 0.02 }, "wrong-time": { max: 0.1 } };
  expectPassing(await run({ bot, clock: "system", gates }));
});
