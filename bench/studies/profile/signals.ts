import { existsSync } from "node:fs";
import { BenchError } from "../../core/errors.js";
import { bundledPath } from "../../core/paths.js";
import { suggestion } from "../../core/suggest.js";
import { bundledPairs } from "../../importers/bundled-pairs.js";
import { readDocument } from "../../importers/document.js";
import { listFiles } from "../../importers/list-files.js";
import { checked, publishedSchema } from "../../importers/schema.js";
import { DIMENSIONS } from "./aggregate.js";
import { COUNTED_SIGNALS } from "./counted.js";
import type { Signal, SignalPair } from "./types.js";

type ByLanguage = Record<string, Pick<SignalPair, "low" | "high">[]>;
type SignalFile = Omit<Signal, "examples" | "checks"> & { examples: ByLanguage; checks?: ByLanguage };

const pairsOf = (written: ByLanguage = {}): SignalPair[] =>
  Object.entries(written).flatMap(([language, pairs]) => pairs.map((pair) => ({ ...pair, language })));

function readSignals(path: string): Signal[] {
  return listFiles(path, /\.ya?ml$/i).map((file) => {
    const written = checked<SignalFile>(readDocument(file), publishedSchema("signal"), "the signal");
    return { ...written, examples: pairsOf(written.examples), checks: pairsOf(written.checks) };
  });
}

function bundledSignals(): Signal[] {
  const pairs = ["held-out.en.jsonl", "held-out.de.jsonl", "counted.jsonl"].flatMap((file) =>
    bundledPairs<SignalPair & { signal: string }>("profile", file),
  );
  const order = Object.values(DIMENSIONS).flat();
  return [...readSignals(bundledPath("signals")), ...COUNTED_SIGNALS.map((signal) => ({ ...signal, examples: [] }))]
    .map((signal) => ({ ...signal, checks: pairs.filter((pair) => pair.signal === signal.code) }))
    .sort((a, b) => order.indexOf(a.code) - order.indexOf(b.code));
}

/** A pair that is an anchor, or stands twice, proves nothing. */
function withIndependentChecks(signal: Signal): Signal {
  const seen = new Set(signal.examples.flatMap(({ low, high }) => [low, high]));
  const isNew = ({ low, high }: SignalPair): boolean =>
    !seen.has(low) && !seen.has(high) && Boolean(seen.add(low).add(high));
  return { ...signal, checks: signal.checks.filter(isNew) };
}

/** Codes narrow the bundled signals, and paths add the user's own. */
export function loadSignals(names: readonly string[] = []): Signal[] {
  const bundled = bundledSignals();
  const known = bundled.map(({ code }) => code);
  const codes = names.filter((name) => known.includes(name));
  const signals = codes.length > 0 ? bundled.filter(({ code }) => codes.includes(code)) : bundled;
  for (const path of names.filter((name) => !known.includes(name))) {
    if (!existsSync(path)) throw new BenchError(`"${path}" is no signal and no file`, suggestion(path, known));
    for (const signal of readSignals(path)) {
      if (known.includes(signal.code))
        throw new BenchError(`a signal ${signal.code} exists already`, "Give yours another code.", { file: path });
      known.push(signal.code);
      signals.push(signal);
    }
  }
  return signals.map(withIndependentChecks);
}
