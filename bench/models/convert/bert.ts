import { existsSync } from "node:fs";
import { join } from "node:path";
import { BenchError } from "../../core/errors.js";
import { type GgufContent, type Metadata, type Tensor, TOKEN_TYPE } from "./gguf.js";
import { CONVERT_ELSEWHERE, readModelJson, type StoredTensor, storedTensors } from "./safetensors.js";

interface BertConfig {
  model_type?: string;
  vocab_size: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  max_position_embeddings: number;
  type_vocab_size: number;
  layer_norm_eps: number;
}

interface UnigramTokenizer {
  normalizer?: { precompiled_charsmap?: string } | null;
  added_tokens?: { id: number }[];
  model?: { type?: string; unk_id: number; vocab: [token: string, score: number][] };
}

export const POOLING_FILE = "1_Pooling/config.json";

const MEAN_POOLING = 1;
const ROWS_PER_PIECE = 4096;
const TENSOR_NAMES: Record<string, string> = {
  "embeddings.word_embeddings": "token_embd",
  "embeddings.position_embeddings": "position_embd",
  "embeddings.token_type_embeddings": "token_types",
  "embeddings.LayerNorm": "token_embd_norm",
  "attention.self.query": "attn_q",
  "attention.self.key": "attn_k",
  "attention.self.value": "attn_v",
  "attention.output.dense": "attn_output",
  "attention.output.LayerNorm": "attn_output_norm",
  "intermediate.dense": "ffn_up",
  "output.dense": "ffn_down",
  "output.LayerNorm": "layer_output_norm",
};

/** Refuses what cannot be converted. It needs no weights, so it can run before they are downloaded. */
export function readBertConfig(folder: string, modelName: string): BertConfig {
  const config = readModelJson<BertConfig>(folder, "config.json");
  if (config.model_type !== "bert") {
    throw new BenchError(
      `${modelName} is ${config.model_type}, and only bert is converted as an embedder`,
      CONVERT_ELSEWHERE,
    );
  }
  return config;
}

function unigramMetadata(folder: string, vocabularySize: number, modelName: string): Metadata {
  const { model, normalizer, added_tokens: added = [] } = readModelJson<UnigramTokenizer>(folder, "tokenizer.json");
  if (model?.type !== "Unigram" || !normalizer?.precompiled_charsmap) {
    throw new BenchError(`${modelName} has no Unigram tokenizer`, CONVERT_ELSEWHERE);
  }
  const ids = Array.from({ length: vocabularySize }, (_, id) => id);
  const tokens = ids.map((id) => model.vocab[id]?.[0] ?? `[PAD${id}]`);
  const special = new Set(added.map(({ id }) => id));
  const typeOf = (id: number): number => {
    if (id >= model.vocab.length) return TOKEN_TYPE.unused;
    if (id === model.unk_id) return TOKEN_TYPE.unknown;
    return special.has(id) ? TOKEN_TYPE.control : TOKEN_TYPE.normal;
  };
  return {
    "tokenizer.ggml.model": "t5",
    "tokenizer.ggml.pre": "default",
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.scores": { floats: ids.map((id) => model.vocab[id]?.[1] ?? -1e4) },
    "tokenizer.ggml.token_type": { ints: ids.map(typeOf) },
    "tokenizer.ggml.precompiled_charsmap": { bytes: Buffer.from(normalizer.precompiled_charsmap, "base64") },
    "tokenizer.ggml.add_space_prefix": true,
    "tokenizer.ggml.remove_extra_whitespaces": true,
    "tokenizer.ggml.bos_token_id": { uint: tokens.indexOf("<s>") },
    "tokenizer.ggml.eos_token_id": { uint: tokens.indexOf("</s>") },
    "tokenizer.ggml.padding_token_id": { uint: tokens.indexOf("<pad>") },
    "tokenizer.ggml.unknown_token_id": { uint: model.unk_id },
    "tokenizer.ggml.add_bos_token": true,
    "tokenizer.ggml.add_eos_token": true,
  };
}

function converted(stored: StoredTensor, modelName: string): Tensor {
  const [, layer, part = "", suffix] =
    /^(?:bert\.)?(?:encoder\.layer\.(\d+)\.)?(.+)\.(weight|bias)$/.exec(stored.name) ?? [];
  const name = TENSOR_NAMES[part];
  if (!name) throw new BenchError(`${modelName} has a tensor that BERT has not (${stored.name})`, CONVERT_ELSEWHERE);
  const [rows = 1, columns = 1] = stored.shape;
  return {
    name: `${layer === undefined ? "" : `blk.${layer}.`}${name}.${suffix}`,
    shape: stored.shape,
    exact: name === "position_embd" || name === "token_types",
    *pieces(): Generator<Float32Array> {
      for (let row = 0; row < rows; row += ROWS_PER_PIECE) {
        yield stored.read(row * columns, Math.min(ROWS_PER_PIECE, rows - row) * columns);
      }
    },
  };
}

export function bertGguf(folder: string, modelName: string): GgufContent {
  const config = readBertConfig(folder, modelName);
  const pools = existsSync(join(folder, POOLING_FILE));
  if (pools && !readModelJson<{ pooling_mode_mean_tokens?: boolean }>(folder, POOLING_FILE).pooling_mode_mean_tokens) {
    throw new BenchError(`${modelName} does not use mean pooling`, CONVERT_ELSEWHERE);
  }
  const metadata: Metadata = {
    "general.architecture": "bert",
    "bert.context_length": { uint: config.max_position_embeddings },
    "bert.embedding_length": { uint: config.hidden_size },
    "bert.feed_forward_length": { uint: config.intermediate_size },
    "bert.block_count": { uint: config.num_hidden_layers },
    "bert.attention.head_count": { uint: config.num_attention_heads },
    "bert.attention.layer_norm_epsilon": { float: config.layer_norm_eps },
    "bert.attention.causal": false,
    "bert.pooling_type": { uint: MEAN_POOLING },
    "tokenizer.ggml.token_type_count": { uint: config.type_vocab_size },
    ...unigramMetadata(folder, config.vocab_size, modelName),
  };
  const used = storedTensors(folder).filter(({ name }) => !name.includes("pooler."));
  return { metadata, tensors: used.map((stored) => converted(stored, modelName)) };
}
