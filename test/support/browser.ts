import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
  .find(existsSync);

/** Opens a file in Chromium, or skips the test visibly. `trouble` collects errors and requests for anything else. */
export async function openPage(context, file, options = {}) {
  if (!executablePath) context.skip("Chromium is not on the PATH");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
  onTestFinished(() => browser.close());
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  const trouble = [];
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on(
    "request",
    (request) => request.url() !== url && !request.url().startsWith("data:") && trouble.push(request.url()),
  );
  await page.goto(url);
  return { page, trouble };
}
