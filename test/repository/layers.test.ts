import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** Each may import only from those before it. */
const LAYERS =
  "core stats importers measure detectors plugins store validate reuse models simulate estimate analyze studies compare capture reports commands cli".split(
    " ",
  );
/** The concrete parts, and who may know them. */
const KNOWN_ONLY_TO = {
  detectors: ["plugins", "studies", "commands"],
  models: ["commands"],
  reports: ["commands", "cli"],
};

const layerOf = (file) => file.replace(/^bench\//, "").split("/")[0];
const SOURCES = ["bench", "detectors", "reports"].flatMap((folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => posix.join(folder, name.replaceAll("\\", "/"))),
);
const IMPORTS = SOURCES.flatMap((from) =>
  Array.from(readFileSync(from, "utf8").matchAll(/(?:from |import\()"(\.[^"]+)\.js"/g), ([, path]) => ({
    from,
    to: `${posix.join(posix.dirname(from), path)}.ts`,
  })),
);
const ENTRIES = ["bench/index.ts", "bench/vitest.ts", "bench/cli/main.ts", "reports/html/client/main.ts"];

test("imports run one way, toward core", () => {
  const crossing = IMPORTS.filter(
    ({ from, to }) => !ENTRIES.slice(0, 2).includes(from) && layerOf(from) !== layerOf(to),
  );
  const isAllowed = (from, to) =>
    LAYERS.includes(to) && LAYERS.indexOf(to) < LAYERS.indexOf(from) && (KNOWN_ONLY_TO[to]?.includes(from) ?? true);
  expect(crossing.length).toBeGreaterThan(100);
  expect(crossing.filter(({ from, to }) => !isAllowed(layerOf(from), layerOf(to)))).toEqual([]);
});

test("every source file is imported, or is an entry", () => {
  const used = new Set([...ENTRIES, ...IMPORTS.map(({ to }) => to)]);
  expect(SOURCES.filter((file) => !used.has(file) && !file.endsWith(".d.ts"))).toEqual([]);
});

test("no study imports another, and the shared files know them only through the list", () => {
  const studyOf = (file) => /^bench\/studies\/([^/]+)\//.exec(file)?.[1];
  const intoStudies = IMPORTS.filter(({ from, to }) => layerOf(from) === "studies" && studyOf(to));
  const crossing = intoStudies.filter(({ from, to }) => studyOf(from) !== studyOf(to));
  expect(new Set(crossing.map(({ from }) => from))).toEqual(new Set(["bench/studies/index.ts"]));
});

test("no detector imports another", () => {
  const folderOf = (file) => /^detectors\/([^/]+)\//.exec(file)?.[1];
  const crossing = IMPORTS.map(({ from, to }) => [folderOf(from), folderOf(to)]).filter(
    ([from, to]) => from && to && from !== to && !["reading", "pattern", "languages"].includes(to),
  );
  expect(crossing).toEqual([]);
});
