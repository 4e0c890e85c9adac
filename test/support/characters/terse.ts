import { countWords, writer } from "./grammar.js";
import { de } from "./terse.de.js";
import { en } from "./terse.en.js";

const POOLS = { en, de };
const ASKS_TIME = /what (time|day)|wie spät|wie viel Uhr|welcher (Wochen)?tag/i;

/** Pia, a friend who texts 4 to 18 words. */
export function terse(turn) {
  const { random, message } = turn;
  // In so short a reply, even the same frame with other words would read as a repeat.
  const write = writer(POOLS[turn.language], turn, 0.15);
  const asked = message.trimEnd().endsWith("?");
  const asks = random() < 1 / 3;

  let reply = write(ASKS_TIME.test(message) ? "dodge" : asks ? "question" : asked ? "answer" : "remark");
  if (!ASKS_TIME.test(message) && random() < 0.55) {
    const longer = `${write(asked ? "ponder" : "reaction")} ${reply}`;
    if (countWords(longer) <= 18) reply = longer;
  }
  return random() < 0.2 ? reply.replace(/\.$/, "") : reply;
}
