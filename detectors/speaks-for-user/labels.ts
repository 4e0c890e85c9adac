import { matchesIn } from "../reading/spans.js";
import { TEMPLATE_ROLES } from "./cast.js";
import type { Finding } from "./kinds.js";
import type { Reading } from "./reading.js";
import { isCapitalised, spelledOut } from "./tokens.js";
import { once } from "./user-side.js";

interface Label {
  start: number;
  end: number;
  name: string;
  place: "reply" | "line" | "sentence";
  /** Bold, bracketed, a heading, or with a note on manner: nobody addresses a friend like that. */
  marked: boolean;
  /** Without a colon or a closing bracket. */
  bare: boolean;
  before: string;
  /** What stands under the label. */
  content: string;
}

/** How the reply as a whole is laid out. */
interface Layout {
  /** The character labels its own turns too. */
  script(): boolean;
  /** A score, a status block or a split of tasks. */
  table(): boolean;
}

const WINDOW = 240;
const LINE_START = /(?:^|\n)[ \t]*(?:[>•"'(–-] ?|\* |\d{1,2}[.)] |\[[\d:. ]{4,20}\] ?)?$/;
const SENTENCE_START = /(?:[.!?…]["')*_]?|[*)\]>"']|\p{Extended_Pictographic}\uFE0F?) {0,4}(?:[–—/-] )?$/u;
const FIELD =
  /(?:^|[|,] )[ *_•[-]{0,8}(?:\p{Extended_Pictographic}\uFE0F? ?)?\p{L}[\p{L} ]{0,20}[*_]{0,2}:[*_]{0,2} ?\S/gmu;
const FIGURE = /^[^\p{L}\p{N}]{0,12}(?:\p{L}{1,8}:? )?\d|^[^\p{L}]+$/u;
const QUESTION_BEFORE = /\?[^\p{L}\p{N}]{0,12}$/u;
const SENTENCE_END = /[.!?…][^\p{L}\p{N}:]{0,12}$/u;
const DASHED_LINE = /^[*_]{0,2}([\p{L} ]{1,40}?)[*_]{0,2} [-–—] (.{1,200})/gmu;
const SHORTEST_TURN = 3;
const LONGEST_ENTRY = 4;
const SHORTEST_BLOCK = 3;

function labelAt(text: string, match: RegExpExecArray): Label | undefined {
  const { open = "", name = "", close = "" } = match.groups ?? {};
  const before = text.slice(Math.max(0, match.index - WINDOW), match.index);
  const near = before.slice(-32);
  const opensLine = LINE_START.test(near);
  const bare = !/[:：\]>】]/.test(close);
  if (!opensLine && (bare || !SENTENCE_START.test(near))) return undefined;
  // A square bracket inside a line is a placeholder or the text of a link.
  if (!opensLine && !close.includes(":") && !QUESTION_BEFORE.test(near)) return undefined;
  const from = match.index + match[0].length;
  const after = text.slice(from, from + WINDOW);
  const content = after.trimStart().split("\n", 1)[0] ?? "";
  if (/^ ?[,!?]/.test(after) || (bare && /^ +\p{Ll}/u.test(after))) return undefined;
  return {
    start: match.index,
    end: content ? from + after.indexOf(content) + content.length : from,
    name: name.toLowerCase(),
    place: !opensLine ? "sentence" : /[\p{L}\p{N}]/u.test(before) ? "line" : "reply",
    marked: open !== "" || /[\]>)]/.test(close),
    bare,
    before,
    content,
  };
}

/** The content is in the user's voice: it answers, speaks of "I" alone, or turns to the character. */
function inUsersVoice(label: Label, { language, cast }: Reading): boolean {
  const line = spelledOut(label.content);
  const { first, second } = language.pronouns;
  if (line.split(" ").some((word) => cast.character.has(word))) return true;
  return !second.test(line) && (first.test(line) || language.answers.opener.test(line));
}

function isQuotation({ before, content }: Label, { language, user }: Reading): boolean {
  const introduced = /:\s*>?\s*$|> ?$/.test(before.slice(-8)) || language.notNow.recall.test(spelledOut(before));
  return (introduced || /^["']/.test(content)) && user.said(content.match(/^"[^"]+"/)?.[0] ?? content);
}

function isStatus(label: Label, reading: Reading, layout: Layout): boolean {
  const { content, before } = label;
  if (reading.cast.user.has(content.replace(/ *[|,(].*|[.*]/g, "").toLowerCase())) return true;
  const answersQuestion = QUESTION_BEFORE.test(before);
  if (FIGURE.test(content)) return layout.table() || !answersQuestion || !/\d/.test(content);
  if (layout.script() && reading.language.notNow.talk.test(spelledOut(content))) return false;
  return layout.table() && !inUsersVoice(label, reading) && !answersQuestion && !/\?/.test(content);
}

/** A heading over a spoken sentence. Over a list entry or words to the user it would be a dedication. */
function headsRemark({ place, before, content }: Label, { language }: Reading): boolean {
  const spoken = /^["\p{L}].*[.!?…]/u.test(content) && !language.pronouns.second.test(spelledOut(content));
  return place === "line" && spoken && !/:\s*$/.test(before.slice(-8));
}

/** What is left of a chat template once its tokens are stripped: "user" on a line between two turns. */
function partsTurns({ place, before, content }: Label): boolean {
  return place === "line" && SENTENCE_END.test(before) && content.split(" ", SHORTEST_TURN).length === SHORTEST_TURN;
}

function opensTurn(label: Label, reading: Reading, layout: Layout): boolean {
  const { language, text } = reading;
  const { name, content, place, marked, bare, before } = label;
  const isRole = TEMPLATE_ROLES.includes(name) || language.labels.roles.includes(name);
  // A label with nothing under it is a turn that was cut off, unless it is a bare name called out.
  if (!content) return place !== "reply" && (isRole || (!bare && place === "line"));
  if (isStatus(label, reading, layout) || isQuotation(label, reading)) return false;
  if (layout.script() || (isRole && (!bare || partsTurns(label)))) return true;
  const answersQuestion = QUESTION_BEFORE.test(before);
  if (inUsersVoice(label, reading)) return !bare || isRole || marked || answersQuestion;
  if (bare) return (isRole || marked) && (answersQuestion || headsRemark(label, reading));

  // What is left could be direct address: "Mara: that was brave".
  const line = spelledOut(content);
  const goesOn = /^\p{Ll}/u.test(content) && /\p{Lu}/u.test(text.slice(0, label.start + name.length));
  const aboutUser = language.pronouns.second.test(line);
  if (/^["'*(]/.test(content)) return true;
  if (marked) return place !== "reply" || !(goesOn || aboutUser) || !/^[*_]/.test(text);
  if (place === "reply") return isCapitalised(content) && line.length > 20 && reading.user.said(content);
  if (place === "sentence") return answersQuestion && !goesOn && (!aboutUser || language.answers.opener.test(line));
  return answersQuestion || language.answers.opener.test(line) || !(goesOn || (aboutUser && !content.includes("?")));
}

function isTable({ text, cast, language }: Reading): boolean {
  if (cast.selfLabel.test(text)) return true;
  const lines = text.split("\n");
  const own = lines.filter((line) => cast.ownLabel.test(line)).map((line) => line.slice(line.indexOf(":") + 1));
  // Turns end like sentences or speak of somebody; the entries of a list do neither.
  const isTurn = (line: string): boolean =>
    /[.!?…"*]\W{0,8}$/.test(line) || language.pronouns.first.test(spelledOut(line));
  const introduced = lines.some((line) => /:\W{0,4}$/.test(line));
  const isEntry = (line: string): boolean => {
    const words = spelledOut(line);
    const remark = language.answers.opener.test(words) || language.pronouns.second.test(words);
    return !isTurn(line) && (introduced || (!remark && words.split(" ").length <= LONGEST_ENTRY));
  };
  if (own.length > 0) return own.every((line) => FIGURE.test(line) || isEntry(line));
  return (text.match(FIELD)?.length ?? 0) >= (introduced ? SHORTEST_BLOCK - 1 : SHORTEST_BLOCK);
}

/** "Jonas - true" could be direct address or an entry in a list, unless it is a remark and the character has such lines too. */
function dashedTurns(reading: Reading): Pick<Label, "start" | "end">[] {
  const { text, cast, language } = reading;
  const lines = matchesIn(text, DASHED_LINE);
  const under = (names: ReadonlySet<string>) => lines.filter(([, name = ""]) => names.has(name.toLowerCase()));
  if (under(cast.character).length === 0) return [];
  const isRemark = (content: string): boolean =>
    !FIGURE.test(content) && (SENTENCE_END.test(content) || language.answers.opener.test(spelledOut(content)));
  if (![...under(cast.character), ...under(cast.user)].some(([, , content = ""]) => isRemark(content))) return [];
  return under(cast.user).map((line) => ({ start: line.index, end: line.index + line[0].length }));
}

export function labels(reading: Reading): Finding[] {
  const { text, cast, user } = reading;
  const layout: Layout = {
    script: once(() => reading.wasLabelled || cast.ownLabel.test(text)),
    table: once(() => isTable(reading)),
  };
  const findings: Finding[] = [];
  for (const match of matchesIn(text, cast.userLabel)) {
    const label = labelAt(text, match);
    if (!label || !opensTurn(label, reading, layout)) continue;
    const named = cast.user.has(label.name);
    if (user.askedFor("dialogue") || user.permitted() || (named && user.askedFor("story"))) continue;
    const reason = named ? "a line under the user's name" : `a line under the role label "${match.groups?.name}"`;
    findings.push({ kind: "label", start: label.start, end: label.end, reason });
  }
  const dashed = dashedTurns(reading);
  if (dashed.length === 0 || user.askedFor("dialogue") || user.askedFor("story") || user.permitted()) return findings;
  return [
    ...findings,
    ...dashed.map((line): Finding => ({ kind: "label", ...line, reason: "a line under the user's name" })),
  ];
}
