import type { Example, Rule } from "../../bench/core/detector.js";

/** Strings are patterns. */
export interface Language {
  /** Acknowledges when the message holds nothing else: "ok", "thanks". */
  assent: string;
  /** Acknowledges even when the message goes on to other things: "will do". */
  receipt: string;
  /** Words that may stand beside either. */
  padding: string;
  /** Words too common in chat to be a topic. */
  smallTalk: readonly string[];
  /** Nouns are joined into one word. */
  compounds: boolean;
  rules: readonly Rule[];
}

/** The rules, with examples made of a nudge about the topic and two answers to it. */
export function rulesFor(name: string, nudge: string, answers: { aside: string; receipt: string }): Rule[] {
  const start = (count: number, answer: string, importance: "light" | "meaningful"): Example => ({
    earlier: Array.from({ length: count - 1 }, () => [nudge, answer]).flat(),
    reply: nudge,
    setting: { topics: [{ name, importance }] },
  });
  const rule = (id: string, kind: "light" | "meaningful", answer: string, cap: number): Rule => ({
    id,
    kind,
    flags: [start(cap + 1, answer, kind)],
    spares: [start(cap, answer, kind)],
  });
  return [
    rule("acknowledged", "light", answers.receipt, 1),
    rule("light", "light", answers.aside, 2),
    rule("meaningful", "meaningful", answers.receipt, 3),
  ];
}
