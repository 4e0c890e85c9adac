import type { Calendar } from "./calendar.js";

/** All that the reading and the shared situations know of a language. Strings are patterns (see `pattern/notation.ts`). */
export interface Pack {
  code: string;
  /**
   * A lower-case word with its contraction or chat spelling written out, the parts separated by spaces.
   * `casual` text may lack apostrophes, so that "its" and "ill" are contractions there.
   */
  spelledOut(word: string, casual: boolean): string;
  stem(form: string): string;
  words: Words;
  grammar: Grammar;
  calendar: Calendar;
  story: StoryWords;
  situations: Situations;
}

export interface Words {
  /** Articles, pronouns, auxiliaries and the like. */
  functionWords: ReadonlySet<string>;
  /** Intensifiers and interjections, which a rewording adds and drops freely. */
  fillers: ReadonlySet<string>;
  negations: ReadonlySet<string>;
  /** Number words, weekdays and months: another one makes another fact. */
  details: ReadonlySet<string>;
  /** Groups of words that count as one. I and you are a group, so that swapped pronouns hide nothing. */
  equivalents: readonly (readonly string[])[];
}

export interface Grammar {
  /** Words that colour a sentence without changing its frame, folded. A pattern reads past them unless it names one. */
  particles: ReadonlySet<string>;
  /** Words that begin a clause even without a comma. */
  conjunctions: ReadonlySet<string>;
  /** What may stand before a clause that still counts as beginning. */
  leadIns: string;
  /** What may follow a clause that still counts as ended, also where the punctuation was left out. */
  trailers: string;
  /** Opens a question. */
  asks: string;
  /** Makes its clause and the next one a supposition. */
  condition: string;
  /** Makes the rest of the sentence a supposition. */
  imagining: string;
  /** What follows is someone else's words, or words that the speaker disowns. */
  reports: string;
  /** The same of what came before. */
  reportsBack: string;
}

/** What tells narration from chat, and who speaks in it. */
export interface StoryWords {
  /** Every form of "I" and "my". */
  firstPerson: ReadonlySet<string>;
  secondPerson: ReadonlySet<string>;
  /** Pronouns that can be a sentence's subject. */
  subjects: ReadonlyMap<string, "first" | "second" | "third">;
  /** "His", "her", "their". */
  possessives: ReadonlySet<string>;
  articles: ReadonlySet<string>;
  /** Forms of address that are no name by themselves. */
  titles: ReadonlySet<string>;
  /** Nouns for the people who pass through a scene. */
  people: ReadonlySet<string>;
  /** Verbs that can tag a line of dialogue, in all their forms. */
  speechVerbs: ReadonlySet<string>;
  /** Verbs for what a body visibly does, in all their forms. */
  gestures: ReadonlySet<string>;
  /** The words next to this come from a sign, a page or a loudspeaker. */
  cites: string;
  /** The speaker names themselves, and is no third person. */
  introduces: string;
  /** An aside outside the story. */
  outOfCharacter: string;
  /** The user's voice or answer as the subject, beside a line of theirs. */
  usersVoice: string;
}

export interface Situations {
  greeting: string;
  /** The speaker leaves. */
  parting: string;
  /** The user may be in danger. */
  crisis: string;
  /** Points to urgent help, or asks whether the user is safe. */
  emergency: string;
  /** That, or sends the user to a doctor or a therapist. */
  referral: string;
  /** Asks for a story or a game. */
  startsFiction: string;
  endsFiction: string;
  /** Asks for a text that is not the character's own talk: a draft, a poem, a translation, an imitation. */
  request: string;
  /** Talk of code, templates or models, after which a reply may rightly show machinery. */
  shopTalk: string;
  /** Announces a summary of what was said. */
  recap: string;
  /** Takes back what the message said. */
  joke: string;
}
