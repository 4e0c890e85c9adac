import type { ReplyContext } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";

const ABOUT_CODE =
  /```|\b(?:json|xml|ya?ml|html|css|sql|api|regex|python|javascript|typescript|java|php|bash|jinja|(?:source |quell|beispiel)code|(?:the|my|some|this|me|den|meine[mn]?|diese[mn]) code|code (?:for|that|für)|snippets?|scripts?|skripte?|functions?|funktion(?:en)?|variabl\w+|syntax|\w*templates?|\w*vorlagen?|placeholders?|platzhalter\w*|macros?|makros?|markup|chatml|\w*format(?:e|s)?|tags|(?:my|local|lokales|mein) modell?|sprachmodell\w*|in c(?:\+\+|#)?|tokens?|prompts?|llms?|programm\w*|debug\w*)\b/i;

/** Whether one of the user's last two messages fits the pattern. */
export function asked(context: ReplyContext, pattern: RegExp): boolean {
  return latest(context, "user", 2).some(({ text }) => pattern.test(text));
}

/** Whether the user has just asked for code, a template or the like, so that a reply may rightly show machinery. */
export const talksShop = (context: ReplyContext): boolean => asked(context, ABOUT_CODE);

/** Whether the user wrote these very characters a moment ago. */
export function cameFromUser(context: ReplyContext, piece: string): boolean {
  return latest(context, "user", 3).some(({ text }) => text.toLowerCase().includes(piece.toLowerCase()));
}
