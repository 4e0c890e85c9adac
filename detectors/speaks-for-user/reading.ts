import type { ReplyContext } from "../../bench/core/detector.js";
import { type Cast, castOf } from "./cast.js";
import type { Language } from "./language.js";
import { type Sentence, sentencesOf } from "./passages.js";
import { plainText } from "./tokens.js";
import { type UserSide, userSideOf } from "./user-side.js";

/** A reply, prepared once for all the checks. Positions in `text` are positions in the reply. */
export interface Reading {
  text: string;
  sentences: Sentence[];
  language: Language;
  cast: Cast;
  user: UserSide;
  /** The reply opened with the character's own label, which cleaning has removed. */
  wasLabelled: boolean;
}

export function readingOf(context: ReplyContext, language: Language, aliases: readonly string[]): Reading {
  const text = plainText(context.reply.text);
  const cast = castOf(language, [context.userName, ...aliases], context.characterName);
  return {
    text,
    sentences: sentencesOf(text, cast.user),
    language,
    cast,
    user: userSideOf(context, language),
    wasLabelled: context.reply.removed.some((removal) => removal.kind === "name-label"),
  };
}
