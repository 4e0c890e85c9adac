import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** Holds the running `bench` and `detectors` folders: the checkout under test, `dist` once built. */
export const CODE_ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

const PACKAGE_ROOT = existsSync(join(CODE_ROOT, "package.json")) ? CODE_ROOT : dirname(CODE_ROOT);

export function bundledPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

export function cachePath(...parts: string[]): string {
  const { DRIFTBENCH_CACHE, XDG_CACHE_HOME } = process.env;
  return join(DRIFTBENCH_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "driftbench"), ...parts);
}
