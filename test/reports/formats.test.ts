import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare } from "../../bench/index.js";
import { renderCsv } from "../../reports/csv.js";
import { junitFile } from "../../reports/junit-file.js";
import { ordinaryReply } from "../support/fake-model.js";
import { folderWith } from "../support/files.js";
import { folderOf } from "../support/subjects.js";

const HOSTILE = '=HYPERLINK("x");=1+1 <img src=x> | @someone [a](http://b) that is all there is to say \x07';

test("Markdown, JUnit and CSV carry the verdict, and keep a reply as text", async () => {
  const folder = folderWith();
  const files = { markdown: join(folder, "r.md"), junit: join(folder, "r.xml"), csv: join(folder, "r.csv") };
  const report = await compare(await folderOf(ordinaryReply), await folderOf(() => HOSTILE), {
    config: false,
    ...files,
  });
  const [markdown, junit, csv] = Object.values(files).map((file) => readFileSync(file, "utf8"));

  expect(markdown).toMatch(/^## driftbench: Regression: replies became \d+% more uniform/);
  expect(markdown).toContain("HYPERLINK");
  expect(markdown).not.toMatch(/<img|@someone|[^\\]\[a\]|http:\/\//);

  expect(junit).toMatch(/name="variety"><failure message="(loss of \d[^"]*)">\1<\/failure>/);
  expect(junit).toContain(`failures="${junit.match(/<failure/g).length}"`);

  expect(csv).toMatch(/^\uFEFF"run","transcript"/);
  expect(renderCsv({ ...report, findings: [{ ...report.findings[0], quote: HOSTILE }] })).toContain(
    `"'=HYPERLINK(""x"");'=1+1`,
  );
  expect(csv).not.toMatch(/(?:,"|;)[=+@]/);
  expect(markdown + junit + csv).not.toContain("\x07");
});

test.each(["failure", "error", "skipped"] as const)(
  "a JUnit %s says why in its attribute and in its text",
  (outcome) => {
    expect(junitFile([{ group: "g", name: "n", outcome, message: "1 < 2" }])).toContain(
      `<${outcome} message="1 &#60; 2">1 &#60; 2</${outcome}>`,
    );
  },
);
