import type { Phrase } from "../reading/reading.js";
import type { Deed } from "./deeds.js";
import type { Verb } from "./language.js";
import { type Case, contentOf } from "./user-side.js";

const VERB_AND_OBJECT = 8;

/** The verbs that the user's last message does not hold. "Tell me" asks for words and says none. */
export function freshVerbs({ verbs, sentence }: Deed, { user }: Case): Verb[] {
  const { acts, families, content } = user.lastMove;
  const isWritten = ({ family }: Verb): boolean => families.has(family) || content.has(sentence.pack.stem(family));
  return verbs.filter((verb) => (verb.class === "saying" && !acts) || !isWritten(verb));
}

const echoes = (words: Phrase, { user }: Case): boolean =>
  contentOf(words).some((word) => user.lastMove.content.has(word));

/** It is done to a thing that the user has just named. */
export function hasUsersObject({ predicate }: Deed, subject: Case): boolean {
  const tokens = predicate.tokens.slice(1, VERB_AND_OBJECT).filter(({ tag }) => !tag);
  return echoes({ ...predicate, tokens, wording: undefined }, subject);
}

/** The user wrote this action. One more verb of the character's own invention is enough to spoil that. */
export function isRestated(deed: Deed, subject: Case): boolean {
  const [fresh, more] = freshVerbs(deed, subject);
  if (!fresh) return true;
  if (more || !subject.user.lastMove.acts || fresh.class === "gesture" || fresh.class === "decision") return false;
  // A common verb around the user's own nouns is a rewording.
  return deed.side || echoes(deed.predicate, subject);
}
