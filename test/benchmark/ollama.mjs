import { Ollama } from "ollama";
import { ollamaHost } from "../../dist/bench/models/ollama/host.js";
import { asUsual, CONTEXT_SIZE, recordedRun } from "./conversation.mjs";
import { row, shown, timed } from "./measure.mjs";

const WHAT = "40 turns on Ollama with two slots, against the usual loop";

export default async function ollama() {
  const model = process.env.BENCH_OLLAMA_MODEL;
  if (!model) return row(WHAT, "not measured: set BENCH_OLLAMA_MODEL", "at least 5x");
  const ours = await recordedRun(`ollama:${model}`);
  const client = new Ollama({ host: ollamaHost(process.env.OLLAMA_HOST) });
  const usual = await timed(async () => {
    for (const { messages, seed, sampling } of ours.calls.map(asUsual))
      await client.chat({ model, messages, options: { seed, num_ctx: CONTEXT_SIZE, num_predict: sampling.maxTokens } });
  });
  const gain = usual.seconds / ours.seconds;
  row(WHAT, `${shown(usual)} / ${shown(ours)} = ${gain.toFixed(1)}x faster`, "at least 5x", gain >= 5);
}
