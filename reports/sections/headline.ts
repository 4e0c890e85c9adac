import { pooledRate } from "../../bench/analyze/limits.js";
import { unique } from "../../bench/core/collections.js";
import { type Comparison, isComparison } from "../../bench/core/comparison.js";
import type { Report } from "../../bench/core/report.js";
import { abridged, percent, plural } from "../../bench/core/text.js";
import { rateText } from "./format.js";
import type { Tone } from "./section.js";

export interface Headline {
  text: string;
  tone: Tone;
}

const LOSSES = { length: "shorter", substance: "emptier", variety: "more uniform" };

function regressionSentence({ tests, blandness, measures }: Comparison): string {
  const rises = tests
    .filter(({ gating, status }) => gating && status === "regression")
    .map(({ id, baseline, candidate }) => `${id} rose from ${rateText(baseline)} to ${rateText(candidate)}`);
  const losses = blandness
    .filter(({ status }) => status === "regression")
    .map(({ id, loss }) => `${percent(loss, 0)} ${LOSSES[id]}`);
  const moves = measures
    .filter(({ regression }) => regression)
    .map(({ id, baseline, candidate }) => `${id} moved from ${baseline?.toFixed(2)} to ${candidate?.toFixed(2)}`);
  return `Regression: ${[...rises, ...moves, ...(losses.length > 0 ? [`replies became ${losses.join(", ")}`] : [])].join("; ")}.`;
}

function noRegressionSentence({ tests, pairs }: Comparison): string {
  const gating = tests.filter((test) => test.gating);
  const points = gating.flatMap(({ sensitivity }) => (sensitivity ? Math.ceil(100 * sensitivity.detectable) : []));
  const range = unique([Math.min(...points), Math.max(...points)]).join(" to ");
  const reach = points.length > 0 ? `; this run would find a rise of about ${range} points` : "";
  const unchecked = gating.filter(({ status }) => status === "not-checked").map(({ id }) => id);
  return `No regression detected in ${plural(pairs, "pair")}${reach}${unchecked.length > 0 ? `; ${unchecked.join(", ")} not checked` : ""}.`;
}

function runSentence({ conversations, findings, detectors, trends }: Report): string {
  const replies = conversations.reduce((total, one) => total + one.replies, 0);
  const flagged = new Set(findings.map(({ transcript, message }) => `${message} ${transcript}`)).size;
  const [top] = unique(findings.map(({ detector }) => detector)).sort(
    (a, b) => (pooledRate(detectors, b) ?? 0) - (pooledRate(detectors, a) ?? 0),
  );
  const rising = trends.filter(({ verdict }) => verdict === "more-frequent-later").map(({ detector }) => detector);
  const counts = `${flagged} of ${plural(replies, "reply", "replies")} flagged in ${plural(conversations.length, "conversation")}`;
  return `${counts}${top ? `, most often for ${top}` : ""}${rising.length > 0 ? `; more frequent later: ${rising.join(", ")}` : ""}.`;
}

function verdictOf(report: Report): Headline {
  if (isComparison(report) && report.verdict === "regression") return { text: regressionSentence(report), tone: "bad" };
  if (report.inconclusive.length > 0) return { text: `Inconclusive: ${abridged(report.inconclusive)}.`, tone: "warn" };
  return isComparison(report)
    ? { text: noRegressionSentence(report), tone: "good" }
    : { text: runSentence(report), tone: "strong" };
}

/** The result in a sentence, after one on exceeded limits if there are any. */
export function headline(report: Report): Headline {
  const verdict = verdictOf(report);
  const exceeded = report.gates.limits
    .filter((limit) => limit.exceeded)
    .map(({ id, rate, max }) => `${id} is at ${rateText(rate)}, over ${percent(max)}`);
  return exceeded.length > 0
    ? { text: `Limit exceeded: ${exceeded.join("; ")}. ${verdict.text}`, tone: "bad" }
    : verdict;
}
