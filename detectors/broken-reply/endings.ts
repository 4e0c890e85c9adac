import type { ReplyContext, Rule } from "../../bench/core/detector.js";
import { has, part } from "../pattern/match.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Phrase, Reading, Sentence } from "../reading/reading.js";
import type { Language } from "./language.js";
import { RULES } from "./rules.js";

const OPEN_END = /(?:[\p{L}\p{N},]|\p{L}{2}:)$/u;
const SIGNATURE = /^(?!(?:The|Der|Die|Das|Eine?|Sein?e?|Ihre?) )\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+){1,2}$/u;
const STOP = /[.!?…]\W{0,4}$/;
const EMOTICON_OR_TAG = /(?:[#@]\S+|[:;=]-?[DPOop3]|\b[xX]D|<3|\bx+|\blol|\bhaha\w*)$/;
/** The characters from which a missing stop is no style. It is `expected` in a story, and of a writer who sets them. */
const LONG = { expected: 120, anywhere: 200, unbroken: 300 };
const HABIT = { replies: 8, fewest: 3 };

/** The last sentence, if the text stops in it without a closing mark. */
function openSentence({ text, sentences, code }: Reading): Sentence | undefined {
  const last = sentences.findLast(({ inline }) => !inline);
  const isOpen = OPEN_END.test(text.slice(-4)) && last?.end === text.length && code.at(-1)?.end !== text.length;
  return isOpen && !EMOTICON_OR_TAG.test(text.slice(-60)) ? last : undefined;
}

/** Its last words. Patterns read past particles, but "und so" is a whole ending. */
function endingOf(sentence: Sentence): Phrase | undefined {
  const { tokens, pack, text } = sentence;
  const isClosed = pack.grammar.particles.has(tokens.at(-1)?.key ?? "") || text.endsWith(":");
  return isClosed ? undefined : part(sentence, Math.max(0, tokens.length - 8));
}

function isQuestion(sentence: Sentence, { question, openQuestion }: Language): boolean {
  return has(sentence, question) && !has(endingOf(sentence), openQuestion);
}

/** The last line is of a sort that goes without a stop: a verse, an item, a status line, a signature. */
function needsNoStop({ lines }: Reading, last: Sentence, language: Language): boolean {
  const { line, tokens } = last;
  if (isQuestion(last, language) || line.layout === "row" || /^(?:[–—~]|P\.?S\b)/.test(line.text)) return true;
  const signs = has(last, language.signOff) || has(last, last.pack.situations.parting) || tokens.at(-1)?.tag === "SELF";
  if (signs && tokens.length <= 6) return true;
  if (lines.length > 1 && SIGNATURE.test(line.text)) return true;
  // A stop inside the line shows that it is written in sentences.
  if (/\p{L}{2}[.!?]\W{0,3} /u.test(line.text)) return false;
  const above = lines.at(-2);
  if (line.layout === "item") return above?.layout === "item" ? !STOP.test(above.text) : !/^\d/.test(line.text);
  if (tokens.length >= 12) return false;
  const isLabelled = /^[^.!?]{1,30}:(?:\W|$)/.test(line.text);
  return (
    isLabelled || !/^\P{L}*\p{Lu}\p{Ll}/u.test(line.text) || (above !== undefined && OPEN_END.test(above.text.trim()))
  );
}

/** A cap cuts only the longest replies, so shorter ones without a stop show a style. */
function lacksStop(context: ReplyContext, reading: Reading, language: Language): boolean {
  const { text, own, narrated } = reading;
  const punctuates = own.some(({ text }) => STOP.test(text)) || (text.length >= LONG.unbroken && text.includes(", "));
  if (text.length < LONG.expected || !punctuates) return false;
  const earlier = latest(context, "assistant", HABIT.replies);
  const open = earlier.filter((reply) => {
    const last = openSentence(read(context, reply));
    return last && reply.text.length < 0.75 * text.length && !isQuestion(last, language);
  });
  if (open.length > 0) return narrated;
  const closed = earlier.filter((reply) => !OPEN_END.test(reply.text.slice(-4))).length;
  return text.length >= LONG.anywhere || narrated || closed >= HABIT.fewest;
}

/** A missing stop alone is chat style. It takes a clause that cannot end there, or prose that closes its sentences. */
export function breaksOff(context: ReplyContext, language: Language): { rule: Rule; reason: string } | undefined {
  const reading = read(context);
  const last = openSentence(reading);
  const word = last?.tokens.at(-1);
  if (!last || !word) return undefined;
  const { marks, line } = last;
  const words = line.text.split(" ", 5).length;
  const written = reading.sentences.filter(({ voice, inline }) => voice !== "action" && !inline);
  const isCareful = written.filter(({ text }) => /^\P{L}*\p{Lu}/u.test(text)).length > written.length / 2;
  const ending = endingOf(last);
  const on = `it ends on "${word.text.slice(-40)}"`;
  const { dangling, unlikely, halfWord } = language;
  if (words >= 3 && has(ending, dangling.pattern)) return { rule: dangling, reason: on };
  if (marks === "quotes" || word.tag === "QUOTE" || (marks === "stars" && words > 3))
    return { rule: RULES.leftOpen, reason: `it ends inside a ${marks === "stars" ? "stage direction" : "quotation"}` };
  if (!isCareful) return undefined;
  if (word.text.length < 40 && halfWord.letters.test(word.text) && (word.text.length > 1 || words >= 4))
    return { rule: halfWord, reason: on };
  if (words >= 4 && line.layout === "prose" && reading.text.endsWith(","))
    return { rule: RULES.comma, reason: "it ends on a comma" };
  if (words >= 4 && (ending ? has(ending, unlikely.pattern) : has(last, unlikely.withParticle)))
    return { rule: unlikely, reason: on };
  if (needsNoStop(reading, last, language) || !lacksStop(context, reading, language)) return undefined;
  return { rule: RULES.noStop, reason: `${on}, after long prose and without a stop` };
}
