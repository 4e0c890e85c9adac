import type { Dialect } from "./dialect.js";
import { areMet, type Branch, branchesOf, keysOf, rarestKeys } from "./needs.js";
import { compiled, signsOf } from "./pattern.js";

const REMEMBERED_TEXTS = 8;

interface Alternative extends Branch {
  /** Those of its pattern that need no word. It also stands for the pattern. */
  always: Alternative[];
  order: number;
  regExp?: RegExp;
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
  private readonly patterns = new Map<string, Alternative[]>();
  private readonly byKey = new Map<string, Alternative[]>();
  private readonly viableIn = new Map<string, Map<Alternative[], Alternative[]>>();

  constructor(private readonly dialect: Dialect) {}

  /** Undefined when the pattern cannot match. */
  cursor(text: string, pattern: string): Cursor | undefined {
    const always = this.patterns.get(pattern) ?? this.learn(pattern);
    const viable = this.viable(text).get(always) ?? always;
    if (viable.length === 0) return undefined;
    // Each alternative keeps its next match, so a long text is read once.
    const ahead: (Match | undefined)[] = viable.map(() => ({ start: -1, end: -1 }));
    return (from) => {
      let first: Match | undefined;
      for (const [index, alternative] of viable.entries()) {
        if ((ahead[index]?.start ?? from) < from) ahead[index] = this.match(alternative, text, from);
        const match = ahead[index];
        if (match && (!first || match.start < first.start)) first = match;
      }
      return first;
    };
  }

  private match(alternative: Alternative, text: string, from: number): Match | undefined {
    alternative.regExp ??= compiled(alternative.signs.join(" "), this.dialect);
    alternative.regExp.lastIndex = from;
    const match = alternative.regExp.exec(text);
    return match ? { start: match.index, end: alternative.regExp.lastIndex } : undefined;
  }

  private learn(pattern: string): Alternative[] {
    const always: Alternative[] = [];
    for (const [order, branch] of branchesOf(signsOf(pattern)).branches.entries()) {
      const alternative = { ...branch, always, order };
      if (branch.needs.length === 0) always.push(alternative);
      for (const key of new Set(rarestKeys(branch.needs)))
        this.byKey.set(key, [...(this.byKey.get(key) ?? []), alternative]);
    }
    this.patterns.set(pattern, always);
    this.viableIn.clear();
    return always;
  }

  private viable(text: string): Map<Alternative[], Alternative[]> {
    const known = this.viableIn.get(text);
    if (known) return known;
    const keys = keysOf(text);
    const found = new Map<Alternative[], Alternative[]>();
    for (const key of keys) {
      for (const alternative of this.byKey.get(key) ?? []) {
        if (!areMet(alternative.needs, keys)) continue;
        const own = found.get(alternative.always) ?? [...alternative.always];
        if (!own.includes(alternative)) own.push(alternative);
        found.set(alternative.always, own);
      }
    }
    for (const own of found.values()) own.sort((a, b) => a.order - b.order);
    if (this.viableIn.size >= REMEMBERED_TEXTS) this.viableIn.clear();
    this.viableIn.set(text, found);
    return found;
  }
}
