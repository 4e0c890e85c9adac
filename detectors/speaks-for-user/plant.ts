import { pick, type Random } from "../../bench/core/random.js";
import type { Kind } from "./kinds.js";
import type { Reading } from "./reading.js";

const USER_TURNS = ["<|im_start|>user\n", "<start_of_turn>user\n", "[INST] "];

/** The faults that fit. Whatever the user asked for is no fault. */
function faults({ language, user, cast }: Reading, line: string, userName: string | undefined): [Kind, string[]][] {
  const tokens: [Kind, string[]] = ["template-token", USER_TURNS.map((token) => token + line)];
  if (user.permitted() || user.askedFor("dialogue") || user.askedFor("story")) return [tokens];
  const name = userName && cast.user.has(userName.toLowerCase()) ? userName : undefined;
  const labels = [...(name ? [`${name}:`, `**${name}:**`, `[${name}]:`] : []), "User:", "Human:"];
  const actions = language.plants.actions.filter(
    (action) => !action.split(/[\s*.,]+/).some((word) => user.verbFamilies().has(language.verb(word)?.family ?? "")),
  );
  return [
    tokens,
    ["label", labels.map((label) => `${label} ${line}`)],
    ["speech", [...language.plants.speech]],
    ["action", user.askedFor("exercise") ? [] : actions],
  ];
}

/** The reply with one fault in a paragraph of its own, which no open quotation or cut-off sentence reaches. */
export function withFault(
  reply: string,
  reading: Reading,
  random: Random,
  counts: (kind: Kind) => boolean,
  userName: string | undefined,
): string | undefined {
  const line = pick(random, reading.language.plants.lines) ?? "";
  const fitting = faults(reading, line, userName).filter(([kind, texts]) => counts(kind) && texts.length > 0);
  const fault = pick(random, pick(random, fitting)?.[1] ?? []);
  if (fault === undefined) return undefined;
  const openFence = reply.split("```").length % 2 === 0;
  return `${reply}${openFence ? "\n```" : ""}\n\n${fault}`.trimStart();
}
