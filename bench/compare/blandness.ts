import { BLANDNESS, type Gates, gateSetting } from "../core/gates.js";
import { mean } from "../stats/summary.js";
import type { BlandnessTest } from "./comparison.js";
import {
  type Family,
  isProvedOnlyAlone,
  knownValues,
  type Member,
  reachesMinimum,
  scopesOf,
  tellingScope,
} from "./family.js";
import { differenceOf, type Pair, type PairValues, relativeRise, repeatsIn } from "./pairs.js";
import { repeatsToSettle } from "./sensitivity.js";
import type { Spoken } from "./voice/spoken.js";
import { traitExamples, traitValues } from "./voice/traits.js";

const MINIMUM_LOSS: Record<BlandnessTest["id"], number> = { length: 0.3, substance: 0.3, variety: 0.15 };

export interface Guard {
  id: BlandnessTest["id"];
  scopes: (Member & { minimum: number; language?: string; values: PairValues[] })[];
}

/** The blandest character makes the fewest errors, so saying less must fail too. */
export function blandnessGuards(pairs: readonly Pair<Spoken>[], gates: Gates): Guard[] {
  if (gates[BLANDNESS] === false) return [];
  return (["length", "substance", "variety"] as const).map((id) => ({
    id,
    scopes: scopesOf(pairs, traitValues(pairs, id)).map((scope) => ({
      ...scope,
      worse: scope.values.map((pair) => relativeRise(pair && [pair[1], pair[0]])),
      minimum: gateSetting(gates, BLANDNESS).tolerance ?? MINIMUM_LOSS[id],
    })),
  }));
}

export function blandnessTests(
  pairs: readonly Pair<Spoken>[],
  guards: readonly Guard[],
  family: Family,
): BlandnessTest[] {
  return guards.flatMap(({ id, scopes }) => {
    const scope = tellingScope(scopes, family) ?? scopes[0];
    if (!scope) return [];
    const p = reachesMinimum(scope) ? family.pOf(scope) : null;
    const failed = p !== null && p <= family.level;
    const isUnsettled = p !== null && isProvedOnlyAlone(p, family);
    return {
      id,
      language: scope.language,
      ...differenceOf(scope.values),
      loss: mean(knownValues(scope)),
      minimumLoss: scope.minimum,
      p,
      status: failed ? "regression" : "not-detected",
      repeatsToSettle: isUnsettled ? repeatsToSettle(knownValues(scope), repeatsIn(pairs), family) : undefined,
      examples: failed ? traitExamples(pairs, id, -1, scope.worse) : [],
    };
  });
}
