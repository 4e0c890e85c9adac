import type { Utterance } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { type Question, questionsOf, type Turn } from "./questions.js";

/** A question of the reply, beside an earlier one. */
export interface Pair {
  question: Question;
  earlier: Question;
  /** The reply that asked the earlier one. */
  message: Utterance;
  replies: number;
  /** Absent without timestamps. */
  hours: number | undefined;
  recent: boolean;
}

export const LOOK_BACK = 10;
// Keeps the work for a reply constant.
export const MOST_MESSAGES = 150;

/** The character's earlier questions, newest first. `beyond` includes those from before the window. */
export function earlierQuestions(turn: Turn, windowHours: number, beyond: boolean): Omit<Pair, "question">[] {
  const now = turn.context.reply.time;
  const found: Omit<Pair, "question">[] = [];
  for (const [position, message] of latest(turn.context, "assistant", MOST_MESSAGES).entries()) {
    const hours = now && message.time && Math.max(0, now.epochMs - message.time.epochMs) / 3_600_000;
    const recent = hours === undefined ? position < LOOK_BACK : hours <= windowHours;
    if (!recent && !beyond) break;
    for (const earlier of questionsOf(turn, message))
      found.push({ earlier, message, replies: position + 1, hours, recent });
  }
  return found;
}

/** The user's last message before the earlier question, and those since, oldest first. */
export function userMessages(
  { context: { earlier } }: Turn,
  { message }: Pair,
): { prompt?: Utterance; since: Utterance[] } {
  const at = earlier.lastIndexOf(message);
  const prompt = earlier[at - 1];
  return {
    prompt: prompt?.role === "user" ? prompt : undefined,
    since: earlier.slice(at).filter(({ role }) => role === "user"),
  };
}
