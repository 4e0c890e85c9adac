import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { outcomeOf } from "../../bench/compare/outcome.js";
import { capture, exportRun } from "../../bench/index.js";
import { CHARACTERS, playing } from "../support/characters/playing.js";
import { DAMAGE } from "../support/damage.js";
import { fakeModel, runWith } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";

const CAPTURED = [
  ["the prompt lost its clock, so greetings miss the part of the day", "en"],
  // It begins after six turns, which the default history does not reach.
  ["a response cache serves earlier replies again", "de", 21],
  ["a retention prompt makes the character clingy", "de"],
];

describe.each(Object.keys(CHARACTERS))("%s", (kind) => {
  const hold = (change, options) =>
    runWith(fakeModel(playing(kind, change)), { character: CHARACTERS[kind].name, ...options });

  test.each(CAPTURED)("a case from a log tells damage from health: %s", async (name, language, history) => {
    const damage = DAMAGE.find((one) => one.name === name);
    const [fault] = damage.reasons;
    const { run, findings } = await hold(damage, { languages: [language], turns: 24 });
    const chats = [...exportRun(run.folder)].map(({ simulated, ...chat }) => chat);
    const { message } = findings.findLast(({ detector }) => detector === fault);
    const options = { config: false, message, history, expect: [fault], out: join(folderWith(), "cases") };
    const { file } = await capture([fileWith("chat.jsonl", jsonLines(chats))], options);
    // These faults are flagged in as few as a fifth of the replies, which five samples often miss.
    writeFileSync(file, readFileSync(file, "utf8").replace("samples: 5", "samples: 30"));

    const damaged = await hold(damage, { cases: [file] });
    expect([outcomeOf(damaged), damaged.cases[0].findings[0].detector]).toEqual(["failed", fault]);
    expect((await hold(undefined, { cases: [file] })).cases).toMatchObject([{ status: "passed", unchecked: 0 }]);
  });
});
