import { SILENT } from "../../dist/bench/core/progress.js";
import { promptRenderer } from "../../dist/bench/models/in-process/chat-template.js";
import { engine } from "../../dist/bench/models/in-process/engine.js";
import { modelFile } from "../../dist/bench/models/model-file.js";
import { asUsual, CONTEXT_SIZE, recordedRun } from "./conversation.mjs";
import { row, shown, timed } from "./measure.mjs";

const MODEL = "hf:HuggingFaceTB/SmolLM2-135M-Instruct";

/** node-llama-cpp alone, with the bench's engine settings. Prompts are tokenised before the clock starts. */
async function bareEngine(calls) {
  const { llama } = await engine();
  const model = await llama.loadModel({ modelPath: await modelFile(MODEL, SILENT) });
  const { render } = promptRenderer(model.fileInfo.metadata.tokenizer.chat_template, { bos: "", eos: "" });
  const prompts = calls.map((call) => model.tokenize(render(call), true));
  const context = await model.createContext({
    contextSize: CONTEXT_SIZE,
    sequences: 2,
    threads: llama.cpuMathCores,
    flashAttention: llama.gpu ? "auto" : false,
  });
  const sequences = {};
  const result = await timed(async () => {
    for (const [index, { lane, seed, sampling, choices }] of calls.entries()) {
      sequences[lane] ??= context.getSequence();
      const { temperature, topK, topP, minP, maxTokens } = sampling;
      await sequences[lane].adaptStateToTokens(prompts[index].slice(0, -1), false);
      let written = 0;
      for await (const _ of sequences[lane].evaluate(prompts[index].slice(sequences[lane].nextTokenIndex), {
        temperature,
        topK,
        topP,
        minP,
        seed,
      }))
        if (choices || written++ === maxTokens) break;
    }
  });
  await model.dispose();
  return result;
}

export default async function inProcess() {
  const ours = await recordedRun(MODEL);
  const bare = await bareEngine(ours.calls);
  const cost = ours.seconds / bare.seconds;
  row(
    "40 turns in process, against the bare engine",
    `${shown(ours)} / ${shown(bare)} = ${cost.toFixed(2)}x`,
    "at most 1.1x",
    cost <= 1.1,
  );
  const added = ours.addedByQuestions;
  row("The same, model time that its questions add", `${(100 * added).toFixed(0)}%`, "at most 20%", added <= 0.2);
  const usual = await bareEngine(ours.calls.map(asUsual));
  const gain = usual.seconds / ours.seconds;
  row(
    "The same, against the usual loop",
    `${shown(usual)} / ${shown(ours)} = ${gain.toFixed(1)}x faster`,
    "at least 5x",
    gain >= 5,
  );
}
