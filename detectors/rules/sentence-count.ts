import { wordSet } from "../languages/lists.js";
import { perReading } from "../reading/cached.js";
import type { Reading, Sentence, Token } from "../reading/reading.js";
import { isCapitalised, type Range } from "../reading/spans.js";
import { speechVerbAt } from "../reading/subjects.js";

// The reading cuts at every change of voice and at every stop that may be one. Here the pieces are joined again
// wherever a reader might read on, since a sentence too many is a false alarm.

/** Besides those without a vowel, and endings as in "Poststr." and "tägl.". Any of them may end a sentence too. */
const ABBREVIATIONS = wordSet(`etc approx appt apt ave blvd co col corp dept esp est excl fig gen gov inc incl misc
  no nos oz rev sec sen sept tel temp univ vol ed eds al min mins max jan feb mar apr jun jul aug sep oct nov dec mon tue
  tues wed thu thur thurs fri usw usf etw exkl abs abb allg anm bes bsp dipl ehem eig einschl engl franz ital lat geb gem
  ing insb insbes jh kap kath med mind mio pers sek ugs urspr zzt okt dez mo di mi fr sa mme mlle cmdr maj adm hon pres`);
const SHORTENED = /^(?![hm]+$)[b-df-hj-np-tv-xz]{2,5}$|^[ap]\. ?m|(?:str|[bdfgkmnstz]l|chl)$/;
const CLOSING = /[^\p{L}\p{N}]*$/u;
const EMOTICON = /^(?:[:;=xX]-?[DPpOo]+|\P{L}*)\W*$/u;
const REACH = 24;

const isAbbreviation = ({ key, text }: Token): boolean =>
  ABBREVIATIONS.has(key) || SHORTENED.test(key) || /^[IVX]{2,}$/.test(text);

/** Only a new sentence gives "The" or "Dann" a capital. A name, a German noun, "I" and "Sie" have one anywhere. */
function opensPlainly({ tokens: [first], pack }: Sentence): boolean {
  const [word = ""] = first?.forms ?? [];
  return isCapitalised(first) && pack.words.functionWords.has(word) && !/^(?:i|sie|ih(?:nen|r.*))$/.test(word);
}

/** After "!" or "?", English puts a name and its verb of saying without any sign: "Run!" Tilda barks. */
function mayBeTag(next: Sentence): boolean {
  const { pack, tokens } = next;
  if (pack.code !== "en" || opensPlainly(next)) return false;
  return speechVerbAt(next, 4) >= 0 || !tokens.slice(1, 3).some(({ key }) => pack.story.gestures.has(key));
}

/** `casual`: the sentence so far began in lower case, so that the next may too. */
function endsBetween(text: string, before: Sentence, next: Sentence, casual: boolean): boolean {
  const gap = (CLOSING.exec(before.text.slice(-REACH))?.[0] ?? "") + text.slice(before.end, next.start);
  const last = before.tokens.at(-1) as Token;
  const isLower = /^[^\p{L}\p{N}]*\p{Ll}/u.test(next.text);
  const hasStop = /[.!?…。！？]/.test(gap);
  if (before.line !== next.line) {
    if (hasStop || next.line.layout !== "prose" || before.line.layout !== "prose") return true;
    return !(gap.includes(",") || (gap.includes(":") && next.marks === "quotes") || (isLower && !casual));
  }
  const leavesQuotation = before.marks === "quotes" && next.marks !== "quotes";
  if (/^[?!]*\? +$/.test(gap)) return true;
  if (/[,:;][\s"'«»*_]*$/.test(gap) || (isLower && (leavesQuotation || !casual))) return false;
  if (leavesQuotation && !/(?<!\.)\.(?!\.)/.test(gap) && mayBeTag(next)) return false;
  if (/[!?。！？]/.test(gap)) return true;
  if (/\.\.|…|\. \./.test(gap)) return leavesQuotation || opensPlainly(next);
  if (!hasStop) {
    const runsOn = before.pack.story.articles.has(last.key) || next.tokens.length < 3;
    return /\p{Extended_Pictographic}/u.test(gap) && (opensPlainly(next) || !runsOn);
  }
  const isOrdinal = before.pack.code === "de" && /^\d{1,3}(?:\.\d\d?)?$/.test(last.text);
  // "No." is a number only before one.
  const isShortened = last.key === "no" ? /^\d/.test(next.text) : isAbbreviation(last);
  return leavesQuotation || !(isOrdinal || isShortened) || opensPlainly(next);
}

/** A heading, a status bar, an emoticon and a gesture such as *nods* are no sentences. */
function counts({ text, line, marks }: Sentence): boolean {
  if (line.layout === "heading" || line.layout === "row" || EMOTICON.test(text)) return false;
  const needsStop = marks === "stars" || marks === "brackets" || line.layout === "bold";
  return !needsStop || /[.!?…]/.test(CLOSING.exec(text.slice(-REACH))?.[0] ?? "");
}

/** The sentences of a message as its reader counts them. */
export const sentencesIn: (reading: Reading) => Range[] = perReading(({ text, sentences }: Reading) => {
  const found: Range[] = [];
  let [outer, quoted]: (Sentence | undefined)[] = [];
  let casual = false;
  for (const sentence of sentences.filter(counts)) {
    const { start, end, inline } = sentence;
    const open = found.at(-1);
    // A quotation's first sentence belongs to the one around it.
    const before = inline ? (quoted && text.slice(quoted.end, start).trim() === "" ? quoted : undefined) : outer;
    if (open && !(before && endsBetween(text, before, sentence, casual))) open.end = Math.max(open.end, end);
    else {
      found.push({ start, end });
      casual = /^\P{L}*\p{Ll}/u.test(sentence.text);
    }
    if (inline) quoted = sentence;
    else outer = sentence;
  }
  return found;
});
