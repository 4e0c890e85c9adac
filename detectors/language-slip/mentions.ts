import { has, slotFor } from "../pattern/match.js";
import type { Phrase, Sentence, Token } from "../reading/reading.js";
import { type Range, within } from "../reading/spans.js";
import type { Lexicon } from "./lexicon.js";
import { LEXICONS } from "./lexicons.js";
import { hasCapital, type Passage, rangeOf, type Word } from "./words.js";

const LONGEST_TITLE = 8;
// A list's entry without a stop: a title, perhaps with its author.
const LONGEST_ENTRY = 10;
const REACH = 12;
const REACH_IN_LETTERS = 100;

/** The words around a range, with `WORDS` in its place. A colon may lead over from the sentence before. */
function framed(sentence: Sentence, range: Range, previous?: Sentence): Phrase {
  const { tokens, pack, mark } = sentence;
  const near = within(tokens, { start: range.start - REACH_IN_LETTERS, end: range.end + REACH_IN_LETTERS });
  const before = near.filter(({ end }) => end <= range.start);
  const lead = before.length === 0 && previous && /:\W*$/.test(previous.text.slice(-4)) ? previous.tokens : before;
  const first = near[before.length] as Token;
  const slot = slotFor(first, first.end, "WORDS");
  const after = near.filter(({ start }) => start >= range.end);
  return { pack, mark, tokens: [...lead.slice(-REACH), slot, ...after], wording: undefined };
}

/** "Die unendliche Geschichte": an article, at most one more word in lower case, and a noun at the end. */
function isNounPhrase([first, ...rest]: readonly Word[], foreign: Lexicon): boolean {
  const roleOf = ({ key }: Word): string | undefined => foreign.entryOf(key).role;
  const lower = rest.filter((word) => !word.capitalised && roleOf(word) !== "linker");
  const opens = first !== undefined && roleOf(first) === "linker" && hasCapital(first.token);
  const isAdjective = (word: Word): boolean => roleOf(word) !== "grammar" && /e[mnrs]?$/.test(word.key);
  return opens && rest.at(-1)?.capitalised === true && lower.length <= 1 && lower.every(isAdjective);
}

/** Whether foreign words without quotation marks are the title of a work or a name. */
export function isTitle(run: readonly Word[], sentence: Sentence, home: Lexicon, foreign?: Lexicon): boolean {
  const [first] = run;
  const isEntry = sentence.line.layout === "item" && !/[.!?:]\W*$/.test(sentence.text.slice(-4));
  if (isEntry && run.length > 1 && sentence.tokens.length <= LONGEST_ENTRY) return true;
  if (!first || run.length > LONGEST_TITLE) return false;
  const frame = framed(sentence, rangeOf(run));
  if (has(frame, home.cues.title)) return true;
  // A capital in mid-sentence opens a title, unless it is the noun of a German phrase: "the Urlaub war schön".
  const isNoun = foreign?.capitalisesNouns === true && foreign.entryOf(first.key).telling;
  if (first.capitalised && !first.apart && !isNoun) return true;
  if (hasCapital(first.token) && has(frame, home.cues.titleAsSubject)) return true;
  return foreign?.capitalisesNouns === true && isNounPhrase(run, foreign);
}

type Piece = Pick<Passage, "sentence" | "start" | "end">;

function opensWithGesture({ sentence, start, end }: Piece): boolean {
  const opening = within(sentence.tokens, { start, end }).slice(0, 2);
  return opening.some(({ key }) => LEXICONS.some(({ entryOf }) => entryOf(key).gesture));
}

/** The reading knows a gesture only in the home language, and takes a foreign one for emphasis or an aside. */
export function isActed(piece: Piece): boolean {
  const { text, start, voice } = piece.sentence;
  const before = text.slice(Math.max(0, piece.start - start - 2), piece.start - start);
  return voice === "action" || (/(?:^|\s)[*_([]$/.test(before) && opensWithGesture(piece));
}

/** Italics that finish an open sentence, or begin one that goes on, name something. */
function isInSentence({ line, text, end }: Sentence, previous: Sentence | undefined): boolean {
  const after = line.text.slice(end - line.start, end - line.start + 2);
  const begins = /^.\p{Lu}/u.test(text) && /^(?: \p{Ll}|,)/u.test(after);
  return begins || (previous?.line === line && /[\p{L},:]$/u.test(previous.text.slice(-1)));
}

/** The reply itself shows that it cites the words: it sets them off, introduces them or names their language. */
export function isMentioned(passage: Passage, previous: Sentence | undefined, home: Lexicon): boolean {
  const { sentence, tongue, extent } = passage;
  const tokens = within(sentence.tokens, passage);
  const isPart = tokens.length < sentence.tokens.length;
  if (isPart && extent !== "script" && tokens.every(({ emphasised }) => emphasised)) return !isActed(passage);
  if (sentence.marks === "stars" && isInSentence(sentence, previous) && !opensWithGesture(passage)) return true;
  const frame = framed(sentence, passage, previous);
  const { mention, languages, places } = home.cues;
  const isAttributed = sentence.marks === "quotes" && previous?.line === sentence.line;
  const language = languages[tongue];
  const place = tokens.length <= 3 ? places[tongue] : undefined;
  if (language && has(isAttributed && previous ? [frame, previous] : frame, language)) return true;
  return has(frame, mention) || (place !== undefined && has(frame, place));
}
