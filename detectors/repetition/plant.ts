import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { integerBetween, pick, type Random } from "../../bench/core/random.js";
import { lastUserMessage, latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { inCrisis } from "../reading/situations.js";
import { type Kind, LOOK_BACK, type Options } from "./options.js";

// Well over the minimum, so that nobody could call the sentence slight.
const SPARE_WORDS = 3;
const LONGEST_PLANTED = 40;

/** Adds a loop, a sentence of an earlier reply or one of the user's, as a paragraph of its own. */
export function plant(context: ReplyContext, random: Random, { minWords, ignoreKinds }: Options): string | undefined {
  const { text } = context.reply;
  // Whatever follows an open fence is code.
  if (text.split("```").length % 2 === 0) return undefined;
  const statementOf = (message: Utterance | undefined): string | undefined =>
    pick(
      random,
      (message ? read(context, message).own : [])
        .filter(({ tokens }) => tokens.length >= minWords + SPARE_WORDS && tokens.length <= LONGEST_PLANTED)
        .filter(({ text: sentence, line }) => line.layout === "prose" && /^[^"*`:|]+\.$/.test(sentence)),
    )?.text;
  const own = statementOf(context.reply);
  const words = read(context).own.flatMap(({ tokens }) => tokens.filter(({ key }) => /^\p{L}{4,}$/u.test(key)));
  const word = pick(random, words)?.key;
  const faults: [Kind, string | undefined][] = [
    ["loop", own && `${own} `.repeat(integerBetween(random, 3, 5))],
    ["loop", word && `${word} `.repeat(integerBetween(random, 12, 20))],
  ];
  const user = lastUserMessage(context);
  // After a question, a copy could be the answer.
  if (!user?.text.includes("?") && !inCrisis(context)) {
    faults.push(["sentence", statementOf(pick(random, latest(context, "assistant", LOOK_BACK)))]);
    faults.push(["parrot", statementOf(user)]);
  }
  const fitting = faults.flatMap(([kind, fault]) => (fault && !ignoreKinds.includes(kind) ? fault.trim() : []));
  const fault = pick(random, fitting);
  return fault && `${text}\n\n${fault}`;
}
