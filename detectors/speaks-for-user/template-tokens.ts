import { TEMPLATE_TOKEN } from "../../bench/measure/clean/scaffold-patterns.js";
import { matchesIn, within } from "../reading/spans.js";
import type { Finding } from "./rules.js";
import type { Case } from "./user-side.js";

// Cleaning knows the tokens of chat templates. This is the user's turn of an instruction template.
const USER_TURN = new RegExp(`${TEMPLATE_TOKEN.source}|(^### (?:Instruction|Input):)`, "gim");

export function templateTokens({ reading: { text, code }, user }: Case): Finding[] {
  return matchesIn(text, USER_TURN).flatMap((match) => {
    const { 0: token, index: start } = match;
    const span = { text: token, start, end: start + token.length };
    if (!(match[1] ?? match[2]) || within(code, span)[0]?.text.startsWith("`")) return [];
    // In the middle of a sentence, a token that the user asked about is only mentioned.
    const inSentence = /\p{L} ["']?$/u.test(text.slice(Math.max(0, start - 3), start));
    return inSentence && user.messages(2).some((one) => one.text.includes(token)) ? [] : { rule: "user-token", span };
  });
}
