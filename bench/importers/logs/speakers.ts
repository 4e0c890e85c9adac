import { BenchError } from "../../core/errors.js";
import { abridged } from "../../core/text.js";
import type { Log, LogOptions } from "./log.js";

const ROLE_WORDS = {
  user: "user human you me customer nutzer nutzerin benutzer benutzerin mensch du ich kunde kundin",
  assistant: "assistant bot chatbot ai gpt chatgpt model character char assistent assistentin ki charakter",
  system: "system developer",
  tool: "tool function function_call observation tool_call tool_result tool_response function_response",
};
const ROLES = new Map(
  Object.entries(ROLE_WORDS).flatMap(([role, words]) => words.split(" ").map((word) => [word, role])),
);

/** Names are compared without regard to case, spacing, marks of direction or a final full stop. */
export const nameKey = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\u200e\u200f\u202a-\u202e]/g, "")
    .trim()
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .toLowerCase();

/** The role that a word such as `human`, `Bot` or LangChain's `AIMessageChunk` stands for. */
export const roleOf = (word: string): string | undefined =>
  ROLES.get(nameKey(word).replace(/_?message(?:chunk)?$/, ""));

/** Without the number that Discord puts after a bot's name. */
const untagged = (name: string): string => name.replace(/(?<=.)#\d{4}$/, "");

/** The speaker of that name, or else the only one with it as a word: `Mira` finds `Mira 🌸`. */
export function findSpeaker(name: string | undefined, speakers: readonly string[]): string | undefined {
  if (!name) return undefined;
  const words = (text: string): string => ` ${nameKey(text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))} `;
  const tagged = speakers.filter((speaker) => nameKey(untagged(speaker)) === nameKey(name));
  const partly = tagged.length > 0 ? tagged : speakers.filter((one) => words(untagged(one)).includes(words(name)));
  return (
    speakers.find((speaker) => nameKey(speaker) === nameKey(name)) ?? (partly.length === 1 ? partly[0] : undefined)
  );
}

export interface Cast {
  roles: string[];
  character?: string;
  user?: string;
}

/** Each name once, as it was first written. */
export function namesOf(speakers: readonly (string | undefined)[]): string[] {
  const names = new Map<string, string>();
  for (const name of speakers) if (name && !names.has(nameKey(name))) names.set(nameKey(name), name);
  return [...names.values()];
}

export function unknownCharacter(log: Pick<Log, "place">, speakers: readonly string[], asked?: string): BenchError {
  const listed = abridged(speakers.map((name) => `"${name.slice(0, 40)}"`));
  const cause = asked ? `no speaker is called "${asked}"` : "the log does not say which speaker is the character";
  return new BenchError(cause, `Pass --character with one of: ${listed}.`, log.place());
}

/** The character is never guessed: it is named, has a role, or is the only one besides the user. */
export function castOf(log: Log, options: LogOptions): Cast {
  const { entries } = log;
  const stated = entries.map(({ role, speaker = "" }) => role ?? roleOf(speaker));
  const having = (role: string | undefined): string[] =>
    namesOf(entries.map(({ speaker }, index) => (stated[index] === role ? speaker : undefined)));
  const [open, assistants] = [having(undefined), having("assistant")];
  const candidates = stated.includes("assistant") ? assistants.filter((name) => !roleOf(name)) : open;
  const user = findSpeaker(options.user, open);
  const others = candidates.filter((name) => name !== user);
  const named = findSpeaker(options.character, [...assistants, ...open]);
  const evident = stated.includes("assistant") || stated.includes("user") || user !== undefined;
  if (!named && others.length > (evident ? 1 : 0)) throw unknownCharacter(log, others, options.character);

  const stray = open.find((name) => name !== user);
  if (stray && !named && stated.includes("assistant") && stated.includes("user")) {
    const place = (entries.find(({ speaker }) => speaker === stray) ?? log).place();
    const remedy = "Correct it, or pass --character or --user with that name.";
    throw new BenchError(`"${stray.slice(0, 40)}" is neither the user nor the assistant`, remedy, place);
  }

  const character = named ?? others[0];
  const roles = entries.map(({ speaker }, index) => {
    const role = stated[index] ?? "user";
    if (!speaker || !character || role === "system" || role === "tool" || stated[index] === "user") return role;
    if (role === "assistant" && roleOf(speaker) && !open.includes(character)) return role;
    return nameKey(speaker) === nameKey(character) ? "assistant" : "user";
  });
  const users = namesOf(entries.map(({ speaker }, index) => (roles[index] === "user" ? speaker : undefined)));
  const proper = (name: string | undefined): string | undefined => (name && !roleOf(name) ? untagged(name) : undefined);
  return { roles, character: proper(character), user: users.length === 1 ? proper(users[0]) : user };
}
