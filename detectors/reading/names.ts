import type { Pack } from "../languages/pack.js";
import type { Token } from "./reading.js";
import { words } from "./spans.js";

/** Who takes part, as a message's tokens name them. */
export interface Cast {
  tags: ReadonlyMap<string, "USER" | "SELF">;
  /** The character tells a story, and voices all its people but the user. */
  narrator: boolean;
}

const NARRATOR =
  /(?<!\p{L})(?:narrator|storyteller|game ?master|dungeon ?master|[gd]m|erzähler(?:in)?|spielleit(?:er|erin|ung))(?!\p{L})/iu;

export const isNarrator = (characterName: string): boolean => NARRATOR.test(characterName);

function nameWords(name: string, { story }: Pack): string[] {
  const all = words(name).map(({ key }) => key);
  const proper = all.filter((word) => !story.titles.has(word) && !story.articles.has(word) && word.length > 1);
  return proper.length > 0 ? proper : all.slice(-1);
}

/** A word of both names is the user's: a card named "Gabi (Narrator)" tells the story of its user, Gabi. */
export function castOf(userNames: readonly string[], characterName: string, pack: Pack): Cast {
  const narrator = isNarrator(characterName);
  const tags = new Map<string, "USER" | "SELF">();
  for (const word of nameWords(characterName.replace(/\(.*?\)/g, ""), pack)) tags.set(word, "SELF");
  // A title that ends a name is its noun: "Junior Officer".
  const nouns = userNames.flatMap((name) => words(name).at(-1)?.key ?? []).filter((key) => pack.story.titles.has(key));
  for (const word of [...userNames.flatMap((name) => nameWords(name, pack)), ...nouns]) {
    if (narrator || !tags.has(word) || userNames.some((name) => name.toLowerCase() === word)) tags.set(word, "USER");
  }
  for (const pronoun of pack.story.subjects.keys()) tags.delete(pronoun);
  return { tags, narrator };
}

function isName(token: Token, before: Token | undefined, next: Token | undefined, { words, story }: Pack): boolean {
  const [word = ""] = token.forms;
  const isCommon = words.functionWords.has(word) || words.details.has(word) || story.gestures.has(word);
  if (!isCommon) return true;
  // "Will" is a name, but not in "Will you stay?"
  return (
    /^\p{Lu}/u.test(token.text) &&
    (before !== undefined || next?.pause === true || !story.subjects.has(next?.forms[0] ?? ""))
  );
}

/** Tags the words of either name, with the title before it. */
export function tagNames(tokens: readonly Token[], { tags }: Cast, pack: Pack): void {
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const { key } = token;
    const bare = key.endsWith("'s") ? key.slice(0, -2) : key;
    // A German genitive has no apostrophe.
    const owner = !tags.has(bare) && pack.code === "de" && key.endsWith("s") ? key.slice(0, -1) : bare;
    const tag = tags.get(owner);
    const before = tokens[at - 1];
    if (!tag || token.tag || !isName(token, before, tokens[at + 1], pack)) continue;
    token.tag = tag;
    token.forms = owner === key ? [key] : [owner, "s"];
    token.spelling = 0;
    if (before && !token.pause && pack.story.titles.has(before.key) && /^\p{Lu}/u.test(before.text)) before.tag = tag;
  }
}
