import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { configOf } from "../../bench/commands/options.js";
import { publishedSchema } from "../../bench/importers/schema.js";
import { driftbench } from "../support/cli.js";
import { fakeOpenAi } from "../support/fake-server.js";
import { fileWith, folderWith } from "../support/files.js";

const within = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => join(folder, name));
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...within("docs", /\.md$/),
  ...within("detectors", /\.md$/),
];
const read = (file) => readFileSync(file, "utf8");
const matches = (files, pattern) =>
  files.flatMap((file) => Array.from(read(file).matchAll(pattern), (match) => [file, ...match.slice(1)]));

test("every link leads to a file", () => {
  const links = matches(PAGES, /\]\(([^)#:]+)(?:#[^)]*)?\)/g);
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(([file, target]) => !existsSync(join(dirname(file), target)))).toEqual([]);
});

test("every command that is shown has the flags that it is shown with", async () => {
  const shown = matches(
    [...PAGES, ...within("examples", /\.ya?ml$/)],
    /driftbench (run|score|validate|compare|report|merge|label|capture|doctor|init|baseline)\b([^\n`|]*)/g,
  );
  const unknown = [];
  for (const command of new Set(shown.map(([, name]) => name))) {
    const { stdout } = await driftbench([command, "--help"]);
    const flags = shown.flatMap(([, name, rest]) => (name === command ? (rest.match(/--[a-z-]+/g) ?? []) : []));
    unknown.push(...flags.filter((flag) => !stdout.includes(`${flag} `)).map((flag) => `${command} ${flag}`));
  }
  expect(shown.length).toBeGreaterThan(20);
  expect(unknown).toEqual([]);
});

test.each(matches(PAGES, /```yaml\n# driftbench.yaml\n([^`]+)```/g))("a config in %s can be read", (_file, text) => {
  expect(configOf({ config: fileWith("driftbench.yaml", text) }).source.value).not.toEqual({});
});

test("the reference names every key of the config", () => {
  expect(
    Object.keys(publishedSchema("config").properties).filter(
      (key) => !read("docs/reference.md").includes(`\`${key}\``),
    ),
  ).toEqual([]);
});

test("the manual shows the example test as it runs", () => {
  expect(read("docs/bots.md")).toContain(read("examples/drift.test.ts"));
});

describe("examples", async () => {
  beforeEach(async () => {
    vi.stubEnv("BOT_SERVER", (await fakeOpenAi()).url);
    const [before, folder] = [process.cwd(), folderWith()];
    process.chdir(folder);
    onTestFinished(() => process.chdir(before));
  });
  await import("../../examples/drift.test.js");
});
