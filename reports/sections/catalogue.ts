import type { Catalogue } from "../../bench/core/catalogue.js";
import { groupBy } from "../../bench/core/collections.js";
import { facts, type Section, section, table } from "./section.js";

export function catalogueSections({ scenarios, suites, detectors, signals }: Catalogue): Section[] {
  const scenarioRows = scenarios.map(({ id, languages, turns, description = "" }) => [
    id,
    languages.join(" "),
    `${turns}`,
    description,
  ]);
  const detectorRows = detectors.map(({ id, languages, gating, description }) => [
    id,
    languages.join(" "),
    gating ? "yes" : "",
    description,
  ]);
  const dimensions = [...groupBy(signals, ({ dimension }) => dimension)];
  return [
    ...section("Suites", "--suite", facts(suites.map(({ name, description = "" }) => [name, description]))),
    ...section(
      "Scenarios",
      "--scenario; questions count as steps",
      table(["id", "lang", "steps", ""], scenarioRows, "llrl"),
    ),
    ...section("Detectors", "", table(["id", "lang", "gates", ""], detectorRows, "llll")),
    ...section(
      "Signals",
      "--profile",
      facts(
        dimensions.map(([dimension, own]) => [dimension, own.map(({ code, name }) => `${code} ${name}`).join(", ")]),
      ),
    ),
  ];
}
