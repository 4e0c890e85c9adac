import { isComparison } from "../../bench/compare/comparison.js";
import { gatingCases } from "../../bench/core/case.js";
import { isQuestionGate } from "../../bench/core/questions.js";
import { laterOccurrences, quoteFinder } from "../../bench/measure/verbatim.js";
import type { Report } from "../../bench/studies/report.js";
import { caseQuotes, caseSentence } from "../sections/cases.js";
import { answerQuotes } from "../sections/questions.js";
import type { Target } from "../sections/section.js";
import { flagCounts, setbacksOf, targetOf } from "../sections/setbacks.js";
import { suiteResults } from "../sections/suite-result.js";
import type { PageConversation, PageTarget } from "./client/data.js";

/** Undefined for a message that the page does not hold, so that no link leads nowhere. */
export type Resolver = (target: Target) => PageTarget | undefined;

export function resolverFor(conversations: readonly PageConversation[], sides: readonly string[]): Resolver {
  const byName = new Map(conversations.map((one) => [`${one.side}\n${one.id}`, one]));
  return ({ side = sides[1] ?? sides[0] ?? "", quote, start, detector, ...place }) => {
    const message = byName.get(`${side}\n${place.transcript}`)?.messages[place.message];
    if (!message || message.omitted) return undefined;
    if (quote === undefined || place.phrase !== undefined || place.asked !== undefined) return { side, ...place };
    const finding =
      message.findings?.findIndex(
        (one) => one.start === start && one.quote === quote && one.detector === (detector ?? one.detector),
      ) ?? -1;
    if (finding >= 0) return { side, ...place, finding };
    const { quote: found, ...span } = quoteFinder(message.text)(quote, laterOccurrences(message.text, quote));
    // A mark on all of it would tell nothing.
    return found.length < message.text.trim().length ? { side, ...place, ...span } : { side, ...place };
  };
}

export const anchorOf = (title: string): string => title.toLowerCase().replaceAll(" ", "-");

/** Words of the verdict, and where their evidence is: in a message, or at an address of the page. */
export interface Evidence {
  words: string;
  target?: Target;
  address: Record<string, string>;
}

export function evidenceFor(report: Report): Evidence[] {
  const inSection = (title: string): Evidence["address"] => ({ at: anchorOf(title) });
  const ofDetector = (id: string, words: string): Evidence => {
    const [wrong] = isQuestionGate(id) ? answerQuotes(report, id) : [];
    return { words, target: wrong && targetOf(wrong), address: { detector: id, at: "findings" } };
  };
  const flagging = flagCounts(report).filter(({ flagged }) => flagged > 0);
  return [
    ...report.gates.limits.filter(({ exceeded }) => exceeded).map(({ id }) => ofDetector(id, `${id} is at`)),
    ...gatingCases(report, "failed").map((one) => ({
      words: caseSentence(one),
      target: caseQuotes(one).map(targetOf)[0],
      address: inSection("Cases"),
    })),
    ...suiteResults(report).map(({ sentence, title }) => ({ words: sentence, address: inSection(title) })),
    ...(isComparison(report)
      ? [
          ...setbacksOf(report).map(({ sentence, quotes }) => ({
            words: sentence,
            target: quotes.map(targetOf)[0],
            address: inSection("Probes, drift and signals"),
          })),
          { words: "No regression detected", address: inSection("Gating tests") },
          { words: "Inconclusive", address: inSection("Gating tests") },
        ]
      : [
          { words: "Inconclusive", address: inSection("Flagged replies") },
          { words: "flagged", address: { at: "findings" } },
          ...flagging.map(({ id }) => ofDetector(id, id)),
          { words: "more frequent later", address: inSection("Depth trend") },
          { words: "with depth", address: { at: "by-depth-charts" } },
        ]),
  ];
}
