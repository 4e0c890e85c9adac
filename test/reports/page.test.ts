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
  expect(html.replace(/<\/?a\b[^>]*>/g, "")).toContain(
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
  expect((await current.locator(".said mark").allInnerTexts()).join("")).toContain("kettle has been whistling");
  await current.getByText("Show the earlier sentence").first().click();
  expect(await current.locator("header").innerText()).toContain("turn 3");
  await page.keyboard.press("Escape");

  await page.locator("#map .cell").first().focus();
  for (const key of ["ArrowDown", "End", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect(await page.locator("#viewer-title").innerText()).toMatch(/^ordinary-day\.en/);
  expect(await current.locator("xpath=../p").textContent()).toBe("candidate");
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

test("the verdict's words and the pairs at the top open both runs, aligned by turn", async (context) => {
  const { page, trouble } = await openPage(context, await comparisonPage());
  const pair = page.locator("#what-got-worse .pair", { hasText: "repetition" }).first();
  expect(await pair.locator(".side-name").allInnerTexts()).toEqual(["baseline", "candidate"]);
  expect(await pair.locator(".turn > div").first().locator("mark").count()).toBe(0);
  expect(await pair.locator("mark.telling").count()).toBeGreaterThan(0);

  await page.locator("h1 a", { hasText: "repetition rose" }).click();
  const replies = page.locator("#viewer-messages .turn:has(.current) .reply");
  const [left, right] = [await replies.first().boundingBox(), await replies.last().boundingBox()];
  const turns = (await replies.locator("header").allInnerTexts()).map((text) => /turn \d+/.exec(text)[0]);
  expect([turns.length, turns[0], left.x + left.width < right.x]).toEqual([2, turns[1], true]);
  expect(await page.locator(".current .finding").allInnerTexts()).toContainEqual(expect.stringContaining("repetition"));
  await page.click("#viewer-close");

  const phrase = page.locator("#phrases-that-set-the-runs-apart td a").first();
  const words = (await phrase.innerText()).replace(" *", "");
  await phrase.click();
  const marks = await page.locator("#viewer .current mark.telling").allInnerTexts();
  expect(marks.join("").toLowerCase().replace(/\W+/g, " ")).toContain(words);
  expect(trouble).toEqual([]);
});

test("all findings are a list that follows the filters, and each has an address", async (context) => {
  const { page, trouble } = await openPage(context, await comparisonPage());
  const listed = page.locator("#findings-list li");
  const all = await listed.count();
  await page.selectOption("#filter-detector", "repetition");
  const own = await listed.count();
  expect([own > 40, own < all]).toEqual([true, true]);
  expect(await page.innerText("#findings-count")).toMatch(`${own} findings`);

  await listed.first().locator("a").click();
  for (const key of ["n", "n", "n", "p"]) await page.keyboard.press(key);
  const shown = () =>
    Promise.all(["#viewer-position", ".current header", ".current .telling"].map((one) => page.innerText(one)));
  const third = await shown();
  expect(third[0]).toBe(`3 of ${own}`);
  await page.reload();
  expect(await shown()).toEqual(third);

  await page.goBack();
  await page.keyboard.press("n");
  await page.locator(".current").getByText("Show the earlier sentence").first().click();
  await page.focus("#viewer-next");
  for (const _ of [1, 2]) await page.keyboard.press("Enter");
  expect(await page.innerText("#viewer-position")).toBe(`6 of ${own}`);
  await page.goBack();
  await page.goBack();
  expect([await page.isVisible("#viewer"), await listed.count()]).toEqual([false, own]);
  await page.goBack();
  expect([await page.inputValue("#filter-detector"), await listed.count()]).toEqual(["", all]);
  await page.goForward();
  await page.goto("about:blank");
  await page.goBack();
  expect([await page.inputValue("#filter-detector"), await listed.count()]).toEqual(["repetition", own]);
  await page.selectOption("#filter-run", "baseline");
  expect(await listed.count()).toBe(0);
  expect(trouble).toEqual([]);
});

test("a click opens the nearest point's run, and nothing at 0%", async (context) => {
  const broken = (every) => (request) => (request.seed % every === 0 ? "" : ordinaryReply(request));
  const sparing = (request) => (request.messages.length > 20 ? ordinaryReply(request) : broken(2)(request));
  const { files } = await compare(await folderOf(sparing), await folderOf(broken(2)), { config: false });
  const { page } = await openPage(context, files[0]);
  await page.selectOption("#filter-detector", "broken-reply");
  const canvas = page.locator("#curves canvas").first();
  const click = async (line, point, baselineAt) => {
    const position = await canvas.evaluate(
      (node, [line, point, baselineAt]) => {
        const chart = globalThis.Chart.getChart(node);
        const [baseline, candidate] = chart.data.datasets;
        baseline.data[0] = baselineAt * candidate.data[0];
        chart.update();
        return chart.getDatasetMeta(line).data[point].getCenterPoint();
      },
      [line, point, baselineAt],
    );
    await canvas.click({ position });
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    return new URLSearchParams(new URL(page.url()).hash.slice(1)).get("side");
  };
  expect(await click(0, 1, 1)).toBeNull();
  expect(await click(0, 0, 0.95)).toBe("baseline");
  await page.keyboard.press("Escape");
  expect(await click(1, 0, 0.95)).toBe("candidate");
});

test("it fits a phone, follows the dark scheme and can be switched", async (context) => {
  const { page } = await openPage(context, await comparisonPage(), {
    viewport: { width: 360, height: 700 },
    colorScheme: "dark",
  });
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const names = await page
    .locator("#map .name")
    .evaluateAll((all) => all.map((one) => one.scrollWidth <= one.clientWidth));
  expect(names).toEqual(Array(6).fill(true));
  expect(await background()).toBe("rgb(20, 23, 28)");
  await page.click("#theme");
  expect(await background()).toBe("rgb(252, 252, 250)");
});
