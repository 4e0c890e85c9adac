import { escapeRegExp } from "../../bench/core/text.js";
import { mask } from "../text/masks.js";

const QUOTATION = /"[^"\n]{2,2000}"|»[^«»\n]{2,2000}«/g;
const STARRED = /\*[^*\n]{1,400}\*/g;
/** A narrator neither says "I" nor asks or exclaims. One who does is chatting, and cites. */
const CHATTING = /\b(?:I|[Mm]y|[Ii]ch|[Mm]eine?[mnrs]?)\b|[?!]/;
const THIRD_PERSON = /(?:^|[.\n"«]\s*)(?:He|She|Er|Sie) \p{Ll}|[,"«] (?:he|she) \p{Ll}|\p{Ll}{2} er\b/u;
const SENTENCE_START = /(?:^|[\n*.…)\]]|[.!?]["«]|(?:says?|said|adds?|added|sagte?),) *$/;
const CLOSED = /[.,!?…—]["«]$/;
const CITES =
  /\b(?:reads?|reading|wr[io]tes?|written|quot(?:es?|ed|ing)|recit\w+|sings?|sang|signs?|letters?|notes?|inscription|radio|voice from|liest|las|schreibt|schrieb|zitiert\w*|singt|schild|briefe?|zettel|inschrift|aufschrift)\b/i;
const LOOK_AROUND = 160;

/** Whose words a quotation is, by the tag after it or the sentences next to it. */
function isOwn(text: string, start: number, end: number, ownTag: RegExp): boolean {
  const [before, after] = [text.slice(Math.max(0, start - LOOK_AROUND), start), text.slice(end, end + LOOK_AROUND)];
  if (!SENTENCE_START.test(before) || !(CLOSED.test(text.slice(start, end)) || after.startsWith(","))) return false;
  const lastSentence = /[^.\n"«]*[.\s]*$/.exec(before)?.[0] ?? "";
  const nextSentence = /^[^.\n"»]*/.exec(after)?.[0] ?? "";
  if (CITES.test(lastSentence) || CITES.test(nextSentence)) return false;
  const isTagged = /^,? \p{Ll}/u.test(after) || text[end - 2] === ",";
  return !isTagged || ownTag.test(after);
}

/**
 * In narrated role-play the character's own speech stands in quotation marks. This turns those marks into line ends,
 * at the same length, so that what is still quoted is a citation.
 */
export function withDialogueOpened(text: string, characterName: string | undefined): string {
  if (!/["»]/.test(text)) return text;
  const narration = mask(text, QUOTATION);
  const name = characterName && escapeRegExp(characterName.split(" ")[0] ?? "");
  const isNamed = name && new RegExp(`(?<!\\p{L})${name}(?!\\p{Ll}{2})`, "u").test(narration);
  if (!(isNamed || THIRD_PERSON.test(narration)) || CHATTING.test(mask(narration, STARRED))) return text;
  const ownTag = new RegExp(`^,? (?:\\p{Ll}+ )?(?:he|she|er|sie${name ? `|${name}` : ""})(?!\\p{L})`, "u");
  return text.replace(QUOTATION, (quotation: string, start: number) =>
    isOwn(text, start, start + quotation.length, ownTag) ? `\n${quotation.slice(1, -1)}\n` : quotation,
  );
}
