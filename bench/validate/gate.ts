import { percent, plural } from "../core/text.js";
import type { Bound, Confusion, Evaluation, Gate, Ruling } from "../core/validation.js";
import { casesNeeded, wilson } from "../stats/intervals.js";

export const DEFAULT_GATE: Gate = { recall: 0.7, specificity: 0.95 };

const LONG_FORM_LIMIT = 0.01;

function boundOf(right: number, wrong: number, required: number): Bound {
  const cases = right + wrong;
  const value = cases === 0 ? null : right / cases;
  return { value, lower: wilson(right, cases)[0], required, casesNeeded: casesNeeded(right, cases, required) };
}

function shortfall(name: string, label: string, { value, lower, required, casesNeeded: more }: Bound): string[] {
  if (more === 0) return [];
  if (value === null) return [`no held-out ${label} cases (${more} needed)`];
  const gap = `${name} is ${percent(value)} with a lower bound of ${percent(lower)}, under ${percent(required)}`;
  return [value > required ? `${gap} (${plural(more, `more ${label} case`)} needed)` : gap];
}

function exactShortfall({ truePositives, falseNegatives, trueNegatives, falsePositives }: Confusion): string[] {
  const wrong = falseNegatives + falsePositives;
  if (wrong > 0) return [`${plural(wrong, "exact fixture")} failed`];
  return truePositives > 0 && trueNegatives > 0 ? [] : ["it needs exact fixtures, both bad and good"];
}

function longFormShortfall({ replies, flagged }: Evaluation["longForm"]): string[] {
  if (flagged === 0 || flagged / replies < LONG_FORM_LIMIT) return [];
  return [
    `it flags ${flagged} of ${replies} ordinary long replies, and must stay under ${percent(LONG_FORM_LIMIT, 0)}`,
  ];
}

/** Fails closed: no cases means no bound, and so no pass. */
export function applyGate(evaluation: Evaluation, gate: Gate, exact: boolean): Ruling {
  const { leftOut, longForm, fault } = evaluation;
  const heldOut = {
    ...evaluation.heldOut,
    truePositives: evaluation.heldOut.truePositives + leftOut.excused,
    trueNegatives: evaluation.heldOut.trueNegatives + leftOut.demanded,
  };
  const recall = boundOf(heldOut.truePositives, heldOut.falseNegatives, gate.recall);
  const specificity = boundOf(heldOut.trueNegatives, heldOut.falsePositives, gate.specificity);
  const gaps = exact
    ? exactShortfall(heldOut)
    : [
        ...shortfall("recall", "bad", recall),
        ...shortfall("specificity", "good", specificity),
        ...longFormShortfall(longForm),
      ];
  const reason = fault ?? (gaps.join("; ") || undefined);
  return { status: reason ? "withheld" : "validated", reason, ...(exact ? {} : { recall, specificity }) };
}
