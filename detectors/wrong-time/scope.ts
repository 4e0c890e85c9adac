import { lineAfter, lineBefore, type Sentence } from "./line.js";
import type { Place } from "./mentions.js";
import type { Reading } from "./reading.js";
import { turn, userSaidLately } from "./user-side.js";

const NEAR = 600;

/** Inside a condition, wish, comparison or report, or taken back at once. */
export function isSuspended({ language: { scope }, sentences }: Reading, position: number, place: Place): boolean {
  const sentence = sentences[position];
  if (!sentence) return true;
  const after = lineAfter(sentence, place.to);
  return (
    scope.suspends.test(`${lineBefore(sentence, place.from)} `.replace(scope.asides, "")) ||
    scope.suspendsAfter.test(after) ||
    scope.retracts.test(after + (sentences[position + 1]?.line.slice(0, NEAR) ?? ""))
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

/** The sentence, the one before it or the user's question is about another place, or the user is abroad. */
export function isElsewhere(reading: Reading, position: number): boolean {
  const { asksTime, asksDay, travels } = reading.language.user;
  const questions = turn(reading)
    .map(reading.read)
    .filter(({ line }) => asksTime.test(line) || asksDay.test(line))
    .flatMap(({ sentences }) => sentences);
  const nearby = reading.sentences.slice(Math.max(0, position - 1), position + 1);
  return (
    [...nearby, ...questions].some((sentence) => namesOtherPlace(reading, sentence)) || userSaidLately(reading, travels)
  );
}
