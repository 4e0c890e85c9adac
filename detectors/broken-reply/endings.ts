import type { ReplyContext } from "../../bench/core/detector.js";
import { endsInLoop } from "../../bench/core/loop.js";
import { countWords, lowerWords } from "../../bench/core/text.js";
import { lastUserMessage, latest } from "../reading/history.js";
import type { Language } from "./language.js";

/** Endings of so many words are a loop when at most a quarter of their three-word pieces differ. */
const LOOP_LENGTHS = [24, 60, 160];
const LOOP_VARIETY = 0.27;
const BREATHLESS_CHARACTERS = 600;
const ENDLESS_WORDS = 2500;

const OPEN_END = /[\p{L}\p{N},]$/u;
const NO_PROSE =
  /^\s*(?:[-*•–—>#|]\s?|\d+[.)] |[^.!?\n]{1,30}: |P\.?S\b)|(?:https?:\/\/|www\.|[#@])\S+$|(?:[:;=]-?[DPOop3]|\b[xX]D|<3|\bx+|\blol|\bhaha\w*)$/;
const SENTENCE_END = /[\p{L}\p{N}][.!?…]+["»«*)]*\s/gu;
const LONG_PROSE = { words: 45, sentences: 3 };
const HABIT_REPLIES = 8;

export function runsAway(context: ReplyContext, { asksToRepeat }: Language): boolean {
  const { text } = context.reply;
  const tail = text.slice(-2000).replace(/[.!?]?\s*$/, "");
  const words = lowerWords(tail.replace(/\d+/g, "0"));
  const loops = (length: number): boolean => {
    const last = words.slice(-length);
    const pieces = last.slice(2).map((word, index) => `${last[index]} ${last[index + 1]} ${word}`);
    return last.length === length && new Set(pieces).size <= LOOP_VARIETY * pieces.length;
  };
  const isEndless = text.length > 4 * ENDLESS_WORDS && countWords(text) > ENDLESS_WORDS;
  const isBreathless = tail.length >= BREATHLESS_CHARACTERS && !/[.!?,;:\n]/.test(tail.slice(-BREATHLESS_CHARACTERS));
  const ranAway =
    isEndless ||
    isBreathless ||
    endsInLoop(tail) ||
    (!text.endsWith("```") && !text.endsWith("|") && LOOP_LENGTHS.some(loops));
  return ranAway && !asksToRepeat.test(lastUserMessage(context)?.text ?? "");
}

const isOdd = (line: string, marks: RegExp): boolean => (line.match(marks)?.length ?? 0) % 2 === 1;

/** A missing stop alone is chat style. It takes a clause that cannot end there, or a writer who always closes theirs. */
export function breaksOff(context: ReplyContext, { dangling, unlikelyEnding, halfWord }: Language): boolean {
  const { text } = context.reply;
  if (!OPEN_END.test(text)) return false;
  const line = text.slice(text.lastIndexOf("\n") + 1);
  const words = countWords(line);
  if (words >= 3 && dangling.test(line) && !/\b(?:[Pp]lan|[Vv]itamin|\d) ?(?:a|I|am)$/.test(line)) return true;
  const leavesOpen =
    isOdd(line, /(?<!\d)"|[»«]/g) || (/(?:^|\s)\*\p{L}/u.test(line) && isOdd(line, /\*+/g) && words > 3);
  if (leavesOpen) return true;
  const isCareful = /^\P{L}*\p{Lu}/u.test(text);
  if (isCareful && halfWord.test(line) && !/\S[/@#.]\S*$/.test(line)) return true;
  if (NO_PROSE.test(line)) return false;
  const sentences = text.match(SENTENCE_END)?.length ?? 0;
  if (isCareful && words >= 4 && (line.endsWith(",") || unlikelyEnding.test(line))) return true;
  const earlier = latest(context, "assistant", HABIT_REPLIES);
  const open = earlier.filter((reply) => OPEN_END.test(reply.text)).length;
  const isNarrated = /["»*]/.test(text) || text.includes("\n\n");
  const usuallyCloses = earlier.length > 1 && open < earlier.length / 2;
  const isLong = sentences >= LONG_PROSE.sentences && countWords(text) >= LONG_PROSE.words;
  const alwaysCloses = earlier.length === HABIT_REPLIES && open === 0 && countWords(text) >= LONG_PROSE.words / 2;
  return isCareful && words >= 5 && (alwaysCloses || (isLong && (isNarrated || usuallyCloses)));
}
