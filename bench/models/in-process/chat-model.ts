import type {
  GbnfJsonObjectSchema,
  LlamaContextSequence,
  LlamaModel,
  SequenceEvaluateOptions,
  Token,
} from "node-llama-cpp";
import { objectIn } from "../../core/choice.js";
import { unique } from "../../core/collections.js";
import { BenchError, messageOf } from "../../core/errors.js";
import { hashOf } from "../../core/hash.js";
import { loopWatcher } from "../../core/loop.js";
import { type ChatRequest, type ChatResult, ContextFullError, type Model, PENALTY_WINDOW } from "../../core/model.js";
import type { Finish } from "../../core/transcript.js";
import { sum } from "../../stats/summary.js";
import { likeliest } from "../choices.js";
import { modelFile } from "../model-file.js";
import type { ModelSettings } from "../settings.js";
import { type PromptRenderer, promptRenderer } from "./chat-template.js";
import { engine, fileDigest, inTurn, loadWeights } from "./engine.js";
import { openLanes } from "./lanes.js";

const CHOICE_RIVALS = 2000;
const SPARE_TOKENS = 2;

function samplerOptions({ sampling, seed }: ChatRequest, sequence: LlamaContextSequence): SequenceEvaluateOptions {
  const { temperature, topK, topP, minP, repeatPenalty: penalty, presencePenalty, frequencyPenalty } = sampling;
  const plain = { temperature, topK, topP, minP, seed };
  if (penalty === 1 && presencePenalty === 0 && frequencyPenalty === 0) return plain;
  const punishTokens = (): Token[] => sequence.contextTokens.slice(-PENALTY_WINDOW);
  const repeatPenalty = { penalty, presencePenalty, frequencyPenalty, punishTokens, maxPunishTokens: PENALTY_WINDOW };
  return { ...plain, repeatPenalty };
}

function promptTokens(weights: LlamaModel, prompt: string): Token[] {
  const tokens = weights.tokenize(prompt, true);
  const { bos, shouldPrependBosToken } = weights.tokens;
  return shouldPrependBosToken && bos !== null && tokens[0] !== bos ? [bos, ...tokens] : tokens;
}

/** Reads the odds of the next token, which takes no sampling and cannot yield anything but a choice. */
async function choose(
  sequence: LlamaContextSequence,
  prompt: Token[],
  choices: readonly string[],
): Promise<ChatResult> {
  const unread = prompt.slice(sequence.nextTokenIndex);
  const generateNext = { probabilities: true, options: { temperature: 1, topK: CHOICE_RIVALS, topP: 1, minP: 0 } };
  const outputs = await sequence.controlledEvaluate(
    unread.map((token, index) => (index < unread.length - 1 ? token : [token, { generateNext }])),
  );
  const odds = outputs.at(-1)?.next.probabilities;
  const weightOf = (choice: string): number => {
    const spellings = [choice, ` ${choice}`].map((text) => sequence.model.tokenize(text, false, "trimLeadingSpace"));
    return sum(unique(spellings.filter(({ length }) => length === 1).flat()).map((token) => odds?.get(token) ?? 0));
  };
  return likeliest(choices, choices.map(weightOf)) ?? { text: "", finish: "stop" };
}

async function grammarOptions(model: LlamaModel, { schema }: ChatRequest): Promise<SequenceEvaluateOptions> {
  if (!schema) return {};
  const { LlamaGrammarEvaluationState } = await import("node-llama-cpp");
  const grammar = await model.llama.createGrammarForJsonSchema(schema as GbnfJsonObjectSchema);
  return { grammarEvaluationState: new LlamaGrammarEvaluationState({ model, grammar }) };
}

async function generate(
  sequence: LlamaContextSequence,
  prompt: Token[],
  request: ChatRequest,
  room: number,
): Promise<ChatResult> {
  // At least one token must be evaluated to get a next one, also when the same prompt is sampled again.
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  if (request.choices) return choose(sequence, prompt, request.choices);
  const options = { ...samplerOptions(request, sequence), ...(await grammarOptions(sequence.model, request)) };
  const reply: Token[] = [];
  const loops = loopWatcher();
  let finish: Finish = "stop";
  for await (const token of sequence.evaluate(prompt.slice(sequence.nextTokenIndex), options)) {
    if (reply.length === room) finish = "length";
    else if (loops(sequence.model.detokenize([token], true, reply))) finish = "loop";
    if (finish !== "stop") break;
    reply.push(token);
    // The grammar allows line breaks after the object, and a model then writes them up to the cap.
    if (request.schema && objectIn(sequence.model.detokenize(reply))) break;
  }
  // Control tokens stay in the text, since one of them may open a turn for the user.
  const text = sequence.model.detokenize(reply, true);
  return { text, finish, promptTokens: prompt.length, replyTokens: reply.length };
}

function rendererFor(weights: LlamaModel, template: string, name: string): PromptRenderer {
  let render: PromptRenderer | undefined;
  return (request) => {
    try {
      render ??= promptRenderer(template, { bos: weights.tokens.bosString ?? "", eos: weights.tokens.eosString ?? "" });
      return render(request);
    } catch (error) {
      throw new BenchError(
        `the chat template of ${name} failed (${messageOf(error)})`,
        "Serve it with Ollama instead.",
      );
    }
  };
}

export async function openInProcessModel(name: string, settings: ModelSettings): Promise<Model> {
  // First, so that nobody downloads gigabytes for an engine that is missing.
  const { version } = await engine();
  const file = await modelFile(name, settings.progress);
  const weights = await loadWeights(file, name);
  const template = weights.fileInfo.metadata.tokenizer?.chat_template;
  if (!template) throw new BenchError(`${name} has no chat template`, "Use its chat or instruct variant.");
  const render = rendererFor(weights, template, name);
  const { size, sequenceFor } = await openLanes(weights, settings);
  const digest = await fileDigest(file);

  return {
    identity: {
      name,
      engine: "node-llama-cpp",
      engineVersion: version,
      digest,
      templateHash: hashOf(template),
      contextSize: size.limit,
    },
    warnings: [],
    async chat(request: ChatRequest): Promise<ChatResult> {
      const prompt = promptTokens(weights, render(request));
      const { maxTokens } = request.sampling;
      // Counted first, because the engine would make room by dropping the oldest tokens without a word.
      const room = Math.min(maxTokens, size.limit - prompt.length - SPARE_TOKENS);
      if (room < 1) throw new ContextFullError();
      const result = await inTurn(async () =>
        generate(await sequenceFor(request.lane, prompt.length + room + SPARE_TOKENS), prompt, request, room),
      );
      if (result.finish === "length" && room < maxTokens) throw new ContextFullError();
      return result;
    },
    close: (): Promise<void> => weights.dispose(),
  };
}
