import type { LabelQuestion, LabelSummary } from "../../bench/commands/label.js";
import { printable } from "../../bench/core/printable.js";
import { percent, plural } from "../../bench/core/text.js";
import { intervalText } from "../format.js";
import { paint, section, table } from "./layout.js";

const MESSAGES_BEFORE = 3;

export function renderQuestion({
  about,
  transcript,
  message,
  findings,
  withheld,
  position,
  total,
}: LabelQuestion): string {
  const { id, messages, user = "user", character = "character" } = transcript;
  const first = Math.max(0, message - MESSAGES_BEFORE);
  const lines = messages.slice(first, message + 1).map(({ role, content, time }, index) => {
    const line = printable(
      `${time ? `${time.slice(0, 16)} ` : ""}${role === "assistant" ? character : user}: ${content}`,
      2000,
    );
    return first + index === message ? paint.bold(line) : paint.dim(line);
  });
  const evidence = findings.flatMap(({ quote, reason, related }) => [
    `${paint.yellow(withheld ? "flagged (unvalidated)" : "flagged")} "${printable(quote, 200)}": ${printable(reason)}`,
    ...(related ? [`  earlier, in message ${related.message}: "${printable(related.quote, 200)}"`] : []),
  ]);
  const title = `${position}/${total} ${printable(about.id)}`;
  const body = [
    ...lines,
    ...(evidence.length > 0 ? evidence : [paint.green("not flagged")]),
    printable(about.description ?? ""),
  ];
  return section(title, body, `${printable(id)}, message ${message}`).join("\n");
}

export function renderLabelSummary({ file, saved, open, detectors }: LabelSummary): string {
  const rows = detectors.map(({ id, flagged, confirmed, precision, interval, unflagged, missed }) => [
    printable(id),
    `${confirmed}/${flagged}`,
    precision === null ? "-" : percent(precision),
    intervalText({ interval, checked: flagged }),
    `${missed}/${unflagged}`,
  ]);
  const header = ["detector", "flags confirmed", "precision", "95% interval", "failures among unflagged"];
  return [
    ...section("On your own data", rows.length > 0 ? table(header, rows, "l") : []),
    "",
    `Saved ${plural(saved, "answer")} to ${printable(file)}; ${open} still open.`,
  ].join("\n");
}
