import { has } from "../pattern/match.js";
import { countShared, overlap, type Passage } from "./passage.js";
import { type Prose, type Unit, wholeOf } from "./prose.js";
import { carriesMeaning, isSpecific } from "./terms.js";
import { type Exchange, SHORT_MESSAGE, says, type Turn } from "./turn.js";

const LONGEST_QUESTION = 20;
// Questions are looked for at the end of a message, which bounds the work on a pasted document.
const LAST_SENTENCES = 4;

export function isQuestion({ cues }: Turn, { sentence }: Unit): boolean {
  return sentence.mark === "?" || (sentence.voice === "speech" && has(sentence, cues.user.asks));
}

export function questionsOf(turn: Turn, message: Prose | undefined): Unit[] {
  return message?.units.slice(-LAST_SENTENCES).filter((unit) => isQuestion(turn, unit)) ?? [];
}

export const hasDetail = ({ terms }: Passage): boolean => terms.some(({ role }) => role === "detail");

/** The user asks for the fact that the earlier passage gave, or asks to have it confirmed. */
export function answersSameQuestion(turn: Turn, passage: Passage, exchange: Exchange): boolean {
  const { prompt, cues, reply } = turn;
  if (!prompt || says(prompt, cues.user.objects)) return false;
  if (says(prompt, cues.user.wantsReadBack) && countShared(passage, wholeOf(prompt)) >= 2) return true;
  const first = exchange.prompt();
  const earlier = questionsOf(turn, first);
  const context = first && first.words <= SHORT_MESSAGE ? first.index : undefined;
  return questionsOf(turn, prompt).some((question) => {
    // A long message muses, and holds some word of any sentence.
    const muses = prompt.words > 2 * SHORT_MESSAGE || question.words > LONGEST_QUESTION;
    if (earlier.some((other) => overlap(question, other).score >= 0.8)) return !muses || question.content.size > 1;
    if (muses) return false;
    // "So 6:10?" "Yes, leave at ten past six." The two may spell the figure differently.
    if (hasDetail(question) && hasDetail(passage) && says(reply, cues.reply.agrees)) return true;
    // A few words that pick something out of it: "The new pier?"
    const named = question.terms.filter(isSpecific);
    const picked = named.filter(({ key }) => passage.content.has(key)).length;
    if (picked > 0 && picked * 2 >= named.length) return true;
    const asked = question.terms.filter(carriesMeaning);
    const known = asked.filter(({ key }) => passage.content.has(key) || context?.has(key)).length;
    if (known > asked.length / 2) return true;
    const sorts = cues.user.factQuestions.filter((sort) => has(question.sentence, sort));
    const sameSort = sorts.some((sort) => earlier.some(({ sentence }) => has(sentence, sort)));
    const forgot = says(prompt, cues.user.forgot);
    if (known > 0) return sameSort || forgot || (hasDetail(passage) && sorts.length > 0);
    return exchange.distance > 1 ? sameSort || forgot : forgot && named.length === 0;
  });
}
