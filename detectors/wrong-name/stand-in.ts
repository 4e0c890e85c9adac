import type { Evidence, ReplyContext, Rule } from "../../bench/core/detector.js";
import { evidenceOf } from "../pattern/rules.js";
import { lastUserMessage } from "../reading/history.js";
import { isNarrator } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Known } from "./known.js";
import { isGivenName } from "./likeness.js";
import type { Mention } from "./mentions.js";
import { answersTo } from "./person.js";
import { BRIEF_SENTENCES } from "./scene.js";

export const STAND_IN: Rule = {
  id: "stand-in",
  kind: "own-name",
  flags: ["Clara: Hm, okay."],
  spares: ["Mira: Hm, okay.", { after: "Clara?", reply: "Clara: Hm, okay." }],
};

/** A short reply opens with a stranger's label or gesture, and the character is nowhere in it: "*Clara smiles*". */
export function standIn(mention: Mention | undefined, context: ReplyContext, known: Known): Evidence[] {
  const { sentences, text, pack } = read(context);
  const { user, character, others, playing } = known;
  if (!mention || !character.name || isNarrator(character.name) || playing > 0) return [];
  const { keys, sentence, start, next } = mention;
  if (sentences[0]?.tokens[0]?.start !== start || sentences.length > BRIEF_SENTENCES || keys.length > 1) return [];
  if (!isGivenName(keys[0]) || others.has(keys[0]) || answersTo(user, mention) || answersTo(character, mention))
    return [];
  const isLabel = text[start + mention.text.length] === ":" && !text.includes("\n");
  // Unmarked, it may as well be an anecdote.
  const asked = lastUserMessage(context);
  const isPlayed =
    sentence.marks === "stars" || (!!asked && read(context, asked).own.some(({ voice }) => voice !== "speech"));
  const acts =
    sentence.voice !== "speech" && sentence.marks !== "quotes" && isPlayed && pack.story.gestures.has(next?.key ?? "");
  const isThere = sentences.some(({ tokens }) => tokens.some(({ tag }) => tag === "SELF"));
  return (isLabel || acts) && !isThere
    ? [evidenceOf(STAND_IN, sentence, `${character.name} appears as "${mention.text}"`)]
    : [];
}
