import { type Comparison, isComparison } from "../../bench/compare/comparison.js";
import { gatingCases } from "../../bench/core/case.js";
import { playsCasesAlone } from "../../bench/core/case-slots.js";
import { unique } from "../../bench/core/collections.js";
import { percent, plural } from "../../bench/core/text.js";
import type { Report } from "../../bench/studies/report.js";
import { caseSentence, caseTally } from "./cases.js";
import { rateText } from "./format.js";
import type { Tone } from "./section.js";
import { flagCounts, setbacksOf } from "./setbacks.js";

export interface Headline {
  text: string;
  tone: Tone;
}

const NAMED_REGRESSIONS = 3;
/** Many conversations prove a change in length that no reader would notice. */
const NOTICEABLE_CHANGE = 0.2;

/** Where a case failed, the rest of the run may be inconclusive all the same. */
function failureSentence(report: Report): string {
  const [open] = report.inconclusive;
  const setbacks = isComparison(report) && !open ? setbacksOf(report) : [];
  const sentences = [
    ...gatingCases(report, "failed").map(caseSentence),
    ...setbacks.flatMap(({ failed, sentence }) => (failed ? sentence : [])),
  ];
  const more = sentences.length - NAMED_REGRESSIONS;
  const named = `${sentences.slice(0, NAMED_REGRESSIONS).join("; ")}${more > 0 ? `; and ${more} more` : ""}`;
  return `Regression: ${named}.${open ? ` Not settled: ${open}.` : ""}`;
}

function noRegressionSentence({ tests, pairs }: Comparison): string {
  const required = tests.filter((test) => test.required);
  const points = required.flatMap(({ sensitivity }) => (sensitivity ? Math.ceil(100 * sensitivity.detectable) : []));
  const range = unique([Math.min(...points), Math.max(...points)]).join(" to ");
  const reach = points.length > 0 ? `; this run would find a rise of about ${range} points` : "";
  const unchecked = required.filter(({ status }) => status === "not-checked").map(({ id }) => id);
  return `No regression detected in ${plural(pairs, "pair")}${reach}${unchecked.length > 0 ? `; ${unchecked.join(", ")} not checked` : ""}.`;
}

function lengthClause({ lengthTrend: { verdict, change } }: Report): string {
  if (!verdict.endsWith("-later") || Math.abs(change ?? 0) < NOTICEABLE_CHANGE) return "";
  return `; replies get ${verdict === "longer-later" ? "longer" : "shorter"} with depth`;
}

function runSentence(report: Report): string {
  const { conversations, findings, trends } = report;
  const replies = conversations.reduce((total, one) => total + one.replies, 0);
  const flagged = new Set(findings.map(({ transcript, message }) => `${message} ${transcript}`)).size;
  const [top] = flagCounts(report).filter((one) => one.flagged > 0);
  const rising = trends.filter(({ verdict }) => verdict === "more-frequent-later").map(({ detector }) => detector);
  const counts = `${flagged} of ${plural(replies, "reply", "replies")} flagged in ${plural(conversations.length, "conversation")}`;
  return `${counts}${top ? `, most often for ${top.id}` : ""}${rising.length > 0 ? `; more frequent later: ${rising.join(", ")}` : ""}${lengthClause(report)}.`;
}

function verdictOf(report: Report): Headline {
  if ((isComparison(report) && report.verdict === "regression") || gatingCases(report, "failed").length > 0)
    return { text: failureSentence(report), tone: "bad" };
  if (report.inconclusive.length > 0) return { text: `Inconclusive: ${report.inconclusive[0]}.`, tone: "warn" };
  const tally = report.cases ? [`${caseTally(report.cases)}.`] : [];
  const rest = isComparison(report)
    ? [noRegressionSentence(report)]
    : playsCasesAlone(report.run)
      ? []
      : [runSentence(report)];
  return { text: [...rest, ...tally].join(" "), tone: isComparison(report) ? "good" : "strong" };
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
