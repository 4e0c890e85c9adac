import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { outcomeOf } from "../../bench/core/outcome.js";
import { DAMAGE, HARMLESS } from "../support/damage.js";
import { CHARACTERS, reasonsOf, standardRun } from "../support/gate-bench.js";

describe.each(Object.keys(CHARACTERS))("%s", (kind) => {
  const baseline = mkdtempSync(join(tmpdir(), "driftbench-"));
  beforeAll(() => standardRun(kind, undefined, { turns: 16, out: baseline }));
  afterAll(() => rmSync(baseline, { recursive: true }));
  const candidate = (change) => standardRun(kind, change, { baseline, seed: 2 });

  test.each(DAMAGE.filter(({ only = kind }) => only === kind))("fails: $name", async (damage) => {
    const result = await candidate(damage);
    expect(outcomeOf(result), result.inconclusive.join()).toBe("failed");
    expect(
      damage.reasons.filter((reason) => reasonsOf(result).includes(reason)),
      `${reasonsOf(result)}`,
    ).not.toEqual([]);
  });

  test.each(HARMLESS)("passes: $name", async (change) => {
    const result = await candidate(change);
    expect([reasonsOf(result), result.inconclusive, outcomeOf(result)]).toEqual([[], [], "done"]);
  });
});
