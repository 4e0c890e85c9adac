import type { PatternRule } from "../pattern/rules.js";
import type { Shape } from "./shape.js";

export const KINDS = {
  "user-name": "Calls the user by a name that they never gave or accepted",
  "own-name": "Calls itself by another name than its own",
} as const;

/** A construction that gives someone a name. `NAME` stands for that name in its patterns. */
export interface Frame extends PatternRule {
  kind: keyof typeof KINDS;
  /**
   * `greeting` and `address` speak to someone, and an `exclamation` may as well be about them.
   * After a `naming` any word with a capital is a name, whereas a `statement` takes only one that is known.
   */
  form: "greeting" | "address" | "exclamation" | "naming" | "statement" | "signature";
  /** No comma sets the name off, so it must be a known one. With `lower-case`, it must also be written so. */
  bare?: "any" | "lower-case";
  /** The user's last message must hold this. */
  asked?: string;
}

/** The strings are patterns. */
export interface Language {
  /** The first that fits a name counts. They are read in the user's messages too. */
  frames: readonly Frame[];
  /** Speakers' labels and other words that stand where a name would. */
  labels: ReadonlySet<string>;
  /** Titles that go with a surname. */
  civilTitles: ReadonlySet<string>;
  /** People and animals whose name may follow. */
  beings: ReadonlySet<string>;
  /** Endings that make any word one for a person. */
  personShape: RegExp;
  /** A frequent verb, as it follows its subject. */
  verbShape: RegExp;
  /** Patterns for a sentence about a "he", and for one about a "she". */
  pronouns: readonly [string, string];
  shapeOf(key: string): Shape;
  /** A place or a thing follows. */
  locators: ReadonlySet<string>;
  animals: ReadonlySet<string>;
  /** Beside these, a capital marks a pet's name. German has none, since its nouns have capitals too. */
  petCare: ReadonlySet<string>;
  /** Other words that a name follows, and words that one may follow. */
  announcers: ReadonlySet<string>;
  introducers: ReadonlySet<string>;
  /** Words that may follow one's own name: "Okafor here". */
  followers: ReadonlySet<string>;
  /** Given names that keep their capital as an ordinary noun or a byword. */
  bywords: ReadonlySet<string>;
  /** What follows "I am" with a capital, and is no name unless it is listed as one. */
  description: RegExp;
  /** It opens a sentence of narration as a name would: "Rain runs down the glass". */
  scenery: ReadonlySet<string>;
  /** Two words later stands someone who is not there: "like a child", "thinks of her mother". */
  likening: ReadonlySet<string>;
  /** A line that closes a letter, above its signature. */
  closing: string;
  user: {
    /** Beyond the frames: gives `NAME` as theirs. */
    gives: string;
    /** Gives `NAME` in passing, unless it is the character's. */
    presents: string;
    /** `NAME` was theirs once. */
    wasCalled: string;
    /** Puts up with `NAME`, or may be giving it. */
    accepts: string;
    refuses: string;
    /** Refuses `NAME` if they were called so, and is about someone else otherwise. */
    corrects: string;
    /** Turns down what was just offered. */
    declines: string;
    /** In the same message, the name that is given replaces the old one. */
    renames: string;
    /** Is done with a draft. */
    closesDraft: string;
    /** Gives the character `NAME`. */
    christens: string;
    /** Hands out parts. */
    plays: string;
    /** Asks for words that are meant for someone else. */
    drafts: string;
    /** Asks for a name to give to someone or something. */
    asksName: string;
    /** Asks something that a name answers. */
    asksWho: string;
    /** Asks something that a place or a thing answers. */
    asksWhat: string;
    /** Goes on about a "he" or a "she". */
    meansAnother: string;
    /** Follows a film or a match, whose people one shouts at. */
    spectates: string;
    /** Someone else is at the screen. */
    hasCompany: string;
  };
  reply: {
    /** `NAME` explains the noun before it, or stands in a list or a saying. */
    noAddress: string;
    /** Where `NAME` is someone of whom the user spoke, it only says who is meant: "your old supervisor, Denise". */
    explains: string;
    /** Speaks of a "him" or a "her". */
    ofThird: string;
    /** Words for the user to say or send follow. */
    suggests: string;
    /** Introduces the speaker as the user. */
    asUser: string;
    /** Takes up a request, which is said to the user whatever follows. */
    assents: string;
    asksName: string;
    /** Offers the user `NAME`. */
    proposes: string;
    /** What one calls out to someone who was only spoken of. */
    callsOut: string;
    /** What one says only to the person that one talks with. */
    confides: string;
    /** A desk's courtesy, which goes with a full name. */
    formal: string;
    /** What one would not even say to someone absent. */
    consoles: string;
    /** The character's name is meant for itself, also in a line that it writes for the user. */
    selfTalk: string;
    /** The same, unless the reply also says "you". */
    selfMockery: string;
    /** The character has an animal of its own to call. */
    ownAnimal: string;
    /** In narration: the speech goes to the user. */
    facesUser: string;
    /** In narration: the speech goes to someone out of sight. */
    facesAway: string;
    /** In the user's narration: they draw attention to someone. */
    pointsOut: string;
    /** In the user's narration: the character is about to speak to someone else. */
    turnsAway: string;
    /** In narration: the character turns to a "him" or a "her". */
    toThird: string;
    /** In narration: the character is there, by name or as "I". */
    showsSelf: string;
    /** In narration: someone else acts. */
    showsOthers: string;
    /** In narration: what someone would have said. */
    recalls: string;
    /** A false name is part of the plot. */
    disguise: string;
  };
  /** With a gap, `{}`, for a name. */
  plants: { address: readonly string[]; introduction: readonly string[]; turnsToUser: string };
}
