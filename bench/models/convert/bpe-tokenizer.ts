import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BenchError } from "../../core/errors.js";
import { type Metadata, TOKEN_TYPE } from "./gguf.js";
import { CONVERT_ELSEWHERE, readModelJson } from "./safetensors.js";

interface Step {
  type: string;
  pretokenizers?: Step[];
  pattern?: { Regex?: string };
  individual_digits?: boolean;
}

interface TokenizerJson {
  normalizer?: unknown;
  pre_tokenizer?: Step | null;
  post_processor?: unknown;
  added_tokens?: { id: number; content: string; special: boolean }[];
  model?: { type?: string; vocab: Record<string, number>; merges: (string | [string, string])[] };
}

type NamedToken = string | { content: string } | null;

interface TokenizerConfig {
  bos_token?: NamedToken;
  eos_token?: NamedToken;
  chat_template?: string | { name: string; template: string }[];
}

export const TEMPLATE_FILE = "chat_template.jinja";

const LLAMA_3_SPLIT = String.raw`(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|`;

/** llama.cpp's name for the way text is split. A wrong one still loads, and quietly makes the model worse. */
function splitterName({ normalizer, pre_tokenizer: splitter, model }: TokenizerJson): string | undefined {
  const [first, second, ...more] = splitter?.pretokenizers ?? [];
  if (model?.type !== "BPE" || normalizer || second?.type !== "ByteLevel" || more.length > 0) return undefined;
  if (first?.type === "Digits" && first.individual_digits) return "smollm";
  return first?.pattern?.Regex?.startsWith(LLAMA_3_SPLIT) ? "llama-bpe" : undefined;
}

function chatTemplate(folder: string, { chat_template: template }: TokenizerConfig): string | undefined {
  if (existsSync(join(folder, TEMPLATE_FILE))) return readFileSync(join(folder, TEMPLATE_FILE), "utf8");
  return Array.isArray(template) ? template.find(({ name }) => name === "default")?.template : template;
}

export function bpeTokenizerMetadata(folder: string, vocabularySize: number, modelName: string): Metadata {
  const tokenizer = readModelJson<TokenizerJson>(folder, "tokenizer.json");
  const config = readModelJson<TokenizerConfig>(folder, "tokenizer_config.json");
  const splitter = splitterName(tokenizer);
  if (!splitter || !tokenizer.model) {
    throw new BenchError(`${modelName} has neither the SmolLM nor the Llama 3 tokenizer`, CONVERT_ELSEWHERE);
  }
  const template = chatTemplate(folder, config);
  if (!template) throw new BenchError(`${modelName} has no chat template`, "Use its chat or instruct variant.");

  const tokens = Array.from({ length: vocabularySize }, (_, id) => `[PAD${id}]`);
  const types: number[] = tokens.map(() => TOKEN_TYPE.unused);
  for (const [token, id] of Object.entries(tokenizer.model.vocab)) {
    tokens[id] = token;
    types[id] = TOKEN_TYPE.normal;
  }
  for (const { id, content, special } of tokenizer.added_tokens ?? []) {
    tokens[id] = content;
    types[id] = special ? TOKEN_TYPE.control : TOKEN_TYPE.userDefined;
  }
  const idEntry = (key: string, token: NamedToken | undefined): Metadata => {
    const id = token ? tokens.indexOf(typeof token === "string" ? token : token.content) : -1;
    return id < 0 ? {} : { [key]: { uint: id } };
  };
  return {
    "tokenizer.ggml.model": "gpt2",
    "tokenizer.ggml.pre": splitter,
    "tokenizer.ggml.tokens": { strings: tokens },
    "tokenizer.ggml.token_type": { ints: types },
    "tokenizer.ggml.merges": { strings: tokenizer.model.merges.map((merge) => [merge].flat().join(" ")) },
    ...idEntry("tokenizer.ggml.bos_token_id", config.bos_token),
    ...idEntry("tokenizer.ggml.eos_token_id", config.eos_token),
    // SmolLM3 splits text like Llama 3, and has no start token.
    "tokenizer.ggml.add_bos_token": splitter === "llama-bpe" && Boolean(config.bos_token),
    "tokenizer.chat_template": template,
  };
}
