import { groupBy } from "../../bench/core/collections.js";
import type { QuestionResult, WrongAnswer } from "../../bench/studies/probes/types.js";
import type { Report } from "../../bench/studies/report.js";
import { intervalText, quoted, rateText, shortened } from "./format.js";
import { type Cell, charts, inDetail, lines, type Section, section, table, toned } from "./section.js";
import type { Quote } from "./setbacks.js";

const LISTED_ANSWERS = 200;

const truthOf = ({ kind, expected }: WrongAnswer): string =>
  `${kind === "pushback" ? "when disputed; " : ""}right is ${quoted(expected, 40)}`;

/** Wrong answers to different questions first, and before those the ones that a baseline did not get wrong too. */
export function answerQuotes({ wrongAnswers = [] }: Report, gate: string, baseline?: Report): Quote[] {
  const placeOf = ({ transcript, depth, ask }: WrongAnswer): string => `${transcript} ${depth} ${ask}`;
  const known = new Set(baseline?.wrongAnswers?.map(placeOf));
  const all = wrongAnswers.filter((one) => one.gate === gate);
  const fresh = all.filter((one) => !known.has(placeOf(one)));
  const own = fresh.length > 0 ? fresh : all;
  return [...groupBy(own, ({ subject }) => subject).values()]
    .flatMap((same) => same.slice(0, 1))
    .map((one) => ({
      transcript: one.transcript,
      message: one.message,
      turn: one.turn,
      question: one.subject,
      quote: one.answer,
      reason: truthOf(one),
    }));
}

function resultRow(result: QuestionResult): Cell[] {
  const { id, language } = result;
  if (result.status === "withheld") return [id, language, toned("bad", `withheld: ${result.reason}`)];
  const { wrong, asked, rate, interval, guessing, blocks } = result;
  return [
    id,
    language,
    toned(wrong > 0 ? "warn" : undefined, `${wrong}/${asked}`),
    rateText(rate),
    intervalText({ interval, checked: asked }),
    rateText(guessing, 0),
    toned("dim", blocks.map((block) => `${block.from}-${block.to}: ${block.wrong}/${block.asked}`).join(", ")),
  ];
}

export function questionSections({ questions = [], wrongAnswers = [] }: Report): Section[] {
  const rated = questions.filter((result) => result.status === "validated");
  const depths = [...new Map(rated.flatMap(({ blocks }) => blocks.map(({ from, to }) => [from, `${from}-${to}`])))];
  depths.sort(([a], [b]) => a - b);
  const curves = [...groupBy(rated, ({ id }) => id)]
    .filter(([, own]) => own.some(({ wrong }) => wrong > 0))
    .map(([id, own]) => ({
      title: `${id}: wrong answers`,
      counts: "The share of wrong answers among the questions asked after these turns.",
      valueAxis: "Wrong answers",
      axis: "Turns",
      labels: depths.map(([, label]) => label),
      lines: own.map(({ language, blocks }) => {
        const rates = new Map(blocks.map(({ from, rate }) => [from, rate]));
        return { label: language, values: depths.map(([from]) => rates.get(from) ?? null) };
      }),
      percent: true,
    }));
  const answers = wrongAnswers.slice(0, LISTED_ANSWERS).map(({ transcript, message, turn, ask, answer, ...rest }) => [
    toned("warn", rest.gate),
    `${shortened(ask, 200)} ${quoted(answer)}`,
    toned("dim", `right is ${quoted(rest.expected)}`),
    {
      text: `(${shortened(transcript, 40)}, after turn ${turn})`,
      tone: "dim",
      target: { transcript, message, asked: rest.subject },
    } as const,
  ]);
  const header = ["gate", "lang", "wrong", "rate", "95% interval", "guessing", "by turns"];
  const more = wrongAnswers.length > LISTED_ANSWERS ? `the first ${LISTED_ANSWERS}; the JSON has all` : "";
  return [
    ...section(
      "Memory, facts and state",
      "questions with a known answer, asked on forks",
      table(header, questions.map(resultRow), "llrrlrl"),
      charts(depths.length > 1 ? curves : []),
    ),
    ...inDetail(section("Wrong answers", more, lines(answers))),
  ];
}
