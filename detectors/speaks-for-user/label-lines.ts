import { escapeRegExp } from "../../bench/core/text.js";
import { cachedByWord } from "../reading/cached.js";
import { castOf } from "../reading/names.js";
import { matchesIn, type Span, within } from "../reading/spans.js";
import { MOST_SUSPECTS } from "./rules.js";
import type { Case } from "./user-side.js";

export interface Label {
  span: Span;
  /** `address` is "You", `part` is "Student" or the like, and `self` is the character. */
  owner: "name" | "role" | "address" | "part" | "self";
  /** `closed` has a colon or a bracket. `alone` fills its line. `run-on` has only a space or nothing after it. */
  form: "closed" | "alone" | "dash" | "run-on";
  /** Bold, bracketed, a heading, or with a note on manner: nobody addresses a friend like that. */
  marked: boolean;
  place: "reply" | "line" | "sentence";
  before: string;
  /** It follows a question. */
  asked: boolean;
  /** What stands under the label. */
  content: string;
}

const WINDOW = 240;
const OPEN = /(?:#{1,6} (?:\*\*)?|[*_]{0,3}[[<(【]|[*_]{1,3})$/;
const LINE_START = /(?:^|\n)[ \t]*(?:[>•"'(–-] ?|\* |\d{1,2}[.)] |\[[\d:. ]{4,20}\] ?)?$/;
const SENTENCE_START = /(?:[.!?…]["')*_]?|[*)\]>"']|\p{Extended_Pictographic}\uFE0F?) {0,4}(?:[–—/-] )?$/u;
const FORMS: readonly [Label["form"], RegExp][] = [
  ["closed", /^[\]>)】]?[*_]{0,3}(?: ?[(*[][^()*[\]\n]{1,60}[)*\]])? ?[:：](?![)(/]|D\b)[*_]{0,3}/],
  ["closed", /^(?:[\]>】](?![(,])[*_]{0,3}|> )/],
  ["alone", /^[*_]{0,3}[ \t]*(?=\n|$)/],
  ["dash", /^[*_]{0,2} ?(?:[–—]|- |->|>|\|) ?/],
  ["run-on", /^(?:\*\*)? ?(?=["*\p{L}])/u],
];
const AFTER_QUESTION = /\?[^\p{L}\p{N}]{0,12}$/u;

const anyName = cachedByWord((names) => {
  const sorted = names.split("\n").sort((a, b) => b.length - a.length);
  // No class of letters here: it would take a millisecond to compile, for each new pair of names.
  return new RegExp(sorted.filter(Boolean).map(escapeRegExp).join("|"), "gi");
});

/** Each name whole, and word by word with and without its title. */
const spellings = (names: string | undefined, { reading: { pack } }: Case): string[] =>
  (names?.toLowerCase().split("\n") ?? []).flatMap((name) => {
    const title = /^(?:\S+\.|the|der|die) /.exec(name)?.[0] ?? "";
    return [name, ...[...castOf([name], "", pack).tags.keys()].flatMap((word) => [word, title + word])];
  });

export function labelsIn(subject: Case): Label[] {
  const { context, reading, language } = subject;
  const { text, code } = reading;
  const { roles, addresses, parts, ownRoles } = language.turns;
  const own = [...spellings(context.characterName, subject), ...ownRoles];
  // A name that both share proves nothing, unless it is all of the user's and only part of the character's.
  const isUsers = (name: string): boolean => !own.includes(name) || context.characterName?.includes("(") === true;
  const names = spellings(context.userName, subject).filter(isUsers);
  const byOwner = Object.entries({ name: names, self: own, role: roles, address: addresses, part: parts });
  const labels: Label[] = [];
  for (const { 0: written, index } of matchesIn(text, anyName(byOwner.flatMap(([, all]) => all).join("\n")))) {
    const near = text.slice(Math.max(0, index - 32), index);
    const open = OPEN.exec(near)?.[0] ?? "";
    const [start, end] = [index - open.length, index + written.length];
    const lead = near.slice(0, near.length - open.length);
    const opensLine = LINE_START.test(lead);
    if (!opensLine && !SENTENCE_START.test(lead)) continue;
    const after = text.slice(end, end + WINDOW);
    const [form, closing] = FORMS.find(([, pattern]) => pattern.test(after)) ?? [];
    const close = closing?.exec(after)?.[0] ?? "";
    if (!form || within(code, { start, end })[0]?.text.startsWith("`")) continue;
    const before = text.slice(Math.max(0, start - WINDOW), start);
    const asked = AFTER_QUESTION.test(before);
    // Inside a line, a bracket without a colon is a placeholder.
    if (!opensLine && (form !== "closed" || !close.includes(":"))) continue;
    const content = after.slice(close.length).trimStart().split("\n", 1)[0] ?? "";
    const owner = byOwner.find(([, all]) => all.includes(written.toLowerCase()))?.[0] as Label["owner"];
    // Most lines that begin with "You" are plain sentences.
    if (form === "run-on" && owner !== "name" && owner !== "role" && /^\p{Ll}/u.test(content)) continue;
    const last = end + after.indexOf(content, close.length) + content.length;
    const place = !opensLine ? "sentence" : /[\p{L}\p{N}]/u.test(before) ? "line" : "reply";
    const marked = open !== "" || /[\]>)]/.test(close);
    if (labels.length === MOST_SUSPECTS) break;
    const span = { text: text.slice(start, last), start, end: last };
    labels.push({ span, owner, form, marked, place, before, asked, content });
  }
  return labels;
}
