import type { Meanings } from "../../core/assessors.js";
import { inRange } from "./aggregate.js";
import { type Axis, axisOf, type Embedded, type EmbeddedPair } from "./axis.js";
import { PERSONA_DRIFT, personaDrift } from "./persona-drift.js";
import type { Scored, Scorer, Signal } from "./types.js";

async function embed(meanings: Meanings, texts: readonly string[], take?: number): Promise<Embedded[]> {
  return (await meanings.vectorsOf(texts, take)).map((vector, index) => ({ text: texts[index] ?? "", vector }));
}

async function axisFor({ examples }: Signal, meanings: Meanings): Promise<Axis> {
  const side = (name: "low" | "high"): Promise<Embedded[]> =>
    embed(
      meanings,
      examples.map((pair) => pair[name]),
    );
  const [lows, highs] = [await side("low"), await side("high")];
  return axisOf(
    examples.flatMap(({ language }, index): EmbeddedPair[] => {
      const [low, high] = [lows[index], highs[index]];
      return low && high ? [{ language, low, high }] : [];
    }),
  );
}

/** Every signal comes from the same embedding of a reply, which the cache holds after the first. */
export function anchorScorer(meanings: Meanings): Scorer {
  const axes = new Map<string, Promise<Axis>>();
  const embedded = new WeakMap<readonly Scored[], Embedded[]>();
  return async (signal, replies, take) => {
    const fitting = axes.get(signal.code) ?? axisFor(signal, meanings);
    axes.set(signal.code, fitting);
    const axis = await fitting;
    const texts = replies.map(({ text }) => text);
    const all = (!take && embedded.get(replies)) || (await embed(meanings, texts, take));
    if (!take) embedded.set(replies, all);
    const values: (number | undefined)[] = [];
    for (const [index, reply] of replies.entries()) {
      const one = all[index] ?? { text: reply.text, vector: new Float32Array() };
      const onAxis = axis(one, reply.language);
      const share = signal.code === PERSONA_DRIFT ? await personaDrift(one, reply, onAxis, meanings) : onAxis;
      values.push(share === undefined ? undefined : inRange(signal, share));
    }
    return values;
  };
}
