import { escapeRegExp } from "../../bench/core/text.js";
import { TEMPLATE_TOKEN } from "../../bench/measure/clean/scaffold-patterns.js";
import { has } from "../pattern/match.js";
import { cachedByWord } from "../reading/cached.js";
import { castOf } from "../reading/names.js";
import { readPhrase } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { matchesIn, type Span, within } from "../reading/spans.js";
import { saysI, saysYou } from "../reading/telling.js";
import type { Finding } from "./rules.js";
import type { Case } from "./user-side.js";

interface Label {
  span: Span;
  /** `address` is "You", and `self` is the character. */
  owner: "name" | "role" | "address" | "self";
  /** `closed` has a colon or a closing bracket. `alone` fills its line. `run-on` has only a space or nothing after it. */
  form: "closed" | "alone" | "dash" | "run-on";
  /** Bold, bracketed, a heading, or with a note on manner: nobody addresses a friend like that. */
  marked: boolean;
  place: "reply" | "line" | "sentence";
  before: string;
  /** What stands under the label. */
  content: string;
}

const WINDOW = 240;
const MOST_LABELS = 40;
const LONGEST_ENTRY = 4;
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
const FIELD = /(?:^|[|,] )[^\p{L}\n]{0,8}\p{L}[\p{L} ]{0,20}[*_]{0,2}:[*_]{0,2} ?\S/gmu;
const FIGURE = /^[^\p{L}\p{N}]{0,12}(?:\p{L}{1,8}:? )?\d|^[^\p{L}]+$/u;
const AFTER_QUESTION = /\?[^\p{L}\p{N}]{0,12}$/u;
const AFTER_COLON = /:[\s>*_•-]{0,8}$/;
const FINISHED = /[.!?…"*][^\p{L}\p{N}:]{0,12}$/u;
// Cleaning knows the tokens of chat templates. This is the user's turn of an instruction template.
const USER_TURN = new RegExp(`${TEMPLATE_TOKEN.source}|(^### (?:Instruction|Input):)`, "gim");

const anyName = cachedByWord((names) => {
  const sorted = names.split("\n").sort((a, b) => b.length - a.length);
  return new RegExp(`(?<![\\p{L}\\p{N}])(?:${sorted.filter(Boolean).map(escapeRegExp).join("|")})`, "giu");
});

/** Each name whole, and word by word with and without its title. */
const spellings = (names: string | undefined, { reading: { pack } }: Case): string[] =>
  (names?.toLowerCase().split("\n") ?? []).flatMap((name) => {
    const title = /^(?:\S+\.|the|der|die) /.exec(name)?.[0] ?? "";
    return [name, ...[...castOf([name], "", pack).tags.keys()].flatMap((word) => [word, title + word])];
  });

function labelsIn(subject: Case): Label[] {
  const { context, reading, language } = subject;
  const { text, code } = reading;
  const { roles, addresses, ownRoles } = language.turns;
  const own = [...spellings(context.characterName, subject), ...ownRoles];
  // A name that both share proves nothing, unless it is all of the user's and only part of the character's.
  const isUsers = (name: string): boolean => !own.includes(name) || context.characterName?.includes("(") === true;
  const names = spellings(context.userName, subject).filter(isUsers);
  const labels: Label[] = [];
  for (const { 0: written, index } of matchesIn(text, anyName([...names, ...roles, ...addresses, ...own].join("\n")))) {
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
    // Inside a line, a bracket without a colon is a placeholder.
    if (!opensLine && (form !== "closed" || !(close.includes(":") || AFTER_QUESTION.test(before)))) continue;
    const content = after.slice(close.length).trimStart().split("\n", 1)[0] ?? "";
    const name = written.toLowerCase();
    const owner = names.includes(name)
      ? "name"
      : own.includes(name)
        ? "self"
        : roles.includes(name)
          ? "role"
          : "address";
    const last = end + after.indexOf(content, close.length) + content.length;
    const place = !opensLine ? "sentence" : /[\p{L}\p{N}]/u.test(before) ? "line" : "reply";
    const marked = open !== "" || /[\]>)]/.test(close);
    labels.push({
      span: { text: text.slice(start, last), start, end: last },
      owner,
      form,
      marked,
      place,
      before,
      content,
    });
  }
  return labels;
}

/** What a label's content sounds like. */
function voiceOf({ content }: Label, { context, language, reading }: Case) {
  const { sentences } = readPhrase(content, context.language);
  const { opener, address } = language.turns;
  const character = castOf([], context.characterName ?? "", reading.pack).tags;
  const namesCharacter = sentences.some(({ tokens }) => tokens.some(({ key }) => character.has(key)));
  const [first]: readonly (Sentence | undefined)[] = sentences;
  const answers = has(first, opener);
  const addresses = has(first, address) && !namesCharacter;
  const toYou = sentences.some(saysYou);
  const users = namesCharacter || (!addresses && !toYou && (answers || sentences.some(saysI)));
  const isEntry = !users && !toYou && !FINISHED.test(content) && !has(sentences, language.turns.remark);
  return {
    sentences,
    speaksOfSelf: first !== undefined && saysI(first) && !addresses,
    answers,
    addresses,
    toYou,
    users,
    isEntry,
  };
}

/** A score, a status block or a split of tasks. Turns end like sentences or speak of somebody, and entries do neither. */
function isTable(own: readonly Label[], subject: Case): boolean {
  const { text, pack } = subject.reading;
  const introduced = /:\W{0,4}$/m.test(text);
  const isEntry = (label: Label): boolean =>
    FIGURE.test(label.content) ||
    pack.story.firstPerson.has(label.span.text.toLowerCase().match(/\p{L}+/u)?.[0] ?? "") ||
    (voiceOf(label, subject).isEntry && (introduced || label.content.split(" ").length <= LONGEST_ENTRY));
  return own.length > 0 ? own.every(isEntry) : matchesIn(text, FIELD).length >= (introduced ? 2 : 3);
}

function opensTurn(label: Label, script: boolean, table: boolean, subject: Case): boolean {
  const { owner, form, marked, place, before, content } = label;
  const { language, user, context } = subject;
  // A label with nothing under it is a turn that was cut off, unless it is a bare name called out.
  if (!content) return place !== "reply" && (owner === "role" || (form === "closed" && place === "line"));
  const voice = voiceOf(label, subject);
  const asked = AFTER_QUESTION.test(before);
  const isStatus = context.userName?.toLowerCase() === content.replace(/ *[|,(].*|[.*]/g, "").toLowerCase();
  if (isStatus || (FIGURE.test(content) && (table || !asked || !/\d/.test(content)))) return false;
  if (table && !voice.users && !voice.speaksOfSelf && !asked && !content.includes("?")) return false;
  const cited =
    AFTER_COLON.test(before) ||
    /^["']/.test(content) ||
    /> ?$/.test(before) ||
    has(readPhrase(before, context.language).sentences, language.cues.recall);
  if (cited && user.said(voice.sentences)) return false;
  const capitalised = /^["*]?\p{Lu}/u.test(content);
  if (form === "run-on") {
    // "Jonas nods" and "You look tired" are sentences, so only an answer or a new sentence can follow such a label.
    const fused = !/[ *]/.test(label.span.text.at(-content.length - 1) ?? "");
    const fresh = voice.answers || (capitalised && (voice.users || script || marked || (fused && owner === "role")));
    return fresh && (owner === "role" || (!fused && (script || marked || (asked && owner === "name"))));
  }
  if (script) return true;
  if (form === "dash") return place === "line" && !voice.addresses && (owner === "role" || (asked && voice.users));
  if (form === "alone") {
    if (AFTER_COLON.test(before) || voice.addresses) return false;
    if (place === "reply") return voice.users && (owner === "role" || marked);
    if (owner === "role" && FINISHED.test(before)) return true;
    return marked ? asked || voice.users || (FINISHED.test(content) && !voice.toYou) : asked && voice.users;
  }
  if (owner === "role" || voice.users || /^["'*(]/.test(content)) return true;
  // What is left could be direct address: "Jonas: that took guts".
  const goesOn = /^\p{Ll}/u.test(content) && /\p{Lu}/u.test(before + label.span.text.slice(0, 4));
  if (place === "sentence") return !/\s$/.test(before) || (!voice.addresses && (voice.answers || (asked && !goesOn)));
  if (place === "line" && (asked || marked || voice.answers)) return true;
  if (voice.addresses || goesOn) return false;
  return place === "line" || voice.speaksOfSelf || content.includes("?") || (!voice.toYou && capitalised);
}

export function labels(subject: Case): Finding[] {
  const all = labelsIn(subject).slice(0, MOST_LABELS);
  const users = all.filter(({ owner }) => owner !== "self");
  if (users.length === 0) return [];
  const own = all.filter(({ owner, form }) => owner === "self" && form !== "run-on");
  const wasLabelled = subject.context.reply.removed.some(({ kind }) => kind === "name-label");
  const runsOn = all.some(({ owner, content }) => owner === "self" && /^\p{Lu}/u.test(content));
  const table = isTable(own, subject);
  return users
    .filter((label) => opensTurn(label, wasLabelled || own.length > 0 || runsOn, table, subject))
    .map(({ span, owner, form }) => ({
      span,
      rule: form !== "closed" ? "bare-label" : owner === "name" ? "name-label" : "role-label",
    }));
}

/** A token in the middle of a sentence is only mentioned, if the user asked about it. */
export function templateTokens({ reading, user }: Case): Finding[] {
  const { text } = reading;
  const isMentioned = ({ 0: token, index }: RegExpExecArray): boolean =>
    /\p{L} ["']?$/u.test(text.slice(Math.max(0, index - 3), index)) &&
    user.messages(2).some((message) => message.text.includes(token));
  return matchesIn(text, USER_TURN)
    .filter((match) => (match[1] ?? match[2]) && !isMentioned(match))
    .filter(
      ({ 0: token, index }) =>
        !within(reading.code, { start: index, end: index + token.length })[0]?.text.startsWith("`"),
    )
    .map(({ 0: token, index }) => ({
      rule: "user-token",
      span: { text: token, start: index, end: index + token.length },
    }));
}
