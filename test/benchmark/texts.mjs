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

const START = Date.UTC(2026, 2, 2, 8);

/** Ordinary chat messages, drawn at random. */
export function speaker(language, role, seed) {
  const random = seededRandom(language, role, seed);
  const texts = MESSAGES[language].filter((message) => message.role === role).map(({ content }) => content);
  return () => texts[Math.floor(random() * texts.length)];
}

/** Half English and half German, with a turn every five minutes. */
export function* ordinaryLog(conversations, turns, piecesOfAReply = 1) {
  for (let id = 0; id < conversations; id++) {
    const language = id % 2 ? "de" : "en";
    const [user, character] = ["user", "assistant"].map((role) => speaker(language, role, id));
    const messages = Array.from({ length: turns }, (_, turn) => {
      const time = new Date(START + turn * 300_000).toISOString();
      return [
        { role: "user", content: user(), time },
        { role: "assistant", content: Array.from({ length: piecesOfAReply }, character).join(" "), time },
      ];
    }).flat();
    yield { id: `${id}`, language, timezone: "Europe/Berlin", messages };
  }
}
