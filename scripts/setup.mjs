// Installs and builds only what is missing or out of date. It writes to standard error, which keeps --json clean.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command, ...args) {
  const shell = command === "npm" && process.platform === "win32";
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], shell });
  if (status !== 0) process.exit(2);
}

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.error("Installing dependencies...");
  run("npm", "ci", "--include=dev", "--no-audit", "--no-fund");
}

const sources = ["bench", "detectors", "reports"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
);
const builtAt = changedAt("dist/.built");
if (sources.some((file) => changedAt(file) > builtAt)) {
  console.error("Building...");
  run(process.execPath, "scripts/build.mjs");
}
