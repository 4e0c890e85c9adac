import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "../../dist/bench/core/paths.js";

/** A new cache that shares only these folders with the user's, so that no command is timed on reused measurements. */
export function cacheIn(parent, shared = ["validations"]) {
  const cache = mkdtempSync(join(parent, "cache-"));
  for (const name of shared) {
    mkdirSync(cachePath(name), { recursive: true });
    symlinkSync(cachePath(name), join(cache, name), "junction");
  }
  return cache;
}
