import type { Vocabulary } from "../text/vocabulary.js";

/** Patterns see the forms of a text, separated by single spaces. */
export interface Language {
  vocabulary: Vocabulary;
  /** Phrases that acknowledge when the message holds nothing else: "ok", "thanks". */
  assent: string;
  /** Phrases that acknowledge even when the message goes on to other things: "will do". */
  receipt: string;
  /** Words that may stand beside either. */
  padding: string;
  /** Words too common in chat to be a topic. */
  smallTalk: readonly string[];
  /** Nouns are joined into one word. */
  compounds: boolean;
}
