import { countBy, unique } from "../../core/collections.js";
import { BenchError } from "../../core/errors.js";
import { abridged } from "../../core/text.js";
import type { Entry, Log, LogOptions } from "./log.js";
import { findSpeaker, nameKey, namesOf, roleOf } from "./speakers.js";

const IN_NAME = String.raw`[\p{L}\p{M}\p{N}\p{So}\p{Cf}_.'’()-]`;
const NAME = String.raw`\p{L}${IN_NAME}{0,29}(?: ${IN_NAME}{1,30}){0,3}`;
/** Up to four words before a colon, also in Markdown's bold. */
const LABELLED = new RegExp(
  String.raw`^[\ufeff\u200e\u200f]* {0,3}(?:\*\*)?(${NAME})(?:\*\*)? ?:(?:\*\*)?(?:\s+|$|(?=[\p{L}*"„\u200e\u200f]))[\u200e\u200f]*(.*)$`,
  "su",
);
/** Words that head a line of a reply, a title block or a program's log. */
const NO_NAME =
  /^(?:note|tip|p\.?s\.?|example|step \d+|option \w|warning|summary|title|subject|date|time|source|exported|author|licen[cs]e|version|usage|hinweis|tipp|beispiel|schritt \d+|achtung|fazit|titel|betreff|datum|zeit|quelle|exportiert|stand|info|debug|warn|error|trace|fatal|todo)$/;
/** A third name is a speaker only with this share of the labelled lines, or every recurring heading would be one. */
const GROUP_SHARE = 0.15;
const CLOSING_RULE = /\n(?:-{3,}|\*{3,}|_{3,})$/;
/** A logger's name and level, before what it wrote. */
const LOGGER = /^.*\b(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b/;

export const isName = (label: string): boolean => !NO_NAME.test(nameKey(label));

function labelsOf(lines: readonly string[]): string[] {
  return lines
    .flatMap((line) => LABELLED.exec(line)?.[1] ?? [])
    .map(nameKey)
    .filter(isName);
}

/** The two who speak, in order of evidence: named by a flag, recurring, a role word, after the first that recurs. */
function speakersOf(labels: readonly string[], { character, user }: LogOptions): Set<string> {
  const counts = countBy(labels);
  const countOf = (label: string): number => counts.get(label) ?? 0;
  const names = [...counts.keys()].filter((label) => !["system", "tool"].includes(roleOf(label) ?? ""));
  const recurring = names.filter((label) => countOf(label) > 1);
  const pair = unique([
    ...[character, user].flatMap((name) => findSpeaker(name, names) ?? []),
    ...recurring.filter(roleOf),
    ...recurring,
    ...names.filter(roleOf),
    ...names.slice(recurring[0] ? names.indexOf(recurring[0]) : 0),
    ...names.toReversed(),
  ]).slice(0, 2);
  const byRole = pair.every(roleOf);
  const group = recurring.filter((label) => !byRole && countOf(label) >= Math.max(3, GROUP_SHARE * labels.length));
  return new Set([...pair, ...group, "system"]);
}

/** `clear` when nothing else would look so, and `possible` when it can be read as a chat if someone asks. */
export function plainLikeness(lines: readonly string[]): "clear" | "possible" | undefined {
  const filled = lines.filter((line) => line.trim() !== "");
  const labels = labelsOf(filled);
  const speakers = speakersOf(labels, {});
  const spoken = labels.filter((label) => speakers.has(label));
  if (unique(spoken).length < 2 || labelsOf(filled.slice(0, 20)).length === 0) return undefined;
  const changes = spoken.filter((label, index) => index > 0 && label !== spoken[index - 1]).length;
  return changes >= 3 || spoken.every(roleOf) || spoken.length === filled.length ? "clear" : "possible";
}

/** A rule is the page's if it follows every message of a speaker. After the last message of all, it may be missing. */
function withoutRules(entries: readonly Entry[]): Entry[] {
  const inner = entries.slice(0, -1);
  const unruled = new Set(inner.filter(({ text }) => !CLOSING_RULE.test(text)).map(({ speaker }) => speaker));
  const isDivided = inner.some(({ speaker }) => !unruled.has(speaker));
  return entries.map((entry) =>
    isDivided && !unruled.has(entry.speaker) ? { ...entry, text: entry.text.replace(CLOSING_RULE, "").trim() } : entry,
  );
}

/** Leaves out what a program logged beside the chat. Whoever shares a logger with the character or the user is in their group. */
export function withoutLoggers(log: Log, options: LogOptions): Log {
  const loggerOf = (speaker = ""): string | undefined => LOGGER.exec(speaker)?.[0];
  const names = namesOf(log.entries.map(({ speaker }) => speaker));
  const [character, user] = [options.character, options.user].map((name) => findSpeaker(name, names));
  if (character && user) {
    const kept = [undefined, loggerOf(character), loggerOf(user)];
    return { ...log, entries: log.entries.filter(({ speaker }) => kept.includes(loggerOf(speaker))) };
  }
  const others = names.filter((name) => name !== character);
  if (!loggerOf(character) || unique(others.map(loggerOf)).length < 2) return log;
  const remedy = `Pass --user with one of: ${abridged(others.map((name) => `"${name}"`))}.`;
  throw new BenchError(
    "several loggers write to this log, and it does not say which has the user",
    remedy,
    log.place(),
  );
}

/** `Name: text`, where a line that no speaker opens continues the message before. */
export function plainLog(lines: readonly string[], file: string, options: LogOptions): Log {
  const speakers = speakersOf(labelsOf(lines), options);
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const [, speaker, text = ""] = LABELLED.exec(line) ?? [];
    const open = entries.at(-1);
    if (speaker && speakers.has(nameKey(speaker)))
      entries.push({ speaker, text, place: () => ({ file, line: index + 1 }) });
    else if (open) open.text += `\n${line}`;
  }
  return {
    entries: withoutRules(entries.map((entry) => ({ ...entry, text: entry.text.trim() }))),
    place: () => entries[0]?.place() ?? { file },
  };
}
