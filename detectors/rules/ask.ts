import { type JudgeQuestion, notChecked, observed, type ReplyContext } from "../../bench/core/detector.js";
import { lastUserMessage } from "../reading/history.js";
import { evidenceAt, type Kind } from "./kind.js";

/** The user's message only gives the occasion, and a long one must not push the reply out of the judge's context. */
const LONGEST_MESSAGE = 1500;

function questionOn(context: ReplyContext, question: string): JudgeQuestion {
  const said = context.reply.kind === "outreach" ? undefined : lastUserMessage(context)?.text;
  // As JSON, so that no line of a reply can pass for a part of the question.
  const prompt = [
    said && `The user wrote: ${JSON.stringify(said.slice(-LONGEST_MESSAGE))}`,
    `The character replied: ${JSON.stringify(context.reply.text)}`,
    `About the character's reply: ${question}`,
  ];
  return { prompt: prompt.filter(Boolean).join("\n\n"), choices: ["Yes", "No"] };
}

export const ask: Kind<string> = {
  uses: "judge",
  kinds: { judged: "the judge answered the rule's question with yes" },
  describe: (question) => question,
  needs: (context, question) => ({ ask: [questionOn(context, question)] }),

  detect(context, question, answers) {
    const choice = answers?.choice?.(questionOn(context, question));
    if (choice === undefined) return notChecked("no answer from the judge");
    const whole = { start: 0, end: context.reply.text.length };
    return observed(choice === "Yes" ? [evidenceAt(context, whole, "judged", `the judge says yes: ${question}`)] : []);
  },
};
