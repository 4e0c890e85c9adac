import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLI, driftbench } from "../support/cli.js";
import { folderWith } from "../support/files.js";

/** Each says "stuck" where it will never go on by itself. */
const FILES = {
  "bot.mjs": 'export default ({ seed }) => "The number of the day is " + seed;',
  "endless.mjs": `import { writeSync } from "node:fs";
    export default { id: "endless", languages: ["en"], kinds: {}, detect() { writeSync(2, "stuck"); for (;;); } };`,
  // As in the engine, native work goes on in a thread for which process.exit waits.
  "native.mjs": `import { pbkdf2 } from "node:crypto";
    let turns = 0;
    export default () => ++turns < 3 ? "I see." : new Promise((done) => {
      pbkdf2("", "", 2 ** 31 - 1, 4096, "sha512", done);
      console.error("stuck");
    });`,
  "waiting.mjs": `import { writeFileSync } from "node:fs";
    process.on("exit", () => writeFileSync("tidied", ""));
    export default () => new Promise(() => { setInterval(() => undefined, 1000); console.error("stuck"); });`,
  "slow-disk.cjs": `const fs = require("node:fs");
    const { renameSync } = fs;
    fs.renameSync = (from, to) => {
      if (!to.endsWith(process.env.STUCK_AT)) return renameSync(from, to);
      fs.writeSync(2, "stuck");
      for (;;);
    };`,
};
const run = (bot, ...more) => ["run", "--bot", bot, "--turns", "3", "--language", "en", "--out", "run", ...more];
const stuckAt = (name) => ({ NODE_OPTIONS: "--require ./slow-disk.cjs", STUCK_AT: name });
const ENDLESS = ["--plugin", "endless.mjs", "--unvalidated"];
const HINT = "Finished turns are kept in run. To resume: driftbench run --bot";

async function interrupted(args, cwd, { env = {}, signal = "SIGINT" } = {}) {
  const command = driftbench(args, { cwd, env });
  onTestFinished(() => void command.child.kill());
  command.child.stderr.on("data", (text) => text.includes("stuck") && command.child.kill(signal));
  const result = await command;
  expect(result.stderr).toContain("stuck");
  return result;
}

const litterIn = (cwd) => readdirSync(cwd, { recursive: true }).filter((name) => /\.lock-|\.tmp$/.test(`${name}`));

test("Ctrl-C ends a computation that never yields, in every command that measures", async () => {
  const cwd = folderWith(FILES);
  const { code, stderr } = await interrupted(run("bot.mjs", ...ENDLESS), cwd);
  expect([code, stderr.split(HINT).length]).toEqual([2, 2]);
  for (const command of ["score run", "report run", "compare run run"])
    expect(await interrupted([...command.split(" "), ...ENDLESS], cwd)).toMatchObject({ code: 2, stdout: "" });
  expect((await driftbench(run("bot.mjs"), { cwd })).stderr).toContain("Every conversation is stored already");
});

test.each(["SIGINT", "SIGTERM"])(
  "%s does not wait for native work, keeps the turns and frees the folder",
  async (signal) => {
    const cwd = folderWith(FILES);
    const result = await interrupted(run("native.mjs"), cwd, { signal });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(HINT) });
    expect(litterIn(cwd)).toEqual([]);
    const [file] = readdirSync(join(cwd, "run/conversations"));
    expect(readFileSync(join(cwd, "run/conversations", file), "utf8")).toContain("I see.");
  },
);

test("a file that was being written stays as it was, and half a merge is taken back", async () => {
  const cwd = folderWith({ ...FILES, "page.html": "earlier" });
  const args = run("bot.mjs", "--html", "page.html", "--shard", "1/1");
  expect((await interrupted(args, cwd, { env: stuckAt("page.html") })).code).toBe(2);
  expect(readFileSync(join(cwd, "page.html"), "utf8")).toBe("earlier");
  expect((await driftbench(args, { cwd })).stderr).toContain("Every conversation is stored already");
  expect((await interrupted(["merge", "run", "--out", "whole"], cwd, { env: stuckAt("run.json") })).code).toBe(2);
  expect([litterIn(cwd), readdirSync(join(cwd, "whole"))]).toEqual([[], []]);
  await driftbench(["merge", "run", "--out", "whole"], { cwd });
  expect(readdirSync(join(cwd, "whole/conversations"))).toHaveLength(1);
});

test("a watcher that is killed outright leaves no program behind, and a bot's exit hook runs", async () => {
  const cwd = folderWith(FILES);
  // This settles only when no process holds the output open.
  await interrupted(run("waiting.mjs"), cwd, { signal: "SIGKILL" });
  expect(existsSync(join(cwd, "tidied"))).toBe(true);
});

test("a program that the system kills is not taken for done, and leaves the hint and no lock", async () => {
  const cwd = folderWith({ "killed.mjs": 'export default () => process.kill(process.pid, "SIGKILL");' });
  const { code, stderr } = await driftbench(run("killed.mjs"), { cwd });
  expect([code, litterIn(cwd)]).toEqual([137, []]);
  for (const words of ["ended by SIGKILL", HINT]) expect(stderr).toContain(words);
});

test.skipIf(process.platform === "win32").each([3, 11])("a log is read from descriptor %i", (descriptor) => {
  const messages = ["user", "assistant"].map((role) => ({ role, content: "The kettle is on." }));
  const cwd = folderWith({ "log.json": JSON.stringify({ id: "handed-on", language: "en", messages }) });
  const script = `"$0" "$1" score /dev/fd/${descriptor} --json ${descriptor}<log.json`;
  expect(`${execFileSync("bash", ["-c", script, process.execPath, CLI], { cwd })}`).toContain("handed-on");
});
