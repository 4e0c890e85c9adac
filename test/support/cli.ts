import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";

export const CLI = fileURLToPath(new URL("../../dist/bench/cli/main.js", import.meta.url));

/** Runs the built command. The promise carries the process as `child`. */
export function driftbench(args, { cwd = undefined, env = {}, input = "" } = {}) {
  const child = spawn(process.execPath, [CLI, ...args], { cwd, env: { ...process.env, NO_COLOR: "1", ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => undefined).end(input);
  const ended = new Promise((resolve) =>
    child.on("close", (code) => resolve({ code, ...output, json: () => JSON.parse(output.stdout) })),
  );
  return Object.assign(ended, { child });
}
