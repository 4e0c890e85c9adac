import { groupBy } from "../../core/collections.js";
import type { Utterance } from "../../core/detector.js";
import { pick, seededRandom } from "../../core/random.js";
import { styleMatch, styleOf } from "../../measure/style.js";
import { ALPHA } from "../../stats/sign-flip.js";
import { mean } from "../../stats/summary.js";
import { centroid } from "../../stats/vectors.js";
import { FEWEST_USUAL, repliesAcrossSittings, SILENCES } from "../silences.js";
import type { Study } from "../study.js";

export interface SilenceAudit {
  language: string;
  silence: string;
  replies: number;
  /** How closely these replies, and those in running conversation, match the usual style: 0 to 1. */
  match: number;
  usual: number;
  /** Null for too few replies. */
  p: number | null;
  changed: boolean;
}

const FEWEST_AFTER = 3;
const DRAWS = 1000;

export interface StyleSample {
  language: string;
  /** Absent in running conversation. */
  silence?: string;
  match: number;
}

/** How closely each reply matches its own conversation's style, and how long the user had been silent before it. */
function styleSamples(utterances: readonly Utterance[], language: string): StyleSample[] {
  const replies = repliesAcrossSittings(utterances);
  if (replies.length === 0) return [];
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

function silenceAudits(samples: readonly StyleSample[]): SilenceAudit[] {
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

/** Whether the character sounds different after the user has been away. */
export const openStudy = (): Study<StyleSample[], { audits: { silence: SilenceAudit[] } }> => ({
  id: "silence",
  textOnly: true,
  add: ({ utterances, transcript }) => ({ kept: styleSamples(utterances, transcript.language) }),
  finish: (samples) => ({ sections: { audits: { silence: silenceAudits(samples.flat()) } } }),
});
