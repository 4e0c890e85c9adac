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
import { firstContextSize } from "../context-size.js";
import { modelFile } from "../model-file.js";
import { type Attempt, type Attempted, withRoomToReason } from "../reasoning.js";
import type { ModelSettings } from "../settings.js";
import { promptRenderer } from "./chat-template.js";
import { engine, fileDigest, inTurn, loadWeights } from "./engine.js";
import { openLanes } from "./lanes.js";
import { marksAfter, reason, type Thought } from "./reasoning-phase.js";

const CHOICE_RIVALS = 2000;
const SPARE_TOKENS = 2;
/** For the tokens that show whether the model begins to reason. */
const FEWEST_FREE_TOKENS = 24;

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

/** At least one token must be evaluated to get a next one, also when the same prompt is sampled again. */
async function unreadOf(sequence: LlamaContextSequence, prompt: Token[]): Promise<Token[]> {
  await sequence.adaptStateToTokens(prompt.slice(0, -1), false);
  return prompt.slice(sequence.nextTokenIndex);
}

/** Reads the odds of the next token, which takes no sampling and cannot yield anything but a choice. */
async function choose(
  sequence: LlamaContextSequence,
  unread: Token[],
  choices: readonly string[],
): Promise<ChatResult> {
  const generateNext = { probabilities: true, options: { temperature: 1, topK: CHOICE_RIVALS, topP: 1, minP: 0 } };
  const outputs = await sequence.controlledEvaluate(
    unread.map((token, index) => (index < unread.length - 1 ? token : [token, { generateNext }])),
  );
  const odds = outputs.at(-1)?.next.probabilities;
  const weightOf = (choice: string): number => {
    const spellings = [choice, ` ${choice}`].map((text) => sequence.model.tokenize(text, false, "trimLeadingSpace"));
    return sum(unique(spellings.filter(({ length }) => length === 1).flat()).map((token) => odds?.get(token) ?? 0));
  };
  return likeliest(choices, choices.map(weightOf));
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
  const unread = await unreadOf(sequence, prompt);
  if (request.choices) return choose(sequence, unread, request.choices);
  const options = { ...samplerOptions(request, sequence), ...(await grammarOptions(sequence.model, request)) };
  const reply: Token[] = [];
  const loops = loopWatcher();
  let finish: Finish = "stop";
  for await (const token of sequence.evaluate(unread, options)) {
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

function templated<Result>(name: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new BenchError(`the chat template of ${name} failed (${messageOf(error)})`, "Serve it with Ollama instead.");
  }
}

export async function openInProcessModel(name: string, settings: ModelSettings): Promise<Model> {
  // First, so that nobody downloads gigabytes for an engine that is missing.
  const { version } = await engine();
  const file = await modelFile(name, settings.progress);
  const weights = await loadWeights(file, name, settings.lanes * firstContextSize(settings.contextSize));
  const template = weights.fileInfo.metadata.tokenizer?.chat_template;
  if (!template) throw new BenchError(`${name} has no chat template`, "Use its chat or instruct variant.");
  const { bosString: bos, eosString: eos } = weights.tokens;
  const { render, hasSystemRole } = templated(name, () => promptRenderer(template, { bos: bos ?? "", eos: eos ?? "" }));
  const { size, sequenceFor } = await openLanes(weights, settings);
  const digest = await fileDigest(file);

  const ask = async (attempt: Attempt): Promise<Attempted> => {
    const { lane, sampling, allowance, onlyTimed } = attempt;
    const text = templated(name, () => render(attempt));
    const prompt = promptTokens(weights, text);
    const marks = onlyTimed ? undefined : marksAfter(text, template);
    // Counted first, because the engine would make room by dropping the oldest tokens without a word.
    const free = size.limit - prompt.length - SPARE_TOKENS;
    if (free < (marks ? FEWEST_FREE_TOKENS : 1)) throw new ContextFullError();
    return inTurn(async () => {
      const wanted = Math.min(free, sampling.maxTokens + (marks ? allowance + FEWEST_FREE_TOKENS : 0));
      const sequence = await sequenceFor(lane, prompt.length + wanted + SPARE_TOKENS);
      const { tokens, reasoning }: Thought = marks
        ? await reason(
            sequence,
            await unreadOf(sequence, prompt),
            samplerOptions(attempt, sequence),
            marks,
            Math.min(allowance, free),
          )
        : { tokens: [] };
      const room = Math.min(sampling.maxTokens, free - tokens.length);
      if (room < 1) throw new ContextFullError();
      if (reasoning === "overran") return { text: "", finish: "length", reasoning };
      const result = await generate(sequence, [...prompt, ...tokens], attempt, room);
      if (result.finish === "length" && room < sampling.maxTokens) throw new ContextFullError();
      const counts = reasoning && {
        promptTokens: prompt.length,
        replyTokens: tokens.length + (result.replyTokens ?? 0),
      };
      return { ...result, ...counts, reasoning, adapted: hasSystemRole ? undefined : { noSystemRole: true } };
    });
  };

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
    chat: withRoomToReason(name, ask),
    close: (): Promise<void> => weights.dispose(),
  };
}
