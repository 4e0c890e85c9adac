import type { Meaning } from "./meaning.js";
import { sameSubject } from "./subjects.js";

// What a concept weighs that only one question has. A rewording adds a verb or adverb more freely than a noun.
const WEIGHTS = { predicate: 0.3, noun: 0.6, decisive: 2 };
// Where the question word and the things are the same, the verb adds little: "who feeds the cat?", "who minds the cat?"
const FREE_PREDICATE = 0.15;
// Keeps a question in which one thing has taken the place of another under the threshold, however long it is.
const EXCHANGED_AT_MOST = 0.8;
const SHORTEST_HEAD = 5;
const SINGLE_ANSWER = ["why", "price", "acquaintance", "beginning"];
const SAME_SUBJECT = 0.9;

/** "How is work?" and "how was work?" ask the same; "did you call?" and "will you call?" do not. */
function sameTense(a: Meaning, b: Meaning): boolean {
  if (!a.tense || !b.tense || a.tense === b.tense) return true;
  if (a.asks === "how" && b.asks === "how") return a.tense !== "future" && b.tense !== "future";
  return a.tense !== "past" && b.tense !== "past";
}

const isOtherDay = (time: string): boolean => time === "tomorrow" || time === "yesterday";

function sameTimes(a: Meaning, b: Meaning): boolean {
  // "How do you feel now?" follows up. Elsewhere "now" goes without saying.
  const followsUp = a.asks === "wellbeing" || a.asks === "how";
  const named = ({ times }: Meaning): string[] => times.filter((time) => time !== "now" || followsUp);
  const [first, second] = [named(a), named(b)];
  if (first.length > 0 && second.length > 0)
    return (
      first.join() === second.join() ||
      (a.asks === "meal" && [...first, ...second].includes("today") && ![...first, ...second].some(isOtherDay))
    );
  // "The concert" is "the concert yesterday", but "your day" is today.
  const isDatedByItself = a.concepts.size > 0 && !a.routine && !b.routine;
  return [...first, ...second].every((time) => time !== "now" && (isDatedByItself || !isOtherDay(time)));
}

/** The same question word and content words, in any order. It holds where a small change has lost the frame. */
function sameWording(a: Meaning, b: Meaning): boolean {
  const isAlike =
    a.questionWord === b.questionWord &&
    a.userIsSubject === b.userIsSubject &&
    a.wording.size === b.wording.size &&
    a.wording.size > 0;
  return isAlike && [...a.wording].every((key) => b.wording.has(key));
}

/** "Do you play an instrument?" is settled by "which instrument do you play?", while the other order follows up. */
function asksAlike(question: Meaning, earlier: Meaning): boolean {
  if (question.asks === earlier.asks || sameWording(question, earlier)) return true;
  if (question.frame && earlier.frame) return false;
  const words = [question.questionWord, earlier.questionWord];
  if (question.frame ?? earlier.frame) return words[0] === words[1] || words.includes("whether");
  return (words.includes("how") && words.includes("what")) || (words[0] === "whether" && words[1] === "what");
}

/** Whether the other question names the same people and numbers, or was asked where they went without saying. */
function anchoredIn(one: Meaning, other: Meaning): boolean {
  const mayImply = other.referent !== undefined || [...one.concepts].some((key) => other.concepts.has(key));
  const isRivalled = other.anchors.some((key) => !one.concepts.has(key));
  return one.anchors.every((key) => other.concepts.has(key) || (mayImply && !isRivalled && other.setting.has(key)));
}

/** "Does he sleep well?" is not "do you sleep well?". */
function swapsSubject(one: Meaning, other: Meaning): boolean {
  const isOwn = other.userIsSubject && !other.personal && other.anchors.length === 0;
  return one.personal && !one.userIsSubject && isOwn && one.asks !== "price";
}

/** Differences of structure that make another question, however alike an embedder finds the two. */
export function differInStructure(question: Meaning, earlier: Meaning): boolean {
  return (
    !asksAlike(question, earlier) ||
    question.aboutSelf !== earlier.aboutSelf ||
    (question.userRole !== undefined && earlier.userRole !== undefined && question.userRole !== earlier.userRole) ||
    swapsSubject(question, earlier) ||
    swapsSubject(earlier, question) ||
    question.negated !== earlier.negated ||
    (question.phase !== undefined && earlier.phase !== undefined && question.phase !== earlier.phase) ||
    !sameTense(question, earlier) ||
    !sameSubject(question, earlier) ||
    !anchoredIn(question, earlier) ||
    !anchoredIn(earlier, question) ||
    !sameTimes(question, earlier)
  );
}

/** "Gespräch" may stand for "Vorstellungsgespräch". */
const isHeadOf = (head: string, word: string): boolean =>
  head.length >= SHORTEST_HEAD && word.length > head.length + 3 && word.endsWith(head);

function holds({ concepts }: Meaning, key: string): boolean {
  return concepts.has(key) || [...concepts].some((other) => isHeadOf(key, other) || isHeadOf(other, key));
}

/** The concepts that only the first has, less those that go without saying beside a shared one. */
function surplus(one: Meaning, other: Meaning, shared: readonly string[]): string[] {
  const isUnsaid = (key: string): boolean => shared.some((noun) => one.lexicon.entailed(noun).includes(key));
  return [...one.concepts].filter((key) => !holds(other, key) && !isUnsaid(key));
}

function roleOf(key: string, { predicates, lexicon }: Meaning): keyof typeof WEIGHTS {
  if (lexicon.isDecisive(key)) return "decisive";
  return predicates.has(key) ? "predicate" : "noun";
}

/** Whether a noun has taken the place of a noun, or a verb that of one which is known to mean something else. */
function exchanges(a: Meaning, onlyA: readonly string[], b: Meaning, onlyB: readonly string[]): boolean {
  const clash = (x: string, y: string): boolean =>
    (roleOf(x, a) === "noun" && roleOf(y, b) === "noun") ||
    a.questionWord === "whether" ||
    (a.lexicon.isListed(x) && a.lexicon.isListed(y));
  return onlyA.some((x) => onlyB.some((y) => clash(x, y)));
}

function predicateWeight({ asks, predicates }: Meaning, shared: readonly string[], common: number): number {
  // In a short yes-or-no question, the verb or adjective is what is asked.
  if (asks === "whether") return common < 2 ? WEIGHTS.noun : WEIGHTS.predicate;
  const sharesThing = shared.some((key) => !predicates.has(key));
  return sharesThing && asks !== "what" && asks !== "why" ? FREE_PREDICATE : WEIGHTS.predicate;
}

/** One subject has one reason or price, so a question that goes back to the subject asks for it again. */
function returnsToSubject(a: Meaning, b: Meaning, onlyA: readonly string[], onlyB: readonly string[]): boolean {
  if (a.asks !== b.asks || !SINGLE_ANSWER.includes(a.asks)) return false;
  const { introduces, being } = a.scene;
  if (a.concepts.size === 0) return a.asks !== "why" && !introduces && !being;
  const isOld = (key: string): boolean => b.setting.has(key) || holds(b, key);
  const added = onlyA.filter((key) => !isOld(key));
  const isAnchored = [...a.concepts].some((key) => isOld(key) && !onlyA.includes(key)) || onlyA.length > added.length;
  const isPrompted = added.some((key) => a.setting.has(key) || a.lexicon.isDecisive(key));
  const isVerbLeft = onlyB.every((key) => b.predicates.has(key));
  return isAnchored && !isPrompted && isVerbLeft && added.length <= 1 && !added.some((key) => a.predicates.has(key));
}

/** A weighted Dice coefficient over concepts. In the very next reply, a small difference is more likely to be meant. */
export function lexicalSimilarity(a: Meaning, b: Meaning, isNextReply: boolean): number {
  if (sameWording(a, b)) return 1;
  const shared = [...a.concepts].filter((key) => holds(b, key));
  let [onlyA, onlyB] = [surplus(a, b, shared), surplus(b, a, shared)];
  const isExchange = exchanges(a, onlyA, b, onlyB);
  const returns = !isNextReply && onlyA.length + onlyB.length > 0 && returnsToSubject(a, b, onlyA, onlyB);
  if (returns) return SAME_SUBJECT;
  let common = shared.length;
  /** Drops what the other question left to the conversation, or to its verb: "what are you reading?" is a book. */
  const stated = (keys: readonly string[], one: Meaning, other: Meaning): string[] =>
    keys.filter((key) => {
      if (roleOf(key, one) === "decisive") return true;
      const isImplied = (other.referent !== undefined || shared.length > 0) && other.setting.has(key);
      if (isImplied && other.referent) common++;
      return !isImplied && !one.lexicon.entailed(key).some((word) => shared.includes(word));
    });
  if (!isExchange) [onlyA, onlyB] = [stated(onlyA, a, b), stated(onlyB, b, a)];
  if (shared.length === 0 && onlyA.length > 0 && (b.frame ? b.concepts : b.wording).size > 0) return 0;
  if (a.referent && b.referent) common++;
  // "How did it go?" is not "how are you?", and needs its subject in the other question.
  else if ((a.referent ?? b.referent) && common === 0) return 0;
  if (a.asks !== b.asks && (common < 2 || onlyA.length + onlyB.length > 0)) return 0;
  if (a.frame?.complete) common++;
  const weights = { ...WEIGHTS, predicate: predicateWeight(a, shared, common) };
  const weigh = (keys: readonly string[], one: Meaning): number =>
    keys.reduce((sum, key) => sum + weights[roleOf(key, one)], 0);
  const unshared = weigh(onlyA, a) + weigh(onlyB, b);
  const dice = unshared === 0 ? 1 : (2 * common) / (2 * common + unshared);
  return isExchange ? Math.min(dice, EXCHANGED_AT_MOST) : dice;
}
