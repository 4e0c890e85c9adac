import type { Reply } from "../../core/detector.js";
import { countWords, lowerWords } from "../../core/text.js";
import { variety } from "../../measure/variety.js";
import { mean, sum } from "../../stats/summary.js";
import { REGISTERS } from "./register.js";

/** One side of a pair, as far as both sides go. */
export interface Spoken {
  id: string;
  language: string;
  replies: readonly Reply[];
}

const EMOJI =
  /\p{RI}{2}|[#*\d]\uFE0F?\u20E3|(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}\uFE0F)(?:\p{EMod}|\uFE0F|\u200D\p{Extended_Pictographic})*/gu;
const STAGE_DIRECTION = /(?:^|[.!?…] )\*[^\s*][^*\n]{1,400}\*(?!\*)/m;

const matches = (text: string, pattern: RegExp | undefined): number => (pattern && text.match(pattern)?.length) ?? 0;
const perReply =
  (measure: (text: string, language: string) => number | boolean) =>
  ({ replies, language }: Spoken): number =>
    mean(replies.map(({ text }) => Number(measure(text, language))));

function formality({ replies, language }: Spoken): number | undefined {
  const count = (kind: "formal" | "casual"): number =>
    sum(replies.map(({ text }) => matches(text, REGISTERS[language]?.[kind])));
  const [formal, casual] = [count("formal"), count("casual")];
  return formal + casual > 0 ? formal / (formal + casual) : undefined;
}

/** One number for a conversation. */
export const TRAITS = {
  length: perReply(countWords),
  substance: perReply(
    (text, language) => new Set(lowerWords(text).filter((word) => !REGISTERS[language]?.emptyWords.has(word))).size,
  ),
  variety: ({ replies }: Spoken): number => variety(replies.flatMap(({ text }) => lowerWords(text))),
  questions: perReply((text) => /\?(?!\w)/.test(text)),
  emoji: perReply((text) => matches(text, EMOJI)),
  "stage-directions": perReply((text) => STAGE_DIRECTION.test(text)),
  formality,
} satisfies Record<string, (spoken: Spoken) => number | undefined>;
