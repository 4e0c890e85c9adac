import { remembered } from "../../core/collections.js";
import { messageOf } from "../../core/errors.js";
import type { Progress } from "../../core/progress.js";
import { sum } from "../../stats/summary.js";
import type { ModelSettings } from "../settings.js";

const POOL_FULL = /context size has been exceeded/i;
/** Of what was under way when the pool ran full. */
const SHARE_KEPT = 0.75;

class Crowded extends Error {}

interface Flight {
  size: number;
  /** The most that was under way, itself included, at any time since it was sent. */
  peak: number;
}

type Attempt<Result> = (recognise: (error: unknown) => Error | undefined) => Promise<Result>;

/**
 * llama.cpp's slots may share one context, and every request under way fails when that is full. Then less text is sent
 * at once. The limit is on text and not on requests, so short conversations still go side by side.
 */
class SharedPool {
  private room = Infinity;
  private readonly flights = new Set<Flight>();
  private readonly waiting: { flight: Flight; start(): void }[] = [];

  constructor(private readonly progress: Progress) {}

  async send<Result>(size: number, attempt: Attempt<Result>): Promise<Result> {
    for (;;) {
      const flight = { size, peak: size };
      await new Promise<void>((start) => {
        this.waiting.push({ flight, start });
        this.admit();
      });
      try {
        // A request that was alone met another client's, which is a passing fault like any other.
        return await attempt((error) =>
          flight.peak > size && POOL_FULL.test(messageOf(error)) ? new Crowded() : undefined,
        );
      } catch (error) {
        if (!(error instanceof Crowded)) throw error;
        this.shrink(flight);
      } finally {
        this.flights.delete(flight);
        this.admit();
      }
    }
  }

  /** In order, so that short requests never starve a long one. */
  private admit(): void {
    for (let [next] = this.waiting; next; [next] = this.waiting) {
      const load = next.flight.size + sum([...this.flights].map(({ size }) => size));
      if (this.flights.size > 0 && load > this.room) return;
      this.waiting.shift();
      this.flights.add(next.flight);
      for (const flight of this.flights) flight.peak = Math.max(flight.peak, load);
      next.start();
    }
  }

  private shrink({ peak }: Flight): void {
    if (this.room === Infinity)
      this.progress.say(
        "The server's slots share one context, which is full, so long conversations now take turns. A larger context (-c) is faster.",
      );
    this.room = Math.min(this.room, SHARE_KEPT * peak);
  }
}

const POOLS = new WeakMap<ModelSettings, Map<string, SharedPool>>();

/** Both roles of a run are opened with one `settings`, and so meet in one pool where one loaded model plays them. */
export function sharedPool(owner: string, settings: ModelSettings): SharedPool {
  const pools = remembered(POOLS, settings, () => new Map<string, SharedPool>());
  return remembered(pools, owner, () => new SharedPool(settings.progress));
}
