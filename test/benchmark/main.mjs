// Prints the table of docs/performance.md. Name parts to run only those.
import { cpus } from "node:os";

const PARTS = [
  "start-up",
  "stages",
  "provocations",
  "overhead",
  "scoring",
  "long-replies",
  "reuse",
  "page",
  "interrupt",
  "anchors",
  "in-process",
  "tuning",
  "ollama",
  "estimate",
  "llama-cpp",
];

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (chosen.some((part) => !PARTS.includes(part))) {
  console.error(`Choose from: ${PARTS.join(", ")}.`);
  process.exit(2);
}
console.log(`${cpus().length} cores of ${cpus()[0]?.model.trim()}, Node ${process.versions.node}\n`);
console.log("| What | Measured | Target | |\n|---|---|---|---|");
for (const part of chosen) await (await import(`./${part}.mjs`)).default();
