import type { Evidence } from "../../bench/core/detector.js";
import { isQuestion, isRitual, mayRepeatAnything } from "./excuses.js";
import { containment, likeness, type Match, rewording, stricter } from "./match.js";
import { type Passage, passageOf } from "./passage.js";
import { isQuoted } from "./quotation.js";
import { quoteOf, type Sentence } from "./reading.js";
import { isNegated } from "./similarity.js";
import type { Turn } from "./turn.js";

function withoutLeadIn({ language }: Turn, sentence: Sentence): Passage {
  const length = language.reply.leadIn.exec(sentence.plain)?.[0].length;
  return length ? passageOf(sentence.tokens.filter(({ start }) => start >= sentence.start + length)) : sentence;
}

function echoOf(turn: Turn, sentence: Sentence, source: Sentence): Match | undefined {
  // Any reply takes up some of the user's words, so more of them must match than between two replies.
  const standard = { ...turn.standard, similarity: stricter(turn.standard.similarity, 0.3), topic: new Set<string>() };
  const said = withoutLeadIn(turn, sentence);
  if (source.words < standard.minWords || said.tokens.length < standard.minWords) return undefined;
  const match = rewording(said, source, standard) ?? containment(said, source, standard);
  return match && !isCommentedOn(turn, said, source, match) ? match : undefined;
}

/** "I'm glad that ..." and "Schön, dass ..." say something about the user's words. */
function isCommentedOn({ language }: Turn, said: Passage, source: Passage, { now }: Match): boolean {
  const opening = said.tokens.filter(({ start }) => start <= (now.tokens[4]?.start ?? now.end));
  const own = opening.findIndex((token) => token.role === "content");
  if (own < 0 || source.content.has(opening[own]?.key ?? "")) return false;
  const next = opening.slice(own + 1).find(({ key, role }) => role === "content" && source.content.has(key));
  return opening
    .slice(own + 1)
    .some(
      ({ form, start }) =>
        start < (next?.start ?? now.end) &&
        language.subordinators.includes(form) &&
        !source.wording.includes(`${form} `),
    );
}

function confirmsDetails({ language, userSays, replySays }: Turn, echo: Passage): boolean {
  if (userSays(language.user.confirmRequest)) return true;
  const details = echo.tokens.filter(({ role }) => role === "detail").length;
  return (
    replySays(language.reply.readBack) ||
    (details > 0 && (replySays(language.reply.assent) || userSays(language.user.order)))
  );
}

function isInnocent(turn: Turn, sentence: Sentence, source: Sentence, match: Match): boolean {
  const { attribution, reciprocation } = turn.language.reply;
  // An answer in a full sentence takes its words from the question.
  const answers = match.score < 1 && isQuestion(turn, source) && !isQuestion(turn, sentence);
  const contradicts = isNegated(match.now) !== isNegated(match.before);
  const returns = reciprocation.test(sentence.plain) && !reciprocation.test(source.plain);
  return (
    answers ||
    contradicts ||
    returns ||
    isRitual(turn, sentence) ||
    isQuoted(turn.reply, match.now) ||
    turn.replySays(attribution) ||
    confirmsDetails(turn, match.now)
  );
}

export function parroting(turn: Turn): Evidence[] {
  const { user, reply } = turn;
  if (!user) return [];
  for (const sentence of reply.sentences) {
    for (const source of user.index.candidates(sentence)) {
      const match = echoOf(turn, sentence, source);
      if (!match || isInnocent(turn, sentence, source, match)) continue;
      if (mayRepeatAnything(turn)) return [];
      return [
        {
          kind: "parrot",
          quote: quoteOf(reply, match.now),
          reason: `the user's sentence, ${likeness(match.score)}`,
          related: { message: user.utterance.index, quote: quoteOf(user, match.before) },
        },
      ];
    }
  }
  return [];
}
