import { remembered } from "../../../bench/core/collections.js";
import { NeedIndex } from "../../pattern/need-index.js";
import { branchesOf } from "../../pattern/needs.js";
import { cachedByText } from "../../reading/cached.js";
import type { Dialect } from "./dialect.js";
import { compiled, signsOf } from "./pattern.js";

interface Pattern {
  /** The alternatives that need no word. */
  always: Alternative[];
}

/** For each pattern of which a text holds some words, the alternatives to try, in their order. */
type Viable = ReadonlyMap<Pattern, readonly Alternative[]>;

interface Alternative {
  pattern: Pattern;
  signs: string[];
  order: number;
  regExp: RegExp | undefined;
}

export interface Match {
  start: number;
  end: number;
}

/** The next match at or after a position, which must not go back. */
export type Cursor = (from: number) => Match | undefined;

/**
 * Matches as one regular expression for a pattern would. The patterns have thousands of alternatives, which take seconds
 * to compile, so only those whose words a text holds are compiled and tried.
 */
export class PhraseMatcher {
  private readonly patterns = new Map<string, Pattern>();
  private readonly index = new NeedIndex<Alternative>();
  private viableIn: ((text: string) => Viable) | undefined;

  constructor(private readonly dialect: Dialect) {}

  has(text: string, pattern: string): boolean {
    return this.viable(text, pattern).some((alternative) => this.match(alternative, text, 0));
  }

  /** Undefined when the pattern cannot match. */
  cursor(text: string, pattern: string): Cursor | undefined {
    const viable = this.viable(text, pattern);
    if (viable.length === 0) return undefined;
    // Each alternative keeps its next match, so a long text is read once.
    const ahead: (Match | undefined)[] = viable.map(() => ({ start: -1, end: -1 }));
    return (from) => {
      let first: Match | undefined;
      for (let index = 0; index < viable.length; index++) {
        const alternative = viable[index] as Alternative;
        if ((ahead[index]?.start ?? from) < from) ahead[index] = this.match(alternative, text, from);
        const match = ahead[index];
        if (match && (!first || match.start < first.start)) first = match;
      }
      return first;
    };
  }

  private viable(text: string, source: string): readonly Alternative[] {
    const pattern = this.patterns.get(source) ?? this.learn(source);
    this.viableIn ??= cachedByText((searched) => this.sift(searched));
    return this.viableIn(text).get(pattern) ?? pattern.always;
  }

  private match(alternative: Alternative, text: string, from: number): Match | undefined {
    alternative.regExp ??= compiled(alternative.signs.join(" "), this.dialect);
    alternative.regExp.lastIndex = from;
    const match = alternative.regExp.exec(text);
    return match ? { start: match.index, end: alternative.regExp.lastIndex } : undefined;
  }

  private learn(source: string): Pattern {
    const pattern: Pattern = { always: [] };
    for (const [order, { signs, needs }] of branchesOf(signsOf(source)).branches.entries()) {
      const alternative = { pattern, signs, order, regExp: undefined };
      if (needs.length === 0) pattern.always.push(alternative);
      else this.index.add(alternative, needs);
    }
    this.patterns.set(source, pattern);
    this.viableIn = undefined;
    return pattern;
  }

  private sift(text: string): Viable {
    const viable = new Map<Pattern, Alternative[]>();
    for (const alternative of this.index.metBy(text.match(/\w+/g) ?? []))
      remembered(viable, alternative.pattern, () => alternative.pattern.always.slice()).push(alternative);
    for (const own of viable.values()) if (own.length > 1) own.sort((a, b) => a.order - b.order);
    return viable;
  }
}
