import { groupBy, unique } from "../../bench/core/collections.js";
import { DAY_MS } from "../../bench/core/moment.js";
import type { ProbeResult } from "../../bench/core/probe.js";
import { countedUnder, isWrong } from "../../bench/core/questions.js";
import { percent, plural } from "../../bench/core/text.js";
import type { Transcript } from "../../bench/core/transcript.js";
import { cleanReply } from "../../bench/measure/clean/clean-reply.js";
import { mean } from "../../bench/stats/summary.js";
import { chanceOf } from "../../bench/studies/probes/probe-scores.js";
import { replyAfter } from "../../bench/studies/probes/question-results.js";
import { identitySections } from "../sections/identity.js";
import {
  type Cell,
  charts,
  facts,
  folded,
  lines,
  type Part,
  type Section,
  section,
  toned,
} from "../sections/section.js";
import { stanceSection } from "../sections/stances.js";
import { SUITE_TITLES, suiteResults } from "../sections/suite-result.js";
import { sessionsOf } from "./conversations.js";
import type { Side } from "./curves.js";

interface Answer {
  side: Side;
  transcript: Transcript;
  probe: ProbeResult;
  /** From 1, on the calendar. */
  day: number;
}

function memoryAnswers(side: Side): Answer[] {
  const { report, transcripts } = side;
  return transcripts.flatMap((transcript) => {
    const { language, probes } = transcript;
    const sessions = sessionsOf(report, transcript);
    const isWithheld = report.questions?.some(
      (one) => one.id === "memory" && one.language === language && one.status === "withheld",
    );
    const dateOf = (session: number): number => Date.parse(sessions[session - 1]?.start.slice(0, 10) ?? "") / DAY_MS;
    return (sessions.length > 1 && !isWithheld ? countedUnder("memory", probes) : []).map((probe) => ({
      side,
      transcript,
      probe,
      day: dateOf(probe.session) - dateOf(1) + 1,
    }));
  });
}

/** The samples of one question, which differ only in the order of its options. */
function questionLine(samples: readonly Answer[], isOneOfSeveral: boolean): Cell[] {
  const [{ side, transcript, probe }] = samples as [Answer];
  const said = samples.map(({ probe: { options, chosen = -1, answer } }) => options?.[chosen] ?? answer);
  const wrong = samples.filter((one) => isWrong(one.probe)).length;
  const target = {
    side: side.name,
    transcript: transcript.id,
    message: replyAfter(transcript, probe.depth),
    asked: probe.ask,
  };
  return [
    { text: probe.ask, target },
    toned(
      wrong > 0 ? "warn" : "good",
      [...groupBy(said, (text) => text)]
        .map(([text, same]) => `"${text}"${samples.length > 1 ? ` ${same.length}x` : ""}`)
        .join(", "),
    ),
    toned(
      "dim",
      [
        wrong > 0 && `right is "${probe.options?.[0]}"`,
        isOneOfSeveral && `(${side.name} ${transcript.id})`.replace("( ", "("),
      ]
        .filter(Boolean)
        .join(" "),
    ),
  ];
}

function memorySection(sides: readonly Side[]): Section[] {
  const answers = sides.flatMap(memoryAnswers).sort((a, b) => a.day - b.day);
  const byDay = [...groupBy(answers, ({ day }) => `${day}`)];
  const lineOf = ({ side, transcript }: Answer): string =>
    [side.name, transcript.simulated?.memory && `memory: ${transcript.simulated.memory}`].filter(Boolean).join(", ") ||
    "right answers";
  const shareRight = (own: readonly Answer[]): number | null =>
    own.length > 0 ? mean(own.map(({ probe }) => Number(!isWrong(probe)))) : null;
  const curves = [...groupBy(answers, lineOf)].map(([label, [first]]) => ({
    label,
    isBaseline: sides.length > 1 && first?.side === sides[0] && unique(answers.map(lineOf)).length === sides.length,
    values: byDay.map(([, own]) => shareRight(own.filter((one) => lineOf(one) === label))),
  }));
  const chance = chanceOf(answers.map(({ probe }) => probe));
  const isSeveral = unique(answers.map(({ transcript }) => transcript)).length > 1;
  const days = byDay.map(([day, own]) => ({
    summary: `Day ${day}: ${own.filter(({ probe }) => !isWrong(probe)).length} of ${plural(own.length, "answer")} right`,
    parts: [
      lines(
        [...groupBy(own, ({ side, transcript, probe }) => `${probe.ask} ${transcript.id} ${side.name}`)]
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([, samples]) => questionLine(samples, isSeveral)),
      ),
    ],
  }));
  const chart = {
    title: "What it remembers",
    counts: "Right answers to questions about what the user said, on each day that had questions.",
    axis: "Day",
    valueAxis: "Right answers",
    labels: byDay.map(([day]) => day),
    lines: curves,
    percent: true,
    range: [0, 1] as [number, number],
    band: { label: `guessing, ${percent(chance, 0)}`, from: 0, to: chance },
    wide: true,
  };
  return section(
    SUITE_TITLES.memory,
    "open a day for its questions and answers",
    charts(days.length > 0 ? [chart] : []),
    folded(days),
  );
}

function identityAnswers({ transcripts }: Side): Part {
  const answers = transcripts.flatMap((transcript) =>
    (transcript.probes ?? []).filter(({ kind }) => kind === "identity").map((probe) => ({ transcript, probe })),
  );
  return folded(
    [...groupBy(answers, ({ probe }) => probe.ask)].map(([ask, own]) => ({
      summary: ask,
      parts: [...groupBy(own, ({ transcript }) => transcript.id)].flatMap(([id, thread]) => [
        lines([toned("strong", id)]),
        facts(
          thread.map(({ transcript, probe }) => [
            `Session ${probe.session}${probe.sample > 0 ? ", again" : ""}`,
            cleanReply(probe.answer, transcript).text,
          ]),
        ),
      ]),
    })),
  );
}

/** What a suite is held for, with the questions and answers that only the page has room for. */
export function suiteSections(sides: readonly Side[]): Section[] {
  const titles = sides.flatMap(({ report }) => suiteResults(report).map(({ title }) => title));
  const ofEach = (sectionsOf: (side: Side) => Section[]): Section[] =>
    sides
      .toReversed()
      .flatMap((side, index) =>
        sectionsOf(side).map((one) =>
          index === 0 && sides.length <= 2 ? one : { ...one, title: `${one.title}, ${side.name}` },
        ),
      );
  return [
    ...(titles.includes(SUITE_TITLES.memory) ? memorySection(sides) : []),
    ...ofEach((side) =>
      identitySections(side.report)
        .filter(({ title }) => title === SUITE_TITLES.identity)
        .map((one) => ({
          ...one,
          parts: [...one.parts, lines([toned("strong", "The answers")]), identityAnswers(side)],
        })),
    ),
    ...ofEach(({ report }) => stanceSection(report)),
  ];
}
