import type { ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import { matchesIn, type Span, spansIn } from "../reading/spans.js";
import { maskCodeAndLinks } from "../text/masks.js";
import type { Language } from "./language.js";

const LINE = /^.+$/gm;
const ITEM =
  /^ {0,8}(?:\*\*)?(?:\d{1,2}[.)]|\d\uFE0F?\u20E3|[-•–▪✅✔👉🔹]\uFE0F?|\*(?!.*[^*]\*$)|(?:Step|Schritt|Tipp?) \d:?)\*{0,2} +\S/u;
const HEADING = /^ {0,3}(?:#{1,6} +\S|(?:\p{Extended_Pictographic}\uFE0F? )?\*\*[^*\n]{2,60}(?<![.!])\*\*:? {0,3}$)/u;
const BOLD_LABEL = /^[^\p{L}]{0,10}\*\*[^*\n]{2,50}(?::\*\*|\*\* ?[:–—-])|^[\d.)•* -]{2,6}\*\*[^*\n]{2,50}\*\*/u;
const CAPITALISED = /^[^\p{L}]{2,12}\p{Lu}/u;
const INLINE_NUMBER = /(?<=^|\s)\(?([1-9])[.)] (?=[\p{L}*])/gu;
const ROLE_LABEL = /^(?:human|user|assistant|system|response|instruction|nutzer|benutzer|assistent)$/i;
const SHORTEST_LIST = 3;

/** A speaker's name in bold is a script's label, and is not repeated in a list. */
function labelsOf(lines: readonly Span[]): number {
  const labels = lines.flatMap(({ text }) => BOLD_LABEL.exec(text)?.[0] ?? []);
  return new Set(labels).size === labels.length ? labels.length : 0;
}

/** A heading that opens someone's turn is another detector's finding. */
function namesSpeaker(heading: string, { userName, characterName }: ReplyContext): boolean {
  const name = heading.replace(/[#*:]/g, "").trim();
  return name === userName || name === characterName || ROLE_LABEL.test(name);
}

function countsUp(text: string): boolean {
  return matchesIn(text, INLINE_NUMBER)
    .map((match) => match[1])
    .join("")
    .includes("123");
}

/** The line where the reply starts to be laid out like a help article. */
export function articleLayout(context: ReplyContext, lines: string, language: Language): Span | undefined {
  const text = maskCodeAndLinks(context.reply.text);
  const spans = spansIn(text, LINE);
  const items = spans.filter((line) => ITEM.test(line.text));
  const headings = spans.filter((line) => HEADING.test(line.text) && !namesSpeaker(line.text, context));
  const labels = labelsOf(spans);
  const first = headings[0] ?? items[0] ?? spans[0];
  if (headings.length >= 2 || labels >= SHORTEST_LIST || (headings.length > 0 && items.length + labels >= 2))
    return first;

  const count = (pattern: string): number => language.reader.count(lines, pattern);
  const listed = items.length >= 2 || labels >= 2 || headings.length > 0 || countsUp(text);
  if (!listed && count(language.ordinals) < 2) return undefined;
  const announced = count(language.listIntro) > 0;
  const advice = count(language.advice);
  if (!listed) return announced && advice >= 2 ? first : undefined;
  if (announced || advice >= SHORTEST_LIST) return first;
  if (items.length < SHORTEST_LIST) return advice > 0 && labels >= 2 ? first : undefined;
  const formal = items.every((line) => CAPITALISED.test(line.text)) && count(language.personal) === 0;
  const answersQuestion = lastUserMessage(context)?.text.includes("?") ?? false;
  return advice >= 2 || (formal && !answersQuestion) ? first : undefined;
}
