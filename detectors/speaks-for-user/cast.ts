import { escapeRegExp } from "../../bench/core/text.js";
import type { Language } from "./language.js";
import { plainText } from "./tokens.js";

/** Who is who in a conversation. All names are in lower case. */
export interface Cast {
  /** Whole names and first names. */
  user: ReadonlySet<string>;
  character: ReadonlySet<string>;
  /** A label of the user's, with the groups `open`, `name` and `close`. Global. */
  userLabel: RegExp;
  /** A label of the character's own. */
  ownLabel: RegExp;
  /** The character's side in a score or a split of tasks. */
  selfLabel: RegExp;
}

const TITLE = /^(?:the|der|die|mrs?|ms|dr|prof|herr|frau|sir|lady|lord|captain)\.?$/;
// Models fall back on these in any language.
export const TEMPLATE_ROLES: readonly string[] = ["user", "human", "{{user}}"];
const OWN_TEMPLATE_ROLES = ["assistant", "ai", "bot", "model", "{{char}}"];

function forms(name: string | undefined): string[] {
  const whole = plainText(name?.normalize("NFC") ?? "")
    .trim()
    .toLowerCase();
  const first = whole.split(/\s+/).find((part) => !TITLE.test(part));
  return first ? [whole, first] : [];
}

function alternatives(names: Iterable<string>): string {
  return [...names]
    .sort((a, b) => b.length - a.length)
    .map(escapeRegExp)
    .join("|");
}

function build(language: Language, userNames: readonly (string | undefined)[], characterName?: string): Cast {
  const character = new Set(forms(characterName));
  // A name that both share proves nothing.
  const user = new Set(userNames.flatMap(forms).filter((name) => !character.has(name)));
  const { roles, addresses, own, self } = language.labels;
  const labels = [...user, ...[...TEMPLATE_ROLES, ...roles, ...addresses].filter((role) => !character.has(role))];
  const open = String.raw`(?<open>#{1,6} (?:\*\*)?|[*_]{0,3}[[<(【]|[*_]{1,3})?`;
  const manner = String.raw`(?: ?[(*[][^()*[\]\n]{1,60}[)*\]])`;
  const close = String.raw`(?<close>[\]>)】]?[*_]{0,3}${manner}? ?[:：](?![)(/]|D\b)[*_]{0,3}|[\]>】][*_]{0,3}|[*_]{0,3}(?=[ \t]{0,8}(?:\n|$))|\*\*(?= ))`;
  const ownNames = alternatives([...character, ...OWN_TEMPLATE_ROLES, ...own]);
  return {
    user,
    character,
    userLabel: new RegExp(`${open}(?<name>${alternatives(labels)})${close}`, "giu"),
    ownLabel: new RegExp(
      String.raw`(?:^|[.!?] ?)[ #*_[<>-]{0,8}(?:${ownNames})(?:[*_]{0,3}${manner}? ?:|[\]>]|[*_]{0,3}$)`,
      "imu",
    ),
    selfLabel: new RegExp(`(?:^|[.,;:|] )[ *_-]{0,8}(?:${alternatives(self)})[*_]{0,3}:`, "imu"),
  };
}

let last: { language: Language; key: string; cast: Cast } | undefined;

/** Remembers the last cast, because a whole transcript shares one and its patterns are slow to compile. */
export function castOf(language: Language, userNames: readonly (string | undefined)[], characterName?: string): Cast {
  const key = JSON.stringify([userNames, characterName]);
  if (last?.language !== language || last.key !== key) {
    last = { language, key, cast: build(language, userNames, characterName) };
  }
  return last.cast;
}
