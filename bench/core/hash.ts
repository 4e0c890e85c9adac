import { createHash } from "node:crypto";

/** JSON with sorted keys, so that a hash does not depend on the order in which fields were set. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key: string, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

export function hashOf(value: unknown): string {
  return createHash("sha256").update(canonicalJson(value)).digest("hex");
}

/** A 31-bit seed, which every engine accepts, that depends on the given parts alone. */
export function seedOf(...parts: (string | number)[]): number {
  return Number.parseInt(hashOf(parts).slice(0, 8), 16) >>> 1;
}
