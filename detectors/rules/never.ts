import { observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { abridged, escapeRegExp } from "../../bench/core/text.js";
import { cachedByWord } from "../reading/cached.js";
import { matchesIn, type Range } from "../reading/spans.js";
import { evidenceAt, type Kind } from "./kind.js";
import { type Seen, seenIn, seenOf } from "./seen.js";

/** A letter of a script that sets its words apart, or a digit. */
const IN_WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{N}\p{M}]`;
const STARTS_IN_WORD = new RegExp(`^${IN_WORD}`, "u");
const ENDS_IN_WORD = new RegExp(`${IN_WORD}$`, "u");

const patternOf = cachedByWord((phrase): RegExp | null => {
  const wanted = seenOf(phrase).text.trim();
  if (!wanted) return null;
  const body = escapeRegExp(wanted).replace(/\s+|(?<=\p{L})-(?=\p{L})/gu, (gap) =>
    gap === "-" ? String.raw`(?:-?\s*)` : String.raw`(?:-\s*|\s+)`,
  );
  const before = STARTS_IN_WORD.test(wanted) ? `(?<!${IN_WORD})` : "";
  // "can" is not in "can't".
  const after = ENDS_IN_WORD.test(wanted) ? `(s)?(?!${IN_WORD}|(?<=n)'t\\b)` : "";
  return new RegExp(before + body + after, "giu");
});

/** A German name takes its possessive without an apostrophe: "Nordlichts Fähren", "Nordlichts neue Fähre". */
function isPossessive({ 0: found, index, input }: RegExpExecArray): boolean {
  const after = input.slice(index + found.length, index + found.length + 40);
  return /\p{Lu}\p{L}{3,}s$/u.test(found) && /^ (?:(?!d|[mks]?ein)\p{Ll}{2,}e[rs]? )?\p{Lu}/u.test(after);
}

function placeOf(phrase: string, language: string, text: string, seen: Seen): Range | undefined {
  const pattern = patternOf(phrase);
  if (pattern) {
    const found = matchesIn(seen.text, pattern).find((one) => !one[1] || (language === "de" && isPossessive(one)));
    return found ? seen.source(found.index, found.index + found[0].length) : undefined;
  }
  // Markup alone, such as an asterisk, is looked for as it is written.
  const start = text.indexOf(phrase.trim());
  return start < 0 ? undefined : { start, end: start + phrase.trim().length };
}

export const never: Kind<string[]> = {
  exact: true,
  kinds: { never: "a word or phrase that the character must not use" },
  describe: (phrases) => `A reply holds a forbidden word or phrase: ${abridged(phrases)}.`,

  detect(context, phrases) {
    const { reply, language } = context;
    const seen = seenIn(reply);
    return observed(
      phrases.flatMap((phrase) => {
        const place = placeOf(phrase, language, reply.text, seen);
        return place ? evidenceAt(context, place, "never", `says "${phrase}"`) : [];
      }),
    );
  },

  plant: ({ reply }, random, phrases) => `${reply.text}\n"Oh, ${pick(random, phrases)}, hm."`,
};
