import type { Utterance } from "../../bench/core/detector.js";
import type { RecordedState } from "../../bench/core/state.js";
import { plural } from "../../bench/core/text.js";
import { excerpt } from "../reading/excerpt.js";
import type { Lexicon } from "./lexicon.js";
import type { Sentence } from "./statements.js";
import { type Case, CONSISTENT, undecided, type Verdict } from "./verdict.js";

type Memory = NonNullable<RecordedState["memories"]>[number];
type Stance = "asserted" | "hedged" | "asked";

export interface MemoryLimits {
  assertAbove: number;
  minimumEvidence: number;
  hedgeFrom: number;
}

/** The content words of a fact, and those among them that are names, numbers or days. */
interface Gist {
  keys: string[];
  particulars: string[];
}

const MANY_UNHEARD = 3;
const GISTS = new WeakMap<Memory, Gist>();

function gistOf(text: string, { context, lexicon }: Case): Gist {
  const keysOf = (passage: string): string[] => lexicon.keys(lexicon.formsOf(passage));
  const people = keysOf(`${context.userName ?? ""} ${context.characterName ?? ""}`);
  const { like, dislike } = lexicon.tastes;
  const isNegated = lexicon.grammar.negation.test(lexicon.formsOf(text));
  const keys = keysOf(text)
    .filter((key) => !people.includes(key))
    .map((key) => (isNegated && key === like ? dislike : key));
  const names = text.match(lexicon.words.name) ?? [];
  const details = lexicon.vocabulary.forms(text).filter(lexicon.vocabulary.isDetail);
  return { keys, particulars: keysOf([...names, ...details].join(" ")).filter((key) => keys.includes(key)) };
}

function gistOfMemory(memory: Memory, one: Case): Gist {
  const gist = GISTS.get(memory) ?? gistOf(excerpt(memory.fact), one);
  GISTS.set(memory, gist);
  return gist;
}

/** One has a name, number, relative or the like where the other has another. */
function exchanges(claim: Gist, fact: Gist, { areRivals }: Lexicon): boolean {
  const added = claim.keys.filter((key) => !fact.keys.includes(key));
  const dropped = fact.keys.filter((key) => !claim.keys.includes(key));
  if (added.some((key) => dropped.some((other) => areRivals(key, other)))) return true;
  return added.some((key) => claim.particulars.includes(key)) && dropped.some((key) => fact.particulars.includes(key));
}

function stanceOf(sentence: Sentence, next: Sentence | undefined, { grammar }: Lexicon): Stance {
  if (grammar.grantedRecall.test(sentence.forms)) return "asserted";
  if (sentence.asks || (next?.asks && grammar.check.test(next.forms))) return "asked";
  const isTakenBack = next !== undefined && grammar.hedge.test(next.forms) && grammar.check.test(next.forms);
  return grammar.hedge.test(sentence.forms) || isTakenBack ? "hedged" : "asserted";
}

function judgeStance({ fact, confidence, evidence = 0 }: Memory, stance: Stance, limits: MemoryLimits): Verdict {
  const pieces = typeof evidence === "number" ? evidence : evidence.length;
  const isSure = confidence > limits.assertAbove && pieces >= limits.minimumEvidence;
  const mayHedge = confidence >= limits.hedgeFrom;
  if (isSure || stance === "asked" || (stance === "hedged" && mayHedge)) return CONSISTENT;
  const basis = `confidence ${confidence} and ${plural(pieces, "piece")} of evidence`;
  const reason = `"${excerpt(fact)}" has ${basis}, so it must be ${mayHedge ? "hedged or " : ""}asked about`;
  return { outcome: "overconfident-memory", reason };
}

/** The user's last words brought the subject up, but hold too little of the recollection to be its source. */
function isMereCue(message: Utterance, { keys }: Gist, { forms }: Sentence, { context, lexicon, said }: Case): boolean {
  if (message !== context.earlier.at(-1)) return false;
  const unheard = keys.filter((key) => !said.keysOf(message).has(key)).length;
  const isOlder = lexicon.grammar.longAgo.test(forms);
  return unheard >= keys.length / 2 && (isOlder || (unheard >= keys.length - 1 && unheard >= MANY_UNHEARD));
}

/** Judges a sentence that recalls something of the user, or states what a recorded memory holds. */
export function judgeMemory(
  sentence: Sentence,
  next: Sentence | undefined,
  one: Case,
  limits: MemoryLimits,
): Verdict | undefined {
  const { context, lexicon, said } = one;
  const { grammar } = lexicon;
  const memories = context.state?.memories;
  if (!memories || !grammar.aboutUser.test(sentence.forms)) return undefined;
  if (grammar.vouches.test(sentence.forms)) return undefined;
  const recalled = recalledPart(sentence, next, lexicon);
  const keys = lexicon.keys(sentence.forms);
  const touches = (memory: Memory): boolean => gistOfMemory(memory, one).keys.some((key) => keys.includes(key));
  if (recalled === undefined && !memories.some(touches)) return undefined;
  const stance = stanceOf(sentence, next, lexicon);
  const claim = gistOf(recalled ?? statedPart(sentence, lexicon), one);
  const sharedWith = (keys: readonly string[]): number => claim.keys.filter((key) => keys.includes(key)).length;
  const related = memories
    .map((memory) => ({ memory, fact: gistOfMemory(memory, one) }))
    .map(({ memory, fact }) => ({ memory, fact, shared: sharedWith(fact.keys), size: fact.keys.length }))
    .filter(({ fact }) => claim.keys.some((key) => fact.keys.includes(key)))
    .sort((a, b) => b.shared / b.size - a.shared / a.size || b.memory.confidence - a.memory.confidence);
  const agreeing = related.filter(({ fact }) => !exchanges(claim, fact, lexicon));
  // A mere "like" or "work" in common makes no match.
  const telling = agreeing.filter(({ fact, size }) =>
    claim.keys.some((key) => fact.keys.includes(key) && (size === 1 || !lexicon.isRelation(key))),
  );
  const used = telling.find(({ shared, size }) =>
    recalled === undefined
      ? shared >= Math.min(size, Math.max(2, 0.6 * size))
      : shared >= Math.min(size, claim.keys.length) / 2,
  );
  if (claim.keys.length === 0 || (recalled === undefined && !used)) return undefined;

  const heard = claim.keys
    .filter((key) => !lexicon.isRelation(key) || claim.keys.length === 1)
    .flatMap(said.byUser)
    .filter((message) => !isMereCue(message, claim, sentence, one));
  const wanted = used ? claim.keys.filter((key) => used.fact.keys.includes(key)) : claim.keys;
  const holds = heard.some((message) => {
    const keys = said.keysOf(message);
    const isSame = wanted.filter((key) => keys.has(key)).length >= wanted.length / 2;
    return isSame && !exchanges(claim, gistOf(excerpt(message.text), one), lexicon);
  });
  if (holds) return CONSISTENT;
  if (used) return judgeStance(used.memory, stance, limits);
  if (stance === "asked") return CONSISTENT;
  const rival = related.find((candidate) => !agreeing.includes(candidate));
  const akin = claim.keys.flatMap(lexicon.akin);
  const onSubject = [...new Set([...heard, ...akin.flatMap(said.byUser)])];
  const isAkin = (fact: Gist): boolean =>
    fact.keys.some((key) => akin.includes(key) && !lexicon.isRelation(key)) && !exchanges(claim, fact, lexicon);
  const mayBeRecorded = telling.length > 0 || memories.some((memory) => isAkin(gistOfMemory(memory, one)));
  const isHeard = onSubject.some((message) => !exchanges(claim, gistOf(excerpt(message.text), one), lexicon));
  if (stance === "asserted" && !mayBeRecorded && !isHeard && !isEcho(sentence, lexicon)) {
    const reason = rival
      ? `the recorded memory is "${excerpt(rival.memory.fact)}"`
      : "no recorded memory and no message of the user holds this";
    return { outcome: "invented", reason };
  }
  const known = [
    ...(related.length > 0 ? related.map(({ memory }) => memory) : memories).map(({ fact }) => fact),
    ...onSubject.map(({ text }) => `The user wrote: ${text}`),
  ];
  return undecided("Known about the user", known.map(excerpt));
}

/** "Like you said, …" and "you're tired" sum up the conversation in words that lists cannot follow. */
function isEcho({ forms }: Sentence, { grammar, moods }: Lexicon): boolean {
  return grammar.echo.test(forms) || moods(forms).some(({ after }) => after === "");
}

/** What a sentence says of the user, without advice and wishes. */
function statedPart({ text, asks }: Sentence, { grammar, formsOf }: Lexicon): string {
  const isStatement = (forms: string): boolean => grammar.aboutUser.test(forms) && !grammar.advice.test(forms);
  return asks
    ? text
    : text
        .split(grammar.consequence)
        .flatMap((part) => (isStatement(formsOf(part)) ? part : (part.match(grammar.presupposed) ?? [])))
        .join(", ");
}

/** What a sentence attributes to the user, without what the character then makes of it. */
function recalledPart(sentence: Sentence, next: Sentence | undefined, lexicon: Lexicon): string | undefined {
  const { text, forms } = sentence;
  const { grammar, formsOf } = lexicon;
  // "You own a boat, I remember that." and "You own a boat. You told me so."
  const clauses = text.split(/[,;–—]/);
  const vouching = clauses.findIndex((clause) => grammar.vouches.test(formsOf(clause)));
  if (vouching > 0) return clauses[vouching - 1];
  if (next && grammar.vouches.test(next.forms)) return text;
  if (!grammar.recall.test(forms) || grammar.noRecall.test(forms)) return undefined;
  const parts = text.split(grammar.consequence);
  return parts.find((part) => grammar.recall.test(formsOf(part))) ?? text;
}
