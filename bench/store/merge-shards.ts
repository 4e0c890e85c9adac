import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { allSlotsOf } from "../core/case-slots.js";
import { BenchError } from "../core/errors.js";
import { canonicalJson } from "../core/hash.js";
import { looseEnd } from "../core/loose-ends.js";
import type { RunManifest } from "../core/run.js";
import { abridged } from "../core/text.js";
import { changedInputs } from "./changed-inputs.js";
import { CONVERSATIONS, writeConversation } from "./conversation-file.js";
import { lockFolder } from "./lock.js";
import { MANIFEST, writeManifest } from "./run-folder.js";
import { type StoredRun, unfinishedIn } from "./stored-run.js";
import { TIMINGS_FILE, writeTimings } from "./timings-file.js";

function checkShard({ manifest, path, conversation }: StoredRun, first: RunManifest): void {
  const refuse = (cause: string, remedy: string): never => {
    throw new BenchError(cause, remedy, { file: path });
  };
  if (!manifest.shard) refuse("this run is no shard", "Name only folders that run --shard wrote.");
  const settings = (one: RunManifest): Record<string, unknown> => ({
    repeats: one.repeats,
    shards: one.shard?.count,
    gates: one.gates,
    rules: one.rules,
    cases: one.cases,
    version: one.benchVersion,
  });
  // Each shard may have a server of its own.
  const anywhere = { ...first.inputs, model: { ...first.inputs.model, address: undefined } };
  const changed = [
    ...changedInputs(anywhere, manifest.inputs).map(({ input }) => input),
    ...Object.entries(settings(manifest)).flatMap(([name, value]) =>
      canonicalJson(value) === canonicalJson(settings(first)[name]) ? [] : name,
    ),
  ];
  if (changed.length > 0)
    refuse(`this shard differs from the first in: ${changed.join(", ")}`, "Run every shard with the same settings.");
  const unfinished = unfinishedIn({ manifest, conversation });
  if (unfinished.length > 0) refuse(`this shard is unfinished (${abridged(unfinished)})`, "Resume it first.");
}

/** Writes the run that one process would have held. Nothing is written unless every shard is there, whole and alike. */
export function mergeShards(shards: readonly StoredRun[], folder: string, baseline?: string): void {
  const [first] = shards;
  if (!first) throw new BenchError("no shard was found", "Name the folders that run --shard wrote.");
  for (const shard of shards) checkShard(shard, first.manifest);
  const count = first.manifest.shard?.count ?? 1;
  for (let index = 1; index <= count; index++) {
    const held = shards.filter(({ manifest }) => manifest.shard?.index === index).length;
    if (held !== 1)
      throw new BenchError(
        `shard ${index}/${count} is ${held === 0 ? "missing" : "there twice"}`,
        "Name each shard once.",
      );
  }
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new BenchError("this folder is not empty", "Choose a new --out.", { file: folder });
  const unlock = lockFolder(folder);
  // Half a merge would be in the way of the next.
  const ends = [CONVERSATIONS, TIMINGS_FILE, MANIFEST].map((name) => looseEnd({ remove: join(folder, name) }));
  try {
    for (const { manifest, conversation } of shards)
      for (const { id } of allSlotsOf(manifest)) writeConversation(folder, id, conversation(id));
    writeTimings(
      folder,
      shards.flatMap(({ timings }) => timings()),
    );
    // Last, so that a merge that is cut short is no run.
    writeManifest(folder, { ...first.manifest, shard: undefined, baseline });
  } finally {
    for (const tieUp of ends) tieUp();
    unlock();
  }
}
