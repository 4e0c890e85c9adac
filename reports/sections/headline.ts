import { type Comparison, isComparison } from "../../bench/compare/comparison.js";
import { gatingCases } from "../../bench/core/case.js";
import { playsCasesAlone } from "../../bench/core/case-slots.js";
import { unique } from "../../bench/core/collections.js";
import { percent, plural } from "../../bench/core/text.js";
import type { Report } from "../../bench/studies/report.js";
import { caseSentence, caseTally } from "./cases.js";
import { heldOf, shallowness } from "./early.js";
import { rateText } from "./format.js";
import type { Tone } from "./section.js";
import { flagCounts, setbacksOf } from "./setbacks.js";
import { suiteResults } from "./suite-result.js";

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

/** The smallest rises that the needed detectors would show. Undefined where none could show any. */
function detectableRise({ tests }: Comparison): string | undefined {
  const points = tests.flatMap(({ required, sensitivity }) =>
    required && sensitivity ? Math.ceil(100 * sensitivity.detectable) : [],
  );
  const least = Math.min(...points);
  return least < 100 ? `a rise of about ${unique([least, Math.max(...points)]).join(" to ")} points` : undefined;
}

function noRegressionSentence(comparison: Comparison): string {
  const { tests, pairs } = comparison;
  const rise = detectableRise(comparison);
  const reach = rise ? `; this run would find ${rise}` : "";
  const unchecked = tests.filter(({ required, status }) => required && status === "not-checked").map(({ id }) => id);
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

function earlySentences(report: Report): string[] {
  const { early } = report;
  if (!isComparison(report)) return early ? [`This is an early report, on ${heldOf(early)}.`, shallowness(early)] : [];
  const rise = detectableRise(report);
  const reach = rise
    ? `It found no regression, and would find ${rise}.`
    : "So few turns could hardly show a regression.";
  return [
    ...(early ? [`This is an early verdict, on ${heldOf(early)}.`, shallowness(early)] : []),
    ...(early && report.verdict === "inconclusive" ? [reach] : []),
    ...(report.baseline.early ? [`The baseline holds only ${heldOf(report.baseline.early)}.`] : []),
  ];
}

/** The result in a sentence, after one on exceeded limits if there are any, and before those on an unfinished run. */
export function headline(report: Report): Headline {
  const { text, tone } = verdictOf(report);
  const own = suiteResults(report).map(({ sentence }) => `${sentence}.`);
  // Only a verdict goes before what the suite was held for.
  const sentences = tone === "strong" ? [...own, text] : [text, ...own];
  const verdict = { text: [...sentences, ...earlySentences(report)].join(" "), tone };
  const exceeded = report.gates.limits
    .filter((limit) => limit.exceeded)
    .map(({ id, rate, max }) => `${id} is at ${rateText(rate)}, over ${percent(max)}`);
  return exceeded.length > 0
    ? { text: `Limit exceeded: ${exceeded.join("; ")}. ${verdict.text}`, tone: "bad" }
    : verdict;
}
