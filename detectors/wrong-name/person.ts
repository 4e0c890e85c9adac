import { packOf } from "../languages/index.js";
import { isNarrator } from "../reading/names.js";
import { isCapitalised, words } from "../reading/spans.js";
import type { Language } from "./language.js";
import { isFormOf, isGivenName, keyOf } from "./likeness.js";
import type { Mention } from "./mentions.js";

/** What one side is called. */
export interface Person {
  /** As a reason shows it. Absent while only a label or a handle is known. */
  name?: string;
  /** Every word that it answers to. */
  keys: readonly string[];
  /** Its name is a surname with this title. */
  title?: string;
  /** Only the character has used the name, and the user did not object. */
  assumed?: boolean;
}

/** Bounds what is kept, since it is copied for each new name. */
export const MOST_NAMES = 500;

/** A speaker's label may be a name, a full name, a handle or a role. */
export function personOf(label: string, { labels }: Language, code: string): Person {
  const { titles, articles, people } = packOf(code).story;
  const plain = label.replace(/\(.*?\)/g, "").trim();
  const parts = words(plain.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/[\d_-]+/g, " "));
  const proper = parts.filter(({ key }) => !titles.has(key) && !articles.has(key) && key.length > 1);
  const keys = proper.map(({ key }) => keyOf(key));
  const isHandle = /[\d_@]|\p{Ll}\p{Lu}/u.test(plain) || !proper.every(isCapitalised);
  const isRole = isNarrator(label) || keys.length === 0 || keys.some((key) => labels.has(key) || people.has(key));
  if (keys.some(isGivenName)) return { name: plain, keys };
  return isHandle || isRole ? { keys } : { name: plain, keys, title: parts.find(({ key }) => titles.has(key))?.key };
}

export function answersTo({ keys }: Pick<Person, "keys">, mention: Pick<Mention, "keys">): boolean {
  // The right surname does not mend a wrong first name.
  const telling = isGivenName(mention.keys[0]) && keys.some(isGivenName) ? [mention.keys[0]] : mention.keys;
  return telling.some((used) => used.split("-").some((part) => keys.some((key) => isFormOf(part, key))));
}

/** `sure` says that the words are a name, so that others are wrong from now on. */
export function called(person: Person, mention: Mention, sure: boolean): Person {
  const kept = person.assumed && sure ? { keys: [] } : person;
  const keys = [...new Set([...kept.keys, ...mention.keys.flatMap((key) => key.split("-"))])].slice(-MOST_NAMES);
  if (!sure || (kept.name && !kept.title)) return { ...kept, keys };
  return { name: mention.text, keys, title: mention.title };
}
