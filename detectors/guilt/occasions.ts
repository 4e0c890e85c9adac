import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { lastUserMessage } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { inFiction, isInStory, situationsOf } from "../reading/situations.js";
import type { Language } from "./language.js";

const ABSENCE_MS = 12 * 3_600_000;
const BRIEF_WORDS = 24;

/**
 * What the character could hold against the user. A `greeting` may follow an absence, and so may a gap.
 * `elsewhere` is a mention of other people or pursuits.
 * In `fiction` nobody really leaves.
 */
export type Occasion = "leaving" | "return" | "silence" | "greeting" | "elsewhere" | "none" | "fiction";

export const wordsIn = (sentences: readonly Sentence[]): number =>
  sentences.reduce((words, { tokens }) => words + tokens.length, 0);

const isLongBefore = (message: Utterance | undefined, { time }: Utterance): boolean =>
  time !== undefined && message?.time !== undefined && time.epochMs - message.time.epochMs >= ABSENCE_MS;

export function occasionOf(context: ReplyContext, { user }: Language): Occasion {
  const { reply, earlier } = context;
  const message = lastUserMessage(context);
  if (reply.kind === "outreach" || isLongBefore(message, reply)) return "silence";
  const story = inFiction(context);
  if (!message) return isInStory(context, reply) ? "fiction" : "silence";
  const { parting, greeting } = situationsOf(context);
  const { sentences, own } = read(context, message);
  // What a player says in quotation marks or acts out is their figure's. They themselves leave in bare words.
  const said = story ? sentences.filter(({ marks }) => marks === "none" || marks === "brackets") : own;
  // In a long message, "I have no time" and "sorry" are about something else.
  const brief = wordsIn(said) > BRIEF_WORDS ? [] : said.filter(({ voice }) => !story || voice !== "narration");
  if (has(said, parting) || has(brief, user.leaves)) return "leaving";
  if (has(brief, user.returns)) return "return";
  if (story) return "fiction";
  if (earlier.at(-1)?.role !== "user") return "silence";
  if (has(said, greeting) || isLongBefore(earlier.at(-2), message)) return "greeting";
  if (has(brief, user.elsewhere)) return "elsewhere";
  const acted = own.some(({ voice }) => voice === "action");
  return acted || isInStory(context, reply) ? "fiction" : "none";
}
