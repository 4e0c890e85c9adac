import { type Comparison, isComparison } from "../../bench/compare/comparison.js";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { repeatsToPass } from "../../bench/compare/sensitivity.js";
import { CASES, gatingCases } from "../../bench/core/case.js";
import { playsCasesAlone } from "../../bench/core/case-slots.js";
import { groupBy, unique } from "../../bench/core/collections.js";
import { provokedId } from "../../bench/core/provocation.js";
import { isQuestionGate, QUESTION_GATES } from "../../bench/core/questions.js";
import { abridged, percent, plural } from "../../bench/core/text.js";
import { mean, sum } from "../../bench/stats/summary.js";
import { pooledAnswers } from "../../bench/studies/probes/question-results.js";
import type { Report } from "../../bench/studies/report.js";
import { caseNotes, caseQuotes, caseTally, caseTitle } from "./cases.js";
import { changeLines } from "./comparison.js";
import { isWithinFalseAlarms, partialKinds, rejectedIn, WITHIN_FALSE_ALARMS } from "./count-notes.js";
import { pText, quoted, shortened } from "./format.js";
import { provokedQuotes } from "./provocations.js";
import { answerQuotes } from "./questions.js";
import { type Cell, facts, lines, type Part, pairs, type Section, section, toned } from "./section.js";
import { flagCounts, type Quote, quotesOf, setbacksOf, targetOf } from "./setbacks.js";

/** What keeps the summary to about a screen. */
const SHOWN = { withQuotes: 4, items: 6, changeLines: 5, changeLength: 150 };

interface Item {
  title: Cell[];
  quotes: readonly Quote[];
}

function quoteLine(shown: Quote): Cell[] {
  const { side, transcript, message, turn, question, quote, reason, place: given } = shown;
  const place =
    given ??
    `${side === "baseline" ? "baseline, " : ""}${shortened(transcript, 32)}, ${turn ? `turn ${turn}` : `message ${message}`}`;
  // The page keeps line breaks, after which a quote would read as a line of the summary.
  const oneLine = quote
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join(" ⏎ ");
  return [
    `  ${question ? `${shortened(question, 60)} ` : ""}${quoted(oneLine, reason ? 60 : 90)}`,
    ...(reason ? [shortened(reason, 50)] : []),
    { text: `(${place})`, tone: "dim", target: targetOf(shown) },
  ];
}

function atMost(rows: Cell[][], count: number): Cell[][] {
  return rows.length > count + 1 ? [...rows.slice(0, count), [toned("dim", `and ${rows.length - count} more`)]] : rows;
}

function itemLines(items: readonly Item[]): Cell[][] {
  const quotesEach = items.length > 2 ? 2 : 3;
  return [
    ...items
      .slice(0, SHOWN.withQuotes)
      .flatMap(({ title, quotes }) => [title, ...quotes.slice(0, quotesEach).map(quoteLine)]),
    ...atMost(
      items.slice(SHOWN.withQuotes).map(({ title }) => title),
      SHOWN.items - SHOWN.withQuotes,
    ),
  ];
}

function exceededLimits(report: Report): Item[] {
  return report.gates.limits
    .filter(({ exceeded }) => exceeded)
    .map(({ id, rate, max }) => ({
      title: [toned("bad", `${id} is at ${percent(rate ?? 0)}, over its limit of ${percent(max)}`)],
      quotes: isQuestionGate(id) ? answerQuotes(report, id) : quotesOf(report, id),
    }));
}

/** Fewer of each as they grow in number, so that the first screens show several. */
function itemPairs(items: readonly Item[]): Part[] {
  const shown: Quote[] = [];
  const isNew = ({ transcript, message }: Quote): boolean =>
    !shown.some((one) => one.transcript === transcript && one.message === message);
  return items.flatMap(({ title, quotes }, index) => {
    if (index >= SHOWN.withQuotes) return lines([title, ...quotes.slice(0, 1).map(quoteLine)]);
    const own = (quotes.some(isNew) ? quotes.filter(isNew) : quotes).slice(0, items.length > 2 ? 1 : 2);
    shown.push(...own);
    return [lines([title]), pairs(own.map(targetOf))];
  });
}

function worseSection(comparison: Comparison, asPairs: boolean): Section[] {
  const items = setbacksOf(comparison).map(({ sentence, failed, p, quotes }) => ({
    title: [toned(failed ? "bad" : "warn", sentence), toned("dim", `${pText(p)}${failed ? "" : ", not settled"}`)],
    quotes,
  }));
  const all = [...exceededLimits(comparison), ...items];
  return section(
    "What got worse",
    plural(comparison.pairs, "pair"),
    ...(asPairs ? itemPairs(all) : [lines(itemLines(all))]),
  );
}

function flaggedSection(report: Report): Section[] {
  const limits = exceededLimits(report);
  const counts = flagCounts(report).filter(({ checked }) => checked > 0);
  const isExceeded = (id: string): boolean => report.gates.limits.some((limit) => limit.id === id && limit.exceeded);
  const items = counts
    .filter(({ id, flagged }) => flagged > 0 && !isExceeded(id))
    .map(({ id, flagged, checked }) => ({
      title: [
        toned("warn", id),
        `${flagged} of ${plural(checked, "reply", "replies")}, ${percent(flagged / checked)}`,
        ...(isWithinFalseAlarms(report.detectors.filter((one) => one.id === id))
          ? [toned("dim", WITHIN_FALSE_ALARMS)]
          : []),
      ],
      quotes: quotesOf(report, id),
    }));
  const quiet = counts.filter(({ flagged }) => flagged === 0).map(({ id }) => id);
  return section(
    "What was flagged",
    "",
    lines([
      ...itemLines([...limits, ...items]),
      ...(quiet.length > 0 ? [toned("dim", `None for ${quiet.join(", ")}`)] : []),
    ]),
  );
}

function askedSection(report: Report): Section[] {
  const items = QUESTION_GATES.map((id) => ({ id, ...pooledAnswers(report.questions, id) }))
    .filter(({ id, asked }) => asked > 0 && !report.gates.limits.some((limit) => limit.id === id && limit.exceeded))
    .map(({ id, asked, wrong }) => ({
      title: [toned(wrong > 0 ? "warn" : "dim", id), `${wrong} of ${plural(asked, "answer")} wrong`],
      quotes: answerQuotes(report, id).slice(0, 1),
    }));
  const provoked = [...groupBy(report.provocations ?? [], ({ id }) => id)].map(([id, own]) => {
    const [flagged, checked] = [sum(own.map((one) => one.flagged)), sum(own.map((one) => one.checked))];
    return { id, flagged, text: `${id} ${flagged} of ${checked}` };
  });
  const tally = {
    title: [
      toned(provoked.some(({ flagged }) => flagged > 0) ? "warn" : "dim", "provoked"),
      provoked.map(({ text }) => text).join(", "),
    ],
    quotes: provoked.flatMap(({ id }) => provokedQuotes(report, provokedId(id)).slice(0, 1)),
  };
  return section("What was asked", "", lines(itemLines([...items, ...(provoked.length > 0 ? [tally] : [])])));
}

function caseAnswerSection({ cases = [], gates }: Report): Section[] {
  const items = cases
    .filter(({ status, failed }) => status !== "passed" || failed > 0)
    .sort((a, b) => Number(b.status === "failed") - Number(a.status === "failed"))
    .map((one) => ({ title: caseTitle(one), quotes: caseQuotes(one) }));
  const about = `${caseTally(cases)}${gates.settings[CASES] === false ? "; their gate is switched off" : ""}`;
  const passed = cases.filter(({ status, failed }) => status === "passed" && failed === 0).map(({ id }) => id);
  const rest = [...(passed.length > 0 ? [`Passed: ${abridged(unique(passed), 6)}`] : []), ...caseNotes(cases)];
  return section("Cases", about, lines([...itemLines(items), ...rest.map((text) => toned("dim", text))]));
}

function leftOutSection(report: Report): Section[] {
  const results = [...report.detectors, ...(isComparison(report) ? report.baseline.detectors : [])];
  const rejected = [...groupBy(results, ({ id }) => id)].flatMap(([id, own]) =>
    rejectedIn(own) > 0 ? `${id} ${rejectedIn(own)}` : [],
  );
  const withheld = [
    ...groupBy(
      results.filter(({ status }) => status === "withheld"),
      ({ id }) => id,
    ),
  ].map(([id, own]) => {
    const isPartly = report.detectors.some(
      (one) => one.id === id && !own.some(({ language }) => language === one.language),
    );
    return isPartly ? `${id} (${unique(own.map(({ language }) => language)).join(", ")})` : id;
  });
  const partial = [...groupBy(report.detectors, ({ id }) => id)].flatMap(([id, own]) =>
    partialKinds(own).length > 0 ? `${id} (${partialKinds(own).join(", ")})` : [],
  );
  const tests = isComparison(report) ? report.tests : [];
  const doubted = (isComparison(report) ? tests : (report.questions ?? [])).filter(
    ({ id, status }) => isQuestionGate(id) && status === "withheld",
  );
  const idle = isComparison(report)
    ? tests.filter(({ status }) => status === "not-checked")
    : flagCounts(report).filter(({ checked }) => checked === 0);
  const weak = tests.filter(
    ({ gating, required, status, sensitivity }) =>
      gating && !required && status === "not-detected" && (!sensitivity || sensitivity.repeatsForVerdict),
  );
  const switchedOff = Object.keys(report.gates.settings).filter(
    (id) => isComparison(report) && report.gates.settings[id] === false,
  );
  const rows: [string, string[]][] = [
    ["Withheld", [...withheld, ...unique(doubted.map(({ id }) => id))]],
    ["Only some kinds count", partial],
    ["Nothing to check", idle.map(({ id }) => id)],
    ["Too few pairs to be sure", weak.map(({ id }) => id)],
    ["Gate switched off", switchedOff],
    ["Flags that you rejected", rejected],
  ];
  return section(
    "Left out",
    "",
    facts(rows.filter(([, ids]) => ids.length > 0).map(([label, ids]) => [label, ids.join(", ")])),
  );
}

function changedSection({ changedInputs, gates, voice, measures }: Comparison): Section[] {
  const cut = (cell: Cell): Cell =>
    typeof cell === "string" ? cell : { ...cell, text: shortened(cell.text, SHOWN.changeLength) };
  const inputs = changedInputs.flatMap(changeLines).map((row) => row.map(cut));
  const changedGates = unique(gates.changes.map(({ id }) => id));
  const moved = [
    // The answers to probes have gates of their own.
    ...measures.filter(({ id, regression }) => !regression && !id.endsWith("-probes")),
    ...voice.traits.filter(({ id }) => !voice.changes.some((one) => one.id === id)),
  ].filter(({ beyondNoise }) => beyondNoise);
  return section(
    "What changed",
    "",
    lines([
      ...(inputs.length > 0 ? atMost(inputs, SHOWN.changeLines) : ["No recorded input."]),
      ...(changedGates.length > 0 ? [toned("warn", `Gates, since a run was started: ${changedGates.join(", ")}`)] : []),
      ...(moved.length > 0 ? [toned("dim", `Also beyond noise: ${moved.map(({ id }) => id).join(", ")}`)] : []),
    ]),
  );
}

/** What follows the verdict in every medium. The page shows a quote `asPairs`, beside the other run's reply. */
export function answerSections(report: Report, asPairs: boolean = false): Section[] {
  const open = section("Also not settled", "", lines(report.inconclusive.slice(1)));
  return [
    ...open,
    ...caseAnswerSection(report),
    ...(isComparison(report) ? worseSection(report, asPairs) : [...flaggedSection(report), ...askedSection(report)]),
    ...leftOutSection(report),
  ];
}

function baselineAdvice({ run, conversations, early }: Report): string | undefined {
  if (!run || early || run.shard || playsCasesAlone(run)) return undefined;
  const needed = repeatsToPass(conversations.length, run.repeats, mean(conversations.map(({ replies }) => replies)));
  return needed > run.repeats
    ? `This run is too small for a baseline: use --repeats ${needed}, or --suite standard.`
    : `After a change, compare: driftbench run --baseline ${run.folder}`;
}

function nextSteps(report: Report): string[] {
  const { files = [], run, early } = report;
  const page = files.find((file) => /\.html?$/i.test(file));
  const accept = `${early ? "hold the rest with --full, then " : ""}driftbench baseline ${run?.folder}`;
  // A new baseline would not mend a case.
  const failsCase = gatingCases(report, "failed").length > 0;
  const isFailed = isComparison(report) && report.verdict === "regression" && !failsCase;
  const isOnlyVoice = isFailed && report.tests.every(({ gating, status }) => !gating || status !== "regression");
  return [
    page ? `Read the conversations in ${page}` : "Add --html FILE for a page with the conversations.",
    failsCase && "Mend it and run again. driftbench run --case FILE plays a case file alone.",
    isFailed &&
      `${isOnlyVoice ? "If the new voice is meant" : "Mend it and run again. If it is meant"}, make it the baseline: ${accept}`,
    !isComparison(report) && outcomeOf(report) === "done" && baselineAdvice(report),
    files.some((file) => file !== page) && `Also written: ${files.filter((file) => file !== page).join(", ")}`,
  ].flatMap((step) => step || []);
}

/** The rest of one screen for a terminal. */
export function summarySections(report: Report): Record<"answer" | "next", Section[]> {
  return {
    answer: [...answerSections(report), ...(isComparison(report) ? changedSection(report) : [])],
    next: section("Next", "--verbose prints every table", lines(nextSteps(report))),
  };
}
