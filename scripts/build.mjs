// Compiles into an empty dist, so that a deleted source file leaves nothing behind.
import { spawnSync } from "node:child_process";
import { chmodSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
if (status !== 0) process.exit(status ?? 1);
chmodSync("dist/bench/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
