// Compiles into an empty dist, so that a deleted source file leaves nothing behind.
import { spawnSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });
// The page's script has a project of its own, so that the engine never sees the browser's types.
for (const project of [".", "reports/html/client"]) {
  const { status } = spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", project], {
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(status ?? 1);
}
for (const sheet of ["page.css", "dark.css"]) copyFileSync(`reports/html/${sheet}`, `dist/reports/html/${sheet}`);
chmodSync("dist/bench/cli/main.js", 0o755);
writeFileSync("dist/.built", "");
