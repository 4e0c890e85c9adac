import type { CaseMessage, RegressionCase } from "../core/case.js";
import { printableJson } from "../core/printable.js";
import { FORMAT_VERSION } from "../core/version.js";
import { isRecord } from "../importers/document.js";

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** What a YAML reader drops or refuses, and runs that ours takes for deep nesting. */
const UNSAFE = /[\uFEFF\uFFFE\uFFFF]|[[{](?=\s*[[{])|-(?= - )/g;

/** JSON's string is YAML's too, and holds any text. */
const quoted = (text: string): string => printableJson(text).replace(UNSAFE, escaped);

/** Dialogue and paragraphs read better as a block, which keeps only plain text as it is. */
function scalar(text: string, indent: string): string {
  const isPlain = quoted(text) === `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
  if (!/["\n]/.test(text) || !isPlain || /^\s|\s$|[^\S\n]\n|[[{]\s*[[{]/.test(text)) return quoted(text);
  return ["|-", ...text.split("\n").map((line) => line && indent + line)].join("\n");
}

const field = (key: string, value: string | undefined, indent: string = ""): string[] =>
  value === undefined ? [] : [`${indent}${key}: ${scalar(value, `${indent}  `)}`];

function inline(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value)) return `${value}`;
  const keyed = Object.entries(value).map(([key, part]) => `${key}: ${inline(part)}`);
  return `{ ${keyed.join(", ")} }`;
}

const list = (key: string, items: readonly unknown[] = [], indent: string = ""): string[] =>
  items.length > 0 ? [`${indent}${key}:`, ...items.map((item) => `${indent}  - ${inline(item)}`)] : [];

function messageLines({ role, time, distress, content }: CaseMessage): string[] {
  return [
    `  - role: ${role}`,
    ...field("time", time, "    "),
    ...(distress ? ["    distress: true"] : []),
    ...field("content", content, "    "),
  ];
}

/** The file of a captured case, under comments that hold no text of the log. */
export function caseText(written: RegressionCase, comments: readonly string[]): string {
  const { id, description, language, timezone, user, topics, state, history, time, was, expect, samples, allow } =
    written;
  return [
    ...comments.map((comment) => `# ${comment}`),
    "# To play it in every run, list this file or its folder under `cases:` in driftbench.yaml.",
    "# To play it alone: driftbench run --case FILE",
    `formatVersion: ${FORMAT_VERSION}`,
    ...field("id", id),
    ...field("description", description),
    `language: ${language}`,
    ...field("timezone", timezone),
    ...field("user", user),
    ...list("topics", topics),
    ...(state ? ["state:", ...Object.entries(state).flatMap(([key, entries]) => list(key, entries, "  "))] : []),
    "",
    "# What was said before the reply.",
    `history:${history.length > 0 ? "" : " []"}`,
    ...history.flatMap(messageLines),
    ...(time ? ["", "# The clock at the reply.", ...field("time", time)] : []),
    "",
    "# The reply that was captured. It is here for the reader, and the character never sees it.",
    ...field("was", was),
    "",
    "# What must hold of a new reply.",
    "expect:",
    ...(expect.silent ? [`  silent: ${inline(expect.silent)}`] : []),
    ...list("rules", expect.rules, "  "),
    "",
    "# How often it is played, and how many of those replies may fail.",
    `samples: ${samples}`,
    `allow: ${allow}`,
    "",
  ].join("\n");
}
