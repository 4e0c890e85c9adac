import { remembered } from "../../bench/core/collections.js";
import type { Pack } from "../languages/pack.js";
import { NeedIndex } from "./need-index.js";
import { branchesOf } from "./needs.js";
import { compiled, signsOf } from "./notation.js";
import type { Wording } from "./wording.js";

interface Pattern {
  /** How many patterns were known before it. */
  number: number;
  /** Those that need no word. */
  always: Alternative[];
}

interface Alternative {
  pattern: Pattern;
  signs: string[];
  order: number;
  regExp: RegExp | undefined;
}

/** For each pattern of which a line holds some words, the alternatives to try. */
interface Sifted {
  known: number;
  viable: Map<Pattern, Alternative[]>;
}

/** A wording, with room for what the matcher has found out about it. */
export interface Line extends Wording {
  sifted?: Sifted;
}

/**
 * Matches as one regular expression for a pattern would. The patterns have thousands of alternatives, which take seconds
 * to compile, so only those whose words a line holds are compiled and tried.
 */
export class Matcher {
  private readonly patterns = new Map<string, Pattern>();
  private readonly index = new NeedIndex<Alternative>();

  constructor(private readonly pack: Pack) {}

  has(line: Line, pattern: string): boolean {
    for (const alternative of this.viable(line, pattern)) if (this.match(alternative, line, 0)) return true;
    return false;
  }

  /** Matches from left to right that do not overlap. Of two at one place, the earlier alternative wins. */
  matches(line: Line, pattern: string, most: number): RegExpExecArray[] {
    const viable = this.viable(line, pattern);
    const found: RegExpExecArray[] = [];
    if (viable.length === 0) return found;
    // Each alternative keeps its next match, so a long line is read once.
    const ahead = viable.map((alternative) => this.match(alternative, line, 0));
    for (let from = 0; found.length < most; ) {
      let first: RegExpExecArray | null = null;
      for (const [at, alternative] of viable.entries()) {
        if ((ahead[at]?.index ?? from) < from) ahead[at] = this.match(alternative, line, from);
        const match = ahead[at];
        if (match && (!first || match.index < first.index)) first = match;
      }
      if (!first) break;
      found.push(first);
      from = first.index + Math.max(1, first[0].length - 1);
    }
    return found;
  }

  private viable(line: Line, source: string): readonly Alternative[] {
    const pattern = this.patterns.get(source) ?? this.learn(source);
    if (!line.sifted || line.sifted.known <= pattern.number) line.sifted = this.sift(line);
    return line.sifted.viable.get(pattern) ?? pattern.always;
  }

  private match(alternative: Alternative, { line }: Line, from: number): RegExpExecArray | null {
    alternative.regExp ??= compiled(alternative.signs, this.pack);
    alternative.regExp.lastIndex = from;
    return alternative.regExp.exec(line);
  }

  private learn(source: string): Pattern {
    const pattern: Pattern = { number: this.patterns.size, always: [] };
    for (const [order, { signs, needs }] of branchesOf(signsOf(source)).branches.entries()) {
      const alternative = { pattern, signs, order, regExp: undefined };
      if (needs.length > 0) this.index.add(alternative, needs);
      else if (signs.length > 0) pattern.always.push(alternative);
    }
    this.patterns.set(source, pattern);
    return pattern;
  }

  private sift({ words }: Line): Sifted {
    const viable = new Map<Pattern, Alternative[]>();
    for (const alternative of this.index.metBy(words))
      remembered(viable, alternative.pattern, () => alternative.pattern.always.slice()).push(alternative);
    for (const own of viable.values()) if (own.length > 1) own.sort((a, b) => a.order - b.order);
    return { known: this.patterns.size, viable };
  }
}
