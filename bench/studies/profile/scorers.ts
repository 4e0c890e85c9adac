import type { Judge, Meanings } from "../../core/assessors.js";
import { mean } from "../../stats/summary.js";
import type { RankingCheck } from "../../validate/ranking.js";
import { checkRanking } from "../../validate/ranking.js";
import { anchorScorer } from "./anchors.js";
import { countedScorer } from "./counted.js";
import { calibrated, jointScorer, perSignalScorer } from "./judged.js";
import type { Scorer, Signal } from "./types.js";

const SELF_AGREEMENT = 0.05;
/** A judge takes seconds a text. The bound is the same, so with fewer pairs it may miss fewer. */
const JUDGED_PAIRS = 16;

interface Candidate extends Pick<RankingCheck, "instrument" | "mode"> {
  score: Scorer;
}

/** How one signal is measured in one language. */
export interface Scoring {
  signal: Signal;
  /** Absent when the signal is withheld. */
  chosen?: Candidate;
  /** Validated anchors beside a chosen judge, to see how well they agree. */
  second?: Scorer;
  /** Needs no validation to be looked at under `--unvalidated`. */
  raw: Scorer;
}

/** Validates the scorers of each signal when a language is first met, and prefers a judge that passes. */
export class Scorers {
  readonly checks: RankingCheck[] = [];
  readonly byLanguage = new Map<string, Scoring[]>();
  private readonly anchors: Candidate;
  private readonly judges: Candidate[];

  constructor(
    readonly signals: readonly Signal[],
    meanings: Meanings,
    judge?: Judge,
    perSignalOnly: boolean = false,
  ) {
    this.anchors = { instrument: "anchors", score: anchorScorer(meanings) };
    const judges: Candidate[] = judge
      ? [
          {
            instrument: "judge",
            mode: "joint",
            score: jointScorer(
              judge,
              signals.filter(({ rubric }) => rubric),
            ),
          },
          { instrument: "judge", mode: "per-signal", score: perSignalScorer(judge) },
        ]
      : [];
    this.judges = judges.slice(perSignalOnly ? 1 : 0);
  }

  async of(language: string): Promise<Scoring[]> {
    const known = this.byLanguage.get(language);
    if (known) return known;
    const scorings: Scoring[] = [];
    for (const signal of this.signals) {
      const basic: Candidate = signal.rubric ? this.anchors : { instrument: "counted", score: countedScorer };
      const passed = await this.firstPassing([basic], signal, language);
      const judge = await this.firstPassing(signal.rubric ? this.judges : [], signal, language);
      scorings.push({ signal, chosen: judge ?? passed, second: judge && passed?.score, raw: basic.score });
    }
    this.byLanguage.set(language, scorings);
    return scorings;
  }

  private async firstPassing(
    candidates: readonly Candidate[],
    signal: Signal,
    language: string,
  ): Promise<Candidate | undefined> {
    const pairs = signal.checks.filter((pair) => pair.language === language);
    for (const candidate of candidates) {
      const { instrument, mode, score } = candidate;
      const ranked: [low: number, high: number][] = [];
      const outcome = await checkRanking({
        pairs: instrument === "judge" ? pairs.slice(0, JUDGED_PAIRS) : pairs,
        score: async ({ low, high, ...setting }, take) => {
          const replies = [low, high].map((text) => ({ ...setting, text }));
          const [below, above] = await score(signal, replies, take);
          if (below !== undefined && above !== undefined && below < above) ranked.push([below, above]);
          return [below, above];
        },
        tolerance: SELF_AGREEMENT * (signal.range[1] - signal.range[0]),
        exact: instrument === "counted",
      });
      this.checks.push({ instrument, mode, signal: signal.code, language, ...outcome });
      if (outcome.status !== "validated") continue;
      const pole = (side: 0 | 1): number => mean(ranked.map((pair) => pair[side]));
      return instrument === "judge" ? { ...candidate, score: calibrated(score, pole(0), pole(1)) } : candidate;
    }
    return undefined;
  }
}
