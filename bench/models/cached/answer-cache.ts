import { appendFileSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../../core/hash.js";
import { cachePath } from "../../core/paths.js";

/** One model's answers, by request. It only saves time, so what cannot be read or written is asked for again. */
export class AnswerCache<Value> {
  private readonly folder: string;
  private readonly shards = new Map<string, Map<string, Value>>();

  constructor(kind: string, model: unknown, afresh: boolean) {
    this.folder = cachePath(kind, hashOf(model).slice(0, 24));
    if (afresh) rmSync(this.folder, { recursive: true, force: true });
  }

  get(request: unknown): Value | undefined {
    const key = keyOf(request);
    return this.shardOf(key).get(key);
  }

  set(request: unknown, value: Value): void {
    const key = keyOf(request);
    this.shardOf(key).set(key, value);
    try {
      mkdirSync(this.folder, { recursive: true });
      // The line end comes first, so that a line torn by a crash spoils no other.
      appendFileSync(this.fileOf(key), `\n${JSON.stringify([key, value])}`);
    } catch {}
  }

  private fileOf(key: string): string {
    return join(this.folder, `${key.slice(0, 2)}.jsonl`);
  }

  private shardOf(key: string): Map<string, Value> {
    const file = this.fileOf(key);
    const shard = this.shards.get(file) ?? new Map(entriesIn<Value>(file));
    this.shards.set(file, shard);
    return shard;
  }
}

const keyOf = (request: unknown): string => hashOf(request).slice(0, 32);

function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read();
  } catch {
    return [];
  }
}

function entriesIn<Value>(file: string): [string, Value][] {
  return orNone(() => readFileSync(file, "utf8").split("\n")).flatMap((line) =>
    orNone(() => [JSON.parse(line) as [string, Value]].filter(Array.isArray)),
  );
}
