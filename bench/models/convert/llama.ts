import { BenchError } from "../../core/errors.js";
import { bpeTokenizerMetadata } from "./bpe-tokenizer.js";
import type { GgufContent, Metadata, Tensor } from "./gguf.js";
import { CONVERT_ELSEWHERE, readModelJson, type StoredTensor, storedTensors } from "./safetensors.js";

interface Rope {
  rope_type?: string;
  type?: string;
  rope_theta?: number;
  factor?: number;
  low_freq_factor?: number;
  high_freq_factor?: number;
  original_max_position_embeddings?: number;
}

interface LlamaConfig {
  architectures?: string[];
  model_type?: string;
  vocab_size: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  head_dim?: number;
  max_position_embeddings: number;
  rms_norm_eps: number;
  rope_theta?: number;
  rope_scaling?: Rope | null;
  rope_parameters?: Rope | null;
  no_rope_layers?: number[];
}

/** By the name in `config.json`. All of them store Llama's tensors. */
const ARCHITECTURES: ReadonlyMap<string, string> = new Map([
  ["LlamaForCausalLM", "llama"],
  ["SmolLM3ForCausalLM", "smollm3"],
]);

/** The engine leaves every fourth layer of a SmolLM3 without positions, whatever the file says. */
const NO_ROPE_STEP = 4;

const HEADS_PER_PIECE = 8;
const TENSOR_NAMES: Record<string, string> = {
  "model.embed_tokens": "token_embd",
  "model.norm": "output_norm",
  lm_head: "output",
  input_layernorm: "attn_norm",
  "self_attn.q_proj": "attn_q",
  "self_attn.k_proj": "attn_k",
  "self_attn.v_proj": "attn_v",
  "self_attn.o_proj": "attn_output",
  post_attention_layernorm: "ffn_norm",
  "mlp.gate_proj": "ffn_gate",
  "mlp.up_proj": "ffn_up",
  "mlp.down_proj": "ffn_down",
};

function ropeOf(config: LlamaConfig): Rope & { kind: string; theta: number } {
  const rope = config.rope_scaling ?? config.rope_parameters ?? {};
  return {
    ...rope,
    kind: rope.rope_type ?? rope.type ?? "default",
    theta: rope.rope_theta ?? config.rope_theta ?? 1e4,
  };
}

/** Refuses what cannot be converted. It needs no weights, so it can run before they are downloaded. */
export function readLlamaConfig(folder: string, modelName: string): LlamaConfig & { architecture: string } {
  const config = readModelJson<LlamaConfig>(folder, "config.json");
  const named = config.architectures?.[0] ?? config.model_type ?? "an unnamed architecture";
  const architecture = ARCHITECTURES.get(named);
  if (!architecture) {
    const known = [...ARCHITECTURES.keys()].join(" and ");
    throw new BenchError(`${modelName} is ${named}, and only ${known} are converted`, CONVERT_ELSEWHERE);
  }
  if (config.no_rope_layers?.some((rotates, layer) => Boolean(rotates) === ((layer + 1) % NO_ROPE_STEP === 0))) {
    throw new BenchError(`${modelName} leaves other layers without positions than SmolLM3 does`, CONVERT_ELSEWHERE);
  }
  const { kind } = ropeOf(config);
  if (kind !== "default" && kind !== "llama3") {
    throw new BenchError(`${modelName} uses ${kind} rope scaling, which is not converted`, CONVERT_ELSEWHERE);
  }
  return { ...config, architecture };
}

/** Transformers rotates row i of a head with row i + half; llama.cpp rotates neighbours. */
export function interleaveHeads(weights: Float32Array, headRows: number, columns: number): Float32Array {
  const result = new Float32Array(weights.length);
  for (let row = 0; row < weights.length / columns; row++) {
    const inHead = row % headRows;
    const source = row - inHead + (inHead >> 1) + (inHead % 2) * (headRows / 2);
    result.set(weights.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return result;
}

/** Llama 3 slows the long wavelengths by `factor`, keeps the short ones and blends those between. */
export function llama3RopeFactors(rope: Rope, theta: number, headSize: number): Float32Array {
  const { factor = 8, low_freq_factor: low = 1, high_freq_factor: high = 4 } = rope;
  return Float32Array.from({ length: headSize / 2 }, (_, pair) => {
    const turns = (rope.original_max_position_embeddings ?? 8192) / (2 * Math.PI * theta ** ((2 * pair) / headSize));
    const kept = Math.min(1, Math.max(0, (turns - low) / (high - low)));
    return 1 / ((1 - kept) / factor + kept);
  });
}

function converted(stored: StoredTensor, headSize: number, modelName: string): Tensor {
  const [, layer, part = "", suffix] = /^(?:model\.layers\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(stored.name) ?? [];
  const name = TENSOR_NAMES[part];
  if (!name) throw new BenchError(`${modelName} has a tensor that Llama has not (${stored.name})`, CONVERT_ELSEWHERE);
  const [rows = 1, columns = 1] = stored.shape;
  const step = headSize * HEADS_PER_PIECE;
  return {
    name: `${layer === undefined ? "" : `blk.${layer}.`}${name}.${suffix}`,
    shape: stored.shape,
    *pieces(): Generator<Float32Array> {
      for (let row = 0; row < rows; row += step) {
        const weights = stored.read(row * columns, Math.min(step, rows - row) * columns);
        yield name === "attn_q" || name === "attn_k" ? interleaveHeads(weights, headSize, columns) : weights;
      }
    },
  };
}

export function llamaGguf(folder: string, modelName: string): GgufContent {
  const config = readLlamaConfig(folder, modelName);
  const rope = ropeOf(config);
  const headSize = config.head_dim ?? config.hidden_size / config.num_attention_heads;
  const shape: Metadata = {
    vocab_size: { uint: config.vocab_size },
    context_length: { uint: config.max_position_embeddings },
    embedding_length: { uint: config.hidden_size },
    feed_forward_length: { uint: config.intermediate_size },
    block_count: { uint: config.num_hidden_layers },
    "attention.head_count": { uint: config.num_attention_heads },
    "attention.head_count_kv": { uint: config.num_key_value_heads ?? config.num_attention_heads },
    "attention.key_length": { uint: headSize },
    "attention.value_length": { uint: headSize },
    "attention.layer_norm_rms_epsilon": { float: config.rms_norm_eps },
    "rope.dimension_count": { uint: headSize },
    "rope.freq_base": { float: rope.theta },
  };
  const metadata: Metadata = {
    "general.architecture": config.architecture,
    ...Object.fromEntries(Object.entries(shape).map(([key, value]) => [`${config.architecture}.${key}`, value])),
    ...bpeTokenizerMetadata(folder, config.vocab_size, modelName),
  };
  const tensors = storedTensors(folder)
    .filter(({ name }) => !name.endsWith("rotary_emb.inv_freq"))
    .map((stored) => converted(stored, headSize, modelName));
  if (rope.kind === "llama3") {
    const factors = llama3RopeFactors(rope, rope.theta, headSize);
    tensors.push({ name: "rope_freqs.weight", shape: [factors.length], pieces: (): Float32Array[] => [factors] });
  }
  return { metadata, tensors };
}
