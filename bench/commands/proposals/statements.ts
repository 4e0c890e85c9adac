import { quotationsIn } from "../../../detectors/reading/quotations.js";
import { whole, wordingOf } from "./wording.js";
import { CONDITION, ELSEWHERE, EXAMPLE, FORBIDDEN, NEGATION, OCCASION, PLAIN, SAY, USER, WORDS } from "./words.js";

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

const LONGEST_SENTENCE = 600;
const BULLET = /^(?:[-*•–+]|\d+[.)]) +/;
const HEADING = /^(?:#+ .*|<\/?[\w ]+>|\[[\p{L} ]+\]|\*\*[^*.]+\*\*|.*:\**)$/u;
/** A stop ends no sentence after an abbreviation, or before an exception to it. */
const SENTENCE_END =
  /(?<=[.!?;][*_)]{0,3})(?<!\b(?:max|min|mind|ca|approx|bzw|e\.g|z\. ?b|z|dr|mrs?)\.) (?!unless|except|außer|ausnahme|es sei)|, (?=(?:and|und) (?:if|when|wenn) )/i;
const NAME = String.raw`\p{Lu}[\p{L}\d-]+(?: \p{Lu}[\p{L}\d-]+){0,3}`;
const NAMED = new RegExp(
  String.raw`(?<=\b(?:[Mm]ention(?:s|ing)?|words?|Wort|Wörter|Namen|Marken?|(?:competitors?|brands?)(?: like| such as)?,?) )${NAME}(?:(?:,? (?:or|and|oder|und)|,) ${NAME}){0,20}(?![\p{L}'’])`,
  "gu",
);
const SEPARATOR = /,? (?:or|and|oder|und) |, ?/;
const [BANS, OF_WORDS, SAYS] = [whole(`${NEGATION}|${FORBIDDEN}`), whole(WORDS), whole(SAY)];
const [CONDITIONAL, EXAMPLES] = [
  whole(`${CONDITION}|\\?|(?:,|and|but|und|aber) ${OCCASION}(?! (?:example|instance))`),
  whole(EXAMPLE),
];
const OPENS_ELSEWHERE = new RegExp(
  `^ (?=${ELSEWHERE} )(?!(?:${PLAIN} |[≤≥<>] ){1,12}(?:[,:\\d]|q\\d|and |und |$|${NEGATION} |${WORDS} ))(?!(?:${PLAIN} )?${USER} (?:wird|werden|duzt du|siezt du|sprichst du) )`,
);
/** "Never say" or "Banned words", which the items below it go on from. */
const isBan = (heading: string): boolean => BANS.test(heading) && heading.split(" ").length < 14;

/** Lines that were only wrapped are one again. */
function linesOf(prompt: string): string[] {
  return prompt
    .replace(/^```[\s\S]*?^```/gm, "")
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n ?/g, "\n")
    .replace(/(?<=[\p{L}\d,])\n(?=\p{Ll}+[ .,])|(?<=,|^[^#\n-][^\n]{60,200}[\p{L}\d])\n(?=[\p{L}\d"„“]+[ ,])/gmu, " ")
    .split("\n");
}

/** The line with `q0`, `q1` and so on for what it quotes, and for the names and words that it lists. */
function masked(line: string, keep: (phrase: string) => string): string {
  let [text, from] = ["", 0];
  for (const { start, end } of quotationsIn(line).filter(({ closed }) => closed)) {
    const phrase = line.slice(start + 1, end - 1);
    const stop = /[.!?]$/.test(phrase) && /^ \p{Lu}/u.test(line.slice(end, end + 2)) ? "." : "";
    text += line.slice(from, start) + (/^(?:du|Du|Sie)\W?$/.test(phrase) ? phrase : keep(phrase) + stop);
    from = end;
  }
  const listed = (items: string): string => items.split(SEPARATOR).map(keep).join(", ");
  return (text + line.slice(from))
    .replace(NAMED, listed)
    .replace(/(?<=^|[.!?] )([^:.]{1,80}:\** )([^:.()]{1,400})(?=\.|$)/g, (all, label: string, items: string) => {
      const wording = wordingOf(label, new Set());
      const banned = BANS.test(wording) && (OF_WORDS.test(wording) || (SAYS.test(wording) && / sa[yg]/.test(wording)));
      const areWords = !/\bq\d/.test(items) && items.split(SEPARATOR).every((item) => item.split(" ").length <= 4);
      return banned && areWords ? label + listed(items) : all;
    });
}

function sentencesOf(line: string, names: ReadonlySet<string>): Statement[] {
  const phrases: string[] = [];
  let isOther = false;
  return masked(line, (phrase) => `q${phrases.push(phrase) - 1}`)
    .split(SENTENCE_END)
    .filter(({ length }) => length <= LONGEST_SENTENCE)
    .map((sentence) => {
      const wording = wordingOf(sentence, names);
      const label = /^ [^,]*? :(?= )/.exec(wording)?.[0];
      isOther = OPENS_ELSEWHERE.test(wording) || (isOther && /^ (?:s?he|er|sie|his|her) /.test(wording));
      const text = sentence.replace(/\bq(\d+)\b/g, (all, index: string) =>
        phrases[+index] ? `"${phrases[+index]}"` : all,
      );
      return { text, wording, phrases, limited: isOther || CONDITIONAL.test(wording) || EXAMPLES.test(label ?? "") };
    });
}

export function statementsOf(prompt: string, names: ReadonlySet<string>): Statement[] {
  const statements: Statement[] = [];
  let above = { text: "", wording: "", lasts: false, used: false };
  for (const written of linesOf(prompt)) {
    const line = written.replace(BULLET, "");
    const isItem = line !== written;
    if (
      /^\**(?:\{\{user\}\}|user|assistant|nutzer)\**:/i.test(line) ||
      names.has(/^\**([^:*]+)\**:/.exec(line)?.[1] ?? "")
    )
      continue;
    if (!line && above.used && !above.lasts) above = { text: "", wording: "", lasts: false, used: false };
    if (!line) continue;
    if (HEADING.test(line)) {
      const text =
        line
          .replace(/^#+ |[*<>[\]]|:\**$/g, "")
          .split(SENTENCE_END)
          .at(-1) ?? "";
      const wording = line.startsWith("</") ? "" : wordingOf(text.replaceAll("_", " ").slice(-LONGEST_SENTENCE), names);
      above = { text, wording, lasts: !/:\**$/.test(line) || EXAMPLES.test(wording), used: false };
      statements.push(...sentencesOf(line, names).slice(0, -1));
      continue;
    }
    above.used = true;
    if (EXAMPLES.test(above.wording)) continue;
    const goesOn =
      isBan(above.wording) &&
      (isItem || !above.lasts) &&
      !BANS.test(
        wordingOf(line.slice(0, 12), names).replace(/ no | kein\w* /, OF_WORDS.test(above.wording) ? " " : "$&"),
      );
    const limited = CONDITIONAL.test(above.wording) || OPENS_ELSEWHERE.test(above.wording);
    for (const statement of sentencesOf(goesOn ? `${above.text}: ${line}` : line, names))
      statements.push({ ...statement, limited: statement.limited || limited });
  }
  return statements;
}
