import type { History } from "../../bench/core/history.js";
import { percent } from "../../bench/core/text.js";
import { rateText } from "./format.js";
import { type Section, section, table, warningSection } from "./section.js";

export function historySections({ runs, warnings }: History): Section[] {
  const detectors = Object.keys(runs[0]?.rates ?? {});
  const rows = runs.map(({ startedAt, path, conversations, rates, words, variety, changedInputs }) => [
    `${startedAt}`.slice(0, 16).replace("T", " "),
    path,
    `${conversations}`,
    ...detectors.map((id) => rateText(rates[id] ?? null)),
    words.toFixed(1),
    percent(variety, 0),
    changedInputs.join(", "),
  ]);
  const header = ["started (UTC)", "run", "chats", ...detectors, "words", "variety", "changed"];
  const about = "a dash is withheld or not checked; use compare to test a difference";
  return [
    ...section("Runs", about, table(header, rows, `ll${"r".repeat(detectors.length + 3)}l`)),
    ...warningSection(warnings),
  ];
}
