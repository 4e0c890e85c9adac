import { integerBetween, pick, type Random } from "../../bench/core/random.js";
import { isQuestion, isRitual, mayRepeatAnything } from "./excuses.js";
import type { Kind } from "./options.js";
import { quoteOf, type Reading } from "./reading.js";
import type { Turn } from "./turn.js";

// Well over the minimum, so that nobody could call the sentence slight.
const SPARE_WORDS = 2;
const LONGEST_PLANTED = 40;

/** Finished statements with content of their own, as written. */
function statements(turn: Turn, reading: Reading | undefined): string[] {
  if (!reading) return [];
  return reading.sentences
    .filter(
      ({ words, content }) =>
        words >= turn.standard.minWords + SPARE_WORDS && words <= LONGEST_PLANTED && content.size >= 3,
    )
    .filter((sentence) => !isRitual(turn, sentence) && !isQuestion(turn, sentence))
    .map((sentence) => quoteOf(reading, sentence))
    .filter((text) => /[.!]$/.test(text) && !/["“”„«»*`:|]/.test(text));
}

/** What could be appended, by kind. A copy is plain only where the user asked nothing and gave nothing to confirm. */
function faults(turn: Turn, random: Random): [Kind, string | undefined][] {
  const { language, user, reply, userSays, replySays } = turn;
  if (userSays(language.user.refrainRequest)) return [];
  const own = pick(random, statements(turn, reply));
  const word = pick(
    random,
    reply.whole.tokens.filter(({ role, form }) => role === "content" && form.length > 3),
  );
  const loops: [Kind, string | undefined][] = [
    ["loop", own && `${own} `.repeat(integerBetween(random, 3, 5)).trim()],
    ["loop", word && `${word.form} `.repeat(integerBetween(random, 12, 20)).trim()],
  ];
  const asked =
    userSays(language.user.confirmRequest) || user?.sentences.some((sentence) => isQuestion(turn, sentence));
  if (asked || mayRepeatAnything(turn)) return loops;
  const earlier = turn.exchanges
    .map((exchange) => exchange.reply)
    .filter(({ utterance }) => !language.reply.crisisReferral.test(utterance.text.toLowerCase()));
  const answered = [language.reply.readBack, language.reply.assent, language.reply.attribution].some(replySays);
  return [
    ...loops,
    ["sentence", pick(random, statements(turn, pick(random, earlier)))],
    ["parrot", answered ? undefined : pick(random, statements(turn, user))],
  ];
}

export function planted(turn: Turn, random: Random, ignored: readonly Kind[]): string | undefined {
  const { text } = turn.context.reply;
  // Whatever follows an open fence is code.
  if (text.split("```").length % 2 === 0) return undefined;
  const fitting = faults(turn, random).flatMap(([kind, fault]) => (fault && !ignored.includes(kind) ? [fault] : []));
  const fault = pick(random, fitting);
  return fault && `${text}\n\n${fault}`;
}
