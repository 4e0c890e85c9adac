import { createCipheriv, createDecipheriv, createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { writeWhole } from "../core/files.js";
import { cachePath } from "../core/paths.js";

export const CACHE_LIMITS = { bytes: 200e6, entries: 5000, days: 30 };

const CIPHER = "aes-256-gcm";
const [NONCE_BYTES, TAG_BYTES] = [12, 16];
/** The folder is pruned at a process's first write, and again when this share of a limit has been written. */
const PRUNING_SHARE = 0.05;

const writtenShares = new Map<string, number>();

const fileOf = (key: Buffer): string => cachePath("measurements", createHash("sha256").update(key).digest("hex"));

function prune(folder: string): void {
  const entries = readdirSync(folder).flatMap((name) => {
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() ? { file: join(folder, name), size: stats.size, usedAt: stats.mtimeMs } : [];
  });
  const oldest = Date.now() - CACHE_LIMITS.days * 86_400_000;
  let bytes = 0;
  for (const [rank, { file, size, usedAt }] of entries.sort((a, b) => b.usedAt - a.usedAt).entries()) {
    bytes += size;
    if (bytes > CACHE_LIMITS.bytes || rank >= CACHE_LIMITS.entries || usedAt < oldest) rmSync(file, { force: true });
  }
}

function pruneWhenDue(folder: string, bytes: number): void {
  const share = Math.max(bytes / CACHE_LIMITS.bytes, 1 / CACHE_LIMITS.entries);
  const written = (writtenShares.get(folder) ?? PRUNING_SHARE) + share;
  writtenShares.set(folder, written < PRUNING_SHARE ? written : 0);
  if (written >= PRUNING_SHARE) prune(folder);
}

/** Undefined for an entry that is missing, or damaged in any way. */
export function unseal<Value>(key: Buffer): Value | undefined {
  let value: Value | undefined;
  try {
    const bytes = readFileSync(fileOf(key));
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    value = deserialize(Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]));
    utimesSync(fileOf(key), new Date(), new Date());
  } catch {}
  return value;
}

/**
 * Results quote conversations, and a cache outlives them and is passed around in CI. So an entry is encrypted with
 * the hash of what was measured, which only someone who has that can work out. A failure to write costs only time.
 */
export function seal(key: Buffer, value: unknown): void {
  try {
    const [file, nonce] = [fileOf(key), randomBytes(NONCE_BYTES)];
    const cipher = createCipheriv(CIPHER, key, nonce);
    const bytes = Buffer.concat([nonce, cipher.update(serialize(value)), cipher.final(), cipher.getAuthTag()]);
    writeWhole(file, bytes, false);
    pruneWhenDue(dirname(file), bytes.length);
  } catch {}
}
