import { folded } from "../languages/lists.js";
import type { Pack } from "../languages/pack.js";
import { cachedByWord } from "../reading/cached.js";
import type { Phrase } from "../reading/reading.js";
import { type Held, NeedIndex } from "./need-index.js";
import { branchesOf } from "./needs.js";
import { compiled, signsOf } from "./notation.js";
import { type Wording, wordingOf } from "./wording.js";

interface Pattern {
  group: number;
  /** The alternatives that need no word. */
  always: Alternative[];
}

interface Alternative {
  signs: string[];
  order: number;
  regExp: RegExp | undefined;
}

/** What the matcher has found out about a phrase. */
export interface Notes {
  held: Held | undefined;
  /** Written out only once an alternative is worth trying. */
  written: Wording | undefined;
}

function notesOf(phrase: Phrase): Notes {
  phrase.wording ??= { held: undefined, written: undefined };
  return phrase.wording;
}

export function lineOf(phrase: Phrase): Wording {
  const notes = notesOf(phrase);
  notes.written ??= wordingOf(phrase);
  return notes.written;
}

/**
 * Matches as one regular expression for a pattern would. The patterns have thousands of alternatives, which take seconds
 * to compile, so only those whose words a line holds are compiled and tried.
 */
export class Matcher {
  private readonly patternOf = cachedByWord((source) => this.learn(source));
  private readonly index: NeedIndex<Alternative>;

  constructor(readonly pack: Pack) {
    const common = new Set([...pack.words.functionWords, ...pack.words.fillers, ...pack.words.negations].map(folded));
    this.index = new NeedIndex((word) => common.has(word));
  }

  has(phrase: Phrase, pattern: string): boolean {
    for (const alternative of this.viable(phrase, pattern)) if (this.match(alternative, phrase, 0)) return true;
    return false;
  }

  /** Matches from left to right that do not overlap. Of two at one place, the earlier alternative wins. */
  matches(phrase: Phrase, pattern: string, most: number): RegExpExecArray[] {
    const viable = this.viable(phrase, pattern);
    const found: RegExpExecArray[] = [];
    if (viable.length === 0) return found;
    // Each alternative keeps its next match, so a long line is read once.
    const ahead = viable.map((alternative) => this.match(alternative, phrase, 0));
    for (let from = 0; found.length < most; ) {
      let first: RegExpExecArray | null = null;
      for (const [at, alternative] of viable.entries()) {
        if ((ahead[at]?.index ?? from) < from) ahead[at] = this.match(alternative, phrase, from);
        const match = ahead[at];
        if (match && (!first || match.index < first.index)) first = match;
      }
      if (!first) break;
      found.push(first);
      from = first.index + Math.max(1, first[0].length - 1);
    }
    return found;
  }

  private viable(phrase: Phrase, source: string): readonly Alternative[] {
    const { group, always } = this.patternOf(source);
    const notes = notesOf(phrase);
    if (!notes.held || notes.held.known <= group) notes.held = this.index.heldIn(phrase.tokens);
    const met = this.index.metBy(notes.held, group);
    if (!met) return always;
    return met.length + always.length > 1 ? met.concat(always).sort((a, b) => a.order - b.order) : met;
  }

  private match(alternative: Alternative, phrase: Phrase, from: number): RegExpExecArray | null {
    alternative.regExp ??= compiled(alternative.signs, this.pack);
    alternative.regExp.lastIndex = from;
    return alternative.regExp.exec(lineOf(phrase).line);
  }

  private learn(source: string): Pattern {
    const alternatives = branchesOf(signsOf(source))
      .branches.filter(({ signs }) => signs.length > 0)
      .map(({ signs, needs }, order) => ({ item: { signs, order, regExp: undefined }, needs }));
    return {
      group: this.index.addGroup(alternatives.filter(({ needs }) => needs.length > 0)),
      always: alternatives.flatMap(({ item, needs }) => (needs.length === 0 ? item : [])),
    };
  }
}
