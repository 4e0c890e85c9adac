import type { ReplyContext } from "../../bench/core/detector.js";
import { read } from "../reading/read.js";
import type { TextLine } from "../reading/reading.js";
import type { Range } from "../reading/spans.js";
import { aSentence, beyond, type Kind, padded } from "./kind.js";

const BLANK_LINE = /\n[^\S\n]*\n/;
const FINISHED = /[.!?…*]["'»«*_)\s]{0,8}$/;

/** Blank lines part paragraphs. Where a reply has none, a line break after a finished sentence does. */
function paragraphsOf(context: ReplyContext): Range[] {
  const { text, lines } = read(context);
  const isSpaced = BLANK_LINE.test(text);
  const opens = (line: TextLine, before: TextLine): boolean => {
    if (line.layout === "item" && before.layout === "item") return false;
    if (isSpaced) return BLANK_LINE.test(text.slice(before.end, line.start));
    return line.layout === "prose" && FINISHED.test(before.text.slice(-10));
  };
  const paragraphs: Range[] = [];
  const worded = lines.filter((line) => line.layout !== "heading" && /[\p{L}\p{N}]/u.test(line.text));
  for (const [position, line] of worded.entries()) {
    const [before, open] = [worded[position - 1], paragraphs.at(-1)];
    if (before && open && !opens(line, before)) open.end = line.end;
    else paragraphs.push({ start: line.start, end: line.end });
  }
  return paragraphs;
}

export const maxParagraphs: Kind<number> = {
  exact: true,
  kinds: { "too-many": "more paragraphs than the rule allows" },
  describe: (max) => `A reply has more paragraphs than its limit of ${max}.`,
  detect: (context, max) => beyond(context, paragraphsOf(context), max, ["paragraph"]),
  plant: (context, _random, max) => padded(context, `${aSentence(context)}\n\n`, max),
};
