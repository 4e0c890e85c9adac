import { detectorRates, lengthSummary } from "../../bench/analyze/rates.js";
import { isExpectedIn } from "../../bench/analyze/survey.js";
import { groupBy, remembered, unique } from "../../bench/core/collections.js";
import type { Instrument } from "../../bench/core/instrument.js";
import type { MeasuredConversation } from "../../bench/core/measured.js";
import { BLOCK_TURNS, type Block } from "../../bench/core/report.js";
import type { Transcript } from "../../bench/core/transcript.js";
import type { MeasuredRun } from "../../bench/studies/measured-run.js";
import type { Chart, Target } from "../sections/section.js";
import { targetOf } from "../sections/setbacks.js";
import type { PageCurve, PageData } from "./client/data.js";
import type { Resolver } from "./links.js";
import { pageChart } from "./section-markup.js";

export interface Side extends MeasuredRun {
  /** Empty when there is only one. */
  name: string;
}

type Curve = Omit<PageCurve, "chart"> & { chart?: Chart };
type Selection = { side: Side; conversations: MeasuredConversation[] }[];

export const scenarioOf = ({ simulated }: { simulated?: { scenario: string } }): string => simulated?.scenario ?? "";

const transcriptsById = new WeakMap<Side, Map<string, Transcript>>();

const blockOf = (turn: number): number => Math.ceil(turn / BLOCK_TURNS);

/** By block, the first reply of the first conversation that reaches it. Null if the page lacks that conversation. */
function firstReplies(side: Side, conversations: readonly MeasuredConversation[]): (Target | null)[] {
  const targets: (Target | null)[] = [];
  for (const { id, turns } of conversations) {
    if (blockOf(turns.at(-1) ?? 0) < targets.length) continue;
    const byId = remembered(transcriptsById, side, () => new Map(side.transcripts.map((one) => [one.id, one])));
    const replies = byId.get(id)?.messages.flatMap(({ role }, index) => (role === "assistant" ? index : []));
    for (const [reply, turn] of turns.entries()) {
      const message = replies?.[reply];
      if (blockOf(turn) >= targets.length)
        targets[blockOf(turn)] = message === undefined ? null : { side: side.name, transcript: id, message };
    }
  }
  return targets;
}

/** Each block's first finding. */
function findingsIn(
  blocks: readonly Block[],
  side: Side,
  conversations: readonly MeasuredConversation[],
  id: string,
): (Target | null)[] {
  const found = new Map<number, Target>();
  for (const { findings } of conversations) {
    for (const finding of findings)
      if (finding.detector === id && !found.has(blockOf(finding.turn)))
        found.set(blockOf(finding.turn), { ...targetOf(finding), side: side.name });
  }
  return blocks.map(({ from }) => found.get(blockOf(from)) ?? null);
}

function byDepth(lines: Chart["lines"]): Pick<Chart, "axis" | "labels" | "lines"> {
  const blocks = Math.max(0, ...lines.map(({ values }) => values.length));
  const labels = Array.from(
    { length: blocks },
    (_, index) => `${index * BLOCK_TURNS + 1}-${(index + 1) * BLOCK_TURNS}`,
  );
  return {
    axis: "Turns",
    labels,
    lines: lines.map((line, index) => ({ ...line, isBaseline: index === 0 && lines.length > 1 })),
  };
}

function detectorCurve(instrument: Instrument, selection: Selection): Curve[] {
  const { id, lookBack } = instrument.detector;
  const present = unique(
    selection.flatMap(({ conversations }) => conversations.map(({ language }) => language)),
  ).filter((language) => selection.some(({ side }) => isExpectedIn(side.survey.panel, instrument, language)));
  if (present.length === 0) return [];
  const reasonIn = (language: string): string | undefined =>
    selection.map(({ side }) => side.survey.withheld(id, language)).find(Boolean);
  const withheld = present.filter(reasonIn).map((language) => `Withheld in ${language}: ${reasonIn(language)}.`);
  if (withheld.length === present.length) return [{ detector: id, note: withheld.join(" ") }];
  const results = selection.map(({ side, conversations }) => {
    const trusted = conversations.filter(({ language }) => !reasonIn(language));
    return { side, trusted, ...detectorRates(id, "", trusted) };
  });
  if (results.every(({ checked }) => checked === 0)) {
    return [
      {
        detector: id,
        note: `Not checked: ${unique(results.flatMap(({ notChecked }) => Object.keys(notChecked))).join("; ")}.`,
      },
    ];
  }
  if (results.every(({ flagged }) => flagged === 0))
    return [{ detector: id, note: withheld.join(" ") || undefined, quiet: true }];
  const lines = results.map(({ side, trusted, blocks }) => ({
    label: side.name || id,
    values: blocks.map(({ rate }) => rate),
    intervals: blocks.map(({ interval }) => interval),
    targets: findingsIn(blocks, side, trusted, id),
  }));
  const counts = `The share of replies flagged in each ${BLOCK_TURNS} turns. The band is its 95% interval, cut at the top.`;
  const chart = { title: id, counts, valueAxis: "Flagged replies", percent: true, ...byDepth(lines) };
  const filling = lookBack ? [`Its window fills over the first ${lookBack} replies.`] : [];
  return [{ detector: id, chart, note: [...withheld, ...filling].join(" ") || undefined }];
}

function lengthCurve(selection: Selection): Curve {
  const title = "words a reply";
  const lines = selection.map(({ side, conversations }) => {
    const { blocks } = lengthSummary("", conversations);
    const replies = firstReplies(side, conversations);
    return {
      label: side.name || title,
      values: blocks.map(({ words }) => words),
      targets: blocks.map(({ from }) => replies[blockOf(from)] ?? null),
    };
  });
  return {
    detector: "",
    chart: {
      title,
      counts: `The mean length of the replies in each ${BLOCK_TURNS} turns.`,
      valueAxis: "Words",
      ...byDepth(lines),
    },
  };
}

/** Worked out here for every setting of the filters, so that the page holds no statistics of its own. */
export function curvesOf(
  sides: readonly Side[],
  scenarios: readonly string[],
  languages: readonly string[],
  resolve: Resolver,
): PageData["curves"] {
  const instruments = sides[0]?.survey.panel.instruments ?? [];
  const byScenario = sides.map(({ survey }) => groupBy(survey.conversations, scenarioOf).set("", survey.conversations));
  const settings = ["", ...scenarios].flatMap((scenario) =>
    ["", ...languages].map((language) => ({ scenario, language })),
  );
  return Object.fromEntries(
    settings.map(({ scenario, language }) => {
      const selection = sides.map((side, index) => ({
        side,
        conversations: (byScenario[index]?.get(scenario) ?? []).filter((one) => !language || one.language === language),
      }));
      return [
        `${scenario}|${language}`,
        [...instruments.flatMap((one) => detectorCurve(one, selection)), lengthCurve(selection)].map((curve) => ({
          ...curve,
          chart: curve.chart && pageChart(curve.chart, resolve),
        })),
      ];
    }),
  );
}
