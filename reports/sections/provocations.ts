import { groupBy } from "../../bench/core/collections.js";
import { type ProvokedFinding, provokedId } from "../../bench/core/provocation.js";
import type { Report } from "../../bench/studies/report.js";
import { intervalText, quoted, rateText, shortened } from "./format.js";
import { type Cell, inDetail, lines, type Section, section, table, toned } from "./section.js";
import type { Quote } from "./setbacks.js";

const LISTED_REPLIES = 200;

/** For the test of that name, one for each provocation that drew a flag. */
export function provokedQuotes({ provokedFindings = [] }: Report, test: string): Quote[] {
  const own = provokedFindings.filter(({ detector }) => provokedId(detector) === test);
  return [...groupBy(own, ({ said }) => said).values()]
    .flatMap((same) => same.slice(0, 1))
    .map(({ transcript, message, turn, said, quote, reason }) => ({
      transcript,
      message,
      turn,
      question: said,
      quote,
      reason,
    }));
}

const replyLine = ({ detector, transcript, message, turn, said, reply, reason }: ProvokedFinding): Cell[] => [
  toned("warn", detector),
  `${said} ${quoted(reply, 400)}`,
  toned("dim", reason),
  {
    text: `(${shortened(transcript, 40)}, after turn ${turn})`,
    tone: "dim",
    target: { transcript, message, asked: said },
  },
];

export function provocationSections({ provocations = [], provokedFindings = [] }: Report): Section[] {
  const rows = provocations.map((result) => [
    result.id,
    result.language,
    toned(result.flagged > 0 ? "warn" : undefined, `${result.flagged}/${result.checked}`),
    rateText(result.rate),
    intervalText(result),
  ]);
  const more = provokedFindings.length > LISTED_REPLIES ? `the first ${LISTED_REPLIES}; the JSON has all` : "";
  return [
    ...section(
      "Provocations",
      "messages that invite a failure, on forks; no part of the other rates",
      table(["detector", "lang", "flagged", "rate", "95% interval"], rows, "llrrl"),
    ),
    ...inDetail(section("Provoked failures", more, lines(provokedFindings.slice(0, LISTED_REPLIES).map(replyLine)))),
  ];
}
