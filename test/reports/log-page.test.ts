import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { KeptTranscripts } from "../../bench/commands/kept-transcripts.js";
import { score } from "../../bench/index.js";
import { openPage } from "../support/browser.js";
import { sentence } from "../support/fake-model.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";
import { chat } from "../support/observe.js";

const NIGHT = "2026-03-02T21:40";
const talk = (id, replies, fields = {}) =>
  chat(
    replies.flatMap((reply, turn) => [sentence("en", id, turn), reply ?? sentence("en", turn, id)]),
    { id, time: NIGHT, ...fields },
  );

async function pageOf(transcripts) {
  const html = join(folderWith(), "page.html");
  await score([fileWith("log.jsonl", jsonLines(transcripts))], { config: false, html });
  return html;
}

test("a flagged conversation is on the page, and first, however many come before it", async (context) => {
  const quiet = Array.from({ length: 310 }, (_, index) => talk(`quiet-${index}`, [undefined]));
  const { page } = await openPage(
    context,
    await pageOf([...quiet, talk("once", [""]), talk("twice", ["", "undefined"])]),
  );
  expect((await page.locator("#map .name").allInnerTexts()).slice(0, 3)).toEqual(["twice", "once", "quiet-0"]);
  expect(await page.innerText("main")).toContain("10 conversations without a flag are left out");
  await page.locator("#what-was-flagged a").first().click();
  expect(await page.innerText("#viewer-title")).toBe("once");
});

test("once there is no room for whole conversations, their flagged turns are still kept", () => {
  const kept = new KeptTranscripts(1, 0);
  for (const id of ["first", "late"])
    kept.offer(talk(id, ["One.", "Two.", "Three."]), [{ message: 5, related: { message: 1 } }]);
  expect(kept.all.map(({ messages }) => messages.map(({ omitted }) => Number(!omitted)).join(""))).toEqual([
    "111111",
    "010011",
  ]);
});

test("a reply that could not be checked is not drawn as clean", async (context) => {
  const { page } = await openPage(
    context,
    await pageOf([
      talk("timed", [undefined]),
      talk("untimed", [undefined], { time: undefined }),
      talk("dutch", ["Dat is goed."], { language: "nl" }),
    ]),
  );
  const cells = await page
    .locator("#map .cell")
    .evaluateAll((all) => all.map((one) => [one.className, one.title.split(": ")[1]]));
  expect(cells).toEqual([
    ["cell clean", "no finding"],
    ["cell unchecked partly", "not checked for wrong-time"],
    ["cell unchecked", expect.stringContaining("not checked for")],
  ]);
});

test("the mark lands on the occurrence that was flagged", async (context) => {
  const reply = 'My aunt always says "Good morning" to her cat. Good morning, Jonas!';
  const { page } = await openPage(context, await pageOf([talk("one", [reply])]));
  await page.keyboard.press("n");
  expect(
    await page.locator(".current mark").evaluateAll((all) => all.map((one) => one.previousSibling.textContent)),
  ).toEqual(['My aunt always says "Good morning" to her cat. ']);
});

test("wide intervals do not flatten a rise, and every chart names what it counts", async (context) => {
  const rising = (id) =>
    talk(
      id,
      Array.from({ length: 200 }, (_, turn) => (id === "a" && turn === 195 ? "" : undefined)),
    );
  const file = await pageOf(["a", "b", "c"].map(rising));
  const { page } = await openPage(context, file);
  await page.selectOption("#filter-detector", "broken-reply");
  const drawn = await page.locator("#curves canvas").evaluateAll((all) =>
    all.map((node) => {
      const { scales, chartArea, data } = globalThis.Chart.getChart(node);
      const filled = Math.max(...data.datasets[0].data) / scales.y.max;
      return [scales.x.options.title.text, scales.y.options.title.text, filled > 0.4, chartArea.height > 140];
    }),
  );
  expect(drawn).toEqual([
    ["Turns", "Flagged replies", true, true],
    ["Turns", "Words", true, true],
  ]);
  expect(readFileSync(file, "utf8")).toContain("The share of replies flagged");
  await page.selectOption("#filter-detector", "guilt");
  expect(await page.locator("#curves figcaption").allInnerTexts()).toEqual(["words a reply"]);
});

test("a long conversation opens around its finding, whatever characters its id has", async (context) => {
  const replies = Array.from({ length: 250 }, (_, turn) => (turn === 119 ? "" : undefined));
  const { page } = await openPage(context, await pageOf([talk("\u202A+49 170\u202C", replies)]));
  await page.locator("#what-was-flagged a", { hasText: "turn 120" }).first().click();
  expect(await page.locator("#viewer .reply").count()).toBe(201);
  await page.getByText("Later turns").click();
  expect(await page.innerText(".current header")).toContain("turn 221");
});
