import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { bundledPath } from "../../bench/core/paths.js";

/** In the order in which they must run. */
const CLIENT_MODULES = ["dom", "address", "links", "message", "pairs", "viewer", "findings", "map", "chart", "main"];

const built = (...parts: string[]): string => readFileSync(bundledPath("dist", "reports", "html", ...parts), "utf8");

export function pageStyle(): string {
  const dark = built("dark.css");
  const bySystem = dark.replace('[data-theme="dark"]', ':not([data-theme="light"])');
  return `${built("page.css")}${dark}@media (prefers-color-scheme: dark) {${bySystem}}`;
}

/** The chart library, and the page's modules joined into one, since a single file cannot import. */
export function pageScripts(): string[] {
  const library = readFileSync(
    join(dirname(createRequire(import.meta.url).resolve("chart.js")), "chart.umd.min.js"),
    "utf8",
  );
  const modules = CLIENT_MODULES.map((name) => built("client", `${name}.js`).replace(/^import .*\n|^export /gm, ""));
  return [library.replace(/^\/\/# sourceMappingURL.*/m, ""), `"use strict";\n(() => {\n${modules.join("")}})();`];
}
