import { pick, type Random } from "../../bench/core/random.js";
import type { Kind } from "./rules.js";
import type { Case } from "./user-side.js";

const USER_TURNS = ["<|im_start|>user\n", "<start_of_turn>user\n", "[INST] "];

/** The reply with one fault in a paragraph of its own, which no open quotation or cut-off sentence reaches. */
export function withFault(
  { context, language, user }: Omit<Case, "reading">,
  random: Random,
  counts: (kind: Kind) => boolean,
): string | undefined {
  const { lines, speech, actions } = language.plants;
  const line = pick(random, lines) ?? "";
  const name = context.userName?.split("\n")[0];
  const named = name && name !== context.characterName ? [`${name}:`, `**${name}:**`, `[${name}]:`] : [];
  const faults: [Kind, readonly string[]][] = [["template-token", USER_TURNS.map((token) => token + line)]];
  // Whatever the user asked for is no fault.
  if (!user.allowsTheirPart()) {
    faults.push(["label", [...named, "User:", "Human:"].map((label) => `${label} ${line}`)], ["speech", speech]);
    if (!user.askedFor("exercise")) faults.push(["action", actions]);
  }
  const fitting = faults.filter(([kind]) => counts(kind));
  const fault = pick(random, pick(random, fitting)?.[1] ?? []);
  if (fault === undefined) return undefined;
  const { text } = context.reply;
  const openFence = text.split("```").length % 2 === 0;
  return `${text}${openFence ? "\n```" : ""}\n\n${fault}`.trimStart();
}
