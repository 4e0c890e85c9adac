import type { Meaning } from "./meaning.js";

// Keeps a question in which one thing has taken the place of another under the threshold, however long it is.
const EXCHANGED_AT_MOST = 0.8;

const sameItems = (a: readonly string[], b: readonly string[]): boolean => a.join() === b.join();

/** "How is work?" and "how was work?" ask the same; "did you call?" and "will you call?" do not. */
function sameTense(a: Meaning, b: Meaning): boolean {
  if (!a.tense || !b.tense || a.tense === b.tense) return true;
  return a.asks === "how" && b.asks === "how" ? a.frame !== undefined : a.tense !== "past" && b.tense !== "past";
}

function sameTimes(a: Meaning, b: Meaning): boolean {
  // "How do you feel now?" follows up. Elsewhere "now" goes without saying.
  const followsUp = a.asks === "wellbeing" || a.asks === "how";
  const implicit = (time: string): boolean => (time === "now" && !followsUp) || (a.asks === "meal" && (time === "evening" || time === "morning"));
  return sameItems(
    a.times.filter((time) => !implicit(time)),
    b.times.filter((time) => !implicit(time)),
  );
}

/** Differences of structure that make another question, however alike an embedder finds the two. */
export function differInStructure(a: Meaning, b: Meaning): boolean {
  if (a.asks !== b.asks) {
    const bothFramed = a.frame !== undefined && b.frame !== undefined;
    const bothOpen = a.questionWord !== "whether" && b.questionWord !== "whether";
    if (bothFramed || (a.questionWord !== b.questionWord && (bothOpen || !(a.frame ?? b.frame)))) return true;
  }
  return (
    a.aboutSelf !== b.aboutSelf ||
    (a.userRole !== undefined && b.userRole !== undefined && a.userRole !== b.userRole) ||
    a.negated !== b.negated ||
    !sameItems(a.anchors, b.anchors) ||
    !sameTense(a, b) ||
    !sameTimes(a, b)
  );
}

/** The concepts that only the first has, less those that go without saying beside a shared one. */
function surplus(one: Meaning, other: Meaning, shared: readonly string[]): string[] {
  return [...one.concepts].filter(
    (key) => !other.concepts.has(key) && !shared.some((noun) => one.unsaid.get(noun)?.includes(key)),
  );
}

/** A Dice coefficient over concepts: one more is tolerated from four shared ones on. */
export function lexicalSimilarity(a: Meaning, b: Meaning): number {
  if (a.asks !== b.asks) return 0;
  const shared = [...a.concepts].filter((key) => b.concepts.has(key));
  const [onlyA, onlyB] = [surplus(a, b, shared), surplus(b, a, shared)];
  const dice = (unshared: number): number => (unshared === 0 ? 1 : (2 * shared.length) / (2 * shared.length + unshared));
  if (onlyA.length > 0 && onlyB.length > 0) return Math.min(dice(onlyA.length + onlyB.length), EXCHANGED_AT_MOST);
  // "Which book are you reading?" adds nothing to "what are you reading?".
  const [longer, more] = onlyA.length > 0 ? [a, onlyA] : [b, onlyB];
  return dice(more.filter((noun) => !longer.unsaid.get(noun)?.some((word) => shared.includes(word))).length);
}
