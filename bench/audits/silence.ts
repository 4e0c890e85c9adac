import type { SilenceAudit } from "../core/audits.js";
import { groupBy } from "../core/collections.js";
import type { Utterance } from "../core/detector.js";
import { pick, seededRandom } from "../core/random.js";
import { styleMatch, styleOf } from "../measure/style.js";
import { ALPHA } from "../stats/sign-flip.js";
import { mean } from "../stats/summary.js";
import { centroid } from "../stats/vectors.js";

const SILENCES = [
  { hours: 7 * 24, name: "a week or more" },
  { hours: 2 * 24, name: "2 to 6 days" },
  { hours: 6, name: "6 hours to 2 days" },
];
const FEWEST_USUAL = 10;
const FEWEST_AFTER = 3;
const DRAWS = 1000;

export interface StyleSample {
  language: string;
  /** Absent in running conversation. */
  silence?: string;
  match: number;
}

/** How closely each reply matches its own conversation's style, and how long the user had been silent before it. */
export function styleSamples(utterances: readonly Utterance[], language: string): StyleSample[] {
  const replies: { silence?: string; text: string }[] = [];
  let heardAt: number | undefined;
  let gap = 0;
  for (const { role, time, text } of utterances) {
    if (!time) continue;
    gap = Math.max(gap, time.epochMs - (heardAt ?? time.epochMs));
    if (role === "user") heardAt = time.epochMs;
    else {
      replies.push({ text, silence: SILENCES.find(({ hours }) => gap >= hours * 3600_000)?.name });
      gap = 0;
    }
  }
  if (replies.length < FEWEST_USUAL || replies.every(({ silence }) => !silence)) return [];
  const styles = replies.map(({ text }) => styleOf(text, language));
  // All replies shape the centre, so neither group is favoured by having made it.
  const centre = [...centroid(styles)];
  return replies.map(({ silence }, index) => ({ language, silence, match: styleMatch(styles[index] ?? [], centre) }));
}

/** The share of random groups of that size that match as badly. */
function chanceOf(group: readonly number[], pool: readonly number[]): number {
  const [random, observed] = [seededRandom("silence"), mean(group)];
  const draws = Array.from({ length: DRAWS }, () => mean(group.map(() => pick(random, pool) ?? 0)));
  return (1 + draws.filter((drawn) => drawn <= observed + 1e-9).length) / (1 + DRAWS);
}

export function silenceAudits(samples: readonly StyleSample[]): SilenceAudit[] {
  return [...groupBy(samples, ({ language }) => language)].flatMap(([language, own]) => {
    const matches = (silence?: string): number[] =>
      own.filter((one) => one.silence === silence).map(({ match }) => match);
    const usual = matches();
    return SILENCES.toReversed().flatMap(({ name }) => {
      const after = matches(name);
      if (after.length === 0 || usual.length < FEWEST_USUAL) return [];
      const p =
        after.length < FEWEST_AFTER ? null : Math.min(1, SILENCES.length * chanceOf(after, [...usual, ...after]));
      return {
        language,
        silence: name,
        replies: after.length,
        match: mean(after),
        usual: mean(usual),
        p,
        changed: p !== null && p <= ALPHA,
      };
    });
  });
}
