import type { Captured, LoggedReply } from "../../bench/core/capture.js";
import { plural, shellWord } from "../../bench/core/text.js";
import { quoted, shortened } from "./format.js";
import { type Cell, facts, lines, type Section, section, toned, warningSection } from "./section.js";

export function pickingFlags({ transcript, message }: LoggedReply, isOfSeveral: boolean): string {
  return `${isOfSeveral ? `--transcript ${shellWord(transcript.id)} ` : ""}--message ${message}`;
}

/** Each detector's first finding, or the start of an unflagged reply. */
export function candidateLines({ transcript, message, findings }: LoggedReply): string[] {
  if (findings.length === 0) return [quoted(transcript.messages[message]?.content ?? "", 100)];
  return findings
    .filter(({ detector }, index) => findings.findIndex((one) => one.detector === detector) === index)
    .map(({ detector, quote, reason }) => `${detector}: ${quoted(quote, 60)} ${shortened(reason, 100)}`);
}

/** A page of a list, numbered by the place in the whole. */
export function choiceSections(title: string, replies: readonly LoggedReply[], from: number, count: number): Section[] {
  const page = replies.slice(from, from + count);
  const rows = page.flatMap((reply, index): Cell[][] => [
    [
      toned("strong", `${from + index + 1}.`),
      toned("dim", `${shortened(reply.transcript.id, 60)}, message ${reply.message}`),
    ],
    ...candidateLines(reply).map((line) => [`   ${line}`]),
  ]);
  const about = page.length < replies.length ? `${from + 1} to ${from + page.length} of ${replies.length}` : "";
  return section(title, about, lines(rows.length > 0 ? rows : ["none"]));
}

export function captureSections({ file, transcript, message, case: written, privacy, warnings }: Captured): Section[] {
  const { history, was = "", time, timezone, expect } = written;
  const demands = [
    ...(expect.silent ?? []).map((id) => `${id} stays silent`),
    ...(expect.rules ?? []).flatMap(({ never = [] }) => never.map((phrase) => `never ${quoted(phrase)}`)),
  ];
  return [
    ...section(
      `Wrote ${file}`,
      `from ${shortened(transcript, 60)}, message ${message}`,
      facts([
        ["reply", quoted(was)],
        ["history", plural(history.length, "message")],
        ["clock", time ? `${time} ${timezone ?? "(no zone)"}` : "none in the log"],
        ["must hold", demands.join("; ")],
      ]),
    ),
    ...section("Privacy", "", lines(privacy.map((line, index) => toned(index === 0 ? "warn" : undefined, line)))),
    ...warningSection(warnings),
    ...section(
      "Next",
      "",
      lines([
        `Play it: driftbench run --case ${shellWord(file)}`,
        "To play it in every run, list the file or its folder under cases: in driftbench.yaml.",
      ]),
    ),
  ];
}
