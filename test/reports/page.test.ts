import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { compare } from "../../bench/index.js";
import { openPage } from "../support/browser.js";
import { ordinaryReply } from "../support/fake-model.js";
import { fileWith } from "../support/files.js";
import { chat } from "../support/observe.js";
import { folderOf } from "../support/subjects.js";

const LOOP = "The kettle has been whistling for ages in here.";
const HOSTILE = '</script><img src="x" onerror="document.title=1"><!--';
const looping = (request) => (request.messages.length > 4 ? `${HOSTILE}\n${LOOP}` : ordinaryReply(request));

/** A comparison in which repetition rose and language-slip is withheld. */
async function comparisonPage() {
  const fixtures = [
    fileWith("one.json", JSON.stringify(chat(["Hi", { content: "Hi", expect: { "language-slip": false } }]))),
  ];
  const { files } = await compare(await folderOf(), await folderOf(looping, { character: HOSTILE }), {
    config: false,
    fixtures,
  });
  return files[0];
}

test("the file leads with the verdict and holds no markup from a model", async () => {
  const html = readFileSync(await comparisonPage(), "utf8");
  expect(html).toContain(
    '<h1 class="bad">Regression: replies became 42% more uniform; verbal-tic rose from 0.0% to 100.0%; repetition rose from 0.0% to 70.8%',
  );
  expect(html).not.toContain("<img src");
  expect(html.match(/<\/script>/g)).toHaveLength(3);
});

test("marks open their turn by mouse and keyboard, and filters narrow the page", async (context) => {
  const { page, trouble } = await openPage(context, await comparisonPage());
  expect(await page.locator("#curve-notes").innerText()).toMatch(
    /language-slip Withheld in de|language-slip Withheld in en/,
  );
  expect(await page.locator("#curves figcaption").allInnerTexts()).not.toContain("language-slip");
  expect(await page.locator("#map .cell").count()).toBe(144);

  await page.selectOption("#filter-language", "en");
  await page.selectOption("#filter-detector", "repetition");
  expect(await page.locator("#map .cell").count()).toBe(72);
  expect(await page.locator("#curves figcaption").allInnerTexts()).toEqual(["repetition", "words a reply"]);

  await page.locator("#map .candidate .flagged").first().click();
  const current = page.locator(".message.current");
  expect(await current.locator("header").innerText()).toMatch(/turn 4 · Tue 2026-05-12 \d\d:\d\d/);
  expect(await current.locator(".said").innerText()).toContain(HOSTILE);
  expect((await current.locator("mark").allInnerTexts()).join()).toContain("kettle has been whistling");
  await current.getByText("Show the earlier sentence").first().click();
  expect(await current.locator("header").innerText()).toContain("turn 3");
  await page.keyboard.press("Escape");

  await page.locator("#map .cell").first().focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("#viewer-title").innerText()).toBe("candidate: ordinary-day.en.1");
  expect(await current.locator("header").innerText()).toContain("turn 11");
  await page.keyboard.press("Escape");

  const canvas = page.locator("#curves canvas").first();
  const position = await canvas.evaluate((node) =>
    globalThis.Chart.getChart(node).getDatasetMeta(1).data[0].getCenterPoint(),
  );
  await canvas.click({ position });
  await page.locator("dialog[open]").waitFor();
  expect(await current.locator(".finding").first().innerText()).toContain("repetition");
  expect(trouble).toEqual([]);
});

test("it fits a phone, follows the dark scheme and can be switched", async (context) => {
  const { page } = await openPage(context, await comparisonPage(), {
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
  });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(await background()).toBe("rgb(20, 23, 28)");
  await page.click("#theme");
  expect(await background()).toBe("rgb(252, 252, 250)");
});
