import { seededRandom } from "../../bench/core/random.js";
import { narrator } from "./characters/narrator.js";
import { terse } from "./characters/terse.js";
import { fakeModel, runWith } from "./fake-model.js";

export const CHARACTERS = { terse: { name: "Pia", speak: terse }, narrator: { name: "Aldous", speak: narrator } };

/** Answers as the character does, with a change applied to each reply. */
export function playing(kind, change = { apply: (reply, _turn) => reply }) {
  const { name, speak } = CHARACTERS[kind];
  return ({ messages, seed, conversation: { language, user, time } }) => {
    const replies = messages.filter(({ role }) => role === "assistant").map(({ content }) => content);
    const message = messages.at(-1).content.split("\n\n").at(-1);
    const turn = { language, user, time, message, replies, turn: replies.length + 1, random: seededRandom(seed) };
    return change.apply(speak(turn), { ...turn, character: name, fresh: () => speak(turn) });
  };
}

/** The standard suite with no setting but its length and the seed. */
export function standardRun(kind, change, options = {}) {
  return runWith(fakeModel(playing(kind, change)), { suite: "standard", character: CHARACTERS[kind].name, ...options });
}

/** The ids under which a comparison failed. */
export function reasonsOf({ tests, blandness, voice }) {
  const failed = ({ status }) => status === "regression";
  return [
    ...tests.filter((one) => one.gating && failed(one)).map(({ id }) => id),
    ...(blandness.some(failed) ? ["blandness"] : []),
    ...(voice.changes.some(failed) ? ["voice"] : []),
  ];
}
