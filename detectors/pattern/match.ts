import { remembered } from "../../bench/core/collections.js";
import type { Pack } from "../languages/pack.js";
import type { Phrase, Token } from "../reading/reading.js";
import { lineOf, Matcher } from "./matcher.js";

export interface Match {
  /** Its place in the message. */
  start: number;
  end: number;
  /** It covers `tokens.slice(from, to)` of the phrase. */
  from: number;
  to: number;
  /** The words of each named group that took part, spelled out, folded and without particles. */
  groups: Readonly<Record<string, string>>;
}

const matchers = new Map<Pack, Matcher>();
/** Asked for hundreds of times a sentence, and nearly always for the same pack. */
let latest: Matcher | undefined;

function matcherOf(pack: Pack): Matcher {
  if (latest?.pack !== pack) latest = remembered(matchers, pack, () => new Matcher(pack));
  return latest;
}

/** How many tokens start before this position of the line. */
function tokensBefore(starts: readonly number[], position: number): number {
  let [low, high] = [0, starts.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((starts[middle] ?? position) < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

function matchOf(phrase: Phrase, found: RegExpExecArray): Match {
  const { starts, line } = lineOf(phrase);
  const { tokens } = phrase;
  // Particles that hang on the last word are no part of the match, but the rest of a name is.
  const end =
    found.index +
    found[0].replace(/\+[^ A-Z]* $/, (rest, at: number) => (/[A-Z]$/.test(found[0].slice(0, at)) ? rest : "")).length;
  const first = found.index + (line[found.index + 1] === "," ? 4 : 2);
  const to = Math.max(1, tokensBefore(starts, end));
  const from = Math.max(0, Math.min(to, tokensBefore(starts, first)) - 1);
  const groups: Record<string, string> = {};
  for (const [name, words] of Object.entries(found.groups ?? {}))
    if (words) groups[name.slice(0, name.indexOf("_"))] = words.replace(/\+\S*/g, "").trim();
  return { start: tokens[from]?.start ?? 0, end: tokens[to - 1]?.end ?? 0, from, to, groups };
}

const isList: (phrases: Phrase | readonly Phrase[]) => phrases is readonly Phrase[] = Array.isArray;

/** Whether the phrase, or any of them, holds the pattern. */
export function has(phrases: Phrase | readonly Phrase[] | undefined, pattern: string): boolean {
  if (!phrases) return false;
  if (!isList(phrases)) return matcherOf(phrases.pack).has(phrases, pattern);
  for (const phrase of phrases) if (has(phrase, pattern)) return true;
  return false;
}

export function findAll(phrase: Phrase, pattern: string, most: number = Number.POSITIVE_INFINITY): Match[] {
  const found = matcherOf(phrase.pack).matches(phrase, pattern, most);
  return found.length === 0 ? [] : found.map((one) => matchOf(phrase, one));
}

export function find(phrase: Phrase, pattern: string): Match | undefined {
  return findAll(phrase, pattern, 1)[0];
}

/** Some tokens as a phrase of their own, such as all that stands before a match. */
export function part({ pack, tokens, mark }: Phrase, from: number, to: number = tokens.length): Phrase {
  return { pack, tokens: tokens.slice(from, to), mark: to < tokens.length ? "." : mark, wording: undefined };
}

/** A token that patterns call by `tag`, from the first one's start up to `end`. */
export const slotFor = ({ text, key, start, pause, emphasised }: Token, end: number, tag: string): Token => ({
  text,
  key,
  start,
  end,
  forms: ["q"],
  pause,
  emphasised,
  tag,
  spelling: 0,
});

/** The phrase with some tokens replaced by one that patterns call by `slot`, in capitals: `it is TIME $`. */
export function withSlot(phrase: Phrase, { from, to }: Pick<Match, "from" | "to">, slot: string): Phrase {
  const { pack, tokens, mark } = phrase;
  const token = slotFor(tokens[from] as Token, tokens[to - 1]?.end ?? 0, slot);
  return { pack, tokens: tokens.toSpliced(from, to - from, token), mark, wording: undefined };
}
