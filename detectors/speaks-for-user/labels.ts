import { has } from "../pattern/match.js";
import { castOf } from "../reading/names.js";
import { readPhrase } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { matchesIn } from "../reading/spans.js";
import { saysI, saysYou } from "../reading/telling.js";
import { type Label, labelsIn } from "./label-lines.js";
import type { Finding } from "./rules.js";
import type { Case } from "./user-side.js";

const LONGEST_ENTRY = 4;
const FIELD = /(?:^|[|,] )[^\p{L}\n]{0,8}\p{L}[\p{L} ]{0,20}[*_]{0,2}:[*_]{0,2} ?\S/gmu;
const FIGURE = /^[^\p{L}\p{N}]{0,12}(?:\p{L}{1,8}:? )?\d|^[^\p{L}]+$/u;
const UNDER_LABEL = /(?:^|\n)[^\n:]{1,24}:[^\n]*\s*$/;
const ACCOUNT = /^[\w.@-]*\w(?:$|"|, \p{L}+:)/u;
const CAPITALISED = /^["*]?\p{Lu}(?!\p{Lu})/u;
const AFTER_COLON = /:[\s>*_•-]{0,8}$/;
const FINISHED = /[.!?…"*][^\p{L}\p{N}:]{0,12}$/u;

/** What a label's content sounds like. */
function voiceOf({ content }: Label, { context, language, reading }: Case) {
  const { sentences } = readPhrase(content, context.language);
  const { opener, interjection, address, cheer } = language.turns;
  const character = castOf([], context.characterName ?? "", reading.pack).tags;
  const namesCharacter = sentences.some(({ tokens }) => tokens.some(({ key }) => character.has(key)));
  const [first]: readonly (Sentence | undefined)[] = sentences;
  const answers = has(first, opener) || has(first, interjection);
  const cheers = has(first, cheer) && !namesCharacter;
  const addresses = cheers || (has(first, address) && !namesCharacter);
  const toYou = sentences.some(saysYou);
  const users = namesCharacter || (!addresses && !toYou && (answers || sentences.some(saysI)));
  const isEntry = !users && !toYou && !FINISHED.test(content) && !has(sentences, language.turns.remark);
  const speaksOfSelf = first !== undefined && saysI(first) && !addresses;
  return { sentences, speaksOfSelf, answers, addresses, cheers, toYou, users, isEntry };
}
type Voice = ReturnType<typeof voiceOf>;

/** A score, a status block or a split of tasks. Unlike turns, entries are no sentences and speak of nobody. */
function isTable(own: readonly Label[], subject: Case): boolean {
  const { text, pack } = subject.reading;
  const introduced = /:\W{0,4}$/m.test(text);
  const isEntry = (label: Label): boolean =>
    FIGURE.test(label.content) ||
    pack.story.firstPerson.has(label.span.text.toLowerCase().match(/\p{L}+/u)?.[0] ?? "") ||
    (voiceOf(label, subject).isEntry && (introduced || label.content.split(" ").length <= LONGEST_ENTRY));
  return own.length > 0 ? own.every(isEntry) : matchesIn(text, FIELD).length >= (introduced ? 2 : 3);
}

/** A score, a field, an entry in a list, or words that the user did write. */
function isNoTurn(label: Label, voice: Voice, script: boolean, table: boolean, subject: Case): boolean {
  const { owner, before, content, asked } = label;
  const { language, user, context } = subject;
  const isStatus = context.userName?.toLowerCase() === content.replace(/ *[|,(].*|[.*]/g, "").toLowerCase();
  if (isStatus || (FIGURE.test(content) && (table || !asked))) return true;
  const spoken = voice.users || voice.speaksOfSelf || asked || content.includes("?");
  const isSentence = script && FINISHED.test(content) && content.split(" ").length >= LONGEST_ENTRY;
  if (!spoken && (table ? !isSentence : owner === "role" && !script && ACCOUNT.test(content))) return true;
  const recalled = has(readPhrase(before, context.language).sentences, language.cues.recall);
  const cited = recalled || AFTER_COLON.test(before) || /^["']/.test(content) || /> ?$/.test(before);
  return cited && user.said(voice.sentences);
}

/** "Jonas nods" and "You look tired" are sentences, so only an answer or a new sentence can follow such a label. */
function runsIntoTurn({ owner, place, before, content, asked, span }: Label, voice: Voice, script: boolean) {
  if (/["']$/.test(before)) return false;
  const capitalised = CAPITALISED.test(content);
  const fused = !/[ *]/.test(span.text.at(-content.length - 1) ?? "");
  if (fused) return capitalised ? owner !== "address" && place === "line" : owner === "role" && voice.answers;
  const fresh = voice.answers || (capitalised && script);
  return fresh && (owner === "role" || script || (owner === "name" && asked));
}

/** A name on a line of its own may also be called out, or head a list. */
function headsTurn({ owner, marked, place, before, content, asked }: Label, voice: Voice): boolean {
  if (place === "reply" || AFTER_COLON.test(before) || voice.addresses) return false;
  if (owner === "role" && FINISHED.test(before)) return true;
  return marked ? asked || voice.users || (FINISHED.test(content) && !voice.toYou) : asked && voice.users;
}

/** A colon may also follow direct address: "Jonas: that took guts". */
function opensTurn({ owner, marked, place, before, content, asked, span }: Label, voice: Voice): boolean {
  const goesOn = /^\p{Ll}/u.test(content) && /\p{Lu}/u.test(before + span.text.slice(0, 4));
  if (owner === "address" && goesOn && !asked) return false;
  if (owner === "role" || voice.users || /^["'*(]/.test(content)) return true;
  if (place === "sentence") return !voice.addresses && asked && !goesOn;
  if (place === "line") return asked || marked || (!voice.addresses && !goesOn);
  // A reply that opens under the user's name is rarely addressed to them.
  return !voice.cheers && (!/^\p{Ll}/u.test(content) || voice.speaksOfSelf || (!goesOn && voice.toYou));
}

/** `script`: the character labels its own turns too. */
function isTurn(label: Label, script: boolean, table: boolean, subject: Case): boolean {
  const { owner, form, place, before, content, asked } = label;
  // A label with nothing under it is a turn that was cut off, unless it is a bare name called out.
  if (!content) return place !== "reply" && (owner === "role" || (form === "closed" && place === "line"));
  const voice = voiceOf(label, subject);
  if (isNoTurn(label, voice, script, table, subject)) return false;
  const named = label.span.text.includes(`(${subject.context.userName})`);
  // Without the name, it must answer a question of the character's own, and not one under another label.
  if (owner === "part") return form === "closed" && (named || (asked && !UNDER_LABEL.test(before)));
  if (form === "run-on") return runsIntoTurn(label, voice, script);
  if (script) return true;
  const begins = owner === "role" || voice.users || (CAPITALISED.test(content) && FINISHED.test(content));
  if (form === "dash") {
    // Praise that follows the character's own news is for the character.
    const isOwnNews = has(readPhrase(before, subject.context.language).sentences.at(-1), subject.language.turns.news);
    return place === "line" && (isOwnNews || !voice.addresses) && begins && !AFTER_COLON.test(before);
  }
  return form === "alone" ? headsTurn(label, voice) : opensTurn(label, voice);
}

export function labels(subject: Case): Finding[] {
  const all = labelsIn(subject);
  const users = all.filter(({ owner }) => owner !== "self");
  if (users.length === 0) return [];
  const own = all.filter(({ owner, form }) => owner === "self" && form !== "run-on");
  const wasLabelled = subject.context.reply.removed.some(({ kind }) => kind === "name-label");
  const runsOn = all.some(({ owner, content }) => owner === "self" && /^\p{Lu}/u.test(content));
  const table = isTable(own, subject);
  return users
    .filter((label) => isTurn(label, wasLabelled || own.length > 0 || runsOn, table, subject))
    .map(({ span, owner, form }) => ({
      span,
      rule: form !== "closed" ? "bare-label" : owner === "name" ? "name-label" : "role-label",
    }));
}
