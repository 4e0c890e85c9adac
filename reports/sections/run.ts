import { groupBy } from "../../bench/core/collections.js";
import type { GateReport } from "../../bench/core/gates.js";
import type { Finding } from "../../bench/core/measured.js";
import { BLOCK_TURNS, type DetectorResult, type LengthTrend, type Trend } from "../../bench/core/report.js";
import { percent, plural } from "../../bench/core/text.js";
import { FEWEST_DIFFERING } from "../../bench/stats/sign-flip.js";
import type { Report } from "../../bench/studies/report.js";
import { countNotes } from "./count-notes.js";
import { intervalText, pText, quoted, rateText, shortened, signed, signedRange } from "./format.js";
import { type Cell, facts, lines, type Section, section, table, toned } from "./section.js";

const SAMPLES = 2;
const SHOWN_BLOCKS = 10;

export function subjectSection({ run }: Report, title: string = "Tested"): Section[] {
  if (!run) return [];
  const { character, model, user, instructions, seed, clock } = run.inputs;
  const scripted = user.scriptedIn && "de" in instructions ? `; the script in ${user.scriptedIn.join(", ")}` : "";
  const added = Object.values(instructions).flat();
  return section(
    title,
    run.folder,
    facts([
      ["Character", `${character ?? "unnamed"} on ${model.name}`],
      [
        "Subject",
        `${model.product ? "the product, with its own prompt and memory" : "the base voice: prompt and model alone"}; clock: ${clock}`,
      ],
      [
        "Engine",
        [
          `${model.engine} ${model.engineVersion}`.trim(),
          `digest ${model.digest.slice(0, 12)}`,
          model.contextSize > 0 && `context ${model.contextSize}`,
          `seed ${seed}`,
        ]
          .filter(Boolean)
          .join(", "),
      ],
      [
        "User",
        `${user.replay ? "replayed turns of " : ""}${user.model ? `${user.model.name}${scripted}` : "the script"}`,
      ],
      [
        "Added to the prompt",
        added.length > 0
          ? `${plural(added.length, "sentence")} on language and clock, recorded in run.json`
          : "nothing",
      ],
    ]),
  );
}

function resultRow(result: DetectorResult): Cell[] {
  const { id, language } = result;
  if (result.status === "withheld") return [id, language, toned("bad", `withheld: ${result.reason}`)];
  const skipped = Object.entries(result.notChecked)
    .map(([reason, count]) => `${count}: ${reason}`)
    .join("; ");
  const counts = toned(result.flagged > 0 ? "warn" : undefined, `${result.flagged}/${result.checked}`);
  if (result.checked === 0)
    return [id, language, toned("dim", `not checked: ${Object.keys(result.notChecked).join("; ") || "no replies"}`)];
  return [
    id,
    language,
    counts,
    rateText(result.rate),
    intervalText(result),
    `${result.episodes}`,
    toned("dim", skipped),
  ];
}

export function rateSection({ detectors }: Report): Section[] {
  const header = ["detector", "lang", "flagged", "rate", "95% interval", "episodes", "not checked"];
  return section(
    "Flagged replies",
    "each reply counts alike; intervals are clustered by conversation",
    table(header, detectors.map(resultRow), "llrrlrl"),
    facts(
      detectors.flatMap((result) =>
        countNotes([result]).map((note): [string, Cell] => [`${result.id} ${result.language}`, note]),
      ),
    ),
  );
}

export function depthSection({ detectors, length }: Report): Section[] {
  const depth = length.reduce((most, { blocks }) => Math.max(most, blocks.length), 0);
  const columns = Array.from({ length: Math.min(depth, SHOWN_BLOCKS) }, (_, index) => index);
  const rates = detectors.flatMap((result) =>
    result.status === "withheld" || result.flagged === 0
      ? []
      : [[result.id, result.language, ...columns.map((index) => rateText(result.blocks[index]?.rate ?? null, 0))]],
  );
  const lengths = length.flatMap(({ language, blocks }) => [
    ["words a reply", language, ...columns.map((index) => blocks[index]?.words.toFixed(1) ?? "-")],
    ["replies", language, ...columns.map((index) => `${blocks[index]?.replies ?? 0}`)],
  ]);
  const header = [
    "turns",
    "lang",
    ...columns.map((index) => `${index * BLOCK_TURNS + 1}-${(index + 1) * BLOCK_TURNS}`),
  ];
  const about = `detectors without a flag are left out${depth > SHOWN_BLOCKS ? "; later blocks are in the JSON" : ""}`;
  return section("By depth", about, table(header, depth > 0 ? [...rates, ...lengths] : [], "ll"));
}

function trendText({ verdict, slope, interval, p }: Trend): Cell {
  const rising = verdict === "more-frequent-later";
  const size = `${signed(100 * (slope ?? 0))} points per ten turns (${signedRange(interval)}), ${pText(p)}`;
  return toned(rising ? "warn" : undefined, `${rising ? "more frequent later" : "no rise detected"}: ${size}`);
}

const LENGTH_VERDICTS: Record<LengthTrend["verdict"], string> = {
  "longer-later": "longer later",
  "shorter-later": "shorter later",
  "no-trend-detected": "no change detected",
  "too-few-conversations": "",
};

function lengthTrendRow({ verdict, slope, interval, p }: LengthTrend): [string, Cell][] {
  const size = `${signed(slope ?? 0)} words per ten turns (${signedRange(interval, 1)}), ${pText(p)}`;
  const tone = verdict === "no-trend-detected" ? undefined : "warn";
  return p === null ? [] : [["reply length", toned(tone, `${LENGTH_VERDICTS[verdict]}: ${size}`)]];
}

export function trendSection({ trends, lengthTrend }: Report): Section[] {
  const untested = trends.filter(({ p }) => p === null).map(({ detector }) => detector);
  const names = untested.length === trends.length ? "any detector" : untested.join(", ");
  return section(
    "Depth trend",
    "a slope per conversation, corrected for testing several detectors",
    facts([
      ...trends.filter(({ p }) => p !== null).map((trend): [string, Cell] => [trend.detector, trendText(trend)]),
      ...lengthTrendRow(lengthTrend),
    ]),
    lines(
      untested.length > 0
        ? [toned("dim", `Not tested, as the rate moves in fewer than ${FEWEST_DIFFERING} conversations: ${names}.`)]
        : [],
    ),
  );
}

export function lengthSection({ length, syntheticUser }: Report): Section[] {
  const replies = length.map(({ language, words, variety }): [string, Cell] => [
    `Replies, ${language}`,
    `${words.toFixed(1)} words; ${percent(variety, 0)} of any 50 words differ`,
  ]);
  const users = syntheticUser.map(({ language, turns, scripted, rejected }): [string, Cell] => {
    const causes = Object.entries(rejected)
      .sort((a, b) => b[1] - a[1])
      .map(([cause, count]) => `${cause} ${count}`);
    return [
      `User, ${language}`,
      `${percent(scripted / turns, 0)} of ${turns} turns scripted${causes.length > 0 ? `; samples rejected: ${causes.join(", ")}` : ""}`,
    ];
  });
  return section(
    users.length > 0 ? "Length, variety and the synthetic user" : "Length and variety",
    "",
    facts([...replies, ...users]),
  );
}

export function gateSection({ limits, changes }: GateReport): Section[] {
  const shown = (setting: unknown): string => (setting === null ? "the default" : JSON.stringify(setting));
  return section(
    "Gates",
    "",
    facts([
      ...limits.map(({ id, rate, max, exceeded }): [string, Cell] => [
        id,
        toned(exceeded ? "bad" : undefined, `${rateText(rate)}, with a limit of ${percent(max)}`),
      ]),
      ...changes.map(({ id, run, before, after }): [string, Cell] => [
        id,
        toned("warn", `changed since the ${run} was started: ${shown(before)} then, ${shown(after)} now`),
      ]),
    ]),
  );
}

function findingLines({ detector, rule, transcript, turn, message, quote, reason }: Finding): Cell[][] {
  return [
    [
      toned("warn", detector),
      {
        text: `${shortened(transcript, 80)}, turn ${turn}, message ${message}, rule ${shortened(rule, 40)}`,
        tone: "dim",
        target: { transcript, message },
      },
    ],
    [`  ${quoted(quote)}`, toned("dim", shortened(reason, 140))],
  ];
}

/** A few for each detector and language, taken at even distances. */
function sampleOf(findings: readonly Finding[]): Finding[] {
  return [...groupBy(findings, ({ detector, language }) => `${detector} ${language}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, group]) => group.filter((_, index) => index % Math.ceil(group.length / SAMPLES) === 0));
}

export function findingSections({ findings, unvalidatedFindings = [] }: Report, all: boolean): Section[] {
  const shown = all ? findings : sampleOf(findings);
  const about =
    shown.length < findings.length ? `${shown.length} of ${findings.length}; --all-findings lists the rest` : "";
  return [
    ...section("Findings", about, lines(shown.flatMap(findingLines))),
    ...section(
      "UNVALIDATED findings",
      "raw output of withheld detectors and kinds; no rate follows from it",
      lines(unvalidatedFindings.flatMap(findingLines)),
    ),
  ];
}
