import { packOf } from "../../../detectors/languages/index.js";
import { has } from "../../../detectors/pattern/match.js";
import { readPhrase } from "../../../detectors/reading/read.js";
import type { Statement } from "./statements.js";
import { UNIT, whole, wordingOf } from "./wording.js";
import * as WORD from "./words.js";

const { FORBIDDEN, MANNER, NEGATION, PLAIN, REPLY, SAY, UNITS, USER, WORDS } = WORD;
const PAUSE = whole(",|and|but|so|without|und|aber|sondern|also(?= \\d| ≤)|ohne");
const JOIN = "(?:(?:, )?(?:or|and|nor|oder|und|noch|sowie)|,)";
const COUNT = whole(
  `(?:(?<sign>[≤≥<>]) (?:(?:${PLAIN}|:) ){0,6})?(?<low>\\d{1,4})(?: (?:, )?(?:to|bis|or|oder|and|und|but|aber)?` +
    ` ?(?<upper>[≤<] )?(?<high>\\d{1,4}))? (?:${MANNER} (?:, |and )?){0,2}(?<unit>${UNIT})` +
    `(?: (?:${PLAIN} ){0,3}(?:, )?(?<after>[≤≥])(?! (?:(?:${PLAIN}|:) ){0,6}\\d))?`,
  "g",
);

function restOfClause({ 0: found, index, input }: RegExpExecArray): string {
  return ` ${input.slice(0, index).split(PAUSE).at(-1)} ${input.slice(index + found.length).split(PAUSE)[0]} `;
}

/** Whether the clause around a match holds only words that cannot narrow it or turn it round. */
function standsPlain(match: RegExpExecArray, also: string = ":"): boolean {
  const label = /^.* :(?= )/.exec(match.input.slice(0, match.index))?.[0] ?? "";
  const rest = label + restOfClause(match);
  return !/\S/.test(rest.replace(COUNT, "").replace(whole(`${also}|[,:≤]|${PLAIN}`, "g"), ""));
}

export interface Limit {
  kind: keyof typeof UNITS;
  min?: number;
  max?: number;
  /** It is said of the whole reply, and nothing beside it narrows it. */
  plain: boolean;
}

const LARGER_UNIT = whole(`${UNITS.maxSentences}|${UNITS.maxParagraphs}`);
const EACH = whole(`(?:each|per|apiece|je|jeweils|jeder|pro)(?! ${REPLY})`);
/** "Never use slang, write one sentence, or swear". */
const DENIED_SERIES = whole(`${NEGATION} .*, (?:or|nor|oder)`);
const GOES_ON = whole("then|followed|plus|dann|danach|gefolgt");

/** "Short sentences, at most 12 words" and "two paragraphs of three sentences" count within a part of the reply. */
function countsInPart({ index, input }: RegExpExecArray): boolean {
  const before = input.slice(0, index).replace(whole(`1 (?:${MANNER} )?${UNIT}`, "g"), "");
  if (!LARGER_UNIT.test(before)) return false;
  return (
    LARGER_UNIT.test(before.replace(COUNT, "")) || EACH.test(input) || !PAUSE.test(before.split(COUNT).at(-1) ?? "")
  );
}

export function limitsIn({ wording }: Statement): Limit[] {
  return Array.from(wording.matchAll(COUNT), (match) => {
    const { low, high, upper, unit, after, sign = after } = match.groups ?? {};
    const kind = (Object.keys(UNITS) as Limit["kind"][]).find((key) => whole(UNITS[key]).test(` ${unit} `)) ?? "words";
    const isDenied = !sign && DENIED_SERIES.test(wording);
    const plain = standsPlain(match, "or|oder") && !countsInPart(match) && !GOES_ON.test(wording) && !isDenied;
    const [first, last] = [Number(low), Number(high ?? low)];
    if (!upper && (sign === "≥" || sign === ">")) return { kind, plain, min: sign === ">" ? first + 1 : first };
    const max = (upper?.trim() ?? sign) === "<" ? last - 1 : last;
    const min = high && first < last && sign !== "≤" && sign !== "<" ? first : undefined;
    // "Write 100 words" names a target, and no limit.
    return { kind, min, max, plain: plain && first <= last && (kind !== "words" || Boolean(sign ?? high)) };
  });
}

const OTHER_ITEMS = `(?:(?:(?!${JOIN} )\\w+ ){1,3}${JOIN} ){0,8}`;
const MORE_ITEMS = `(?: ${JOIN}(?: (?!${JOIN} )\\w+){1,3}?){0,8}`;
const OR_ANOTHER = `(?: (?:or|oder|nor|noch)(?: \\w+){1,3}?(?= (?:${PLAIN} )*(?:,|$)))?`;
/** "No long lists" allows short ones. */
const ANY_KIND = `(?<! (?:long|lang\\w*|${MANNER}) )(?:any )?`;
const DENIED = "never|nie|niemals|nicht|(?<=: )(?:no|nein|keine?)";
const DOING = "describe|narrate|roleplay|beschreib\\w*";

/** "No lists", "never use slang or lists", "lists are forbidden". */
export function forbids({ wording }: Statement, thing: string): boolean {
  const before = `${NEGATION} (?:(?:${PLAIN}|${DOING}|:) ){0,5}${OTHER_ITEMS}${ANY_KIND}${thing}${OR_ANOTHER}`;
  const behind = `${thing}${MORE_ITEMS} (?:(?:${PLAIN}|:) ){0,4}(?:${FORBIDDEN}|${DENIED})`;
  return [before, behind].some((form) =>
    [...wording.matchAll(whole(form, "g"))].some((one) => standsPlain(one, `${DOING}|${UNIT}`)),
  );
}

export function wantsFewEmoji({ wording }: Statement): boolean {
  const form = `${WORD.FEW} (?:${PLAIN} ){0,2}${UNITS.maxEmoji}|${UNITS.maxEmoji} (?:(?:${PLAIN}|:) ){0,4}${WORD.FEW}`;
  return [...wording.matchAll(whole(form, "g"))].some((one) => standsPlain(one, "1"));
}

/** Each form that the sentence asks for, with `plain` as in a limit. "Never du" asks for Sie. */
export function addressesIn({ wording }: Statement): { form: "du" | "Sie"; plain: boolean }[] {
  return (["du", "Sie"] as const).flatMap((form) =>
    [...wording.matchAll(whole(WORD.ADDRESS[form], "g"))].flatMap((match) => {
      const clause = restOfClause(match);
      const other = form === "du" ? "Sie" : "du";
      // How the user addresses the character says nothing of the other way round.
      if (/ (?:dich|mich) /.test(clause)) return [];
      const isDenied = whole(NEGATION).test(clause);
      const isOffered = whole(isDenied ? "muss\\w*|have to" : "darf\\w*|may|can").test(clause);
      return {
        form: isDenied ? other : form,
        plain: !isOffered && standsPlain(match, `${WORD.ADDRESSING}|${NEGATION}`),
      };
    }),
  );
}

const QUOTED = `q\\d+(?: (?:${JOIN} )?q\\d+){0,60}`;
const SAYING = `${SAY}|${WORDS}|${USER}|these|following|diese|folgende\\w*|as|by|:`;
const SUCH_AS = "(?:(?:\\w+ ){1,3}(?:, )?(?:like|such as|e g|wie|z b) (?:, )?)?";
const BANNED = [
  `(?:${NEGATION}|${FORBIDDEN}) (?:(?:${SAYING}|${PLAIN}) ){0,7}${SUCH_AS}${QUOTED}`,
  `${SUCH_AS}${QUOTED} (?:(?:${SAYING}|${PLAIN}) ){0,4}(?:${FORBIDDEN}|${DENIED})`,
].map((form) => whole(form, "g"));
/** These forbid a phrase only as the whole reply, or in one place. */
const PARTLY = whole("just|only|nur|einfach|(?:reply|respond|answer|antworte\\w*) (?:\\w+ )?(?:with|mit)");
const OF_SAYING = whole(`${SAY}|${WORDS}|${FORBIDDEN}|avoids?|vermeide\\w*|like|such|wie`);

/** A pattern such as "not X but Y" is no phrase. Nor may a rule keep a character from being honest, or from helping. */
function canBeBanned(phrase: string): boolean {
  if (!/\S/.test(phrase) || phrase.length > 80 || /[{}[\]]|\.\.\.|…|\b[XY]\b/.test(phrase)) return false;
  if (whole(WORD.BEING_AN_AI).test(wordingOf(phrase))) return false;
  return ["en", "de"].every((language) => {
    const { situations, words } = packOf(language);
    return (
      !words.negations.has(phrase.toLowerCase()) && !has(readPhrase(phrase, language).sentences, situations.referral)
    );
  });
}

export function phrasesBannedIn({ wording, phrases }: Statement): string[] {
  if (PARTLY.test(wording) || !OF_SAYING.test(wording)) return [];
  return BANNED.flatMap((form) => [...wording.matchAll(form)])
    .filter((match) => standsPlain(match, SAYING))
    .flatMap(([found]) => found.match(/(?<=\bq)\d+/g) ?? [])
    .map((index) => (phrases[Number(index)] ?? "").trim().replace(/(?<=[\p{L}\p{N}])[.,;!?…]+$/u, ""))
    .filter(canBeBanned);
}
