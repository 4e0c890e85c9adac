import { groupBy, unique } from "../../bench/core/collections.js";
import { formatPlace } from "../../bench/core/errors.js";
import { percent, plural } from "../../bench/core/text.js";
import type { Bound, CaseResult, Confusion, Controls, Validation } from "../../bench/core/validation.js";
import type { ValidationReport } from "../../bench/studies/report.js";
import { quoted } from "./format.js";
import type { Headline } from "./headline.js";
import { rankingSection } from "./rankings.js";
import { type Cell, facts, lines, type Section, section, table, toned, warningSection } from "./section.js";

const LEFT_OUT: Record<keyof Validation["leftOut"], string> = {
  excused: "excused by your options (found without them, so right in the bound)",
  demanded: "flagged by your options (cleared without them, so right in the bound)",
  duplicates: "duplicates or variants of one template",
  alsoInDev: "also in the dev set",
  notChecked: "good but not checked",
};

const foundOf = ({ truePositives, falseNegatives }: Confusion): string =>
  `${truePositives}/${truePositives + falseNegatives}`;
const alarmsOf = ({ falsePositives, trueNegatives }: Confusion): string =>
  `${falsePositives}/${falsePositives + trueNegatives}`;
const tally = (confusion: Confusion): string => `found ${foundOf(confusion)}, false alarms ${alarmsOf(confusion)}`;

function boundText(bound: Bound | undefined): string {
  if (!bound) return "exact";
  return bound.value === null ? "no cases" : `${percent(bound.value)} (≥ ${percent(bound.lower)})`;
}

/** What the table does not show. With `full`, also the dev set and the cases that are still needed. */
function notesOn({ reason, dev, own, apart, leftOut, recall, specificity }: Validation, full: boolean): string[] {
  const left = (Object.keys(LEFT_OUT) as (keyof typeof LEFT_OUT)[])
    .filter((cause) => leftOut[cause] > 0 && (full || cause === "excused" || cause === "demanded"))
    .map((cause) => `${leftOut[cause]} ${LEFT_OUT[cause]}`);
  const ownFlags = own.truePositives + own.falsePositives;
  const precision = ownFlags > 0 ? `precision ${percent(own.truePositives / ownFlags)}, ` : "";
  return [
    full && reason,
    full &&
      reason &&
      recall &&
      specificity &&
      recall.casesNeeded + specificity.casesNeeded > 0 &&
      `needs ${recall.casesNeeded} more bad and ${specificity.casesNeeded} more good cases, all judged right`,
    full && Object.values(dev).some(Boolean) && `dev set: ${tally(dev)}`,
    ...Object.entries(apart).map(([note, { found, cases }]) => `${note} cases: found ${found}/${cases}`),
    left.length > 0 && `left the count: ${left.join(", ")}`,
    Object.values(own).some(Boolean) && `your labels, beside the gate: ${precision}${tally(own)}`,
  ].flatMap((note) => note || []);
}

function kindRows({ id, language, kinds = [] }: Validation): Cell[][] {
  return kinds.map(({ kind, status, reason = "", heldOut }) => [
    id,
    language,
    kind,
    toned(status === "validated" ? "good" : "warn", status),
    heldOut ? foundOf(heldOut) : "",
    heldOut ? alarmsOf(heldOut) : "",
    toned("dim", reason),
  ]);
}

export function validationSection(validations: readonly Validation[], full: boolean): Section[] {
  const rows = validations.map(({ id, language, status, heldOut, longForm, recall, specificity }) => [
    id,
    language,
    toned(status === "validated" ? "good" : "bad", status),
    foundOf(heldOut),
    boundText(recall),
    alarmsOf(heldOut),
    boundText(specificity),
    longForm.replies > 0 ? `${longForm.flagged}/${longForm.replies}` : "",
  ]);
  return section(
    "Validation",
    "held-out fixtures, with Wilson 95% lower bounds",
    table(
      ["detector", "lang", "status", "found", "recall", "false alarms", "specificity", "on long replies"],
      rows,
      "lllrlrlr",
    ),
    table(
      ["detector", "lang", "kind", "status", "found", "false alarms", ""],
      validations.flatMap(kindRows),
      "llllrrl",
    ),
    facts(
      validations.flatMap((one) =>
        notesOn(one, full).map((note): [string, Cell] => [`${one.id} ${one.language}`, note]),
      ),
    ),
  );
}

export function controlSection(
  { planted, harmless, envelopeResidue, promptClock, lookAlike }: Controls,
  about: string = "on these transcripts",
): Section[] {
  const shares = [...groupBy(planted, ({ detector }) => detector)].map(([detector, results]): [string, Cell] => [
    `Planted ${detector}`,
    results
      .map(({ language, early, late }) =>
        early.planted + late.planted > 0
          ? `${language}: found ${early.found}/${early.planted} early, ${late.found}/${late.planted} late`
          : `${language}: no reply to plant in`,
      )
      .join("; "),
  ]);
  const moved = harmless.map((one) => `${one.change} ${one.moved}`).join(", ");
  const { compared, differing } = promptClock;
  return section(
    "Controls",
    about,
    facts([
      ...shares,
      ["Harmless changes", `findings moved in ${plural(harmless[0]?.replies ?? 0, "reply", "replies")}: ${moved}`],
      ["Envelope residue", `${envelopeResidue.affected} of ${envelopeResidue.replies} judged replies`],
      [
        "Prompt clock",
        compared > 0
          ? `differs from the stored one in ${differing} of ${compared} turns`
          : "not checked: none is recorded",
      ],
      ["Look-alikes", `${lookAlike.alike} of ${lookAlike.pairs} neighbouring replies`],
    ]),
  );
}

function mistakeLines(
  id: string,
  { set, outcome, place, transcript, message, note, quote, reason = "" }: CaseResult,
): Cell[][] {
  return [
    [
      toned("warn", outcome),
      `${id} (${set}) ${place ? formatPlace(place) : transcript}, message ${message}${note ? ` [${note}]` : ""}`,
    ],
    [`  ${quoted(quote, 160)}`, toned("dim", reason)],
  ];
}

export function validationSections({ validation, rankings, warnings }: ValidationReport): Section[] {
  const mistakes = validation.flatMap(({ id, cases }) =>
    cases.filter(({ outcome }) => outcome !== "found").flatMap((result) => mistakeLines(id, result)),
  );
  return [
    ...section("Misses and false alarms", "held-out ones only with --show-held-out", lines(mistakes)),
    ...validationSection(validation, true),
    ...rankingSection(rankings),
    ...warningSection(warnings),
  ];
}

export function validationHeadline({ validation: detectors, rankings = [] }: ValidationReport): Headline {
  const validation = [...detectors, ...rankings];
  const failed = validation.filter(({ status }) => status === "withheld").length;
  const kinds = unique(
    detectors.flatMap(({ id, kinds = [] }) => kinds.flatMap(({ kind, reason }) => (reason ? `${id} ${kind}` : []))),
  );
  const narrowed = kinds.length > 0 ? ` Left out of the rates: ${plural(kinds.length, "kind")} of finding.` : "";
  return failed > 0
    ? { text: `${failed} of ${validation.length} failed the gate.`, tone: "bad" }
    : { text: `${plural(validation.length, "check")} passed the gate.${narrowed}`, tone: "good" };
}
