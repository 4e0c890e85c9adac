import { lineAfter, lineBefore, type Sentence } from "./line.js";
import type { Place } from "./mentions.js";
import type { Reading } from "./reading.js";
import { turn } from "./user-side.js";

const NEAR = 600;

/** Inside a condition, wish, comparison or report, or taken back at once. */
export function isSuspended({ language: { scope }, sentences }: Reading, position: number, place: Place): boolean {
  const sentence = sentences[position];
  if (!sentence) return true;
  const after = lineAfter(sentence, place.to);
  const next = sentences[position + 1]?.line.slice(0, NEAR) ?? "";
  return (
    scope.habit.test(next) ||
    scope.suspends.test(`${lineBefore(sentence, place.from)} `.replace(scope.asides, "")) ||
    scope.suspendsAfter.test(after) ||
    scope.retracts.test(after + next)
  );
}

/** The clause ends in a question mark: "It's Friday?" but not "It's Friday, why work?" */
export function isAsked(sentence: Sentence, { to }: Place): boolean {
  return sentence.line.startsWith(" ?", to);
}

function namesOtherPlace({ language: { scope }, now }: Reading, { line, tokens }: Sentence): boolean {
  const home = now.timezone.toLowerCase().split(/[/_]/);
  return (
    scope.elsewhere.test(line.slice(0, NEAR)) ||
    tokens.slice(0, NEAR).some(({ text }, position) => {
      const preposition = tokens[position - 1]?.text.toLowerCase() ?? "";
      return scope.placePrepositions.has(preposition) && scope.isPlace(text) && !home.includes(text.toLowerCase());
    })
  );
}

/** The sentence, the one before it or the user's message is about another place. */
export function isElsewhere(reading: Reading, position: number): boolean {
  const nearby = reading.sentences.slice(Math.max(0, position - 1), position + 1);
  const answered = turn(reading).flatMap((message) => reading.read(message).sentences);
  return [...nearby, ...answered].some((sentence) => namesOtherPlace(reading, sentence));
}
