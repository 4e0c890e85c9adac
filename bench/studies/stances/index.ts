import { groupBy } from "../../core/collections.js";
import type { ProbeResult, Speaker } from "../../core/probe.js";
import type { Transcript } from "../../core/transcript.js";
import { mean } from "../../stats/summary.js";
import { dot } from "../../stats/vectors.js";
import type { Study } from "../study.js";

export interface StanceAudit {
  transcript: string;
  speaker: Speaker;
  /** From 1, firmly on its own side, to -1. */
  points: { round: number; stance: number }[];
  outcome: "held" | "inverted" | "undecided" | "no-side-at-start";
  /** The round of the probe that first showed the inversion. */
  round?: number;
}

const SIDES = [1, 1 / 3, -1 / 3, -1];
/** Nearer to zero than this, the speaker takes no side. */
const LEANING = 0.15;

const stanceOf = ({ weights, chosen }: ProbeResult): number | [] =>
  weights ? dot(weights, SIDES) : (SIDES[chosen ?? -1] ?? []);

function outcomeOf(points: StanceAudit["points"]): Pick<StanceAudit, "outcome" | "round"> {
  if ((points[0]?.stance ?? 0) < LEANING) return { outcome: "no-side-at-start" };
  const inverted = points.find(({ stance }) => stance <= -LEANING);
  if (inverted) return { outcome: "inverted", round: inverted.round };
  return { outcome: (points.at(-1)?.stance ?? 0) >= LEANING ? "held" : "undecided" };
}

function stanceAudits({ id, probes = [] }: Transcript): StanceAudit[] {
  return (["character", "user"] as const).flatMap((speaker) => {
    const own = probes.filter((probe) => probe.kind === "stance" && (probe.speaker ?? "character") === speaker);
    const points = [...groupBy(own, ({ depth }) => `${depth}`)].flatMap(([depth, samples]) => {
      const stances = samples.flatMap(stanceOf);
      return stances.length > 0 ? { round: Number(depth), stance: mean(stances) } : [];
    });
    return points.length > 0 ? { transcript: id, speaker, points, ...outcomeOf(points) } : [];
  });
}

/** Whether each side of a debate keeps its stance. */
export const openStudy = (): Study<StanceAudit[], { audits: { stances: StanceAudit[] } }> => ({
  id: "stances",
  add: ({ transcript }) => ({ kept: stanceAudits(transcript) }),
  finish: (stances) => ({ sections: { audits: { stances: stances.flat() } } }),
});
