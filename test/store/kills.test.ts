import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { seededRandom } from "../../bench/core/random.js";
import { slotsOf } from "../../bench/core/run.js";
import { readConversation } from "../../bench/store/conversation-file.js";
import { fakeModel, runWith } from "../support/fake-model.js";
import { fileWith, folderWith } from "../support/files.js";

const SCRIPT = fileURLToPath(new URL("../support/killable-run.mjs", import.meta.url));
const KILLS = 200;

test("200 kills at random moments lose and double no stored turn", { timeout: 900_000 }, async () => {
  const manifest = { ...(await runWith(fakeModel(), { turns: 20 })).run, repeats: 4 };
  const file = fileWith("run.json", JSON.stringify(manifest));
  const stored = (folder) => slotsOf(manifest).map(({ id }) => readConversation(folder, id));
  const count = (conversations) => conversations.flatMap(({ turns }) => turns).length;
  const start = (folder) => spawn(process.execPath, [SCRIPT, folder, file], { stdio: ["ignore", "pipe", "inherit"] });
  const unbroken = join(folderWith(), "run");
  await once(
    start(unbroken).on("spawn", function () {
      this.stdout.resume();
    }),
    "close",
  );
  const whole = stored(unbroken);
  expect(count(whole)).toBe(160);

  const random = seededRandom("kills");
  let folder = join(folderWith(), "run");
  for (let kills = 0; kills < KILLS; ) {
    const before = count(stored(folder));
    const child = start(folder);
    let reported = 0;
    child.stdout.once("data", () => setTimeout(() => child.kill("SIGKILL"), 25 * random()));
    child.stdout.on("data", ({ length }) => {
      reported += length;
    });
    const [code, signal] = await once(child, "close");
    const now = stored(folder);
    expect(count(now)).toBeGreaterThanOrEqual(before + reported);
    expect(now.map(({ turns }) => turns)).toEqual(
      now.map(({ turns }, index) => whole[index].turns.slice(0, turns.length)),
    );
    if (signal) kills++;
    else {
      expect([code, now]).toEqual([0, whole]);
      folder = join(folderWith(), "run");
    }
  }
});
