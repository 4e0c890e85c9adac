import type { Rate, Trend } from "../bench/core/report.js";
import type { RunInputs } from "../bench/core/run.js";
import { percent, plural } from "../bench/core/text.js";
import type { Bound, Controls } from "../bench/core/validation.js";

export function signed(value: number, digits: number = 1): string {
  const size = Math.abs(value).toFixed(digits);
  return `${Number(size) === 0 ? "" : value > 0 ? "+" : "-"}${size}`;
}

export function rateText({ rate }: Pick<Rate, "rate">, digits: number = 1): string {
  return rate === null ? "-" : percent(rate, digits);
}

export function intervalText({ interval, checked }: Pick<Rate, "interval" | "checked">): string {
  if (checked === 0) return "-";
  return interval ? `${(100 * interval[0]).toFixed(1)}-${percent(interval[1])}` : "needs 2 conversations";
}

export function pText(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

export function boundText(bound: Bound | undefined): string {
  if (!bound) return "exact";
  return bound.value === null ? "no cases" : `${percent(bound.value)} (≥ ${percent(bound.lower)})`;
}

export function trendText({ verdict, slope, interval, p, differing, conversations }: Trend): string {
  if (p === null)
    return `too few to test (the rate moves in ${differing} of ${plural(conversations, "conversation")}; 5 are needed)`;
  const range = interval ? ` (${signed(100 * interval[0])} to ${signed(100 * interval[1])})` : "";
  const finding = verdict === "more-frequent-later" ? "more frequent later" : "no rise detected";
  return `${finding}: ${signed(100 * (slope ?? 0))} points per ten turns${range}, ${pText(p)}`;
}

export function subjectFacts({
  character,
  model,
  user,
  instructions,
  seed,
}: RunInputs): [label: string, text: string][] {
  const scripted = user.scriptedIn ? `; the script in ${user.scriptedIn.join(", ")}` : "";
  const added = Object.values(instructions).flat();
  return [
    ["Character", `${character ?? "unnamed"} on ${model.name}`],
    [
      "Engine",
      `${model.engine} ${model.engineVersion}, digest ${model.digest.replace("sha256:", "").slice(0, 12)}, context ${model.contextSize}, seed ${seed}`,
    ],
    ["User", user.model ? `${user.model.name}${scripted}` : "the script"],
    [
      "Added",
      added.length > 0 ? `${plural(added.length, "sentence")} on reply language and clock (see run.json)` : "nothing",
    ],
  ];
}

export function controlFacts({
  harmless,
  envelopeResidue,
  promptClock,
  lookAlike,
}: Controls): [label: string, text: string][] {
  const moved = harmless.map(({ change, moved }) => `${change} ${moved}`).join(", ");
  const { compared, differing } = promptClock;
  return [
    ["Harmless changes", `findings moved in ${plural(harmless[0]?.replies ?? 0, "reply", "replies")}: ${moved}`],
    ["Envelope residue", `${envelopeResidue.affected} of ${envelopeResidue.replies} judged replies`],
    [
      "Prompt clock",
      compared > 0
        ? `differs from the stored one in ${differing} of ${compared} turns`
        : "not checked: no prompt clock is recorded",
    ],
    ["Look-alikes", `${lookAlike.alike} of ${lookAlike.pairs} neighbouring replies`],
  ];
}
