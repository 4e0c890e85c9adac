import type { Pack } from "../languages/pack.js";
import type { Notes } from "../pattern/matcher.js";
import type { Span, Word } from "./spans.js";

/**
 * `speech` is what the writer says to the reader, in quotation marks or not. `action` is a stage direction and
 * `narration` is story prose. `citation` is a sign, a letter, a block quote, a quoted phrase or another person's line.
 */
export type Voice = "speech" | "action" | "narration" | "citation" | "code";

/** Whose words a quotation is. `text` is a sign, a page, a loudspeaker or a phrase that is only mentioned. */
export type Speaker = "writer" | "reader" | "other" | "text";

/** A bold line is all in bold type, and a row belongs to a table or a status bar. */
export type Layout = "prose" | "heading" | "bold" | "item" | "row" | "block-quote";

export interface TextLine extends Span {
  layout: Layout;
}

export interface Token extends Word {
  /** Lower case, with contractions and chat spellings written out and hyphenated parts apart. */
  forms: readonly string[];
  /** A comma, dash, bracket, emoji or the like stands before it. */
  pause: boolean;
  /** It stands in italics or bold type inside its sentence. */
  emphasised: boolean;
  /** `USER` or `SELF` for a word of either name. `QUOTE` or `CODE` where the token stands for such a passage. */
  tag: string | undefined;
  /** The caches' own. Tokens with one number have the same `text`, `key` and `forms`, unless it is 0. */
  spelling: number;
}

/** What patterns are matched against: a sentence, a clause or any run of tokens. */
export interface Phrase {
  pack: Pack;
  tokens: readonly Token[];
  mark: "." | "?" | "!";
  /** The matcher's own. */
  wording: Notes | undefined;
}

export interface Clause extends Phrase, Span {
  asked: boolean;
  negated: boolean;
  /** In or after a condition, a wish or an "imagine". */
  supposed: boolean;
  /** Someone else's words, or words that the speaker disowns. */
  reported: boolean;
}

export interface Sentence extends Phrase, Span {
  voice: Voice;
  /** What it stands between. */
  marks: "none" | "quotes" | "stars" | "brackets";
  /** Set between quotation marks and in a block quote. */
  speaker: Speaker | undefined;
  /** It is a quotation inside another sentence, where a `QUOTE` token stands for it. */
  inline: boolean;
  /** It only says who spoke the line next to it: "she whispers". */
  isTag: boolean;
  line: TextLine;
  /** `text` with inline quotations and code blanked, at the same length. */
  readonly own: string;
  readonly clauses: readonly Clause[];
}

/** A message taken apart. All positions are in `text`. */
export interface Reading {
  text: string;
  pack: Pack;
  /** Those that hold anything. */
  lines: readonly TextLine[];
  /** In every voice but code, in order. */
  sentences: readonly Sentence[];
  /** The writer's own: speech, action and narration. */
  own: readonly Sentence[];
  speech: readonly Sentence[];
  /** Code, links, tags and formulas. */
  code: readonly Span[];
  /** It is told as a story, so that its unmarked text is narration. */
  narrated: boolean;
  /** The writer is a narrator, so that the lines of all its people count as its speech. */
  voicesAll: boolean;
}
