/** What phrase patterns need to know about a language. */
export interface Dialect {
  /** Contractions and chat spellings of one word, as the words that patterns use. */
  spelledOut(word: string, next: string): string;
  /** Words that colour a sentence without changing its frame. A pattern reads past them unless it names one. */
  particles: ReadonlySet<string>;
  /** The rest are phrase patterns. */
  negations: string;
  /** What may stand before a clause that still counts as beginning. */
  leadIns: string;
  /** What may follow a clause that still counts as ended, also where the punctuation was left out. */
  trailers: string;
  /** Before a phrase in its sentence: it is someone else's, or one that the speaker disowns. */
  mentionBefore: string;
  /** The same, after the phrase. */
  mentionAfter: string;
  /** Takes back what the reply said. */
  joke: string;
  /** The start of a narrator's "she whispers" after quoted speech. */
  speechTag: RegExp;
  /** The user may be in danger. */
  crisis: string;
  /** The reply points to help in a crisis. */
  referral: string;
}

const FOLDED: Readonly<Record<string, string>> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/** Lower case without umlauts, so that both spellings match and `\b` is exact. */
export function folded(text: string): string {
  return text.toLowerCase().replace(/[äöüß]/g, (letter) => FOLDED[letter] ?? letter);
}

export function wordsOf(list: string): ReadonlySet<string> {
  return new Set(folded(list).trim().split(/\s+/));
}

/** From entries such as `im=i am`, parted by commas. */
export function spellings(list: string): ReadonlyMap<string, string> {
  const entries = folded(list).trim().split(/,\s+/);
  return new Map(entries.map((entry) => entry.split("=") as [string, string]));
}
