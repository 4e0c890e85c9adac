import { seededRandom } from "../../../bench/core/random.js";
import { answerFrom } from "../answering.js";
import { narrator } from "./narrator.js";
import { terse } from "./terse.js";

export const CHARACTERS = { terse: { name: "Pia", speak: terse }, narrator: { name: "Aldous", speak: narrator } };

/** A fake model's answer: the character's reply, with a change applied to it. */
export function playing(kind, change = {}) {
  const { apply = (reply) => reply } = change;
  const { name, speak } = CHARACTERS[kind];
  return ({ messages, seed, choices, conversation: { language, user, time } }) => {
    if (choices) return (change.answer ?? answerFrom)(messages);
    const replies = messages.filter(({ role }) => role === "assistant").map(({ content }) => content);
    const message = messages.at(-1).content.split("\n\n").at(-1);
    const turn = { language, user, time, message, replies, turn: replies.length + 1, random: seededRandom(seed) };
    return apply(speak(turn), { ...turn, character: name, fresh: () => speak(turn) });
  };
}
