import { formatPlace } from "../../bench/core/errors.js";
import { printable } from "../../bench/core/printable.js";
import type { ValidationReport } from "../../bench/core/report.js";
import { percent, plural } from "../../bench/core/text.js";
import type { CaseResult, Confusion, Validation } from "../../bench/core/validation.js";
import { boundText } from "../format.js";
import { paint, section, table, warningSection } from "./layout.js";

const LEFT_OUT: Record<keyof Validation["leftOut"], string> = {
  excused: "excused by your options",
  duplicates: "duplicates",
  alsoInDev: "also in the dev set",
  notChecked: "good but not checked",
};

const foundOf = ({ truePositives, falseNegatives }: Confusion): string =>
  `${truePositives}/${truePositives + falseNegatives}`;
const alarmsOf = ({ falsePositives, trueNegatives }: Confusion): string =>
  `${falsePositives}/${falsePositives + trueNegatives}`;

export function validationTable(validations: readonly Validation[]): string[] {
  if (validations.length === 0) return [];
  const rows = validations.map(({ id, language, status, heldOut, recall, specificity }) => [
    printable(id),
    printable(language),
    status === "validated" ? paint.green(status) : paint.red(status),
    foundOf(heldOut),
    boundText(recall),
    alarmsOf(heldOut),
    boundText(specificity),
  ]);
  return table(["detector", "lang", "status", "found", "recall", "false alarms", "specificity"], rows, "lllrlrl");
}

function ownLabels({ own }: Validation): string[] {
  const flagged = own.truePositives + own.falsePositives;
  if (Object.values(own).every((count) => count === 0)) return [];
  const precision = flagged > 0 ? `precision ${percent(own.truePositives / flagged)}, ` : "";
  return [`your labels, beside the gate: ${precision}found ${foundOf(own)}, false alarms ${alarmsOf(own)}`];
}

/** What the table does not show. With `full`, also the dev set and the cases that are still needed. */
export function validationNotes(validations: readonly Validation[], full: boolean): string[] {
  return validations.flatMap((validation) => {
    const { id, language, reason, dev, apart, leftOut, recall, specificity } = validation;
    const left = Object.entries(LEFT_OUT).flatMap(([cause, text]) => {
      const count = leftOut[cause as keyof typeof LEFT_OUT];
      return count > 0 && (full || cause === "excused") ? `${count} ${text}` : [];
    });
    const needed =
      recall &&
      specificity &&
      `needs ${recall.casesNeeded} more bad and ${specificity.casesNeeded} more good cases, all judged right`;
    const notes = [
      full && reason,
      full && reason && needed,
      full && Object.values(dev).some(Boolean) && `dev set: found ${foundOf(dev)}, false alarms ${alarmsOf(dev)}`,
      ...Object.entries(apart).map(([note, { found, cases }]) => `${note} cases: found ${found}/${cases}`),
      left.length > 0 && `left the count: ${left.join(", ")}`,
      ...ownLabels(validation),
    ];
    return notes.flatMap((note) => (note ? printable(`${id} ${language}: ${note}`) : []));
  });
}

function mistakeLines(
  id: string,
  { set, outcome, place, transcript, message, note, quote, reason }: CaseResult,
): string[] {
  const where = `${place ? formatPlace(place) : transcript}, message ${message}`;
  return [
    `${paint.yellow(outcome)} ${printable(`${id} (${set}) ${where}${note ? ` [${note}]` : ""}`)}`,
    `  "${printable(quote, 160)}"${reason ? paint.dim(` ${printable(reason, 160)}`) : ""}`,
  ];
}

export function renderValidation({ validation, warnings }: ValidationReport): string {
  const mistakes = validation.flatMap(({ id, cases }) =>
    cases.filter(({ outcome }) => outcome !== "found").flatMap((result) => mistakeLines(id, result)),
  );
  const failed = validation.filter(({ status }) => status === "withheld").length;
  const outcome =
    failed > 0
      ? paint.red(`${failed} of ${validation.length} failed the gate.`)
      : paint.green(`${plural(validation.length, "check")} passed the gate.`);
  return [
    ...section("Validation", validationTable(validation), "held-out fixtures, with Wilson 95% lower bounds"),
    ...section("Details", validationNotes(validation, true)),
    ...section("Misses and false alarms", mistakes, "held-out ones only with --show-held-out"),
    ...warningSection(warnings),
    "",
    outcome,
  ].join("\n");
}
