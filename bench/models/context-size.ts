/** Holds a terse character's whole conversation. A model's full length would take gigabytes that few runs need. */
const FIRST_SIZE = 12_288;
const UNKNOWN_LENGTH = 131_072;

export const firstContextSize = (given: number | undefined): number => given ?? FIRST_SIZE;

/** The context that an engine keeps for each lane: the size that the user gave, or one that doubles on demand. */
export class ContextSize {
  readonly limit: number;
  current: number;

  constructor(given: number | undefined, trained: number | undefined) {
    this.limit = Math.min(given ?? trained ?? UNKNOWN_LENGTH, trained ?? Infinity);
    this.current = Math.min(firstContextSize(given), this.limit);
  }

  /** Grows to hold that many tokens, as far as the limit allows, and tells whether it grew. */
  growTo(tokens: number): boolean {
    const before = this.current;
    while (this.current < Math.min(tokens, this.limit)) this.current = Math.min(2 * this.current, this.limit);
    return this.current > before;
  }
}
