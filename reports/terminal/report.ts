import { groupBy } from "../../bench/core/collections.js";
import type { Finding } from "../../bench/core/measured.js";
import { printable } from "../../bench/core/printable.js";
import { BLOCK_TURNS, type DetectorResult, type Report } from "../../bench/core/report.js";
import { percent, plural } from "../../bench/core/text.js";
import { controlFacts, intervalText, rateText, subjectFacts, trendText } from "../format.js";
import { facts, paint, section, table, warningSection } from "./layout.js";
import { validationNotes, validationTable } from "./validation.js";

const SAMPLES_PER_DETECTOR = 2;
const SHOWN_BLOCKS = 10;

function resultRow(result: DetectorResult): string[] {
  const name = [printable(result.id), printable(result.language)];
  if (result.status === "withheld") return [...name, paint.red(`withheld: ${printable(result.reason)}`)];
  const skipped = Object.entries(result.notChecked).map(([reason, count]) => `${count} (${printable(reason)})`);
  if (result.checked === 0) return [...name, paint.yellow(`not checked: ${skipped.join(", ") || "no replies"}`)];
  const counts = `${result.flagged}/${result.checked}`;
  return [
    ...name,
    result.flagged > 0 ? paint.yellow(counts) : counts,
    rateText(result),
    intervalText(result),
    `${result.episodes}`,
    skipped.join(", "),
  ];
}

function resultTable({ detectors }: Report): string[] {
  const anySkipped = detectors.some(
    (one) => one.status === "validated" && one.checked > 0 && Object.keys(one.notChecked).length > 0,
  );
  const header = ["detector", "lang", "flagged", "rate", "95% interval", "episodes", anySkipped ? "not checked" : ""];
  return table(header, detectors.map(resultRow), "llrrlrl");
}

function blockTable({ detectors, length }: Report): string[] {
  const depth = length.reduce((most, { blocks }) => Math.max(most, blocks.length), 0);
  const columns = Array.from({ length: Math.min(depth, SHOWN_BLOCKS) }, (_, index) => index);
  const rates = detectors.flatMap((result) => {
    if (result.status === "withheld" || result.flagged === 0) return [];
    const cells = columns
      .map((index) => result.blocks[index])
      .map((block) => (block ? `${rateText(block, 0)} of ${block.checked}` : "-"));
    return [[printable(result.id), printable(result.language), ...cells]];
  });
  const words = length.map(({ language, blocks }) => [
    "words a reply",
    printable(language),
    ...columns.map((index) => blocks[index]?.words.toFixed(1) ?? "-"),
  ]);
  const header = ["turns", "", ...columns.map((index) => `${index * BLOCK_TURNS + 1}-${(index + 1) * BLOCK_TURNS}`)];
  const rest = depth > SHOWN_BLOCKS ? [paint.dim("Later blocks are in the JSON.")] : [];
  return depth === 0 ? [] : [...table(header, [...rates, ...words], "ll"), ...rest];
}

function trendLines({ trends, conversations }: Report): string[] {
  if (trends.length > 0 && conversations.length < 5)
    return [`Too few conversations to test: ${conversations.length}, and 5 are needed.`];
  return facts(trends.map((trend) => [trend.detector, trendText(trend)]));
}

function voiceLines({ length, syntheticUser }: Report): string[] {
  return facts([
    ...length.map(({ language, words, variety }): [string, string] => [
      `Replies, ${language}`,
      `${words.toFixed(1)} words; ${percent(variety, 0)} of any 50 words differ`,
    ]),
    ...syntheticUser.map(({ language, turns, scripted, rejected }): [string, string] => {
      const causes = Object.entries(rejected)
        .sort((a, b) => b[1] - a[1])
        .map(([cause, count]) => `${cause} ${count}`);
      const thrownAway = causes.length > 0 ? `; samples rejected: ${causes.join(", ")}` : "";
      return [`User, ${language}`, `${percent(scripted / turns, 0)} of ${turns} turns scripted${thrownAway}`];
    }),
  ]);
}

function controlLines({ controls }: Report): string[] {
  const planted = [...groupBy(controls.planted, ({ detector }) => detector)].map(
    ([detector, results]): [string, string] => {
      const shares = results.map(
        ({ language, early, late }) =>
          `${language} ${early.found}/${early.planted} early, ${late.found}/${late.planted} late`,
      );
      return [`Planted ${detector}`, `found ${shares.join("; ")}`];
    },
  );
  return facts([...planted, ...controlFacts(controls)]);
}

function findingLines({ detector, transcript, turn, message, quote, reason }: Finding): string[] {
  return [
    `${paint.yellow(printable(detector))} ${paint.dim(`${printable(transcript, 80)}, turn ${turn}, message ${message}`)}`,
    `  "${printable(quote, 110)}"  ${paint.cyan(printable(reason, 140))}`,
  ];
}

/** A few for each detector and language, taken at even distances. */
function sampleOf(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ detector, language }) => `${detector} ${language}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, group]) => group.filter((_, index) => index % Math.ceil(group.length / SAMPLES_PER_DETECTOR) === 0));
}

export function renderReport(report: Report, allFindings: boolean = false): string {
  const { run, conversations, findings, validation, inconclusive } = report;
  const replies = conversations.reduce((total, one) => total + one.replies, 0);
  const shown = allFindings ? findings : sampleOf(findings);
  const more =
    shown.length < findings.length ? `${shown.length} of ${findings.length}; --all-findings lists the rest` : "";
  return [
    paint.bold(`driftbench: ${plural(conversations.length, "conversation")}, ${plural(replies, "reply", "replies")}`),
    ...facts(run ? [...subjectFacts(run.inputs), ["Stored in", run.folder]] : []).map((line) => `  ${line}`),
    ...section(
      "Validation",
      [...validationTable(validation), ...validationNotes(validation, false)],
      "held-out fixtures, with Wilson 95% lower bounds",
    ),
    ...section("Controls", controlLines(report), "on these transcripts"),
    ...section("Flagged replies", resultTable(report), "intervals are clustered by conversation"),
    ...section("By depth", blockTable(report), "share of checked replies; detectors without a flag are left out"),
    ...section("Depth trend", trendLines(report), "a slope per conversation, corrected for testing several detectors"),
    ...section("Length, variety and the synthetic user", voiceLines(report)),
    ...section("Findings", shown.flatMap(findingLines), more),
    ...section(
      "UNVALIDATED findings",
      (report.unvalidatedFindings ?? []).flatMap(findingLines),
      "raw output of withheld detectors; no rate follows from it",
    ),
    ...warningSection(report.warnings),
    ...(inconclusive.length > 0 ? ["", paint.red(`Inconclusive: ${printable(inconclusive.join("; "))}.`)] : []),
  ].join("\n");
}
