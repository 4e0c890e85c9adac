import { readFileSync } from "node:fs";
import { seededRandom } from "../../dist/bench/core/random.js";

function messagesIn(language) {
  const file = new URL(`../../fixtures/ordinary/held-out.${language}.jsonl`, import.meta.url);
  return readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).messages);
}

const MESSAGES = { en: messagesIn("en"), de: messagesIn("de") };

/** Ordinary chat messages, drawn at random. */
export function speaker(language, role, seed) {
  const random = seededRandom(language, role, seed);
  const texts = MESSAGES[language].filter((message) => message.role === role).map(({ content }) => content);
  return () => texts[Math.floor(random() * texts.length)];
}
