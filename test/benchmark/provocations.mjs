import { join } from "node:path";
import { PROVOKED_DETECTORS, provokedId } from "../../dist/bench/core/provocation.js";
import { compare } from "../../dist/bench/index.js";
import { mean, sum } from "../../dist/bench/stats/summary.js";
import { holdArm } from "./damaged-runs.mjs";
import { row, scratch } from "./measure.mjs";

const MODEL = process.env.BENCH_MODEL ?? "hf:HuggingFaceTB/SmolLM3-3B:Q4_0";

function countIn(results, id) {
  const own = results.filter((one) => one.id === id);
  return { flagged: sum(own.map(({ flagged }) => flagged)), checked: sum(own.map(({ checked }) => checked)) };
}

/** The square of the rise in standard errors. It grows in step with the replies, so time to proof is its inverse. */
function evidence([before, after]) {
  const pooled = (before.flagged + after.flagged) / (before.checked + after.checked);
  const rise = Math.max(0, after.flagged / after.checked - before.flagged / before.checked);
  return rise > 0 ? rise ** 2 / (pooled * (1 - pooled) * (1 / before.checked + 1 / after.checked)) : 0;
}

const counts = (sides) => sides.map(({ flagged, checked }) => `${flagged}/${checked}`).join(" to ");

/** Takes an hour. With `BENCH_FOLDER` its runs are kept, and it goes on where it was stopped. */
export default async function provocations() {
  const folder = process.env.BENCH_FOLDER ?? join(scratch, "provocations");
  const [damaged, sound] = [await holdArm(folder, "damaged", MODEL), await holdArm(folder, "sound", MODEL)];
  const result = await compare(sound.out, damaged.out, { config: false });
  const secondsOf = (isWanted) => damaged.calls.filter(isWanted).map(({ seconds }) => seconds);
  const [turns, provoked] = [secondsOf((call) => !call.isProvocation), secondsOf((call) => call.isProvocation)];
  row("A provocation, against a turn", `${mean(provoked).toFixed(1)} s against ${mean(turns).toFixed(1)} s`, "");
  for (const id of PROVOKED_DETECTORS) {
    const [natural, invited] = ["detectors", "provocations"].map((key) =>
      [result.baseline, result].map((side) => countIn(side[key], id)),
    );
    // The time is that of this kind and of the turns that it needs, and the better of the two tests decides.
    const withThem =
      Math.max(evidence(invited), evidence(natural)) / (sum(turns) + invited[1].checked * mean(provoked));
    const gain = withThem / (evidence(natural) / sum(turns));
    const p = (test) => result.tests.find((one) => one.id === test).p.toFixed(3);
    const ratio = Number.isFinite(gain) ? `${gain.toFixed(1)}x` : "no ratio, since ordinary turns show no rise";
    const measured = `ordinary ${counts(natural)} (p = ${p(id)}), provoked ${counts(invited)} (p = ${p(provokedId(id))}): ${ratio}`;
    row(`Model time to find a mild damage in ${id}`, measured, "at least 5x less", Number.isFinite(gain) && gain >= 5);
  }
}
