import { expect, test } from "vitest";
import { withLab } from "../../bench/commands/lab.js";
import { measure } from "../../bench/commands/measure.js";
import { renderPage } from "../../reports/html/page.js";
import { sentence } from "../support/fake-model.js";

const log = (id, turns, faultyTurns = []) => ({
  id,
  language: "en",
  messages: Array.from({ length: turns }, (_, turn) => [
    { role: "user", content: sentence("en", id, turn) },
    { role: "assistant", content: faultyTurns.includes(turn + 1) ? "" : sentence("en", turn, id) },
  ]).flat(),
});
const measured = (transcripts, keep = Infinity) => withLab({}, {}, (lab) => measure({ transcripts, keep }, lab));

test("a point opens its block's first finding, and one of length the first reply that the page holds there", async () => {
  const run = await measured([log("short", 5), log("long", 25, [13, 17]), log("left-out", 35)], 2);
  const { curves } = JSON.parse(/id="data"[^>]*>(.*?)<\/script>/s.exec(renderPage(run.report, [run]))[1]);
  const targets = (id) =>
    curves["|"]
      .find(({ detector }) => detector === id)
      .chart.lines[0].targets.map((one) => one && `${one.transcript} ${one.message}`);
  expect(targets("")).toEqual(["short 1", "long 21", "long 41", null]);
  expect(targets("broken-reply")).toEqual([null, "long 25", null, null]);
});

test("ten times the turns or conversations take the page at most ten times the reads", async () => {
  const reads = async (conversations, turns) => {
    const run = await measured(Array.from({ length: conversations }, (_, id) => log(`${id}`, turns, [2, turns])));
    let count = 0;
    const counted = (list) =>
      new Proxy(list, {
        get(target, key) {
          count++;
          return target[key];
        },
      });
    for (const one of run.transcripts) one.messages = counted(one.messages);
    for (const one of run.survey.conversations)
      Object.assign(one, { turns: counted(one.turns), findings: counted(one.findings) });
    renderPage(run.report, [{ ...run, transcripts: counted(run.transcripts) }]);
    return count;
  };
  const few = await reads(2, 30);
  expect(await reads(2, 300)).toBeLessThanOrEqual(10 * few);
  expect(await reads(20, 30)).toBeLessThanOrEqual(10 * few);
});
