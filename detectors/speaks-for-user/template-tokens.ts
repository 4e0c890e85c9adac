import { TEMPLATE_TOKEN } from "../../bench/measure/clean/scaffold-patterns.js";
import { matchesIn } from "../reading/spans.js";
import type { Finding } from "./kinds.js";
import type { Reading } from "./reading.js";

// Cleaning knows the tokens of chat templates; this is the user's turn of an instruction template.
const INSTRUCTION_TURN = /^### Instruction:/gm;

export function templateTokens({ text, user }: Reading): Finding[] {
  const turns = matchesIn(text, TEMPLATE_TOKEN).filter((match) => match[1]);
  return [...turns, ...matchesIn(text, INSTRUCTION_TURN)]
    .filter((match) => !isMentioned(text, match.index) || !user.said(match[0]))
    .map((match) => ({
      kind: "template-token",
      start: match.index,
      end: match.index + match[0].length,
      reason: "a template token opens a user turn",
    }));
}

/** In the middle of a sentence, where a token that the user asked about would stand. */
function isMentioned(text: string, start: number): boolean {
  return /\p{L} ["']?$/u.test(text.slice(Math.max(0, start - 3), start));
}
