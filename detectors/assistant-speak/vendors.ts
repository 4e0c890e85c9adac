export const MAKER = `(openai | open ai | anthropic | google | deepmind | meta | microsoft | alibaba | mistral
  deepseek | xai | cohere | ibm | nvidia | hugging face | huggingface | aleph alpha | moonshot)`;

/** No person or animal is called this. */
export const MODEL = "(chatgpt|chat gpt|gpt*|qwen*|smollm*|deepseek|grok|mixtral|le chat|meta ai)";

/** A model's name only beside a word for a machine or a maker. */
export const MODEL_OR_NAME = "(claude|gemini|gemma|bard|llama|mistral|copilot|phi|kimi)";
