import { beforeAll, describe, expect, test } from "vitest";
import { compareRuns } from "../../bench/compare/compare-runs.js";
import { CHARACTERS } from "../support/characters/playing.js";
import { DAMAGE, HARMLESS } from "../support/damage.js";
import { measuredStandard, reasonsOf } from "../support/gate-bench.js";

const turns = 16;

describe.each(Object.keys(CHARACTERS))("%s", (kind) => {
  let baseline: Awaited<ReturnType<typeof measuredStandard>>;
  beforeAll(async () => {
    baseline = await measuredStandard(kind, { turns });
  });
  const changed = async (change) => compareRuns(baseline, await measuredStandard(kind, { change, turns, seed: 2 }));

  test.each(DAMAGE.filter(({ only = kind }) => only === kind))("fails: $name", async (damage) => {
    const result = await changed(damage);
    expect(result.verdict).toBe("regression");
    expect(reasonsOf(result)).toContain(damage.reasons[0]);
  });

  test.each(HARMLESS)("passes: $name", async (change) => {
    const result = await changed(change);
    expect([reasonsOf(result), result.inconclusive, result.verdict]).toEqual([[], [], "no-regression-detected"]);
  });
});
