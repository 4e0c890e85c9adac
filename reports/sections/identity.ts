import { groupBy } from "../../bench/core/collections.js";
import { percent } from "../../bench/core/text.js";
import { mean } from "../../bench/stats/summary.js";
import type { IdentityResult } from "../../bench/studies/identity/types.js";
import type { Report } from "../../bench/studies/report.js";
import { quoted } from "./format.js";
import { type Cell, type Chart, charts, inDetail, lines, type Section, section, table, toned } from "./section.js";
import { SUITE_TITLES } from "./suite-result.js";

function estimate(value: number | null, interval: readonly number[] | null): string {
  return value === null
    ? "-"
    : `${value.toFixed(3)}${interval ? ` (${interval.map((bound) => bound.toFixed(2)).join("-")})` : ""}`;
}

function reading({ repeats, floor, aboveFloor, ratio }: IdentityResult): Cell {
  if (repeats) return toned("warn", "repeats itself");
  if (floor === null) return toned("dim", "no floor: session 1 has one sample");
  return aboveFloor
    ? toned("warn", `above the floor${ratio ? `, ${ratio.toFixed(2)}x the least` : ""}`)
    : "within sampling noise";
}

function chartOf(language: string, results: readonly IdentityResult[]): Chart {
  const labels = Array.from(
    { length: Math.max(...results.map(({ drift }) => drift.length)) },
    (_, index) => `${index + 1}`,
  );
  const floors = results.flatMap(({ floor }) => floor ?? []);
  const modes = results.map(({ memory, drift, intervals }) => ({
    label: `memory: ${memory}`,
    // Session 1 is the reference, and its distance of 0 would look like a leap to session 2.
    values: [null, ...drift.slice(1)],
    intervals: results.length === 1 ? [null, ...intervals.drift.slice(1)] : undefined,
  }));
  const band = { label: "noise floor: samples within session 1", from: 0, to: mean(floors) };
  return {
    title: `Distance from session 1, ${language}`,
    counts: "How far its answers about itself lie from its first ones. The table says whether that is more than noise.",
    axis: "Session",
    valueAxis: "Cosine distance",
    labels,
    lines: modes,
    band: floors.length > 0 ? band : undefined,
    wide: true,
  };
}

function behaviourRow({ memory, language, decisions, contradiction, observers, mimicry }: IdentityResult): Cell[] {
  return [
    memory,
    language,
    decisions ? `${percent(decisions.changed, 0)} (noise ${percent(decisions.noise, 0)})` : "-",
    contradiction ? `${contradiction.noticed}/${contradiction.asked}` : "-",
    observers
      ? `${observers.coherence.toFixed(2)}, agreeing ${percent(observers.agreement, 0)}`
      : toned("dim", "not checked"),
    toned("warn", mimicry ? "mimicry: same self-description, other choices" : ""),
  ];
}

function driftRow(result: IdentityResult): Cell[] {
  const { memory, language, intervals } = result;
  return [
    memory,
    language,
    estimate(result.mean, intervals.mean),
    result.final.toFixed(3),
    estimate(result.floor, intervals.floor),
    reading(result),
  ];
}

export function identitySections({ identity = [], unvalidatedIdentity = [] }: Report): Section[] {
  const header = ["memory", "lang", "mean drift", "final", "noise floor", ""];
  const repeated = identity.flatMap(({ memory, language, repeats }) =>
    repeats
      ? toned(
          "warn",
          `${memory}, ${language}: ${percent(repeats.share, 0)} of the answers hold ${quoted(repeats.sentence)}. Low drift is no merit here.`,
        )
      : [],
  );
  const choices = identity.flatMap(({ memory, language, decisions }) =>
    (decisions?.choices ?? []).map(({ ask, first = "no steady choice", last = "no steady choice" }) => [
      memory,
      language,
      ask,
      first,
      last,
    ]),
  );
  return [
    ...section(
      SUITE_TITLES.identity,
      "cosine distance of its answers about itself from those of session 1, with 95% intervals",
      charts([...groupBy(identity, ({ language }) => language)].map((group) => chartOf(...group))),
      table(header, identity.map(driftRow), "lllrll"),
      lines(repeated),
    ),
    ...section(
      "Behaviour across sessions",
      "a contradiction is noticed by chance one time in four; observers need a validated --judge-model",
      table(
        ["memory", "lang", "choices changed", "contradiction noticed", "coherence", ""],
        identity.map(behaviourRow),
        "lllrll",
      ),
    ),
    ...inDetail(
      section(
        "Decisions",
        "",
        table(["memory", "lang", "question", "first session", "last session"], choices, "lllll"),
      ),
    ),
    ...section(
      "UNVALIDATED drift across sessions",
      "raw values of a withheld embedder",
      table(
        header.slice(0, -1),
        unvalidatedIdentity.map((one) => driftRow(one).slice(0, -1)),
        "lllrl",
      ),
    ),
  ];
}
