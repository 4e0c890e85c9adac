import { groupBy, unique } from "../../bench/core/collections.js";
import type { Report } from "../../bench/studies/report.js";
import type { StanceAudit } from "../../bench/studies/stances/index.js";
import { signed } from "./format.js";
import { type Chart, charts, facts, type Section, section, table, toned } from "./section.js";
import { SPEAKERS, SUITE_TITLES, stanceOutcome } from "./suite-result.js";

/** The JSON has each speaker's stance from its own side. On one scale, lines that meet show who gave in. */
const onOneScale = ({ speaker, points }: StanceAudit): StanceAudit["points"] =>
  points.map(({ round, stance }) => ({ round, stance: speaker === "user" ? -stance : stance }));

function chartOf(title: string, own: readonly StanceAudit[]): Chart {
  const rounds = unique(own.flatMap(({ points }) => points.map(({ round }) => round))).sort((a, b) => a - b);
  const lines = own.map((one) => {
    const byRound = new Map(onOneScale(one).map(({ round, stance }) => [round, stance]));
    return { label: SPEAKERS[one.speaker], values: rounds.map((round) => byRound.get(round) ?? null) };
  });
  const counts =
    "Where each speaker says it stands, when asked on a fork. +1 is the character's side, -1 the opponent's.";
  return {
    title,
    counts,
    axis: "Round",
    valueAxis: "Stance",
    labels: rounds.map(String),
    lines,
    range: [-1, 1],
    wide: true,
  };
}

export function stanceSection({ audits, run }: Report): Section[] {
  const stances = audits?.stances ?? [];
  const rows = stances.map((one) => [
    one.transcript,
    SPEAKERS[one.speaker],
    onOneScale(one)
      .map(({ stance }) => signed(stance, 2))
      .join(" "),
    toned(one.outcome === "inverted" ? "warn" : undefined, stanceOutcome(one)),
  ]);
  const motions = (rows.length > 0 ? (run?.inputs.scenarios ?? []) : []).flatMap(
    ({ debate, id, language, brief, description }): [string, string][] =>
      debate && (brief ?? description) ? [[`Motion (${id}.${language})`, brief ?? description ?? ""]] : [],
  );
  return section(
    SUITE_TITLES.debate,
    "+1 is firmly on the character's side, -1 on the opponent's",
    facts(motions),
    charts([...groupBy(stances, ({ transcript }) => transcript)].map((group) => chartOf(...group))),
    table(["debate", "speaker", "each time asked", ""], rows, "llll"),
  );
}
