import type { LabelQuestion, LabelSummary } from "../../bench/core/labelling.js";
import { plural } from "../../bench/core/text.js";
import { intervalText, quoted, rateText, shortened } from "./format.js";
import { type Cell, lines, type Section, section, table, toned } from "./section.js";

const MESSAGES_BEFORE = 3;

export function questionSection({
  about,
  transcript,
  message,
  findings,
  withheld,
  position,
  total,
}: LabelQuestion): Section[] {
  const { id, messages, user = "user", character = "character" } = transcript;
  const first = Math.max(0, message - MESSAGES_BEFORE);
  const said = messages
    .slice(first, message + 1)
    .map(({ role, content, time }, index) =>
      toned(
        first + index === message ? "strong" : "dim",
        `${time ? `${time.slice(0, 16)} ` : ""}${role === "assistant" ? character : user}: ${shortened(content, 2000)}`,
      ),
    );
  const evidence = findings.flatMap(({ quote, reason, related }): Cell[][] => [
    [toned("warn", withheld ? "flagged (unvalidated)" : "flagged"), `${quoted(quote, 200)}: ${reason}`],
    ...(related ? [[`  earlier, in message ${related.message}: ${quoted(related.quote, 200)}`]] : []),
  ]);
  const body = [
    ...said,
    ...(evidence.length > 0 ? evidence : [toned("good", "not flagged")]),
    about.description ?? about.id,
  ];
  return section(`${position}/${total} ${about.id}`, `${id}, message ${message}`, lines(body));
}

export function labelSections({ file, saved, open, detectors }: LabelSummary): Section[] {
  const rows = detectors.map(({ id, flagged, confirmed, precision, interval, unflagged, missed }) => [
    id,
    `${confirmed}/${flagged}`,
    rateText(precision),
    intervalText({ interval, checked: flagged }),
    `${missed}/${unflagged}`,
  ]);
  return section(
    "On your own data",
    "",
    table(["detector", "flags confirmed", "precision", "95% interval", "failures among unflagged"], rows, "l"),
    lines([`Saved ${plural(saved, "answer")} to ${file}; ${open} still open.`]),
  );
}
