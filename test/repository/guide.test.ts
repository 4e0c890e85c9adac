import { appendFileSync, copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { driftbench } from "../support/cli.js";
import { fakeOllama } from "../support/fake-server.js";
import { folderWith } from "../support/files.js";

const blocksOf = (page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/```(\w+)\n([^`]+)```/g), ([, language, text]) => ({
    language,
    lines: text.split("\n").filter(Boolean),
  }));

/** A command must end with 0, unless its comment names another exit code. */
async function printedBy(line, setting) {
  const [command, comment = ""] = line.split(/ +# /);
  const { code, stdout, stderr } = await driftbench(command.split(" ").slice(2), setting);
  expect(code, `${line}\n${stdout}${stderr}`).toBe(Number(/^exit code (\d)$/.exec(comment)?.[1] ?? 0));
  return stdout;
}

test("the guide's steps end and print as it says", async () => {
  const cwd = folderWith();
  const [config, bot] = [join(cwd, "driftbench.yaml"), join(cwd, "juno.ts")];
  let printed = "";
  for (const { language, lines } of blocksOf("docs/guide.md")) {
    if (language === "yaml") appendFileSync(config, `${lines.join("\n")}\n`);
    if (language === "diff")
      writeFileSync(bot, readFileSync(bot, "utf8").replace(lines[0].slice(1), lines[1].slice(1)));
    // The size of a compressed file depends on the zlib that Node was built with.
    if (language === "text") for (const line of lines) expect(printed).toContain(line.replace(/\d+ kB\)$/, ""));
    for (const line of language === "sh" ? lines : []) {
      if (!line.startsWith("cp ")) printed = await printedBy(line, { cwd });
      else for (const file of line.match(/examples\S+/g)) copyFileSync(file, join(cwd, basename(file)));
    }
  }
  expect(readFileSync(join(cwd, "verdict.md"), "utf8")).toContain("No regression detected");
}, 300_000);

test("the README's first commands lead from a prompt file to a pass", async () => {
  const [{ env }, cwd] = [await fakeOllama(), folderWith({ "prompt.md": "You are Kit, a sailor." })];
  let printed = "";
  for (const line of blocksOf("README.md")[0].lines) {
    if (line.startsWith("# Edit")) appendFileSync(join(cwd, "prompt.md"), " You like gulls.");
    if (line.startsWith("npx")) printed = await printedBy(line.replace(/ollama:\S+/, "ollama:mira"), { cwd, env });
  }
  expect(printed).toContain("No regression detected in 15 pairs");
  expect(printed).toContain("You like gulls.");
}, 300_000);
