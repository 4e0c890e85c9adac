import { unique } from "../core/collections.js";
import { BenchError } from "../core/errors.js";
import { escapeRegExp, lowerWords } from "../core/text.js";
import { roleOf } from "../importers/logs/speakers.js";

export type Replacement = [from: string, to: string];

const FIRST_NAMES = ["Robin", "Kim", "Toni", "Luca"];
const LAST_NAMES = ["Weber", "Martin", "Keller", "Roth", "Winter"];
const PARTICLES = new Set("von van der den de del di da du la le zu al el the of and und dr mr mrs ms".split(" "));

const EMAIL = /[\p{L}\p{N}_%+-][\p{L}\p{N}._%+'-]{0,63}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,8}\.\p{L}{2,}/gu;
const DIGITS = /(?<![\d:])\(?\+?\d(?:[\p{Zs}()./\p{Pd}]{0,3}\d){6,}(?!:?\d)/gu;
const DATE = /^\(?(?:\d{1,2}[./-] ?\d{1,2}[./-] ?(?:\d\d){1,2}|\d{4}-\d\d-\d\d)(?!\d|[./]\d\d[./]\d\d(?![./]))/;
const SPAN = /^\(?(?:\d{1,2}\.\d\d ?\p{Pd} ?\d{1,2}\.\d\d|(?:19|20)\d\d ?[/\p{Pd}] ?(?:19|20)\d\d)$/u;
const AMOUNT = /^\(?[1-9]\d{0,2}(?:[. ]\d{3})+$/;

export function withoutContacts(text: string): string {
  return text
    .replace(EMAIL, "someone@example.com")
    .replace(DIGITS, (number) => ([DATE, SPAN, AMOUNT].some((other) => other.test(number)) ? number : "555-0100"));
}

export function parseReplacement(written: string): Replacement {
  const [from, to, more] = written.split("=").map((part) => part.normalize("NFC").trim());
  if (from && to && more === undefined) return [from, to];
  throw new BenchError(`"${written}" is no replacement`, 'Write it like --replace "Anna=Lena".');
}

const partsOf = (name: string): string[] =>
  (name.match(/\p{L}{2,}/gu) ?? []).filter((part) => !PARTICLES.has(part.toLowerCase()));

/** Stand-ins for the user's names, whole and word by word, that are not yet a word of the chat. */
export function standIns(names: readonly string[], given: readonly Replacement[], chat: string): Replacement[] {
  const used = new Set(lowerWords(chat));
  const [first = "Noor", last = "Lindt"] = [FIRST_NAMES, LAST_NAMES].map((list) =>
    list.find((name) => !used.has(name.toLowerCase())),
  );
  const chosen = new Map(given.map(([from, to]) => [from.toLowerCase(), to]));
  return names
    .filter((name) => name.trim() !== "" && !roleOf(name))
    .flatMap((written): Replacement[] => {
      const name = written.normalize("NFC").trim();
      const parts = partsOf(name).map((part, index): Replacement => {
        const to = chosen.get(part.toLowerCase()) ?? (index === 0 ? first : last);
        chosen.set(part.toLowerCase(), to);
        return [part, to];
      });
      return [...parts, [name, unique(parts.map(([, to]) => to)).join(" ") || first]];
    });
}

function inCaseOf(found: string, from: string, to: string): string {
  if (found === found.toLowerCase() && from !== found) return to.toLowerCase();
  return found === found.toUpperCase() && from !== found ? to.toUpperCase() : to;
}

/** "Annas" and "Hans'" are one ending, whose spelling depends on the name before it. */
function endingFor(name: string, ending: string, language: string): string {
  if (!ending) return "";
  if (/[sßxz]$/i.test(name)) return "'";
  return /s/i.test(ending) ? ending : language === "de" ? "s" : `${ending}s`;
}

/** A JSON envelope may spell a name with escapes. */
const withLetters = (text: string): string =>
  text.replace(/\\u([\da-f]{4})/gi, (escaped, code: string) => {
    const character = String.fromCharCode(Number.parseInt(code, 16));
    return /\p{L}/u.test(character) ? character : escaped;
  });

/** A name may follow the \n of an envelope. */
const WORD_START = String.raw`(?<=^|[^\p{L}\p{M}]|\\[nrt])`;
/** An apostrophe alone is a genitive only between a hissing sound and a word, and outside a quotation. */
const ENDING = String.raw`(s|(?<=[sßxz])(?<!(?<!\p{L})['‘][^'‘’]{1,200})['’](?= \p{L}))?(?![\p{L}\p{M}])`;

/** Whole words in any letter case, in one pass so that two names can swap. The first pair for a name holds. */
export function nameReplacer(replacements: readonly Replacement[], language: string): (text: string) => string {
  if (replacements.length === 0) return (text) => text;
  const pairs = replacements.toSorted(([a], [b]) => b.length - a.length);
  const spelled = (name: string): string => escapeRegExp(name).replace(/\s+/g, "\\s+").replace(/['’]/g, "['’]");
  const names = pairs.map(([from]) => `(${spelled(from)}|${spelled(from.toUpperCase())})`).join("|");
  const pattern = new RegExp(`${WORD_START}(?:${names})${ENDING}`, "giu");
  return (text) =>
    withLetters(text)
      .normalize("NFC")
      .replace(pattern, (_whole, ...groups: (string | undefined)[]) => {
        const index = groups.findIndex((group) => group !== undefined);
        const [from, to] = pairs[index] as Replacement;
        const name = inCaseOf(groups[index] as string, from, to);
        return name + endingFor(name, groups[pairs.length] ?? "", language);
      });
}

/** Words of the text that begin like a replaced name, such as a pet form or the half of a full name. */
export function leftovers(text: string, replacements: readonly Replacement[]): string[] {
  const meant = replacements.flatMap(([, to]) => lowerWords(to));
  const starts = replacements.flatMap(([from]) => partsOf(from.toLowerCase())).filter(({ length }) => length > 2);
  const isLeft = (word: string): boolean =>
    starts.some((start) => word.startsWith(start)) && !meant.some((name) => word.startsWith(name));
  return unique(text.match(/\p{L}+/gu) ?? []).filter((word) => isLeft(word.toLowerCase()));
}
