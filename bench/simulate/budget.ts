import { sum } from "../stats/summary.js";

/** The pace is that of the latest turns, since a longer history slows a model down. */
const PACE_TURNS = 8;

/** The time that is left for conversations. */
export class Budget {
  /** A turn did not fit, and no other begins. */
  isSpent = false;
  private readonly latest: { ms: number; calls: number }[] = [];

  /** The end is on the clock of `performance.now()`, and may draw nearer as the run grows. */
  constructor(private readonly endsAt: () => number) {}

  left(): number {
    return this.endsAt() - performance.now();
  }

  /** The first turn always fits, so that the same command gets further each time. */
  fits(calls: number): boolean {
    const pace = sum(this.latest.map(({ ms }) => ms)) / sum(this.latest.map((turn) => turn.calls));
    this.isSpent ||= this.latest.length > 0 && calls * pace > this.left();
    return !this.isSpent;
  }

  took(ms: number, calls: number): void {
    if (this.latest.push({ ms, calls }) > PACE_TURNS) this.latest.shift();
  }
}
