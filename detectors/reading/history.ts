import type { ReplyContext, Utterance } from "../../bench/core/detector.js";

// Bounds the search, so that a log of one speaker alone does not take quadratic time.
const FURTHEST_MESSAGE = 200;

/** The latest messages of one side before the reply, newest first. */
export function latest(context: ReplyContext, role: Utterance["role"], count: number): Utterance[] {
  const found: Utterance[] = [];
  const { earlier } = context;
  const first = Math.max(0, earlier.length - FURTHEST_MESSAGE - count);
  for (let position = earlier.length - 1; position >= first && found.length < count; position--) {
    const utterance = earlier[position];
    if (utterance?.role === role) found.push(utterance);
  }
  return found;
}

export function lastUserMessage(context: ReplyContext): Utterance | undefined {
  return latest(context, "user", 1)[0];
}

/** Whether the user wrote these very characters a moment ago. */
export function cameFromUser(context: ReplyContext, piece: string): boolean {
  return latest(context, "user", 3).some(({ text }) => text.toLowerCase().includes(piece.toLowerCase()));
}
