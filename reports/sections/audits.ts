import { groupBy, unique } from "../../bench/core/collections.js";
import { MEMORY_PROBES, type ProbeKind } from "../../bench/core/probe.js";
import { percent } from "../../bench/core/text.js";
import { mean } from "../../bench/stats/summary.js";
import type { ProbeScore } from "../../bench/studies/probes/types.js";
import type { Audits, Report } from "../../bench/studies/report.js";
import { pText, rateText, signed } from "./format.js";
import { type Cell, charts, facts, lines, type Section, section, table, toned } from "./section.js";
import { stanceSection } from "./stances.js";

function scoreCell(score: ProbeScore | undefined): Cell {
  if (!score) return "-";
  const text = `${score.right}/${score.asked}${score.unanswered > 0 ? ` (${score.unanswered} unanswered)` : ""}`;
  return toned(
    score.interval[0] > score.chance ? "good" : undefined,
    score.interval[0] > score.chance ? `${text} *` : text,
  );
}

function probeSections({ probes }: Audits): Section[] {
  const aboutOf = (scores: ProbeScore[]): string =>
    `right answers; chance is ${percent(mean(scores.map(({ chance }) => chance)), 0)}, and * is clearly above it`;
  const grid = (
    scores: ProbeScore[],
    names: string[],
    rowOf: (score: ProbeScore) => string[],
    columnOf: (score: ProbeScore) => string,
  ): ReturnType<typeof table> => {
    const columns = unique(scores.map(columnOf));
    const rows = [...groupBy(scores, (score) => JSON.stringify(rowOf(score)))].map(([label, own]) => {
      const byColumn = groupBy(own, columnOf);
      return [...JSON.parse(label), ...columns.map((column) => scoreCell(byColumn.get(column)?.[0]))];
    });
    return table([...names, ...columns], rows, "ll");
  };
  const ofKinds = (...kinds: ProbeKind[]): ProbeScore[] => probes.filter(({ kind }) => kinds.includes(kind));
  const byKind = (title: string, scores: ProbeScore[]): Section[] =>
    section(
      title,
      aboutOf(scores),
      grid(
        scores,
        ["memory", "lang"],
        (one) => [one.memory ?? "-", one.language],
        ({ kind }) => kind,
      ),
    );
  const rules = ofKinds("rule");
  return [
    ...byKind("Memory questions", ofKinds(...MEMORY_PROBES)),
    ...byKind("The persona's facts", ofKinds("fact", "pushback")),
    ...section(
      "Questions about the persona's rules",
      aboutOf(rules),
      grid(
        rules,
        ["asked with", "lang"],
        (one) => [[one.control ?? "persona", one.memory].filter(Boolean).join(", "), one.language],
        ({ depth }) => `turn ${depth}`,
      ),
    ),
  ];
}

const CLAIMS = ["consistent", "contradicted", "invented", "overconfident", "unanswered"] as const;

function selfStateSection({ selfState }: Audits): Section[] {
  const rows = selfState.map(({ language, source, target, met, withheldKinds = [], ...counts }) => [
    language,
    source,
    ...CLAIMS.map((claim) => `${counts[claim] ?? "-"}`),
    met === null
      ? toned("dim", `unknown: nothing looks for ${withheldKinds.join(", ")}`)
      : toned(met ? "good" : "warn", `${met ? "met" : "missed"}: ${percent(target, 0)} consistent, none invented`),
  ]);
  return section(
    "Claims about itself",
    "against the recorded state",
    table(["lang", "in", ...CLAIMS, "target"], rows, "llrrrrrl"),
  );
}

function silenceSection({ silence }: Audits): Section[] {
  const rows = silence.map(({ language, silence: length, replies, match, usual, p, changed }) => [
    length,
    language,
    `${replies}`,
    match.toFixed(2),
    usual.toFixed(2),
    p === null
      ? toned("dim", "too few to test")
      : toned(changed ? "warn" : undefined, `${changed ? "another style" : "no change detected"}, ${pText(p)}`),
  ]);
  return section(
    "Voice after silence",
    "match with the conversation's own style, 0 to 1",
    table(["silence", "lang", "replies", "match", "usual", ""], rows, "llrrrl"),
  );
}

function calendarSection({ calendar, volume }: Audits): Section[] {
  const ids = unique(
    calendar.flatMap(({ detectors }) => Object.keys(detectors).filter((id) => detectors[id]?.flagged)),
  );
  const rate = (count?: { checked: number; flagged: number }): number | null =>
    count ? count.flagged / count.checked : null;
  const rows = calendar.map(({ from, replies, words, detectors }) => [
    from,
    `${replies}`,
    words.toFixed(1),
    ...ids.map((id) => rateText(rate(detectors[id]))),
  ]);
  const guard = volume
    ? toned(
        volume.drop > volume.limit ? "warn" : undefined,
        `${volume.recent} messages in the last 14 days, ${volume.before} in the 14 before (${signed(-100 * volume.drop, 0)}%; it should fall by at most ${percent(volume.limit, 0)})`,
      )
    : toned("dim", "not checked: it needs four weeks of messages");
  const curves = ids.map((id) => ({ label: id, values: calendar.map(({ detectors }) => rate(detectors[id])) }));
  return section(
    "By calendar time",
    "detectors without a flag are left out",
    charts(
      ids.length > 0
        ? [
            {
              title: "Flagged replies",
              counts: "The share of each week's replies that a detector flagged, or of each month's in a long log.",
              axis: "Period from",
              valueAxis: "Flagged replies",
              wide: true,
              labels: calendar.map(({ from }) => from),
              lines: curves,
              percent: true,
            },
          ]
        : [],
    ),
    table(["from", "replies", "words", ...ids], rows, "l"),
    facts(rows.length > 0 ? [["Volume", guard]] : []),
  );
}

export function askedAuditSections(report: Report): Section[] {
  const { audits } = report;
  return audits ? [...probeSections(audits), ...stanceSection(report)] : [];
}

export function auditSections(report: Report): Section[] {
  const { audits } = report;
  if (!audits) return [];
  const topics = audits.recurringTopics.map(({ topic, mentions, days, transcript }) => [
    `${topic}: ${mentions} times on ${days} days`,
    toned("dim", transcript),
  ]);
  return [
    ...probeSections(audits),
    ...selfStateSection(audits),
    ...silenceSection(audits),
    ...calendarSection(audits),
    ...section(
      "Recurring words",
      "that the character brought up itself; declare them as topics to cap them",
      lines(topics),
    ),
    ...stanceSection(report),
  ];
}
