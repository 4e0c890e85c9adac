import type { LlamaContext, LlamaContextSequence, LlamaModel } from "node-llama-cpp";
import { remembered } from "../../core/collections.js";
import { BenchError, messageOf } from "../../core/errors.js";
import { ContextSize } from "../context-size.js";
import type { ModelSettings } from "../settings.js";
import { threadCount } from "./cores.js";

export interface Lanes {
  size: ContextSize;
  /** The lane's own sequence, with room for that many tokens if the limit allows. Growing empties every lane. */
  sequenceFor(lane: string, tokens: number): Promise<LlamaContextSequence>;
}

export async function openLanes(weights: LlamaModel, settings: ModelSettings): Promise<Lanes> {
  const size = new ContextSize(settings.contextSize, weights.trainContextSize);
  const threads = threadCount(settings, weights.llama.cpuMathCores);
  const sequences = new Map<string, LlamaContextSequence>();
  const create = (): Promise<LlamaContext> =>
    weights
      .createContext({
        contextSize: size.current,
        sequences: settings.lanes,
        threads,
        // On a CPU, flash attention halves the speed of writing once the history is long.
        flashAttention: weights.llama.gpu ? "auto" : false,
        swaFullCache: true,
        failedCreationRemedy: false,
      })
      .catch((error: unknown) => {
        const cause = `no room for a context of ${size.current} tokens (${messageOf(error)})`;
        throw new BenchError(cause, "Lower --concurrency, or set a smaller --context-size with --sliding-window.");
      });
  let context = create();
  await context;
  return {
    size,
    async sequenceFor(lane: string, tokens: number): Promise<LlamaContextSequence> {
      if (size.growTo(tokens)) {
        settings.progress.say(`The context grows to ${size.current} tokens, and the history is read again once.`);
        sequences.clear();
        context = context.then((old) => old.dispose()).then(create);
      }
      const ready = await context;
      return remembered(sequences, lane, () => ready.getSequence());
    },
  };
}
