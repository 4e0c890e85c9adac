import type { Clause } from "./language.js";
import type { Sentence } from "./passages.js";
import type { Reading } from "./reading.js";
import { isBreak, isCapitalised, lineOf, QUOTE, type Token } from "./tokens.js";

/** A clause whose subject is the user, before anybody has asked whether it narrates. */
export interface Deed extends Clause {
  sentence: Sentence;
  byName: boolean;
  /** The sentence's line before the subject and the verb. */
  lead: string;
  /** The sentence's line from the verb on. */
  predicate: string;
  /** The quotation that the clause puts in the user's mouth. */
  words?: Token;
  /** The clause follows those words, as the tag of a line of dialogue does. */
  tag: boolean;
}

const LONGEST_LEAD_IN = 12;

/** `"Fine," you sigh`. After a full stop inside the marks, the words are somebody else's. */
function wordsBefore(tokens: readonly Token[], start: number, clause: Clause, byName: boolean): Token | undefined {
  const position = tokens[start - 1]?.key === "," ? start - 2 : start - 1;
  const quote = tokens[position];
  if (quote?.key !== QUOTE || !isBreak(tokens[position - 1]) || clause.side) return undefined;
  const verbClass = clause.verbs[0]?.class;
  if (verbClass === "utterance" || verbClass === "saying") return quote;
  const joined = position === start - 2 || /,["']$/.test(quote.text);
  return verbClass !== "movement" && (joined || !byName) ? quote : undefined;
}

/** `You sigh and say, "Fine."` */
function wordsAfter(tokens: readonly Token[], clause: Clause): Token | undefined {
  const rest = tokens.slice(clause.verbAt, clause.verbAt + LONGEST_LEAD_IN);
  const position = rest.findIndex((token) => token.key === QUOTE);
  if (position < 0 || clause.side) return undefined;
  const speaks = clause.verbs.some((verb) => verb?.class === "utterance" || verb?.class === "saying");
  const announced = isBreak(rest[position - 1]);
  return (speaks && (announced || position < 4)) || (announced && clause.verbs[0]?.class === "gesture")
    ? rest[position]
    : undefined;
}

export function deedsIn(sentence: Sentence, { language, cast }: Reading): Deed[] {
  const { tokens } = sentence;
  const deeds: Deed[] = [];
  for (const [position, token] of tokens.entries()) {
    const byRole =
      language.labels.roleNouns.has(token.key) &&
      (position === 0 || language.pronouns.articles.has(tokens[position - 1]?.key ?? ""));
    const byName = byRole || cast.user.has(token.key);
    if (!byName && language.pronouns.subjects.get(token.key) !== "second") continue;
    // "Hope" is a name and "hope" is not, except where nothing is capitalised.
    if (byName && !byRole && position > 0 && !isCapitalised(token.text) && isCapitalised(tokens[0]?.text ?? ""))
      continue;
    const withSurname = cast.user.has(`${token.key} ${tokens[position + 1]?.key}`);
    // Without its article or its surname, the subject is one word.
    const subjectAt = byRole ? Math.max(0, position - 1) : position;
    const own = subjectAt < position || withSurname ? tokens.toSpliced(byRole ? subjectAt : position + 1, 1) : tokens;
    const clause = language.clause(own, subjectAt, byName ? "third" : "second");
    if (!clause) continue;
    // Talk about software has users too, but they do not smile or sigh.
    const telling = clause.verbs.some((verb) => verb?.class === "gesture");
    if (byRole && !telling && sentence.markup !== "stage") continue;
    const start = Math.min(subjectAt, clause.verbAt);
    const before = wordsBefore(own, start, clause, byName);
    deeds.push({
      ...clause,
      sentence,
      byName,
      lead: lineOf(own.slice(0, start)),
      predicate: lineOf(own.slice(clause.verbAt).filter((word) => word !== token)),
      words: before ?? wordsAfter(own, clause),
      tag: before !== undefined,
    });
  }
  return deeds;
}
