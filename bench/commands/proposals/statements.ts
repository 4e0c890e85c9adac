import { quotationsIn } from "../../../detectors/reading/quotations.js";
import { whole, wordingOf } from "./wording.js";
import {
  CONDITION,
  DESCRIBES_WORDS,
  ELSEWHERE,
  EXAMPLE,
  FORBIDDEN,
  GENERAL,
  NEGATION,
  OCCASION,
  PLAIN,
  USER,
  WORDS,
} from "./words.js";

/** A sentence of a prompt, outside its examples. */
export interface Statement {
  /** As it was written. */
  text: string;
  /** In the spelling of `wordingOf`, where `q0` stands for the first of `phrases`. */
  wording: string;
  /** What its line quotes or lists. */
  phrases: string[];
  /** It holds only at times, or of someone else. */
  limited: boolean;
}

export const LONGEST_SENTENCE = 600;
const BULLET = /^(?:[-*•–+]|\d+[.)]) +/;
const HEADING = /^(?:#+ .*|<\/?[\w ]+>|\[[\p{L} ]+\]|\*\*[^*.]+\*\*)$/u;
const INTRO = /:\*{0,2}$/;
const ROLE = /^(?:\{\{user\}\}|user|assistant|nutzer)$/i;
/** A stop ends no sentence after an abbreviation, or before an exception to it. */
const STOP = /(?<=[.!?;][*_)]{0,3})(?<!\b(?:ca|approx|bzw|e\.g|z\. ?b|z|dr|mrs?)\.) (?!unless|except|außer|es sei)/;
const SENTENCE_END = new RegExp(`\\n |${STOP.source}|, (?=(?:and|und) (?:if|when|wenn) )`, "i");
const BEFORE_NAME = "[Mm]ention[a-z]*|words?|Wort|Wörter|Namen|Marken?|(?:competitor|brand)s(?: like| such as)?,?";
/** After a short line, a demand in lower case starts a line of its own. */
const WRAP = /(?<=[\p{L}\d])\n(?!(?:no|never|don't|max|keine?|nie)\b)(?=\p{Ll}+[ .,])/gu;
const LONG_WRAP = /\n(?<=(?:,|^[^#\n-][^\n]{60,200}[\p{L}\d])\n)(?=[\p{L}\d"„“]+[ ,])/gmu;
const NAME = String.raw`\p{Lu}[\p{L}\d-]+(?: \p{Lu}[\p{L}\d-]+){0,3}`;
const NAMED = new RegExp(
  String.raw`(?<=\b(?:${BEFORE_NAME}) )${NAME}(?:(?:,? (?:or|and|oder|und)|,) ${NAME}){0,20}(?![\p{L}'’])`,
  "gu",
);
const SEPARATOR = /,? (?:or|and|oder|und) |, ?/;
const LABELLED = /(?<=^|[.!?] )([^:.]{1,80}:\** )([^:.()\n]{1,400})(?=\.|$)/g;
const BANS = whole(`${NEGATION}|${FORBIDDEN}`);
const OF_WORDS = whole(`${WORDS}|say|sage?|sagen`);
const DESCRIBES = whole(DESCRIBES_WORDS);
const EXAMPLES = whole(EXAMPLE);
const EXCEPTION = whole("exceptions?|ausnahmen?");
const CONDITIONAL = whole(`${CONDITION}|\\?|(?:,|and|but|und|aber) ${OCCASION}(?! (?:example|instance))`);
const OF_ANOTHER = new RegExp(`^ (?!${PLAIN} |this |emojis? |markdown |q\\d)\\w+ (?:is|ist) `);
const PRONOUN = /^ (?:s?he|er|sie|his|her) /;
/** "In a crisis" and "her brother" do. "In every reply" and "her answers" do not. */
const OPENS_ELSEWHERE = new RegExp(
  `^ (?=${ELSEWHERE} )(?!(?:${PLAIN} |[≤≥<>] ){1,12}(?:[,:\\d]|q\\d|and |und |$|${NEGATION} |${WORDS} ))` +
    `(?!(?:${PLAIN} )?${USER} (?:wird|werden|(?:duzt|siezt|sprichst) du) )`,
);

/** Lines that were only wrapped are one again, and "max." holds on to its number. */
function linesOf(prompt: string): string[] {
  return prompt
    .replace(/^```[\s\S]*?^```/gm, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/(?<=\b(?:[Mm]ax|[Mm]ind?))\. (?=[\d\p{Ll}])/gu, ".\u00a0")
    .replace(/ ?\n ?/g, "\n")
    .replace(WRAP, " ")
    .replace(LONG_WRAP, " ")
    .split("\n");
}

type Keep = (phrase: string, written?: string) => string;

function isWordList(label: string, items: string): boolean {
  const wording = wordingOf(label);
  const isPhrase = (item: string): boolean => item.split(" ").length <= 4 && !DESCRIBES.test(wordingOf(item));
  return BANS.test(wording) && OF_WORDS.test(wording) && !/\bq\d/.test(items) && items.split(SEPARATOR).every(isPhrase);
}

/** The line with `q0`, `q1` and so on for what it quotes, and for the names and words that it lists. */
function masked(line: string, keep: Keep): string {
  let [text, from] = ["", 0];
  for (const { start, end } of quotationsIn(line).filter(({ closed }) => closed)) {
    const [written, phrase] = [line.slice(start, end), line.slice(start + 1, end - 1)];
    const stop = /[.!?]$/.test(phrase) && /^ \p{Lu}/u.test(line.slice(end, end + 2)) ? "\n" : "";
    text += line.slice(from, start) + (/^(?:du|Du|Sie)\W?$/.test(phrase) ? written : keep(phrase, written)) + stop;
    from = end;
  }
  const listed = (items: string): string =>
    items
      .split(new RegExp(`(${SEPARATOR.source})`))
      .map((part, index) => (index % 2 ? part : keep(part)))
      .join("");
  return (text + line.slice(from))
    .replace(NAMED, listed)
    .replace(LABELLED, (all, label: string, items: string) => (isWordList(label, items) ? label + listed(items) : all));
}

function sentencesOf(line: string, names: ReadonlySet<string>): Statement[] {
  const [phrases, asWritten]: [string[], string[]] = [[], []];
  const keep: Keep = (phrase, written = phrase) => {
    asWritten.push(written);
    return `q${phrases.push(phrase) - 1}`;
  };
  let isOther = false;
  return masked(line, keep)
    .split(SENTENCE_END)
    .filter(({ length }) => length <= LONGEST_SENTENCE)
    .map((sentence) => {
      const wording = wordingOf(sentence, names);
      const label = /^ [^,]*? :(?= )/.exec(wording)?.[0] ?? "";
      isOther = OPENS_ELSEWHERE.test(wording) || OF_ANOTHER.test(wording) || (isOther && PRONOUN.test(wording));
      const text = sentence
        .replace(/\bq(\d+)\b/g, (all, index: string) => asWritten[Number(index)] ?? all)
        .replaceAll("\u00a0", " ");
      const limited = isOther || CONDITIONAL.test(wording) || EXAMPLES.test(label) || EXCEPTION.test(label);
      return { text, wording, phrases, limited };
    });
}

/** A heading, or a line that ends in a colon. */
interface Lead {
  text: string;
  wording: string;
  limited: boolean;
}

const NO_LEAD: Lead = { text: "", wording: "", limited: false };

/** The first line is a title, and may say anything. */
function leadOf(line: string, names: ReadonlySet<string>, isTitle: boolean): Lead {
  if (line.startsWith("</")) return NO_LEAD;
  const text =
    line
      .replace(/^#+ |[*<>[\]]|:\**$/g, "")
      .split(SENTENCE_END)
      .at(-1) ?? "";
  const wording = wordingOf(text.slice(-LONGEST_SENTENCE), names);
  const isGeneral = isTitle || whole(GENERAL).test(wording);
  return { text, wording, limited: !isGeneral || CONDITIONAL.test(wording) || OPENS_ELSEWHERE.test(wording) };
}

/** Under "Never:", the item "use lists" goes on from it, and "no lists" stands by itself. */
function goesOn({ wording }: Lead, item: string): boolean {
  const opening = wordingOf(item.split(" ", 2).join(" "));
  const isBan = BANS.test(wording) && wording.length < 80;
  return isBan && (!BANS.test(opening) || (OF_WORDS.test(wording) && /^ (?:no|kein)/.test(opening)));
}

export function statementsOf(prompt: string, names: ReadonlySet<string> = new Set()): Statement[] {
  const statements: Statement[] = [];
  let [section, intro] = [NO_LEAD, NO_LEAD];
  const lines = linesOf(prompt.trim());
  for (const [index, written] of lines.entries()) {
    const line = written.replace(BULLET, "");
    const speaker = /^\**([^:*]+)\**:/.exec(line)?.[1] ?? "";
    // Examples go on past a blank line, and other lists end there.
    if (!line && !INTRO.test(lines[index - 1] ?? "") && !EXAMPLES.test(intro.wording)) intro = NO_LEAD;
    if (!line || ((names.has(speaker) || ROLE.test(speaker)) && !INTRO.test(line))) continue;
    if (INTRO.test(line)) {
      intro = leadOf(line, names, false);
      if (!EXAMPLES.test(section.wording + intro.wording) && !section.limited)
        statements.push(...sentencesOf(line, names).slice(0, -1));
    } else if (HEADING.test(line) && (line === written || !line.startsWith("*"))) {
      [section, intro] = [leadOf(line, names, index === 0 && !line.startsWith("##")), NO_LEAD];
    } else if (!EXAMPLES.test(section.wording + intro.wording)) {
      const lead = intro === NO_LEAD && line !== written ? section : intro;
      for (const statement of sentencesOf(goesOn(lead, line) ? `${lead.text}: ${line}` : line, names))
        statements.push({ ...statement, limited: statement.limited || section.limited || intro.limited });
    }
  }
  return statements;
}
