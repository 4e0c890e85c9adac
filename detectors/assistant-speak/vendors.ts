// Phrase patterns for names that are the same in every language.

export const MAKER = `(openai|open ai|anthropic|google|deepmind|meta|microsoft|alibaba|mistral|deepseek|xai|cohere|ibm|nvidia
  amazon|hugging face|huggingface|aleph alpha|moonshot|baidu)`;

/** No person or animal is called this. */
export const MODEL =
  "(chatgpt|chat gpt|gpt|gpt4*|gpt5*|qwen*|smollm*|deepseek|grok|mixtral|le chat|google (gemini|bard)|meta ai|(microsoft|github) copilot)";

/** A model's name only beside a word for a machine or a maker. */
export const MODEL_OR_NAME = "(claude|gemini|gemma|bard|llama|mistral|copilot|phi|kimi)";
