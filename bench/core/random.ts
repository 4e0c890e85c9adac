import { createCipheriv, createHash } from "node:crypto";

/** Uniform in [0, 1). */
export type Random = () => number;

const BLOCK_BYTES = 1024;

/** A cipher's key stream: the same on every machine, and unrelated between neighbouring seeds. */
export function seededRandom(...seed: (string | number)[]): Random {
  const key = createHash("sha256").update(JSON.stringify(seed)).digest();
  const stream = createCipheriv("aes-256-ctr", key, Buffer.alloc(16));
  let block = Buffer.alloc(0);
  let offset = 0;
  return () => {
    if (offset === block.length) {
      block = stream.update(Buffer.alloc(BLOCK_BYTES));
      offset = 0;
    }
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
  };
}

/** Both ends included. */
export function integerBetween(random: Random, low: number, high: number): number {
  return low + Math.floor(random() * (high - low + 1));
}

export function pick<Item>(random: Random, items: readonly Item[]): Item | undefined {
  return items[Math.floor(random() * items.length)];
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
