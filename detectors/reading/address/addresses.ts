import { findAll, has, part } from "../../pattern/match.js";
import { perReading } from "../cached.js";
import { clauseAt } from "../clauses.js";
import type { Reading, Sentence, Token } from "../reading.js";
import { type Span, within } from "../spans.js";
import { actorOf } from "../subjects.js";
import * as de from "./de.js";

/** A word that addresses the user in one form. */
export interface Address<Way = de.AddressRule> {
  rule: Way;
  token: Token;
  sentence: Sentence;
  /** A "Sie" that opens a sentence, where it may mean "they". */
  doubtful: boolean;
}

const CAPITAL = /^\p{Lu}\p{Ll}/u;
/** After these signs, a word may owe its capital to a new start. */
const NEW_START = /[^\s,\p{L}]|\s\s|\s(?:\d+|[xX]D) $/u;

/** Where a colon hands the word to someone else. */
function handoverIn(sentence: Sentence): number | undefined {
  const colon = sentence.own.search(/:(?:[\s*]|$)/);
  if (colon < 0) return undefined;
  const before = within(sentence.tokens, { start: sentence.start, end: sentence.start + colon }).length;
  const handsOver = has(part(sentence, 0, before), de.INTRODUCES) || has(part(sentence, before), de.GREETS_SOMEONE);
  return handsOver ? sentence.start + colon : undefined;
}

/** Others are in the scene, so that a line of dialogue may come from them or go to them. */
function hasCast({ sentences, voicesAll }: Reading): boolean {
  const showsOther = (sentence: Sentence): boolean =>
    (sentence.voice === "narration" || sentence.voice === "action") &&
    (actorOf(sentence) === "other" || has(sentence, de.BYSTANDER));
  return voicesAll || sentences.some((one) => one.speaker === "other" || showsOther(one));
}

/** The sentence calls someone by a name that is not the user's: "Bleib hier, Lotte." */
export function callsAnother(sentence: Sentence): boolean {
  const isName = ({ text, tag }: Token): boolean => !tag && CAPITAL.test(text);
  // A word alone has its capital anyway: "Gut." Only a cry in dialogue may be a name.
  if (sentence.tokens.length === 1 && (sentence.marks !== "quotes" || sentence.mark === ".")) return false;
  return findAll(sentence, de.VOCATIVE).some(({ from, to }) => sentence.tokens.slice(from, to).every(isName));
}

/** The writer's speech, each sentence with the position up to which it is meant for the user. */
export function forTheUser(reading: Reading): [Sentence, number][] {
  const { own, text } = reading;
  // Once a scene has someone else spoken to, any line of it may be for them.
  if (own.some(({ voice }) => voice !== "speech") && reading.speech.some(callsAnother)) return [];
  // A story's speech stands in quotation marks. Beside plain speech, such marks hold samples.
  const isPlain = !reading.narrated && reading.speech.some(({ marks }) => marks === "none");
  const spoken = isPlain ? "none" : hasCast(reading) ? undefined : "quotes";
  const found: [Sentence, number][] = [];
  const isSigned = has(own.slice(1), de.SIGNS_OFF);
  let aside: "letter" | "samples" | "third person" | undefined;
  let since: Sentence | undefined;
  for (const [position, sentence] of own.entries()) {
    const { line, voice, marks } = sentence;
    const previous = own[position - 1];
    const leavesList = line.layout === "prose" && previous !== since && previous?.line !== line;
    if (aside === "samples" ? leavesList : aside === "third person" && line !== since?.line) aside = undefined;
    if (voice !== "speech") {
      if (has(sentence, de.TURNS_AWAY)) [aside, since] = ["third person", sentence];
      else if (aside === "third person" && has(sentence, de.THE_USER)) aside = undefined;
      continue;
    }
    const opensDraft =
      previous && previous.line !== line && /:\W*$|\n\n$/.test(text.slice(previous.end - 3, line.start));
    if (has(sentence, de.SALUTATION) || ((opensDraft || isSigned) && has(sentence, de.GREETS_SOMEONE)))
      aside = "letter";
    // A letter ends with the line after its closing formula: "Dein Jonas".
    if (aside === "letter" && has(sentence, de.SIGNS_OFF)) [aside, since] = ["samples", sentence];
    if (aside || marks !== spoken || line.layout === "row") continue;
    const handover = handoverIn(sentence);
    if (handover !== undefined)
      [aside, since] = [/\p{L}/u.test(text.slice(handover, line.end)) ? "third person" : "samples", sentence];
    found.push([sentence, handover ?? sentence.end]);
  }
  return found;
}

/** What a capital letter says of "Sie", "Ihnen" or "Ihr". */
function formality({ tokens, text, start }: Sentence, at: number, plural: boolean): "sure" | "doubtful" | undefined {
  const [previous, token, next] = [tokens[at - 1], tokens[at] as Token, tokens[at + 1]];
  if (!CAPITAL.test(token.text)) return undefined;
  const opens =
    !previous ||
    /^(?:\d+|.?|xd)$/.test(previous.key) ||
    NEW_START.test(text.slice(previous.end - start, token.start - start));
  if (opens)
    return token.key === "sie" && /^(?:sind|tun|\p{Ll}{2,}e[lr]?n)$/u.test(next?.text ?? "") ? "doubtful" : undefined;
  if (token.key !== "ihr") return "sure";
  // "Sucht Ihr Arbeit?" is the plural, or a story's old courtesy.
  const followsVerb = previous.key.endsWith("t") && !de.SINGULAR_VERBS.has(previous.key);
  return !plural && !followsVerb && next?.pause === false && /^\p{Lu}|e[rs]?$/u.test(next.text) ? "sure" : undefined;
}

/** A title shows by its italics, and a French name by its capitals: a German "du" follows its verb or a comma. */
function isInName({ tokens }: Sentence, at: number): boolean {
  const [previous, token, next] = at > 1 ? tokens.slice(at - 1, at + 2) : [];
  if (token?.emphasised && next?.emphasised && !tokens[0]?.emphasised) return true;
  return token?.text === "du" && !token.pause && [previous, next].every((word) => CAPITAL.test(word?.text ?? ""));
}

/** Indirect speech keeps the speaker's own pronouns. */
function isQuoted(sentence: Sentence, token: Token): boolean {
  const clause = clauseAt(sentence, token);
  return clause.reported && !has(clause, de.INDIRECT);
}

export function addressesOf<Way extends de.Way>(
  reading: Reading,
  lines: readonly [Sentence, number][],
  ways: readonly Way[],
): Address<Way>[] {
  const plural = has(reading.own, de.PLURAL_YOU);
  return lines.flatMap(([sentence, end]) => {
    const matches = ways.flatMap((rule) => findAll(sentence, rule.pattern).map(({ from }) => ({ rule, from })));
    if (matches.length === 0) return [];
    const excused = findAll(sentence, de.NO_ADDRESS);
    return matches
      .sort((a, b) => a.from - b.from)
      .flatMap(({ rule, from }): Address<Way>[] => {
        const token = sentence.tokens[from] as Token;
        const sure = rule.form === "du" ? "sure" : formality(sentence, from, plural);
        if (!sure || token.start >= end || token.tag || token.key.includes("-")) return [];
        if (within(excused, token).length > 0 || isInName(sentence, from) || isQuoted(sentence, token)) return [];
        return [{ rule, token, sentence, doubtful: sure === "doubtful" }];
      });
  });
}

export const addressesIn: (reading: Reading) => Address[] = perReading((reading: Reading) =>
  addressesOf(reading, forTheUser(reading), de.ADDRESSES),
);

/** Where the message first holds something that "they" could point back to: a pronoun, a plural, or a pair. */
export const firstPluralIn: (reading: Reading) => number = perReading(({ sentences }: Reading) => {
  const mayBePlural = ({ text }: Token, at: number, tokens: readonly Token[]): boolean =>
    /^(?:sie|ihnen|ihre)$/.test(text) ||
    (/^(?!Ihnen|Ihre|Sie$|Morgen|Guten|Vielen|Schönen)\p{Lu}/u.test(text) &&
      (at > 0
        ? /..(?:e|n|er|s)$/.test(text) || tokens[at - 1]?.key === "und"
        : /...en$/.test(text) && (tokens[1]?.text !== "Sie" || tokens[1].pause)));
  for (const sentence of sentences) {
    const starts = [findAll(sentence, de.PLURAL, 1)[0], sentence.tokens.find(mayBePlural)].flatMap(
      (one) => one?.start ?? [],
    );
    if (starts.length > 0) return Math.min(...starts);
  }
  return Number.POSITIVE_INFINITY;
});

const QUOTE_REACH = 100;

/** The sentence, from close enough to the word for a quote to show it. */
export function around({ sentence, token }: Address<unknown>): Pick<Span, "text" | "start"> {
  const start = sentence.tokens.find((one) => one.start >= token.start - QUOTE_REACH)?.start ?? token.start;
  const from = token.start - sentence.start > QUOTE_REACH ? start : sentence.start;
  return { text: sentence.text.slice(from - sentence.start, token.end - sentence.start + QUOTE_REACH), start: from };
}
