import { seededRandom } from "../../../dist/bench/core/random.js";
import { countWords } from "../../../dist/bench/core/text.js";
import de from "./de.mjs";
import en from "./en.mjs";

export const CAST = { character: "Mira", user: "Jonas" };

// Invented names keep new words coming, as real text does. A small vocabulary would flatter every cache of words.
const SYLLABLES =
  "al bar cor dun el fen gal hol is kar lin mor nes or pel quin ros sar tam ul ven wyn yar zel bre dra".split(" ");
const SENTENCE_END = /(?<=[.?!…*]["“]?)\s+/;

const listsOf = (grammar) =>
  Object.fromEntries(
    Object.entries(grammar).map(([slot, list]) => [slot, list.split(list.includes("|") ? /\||\n\s*/ : /\s+/)]),
  );
const GRAMMARS = { en: listsOf(en), de: listsOf(de) };

const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Writes role-play with narration, dialogue and actions. No sentence of it comes twice. */
export function storyteller(language) {
  const random = seededRandom("role-play", language);
  const draw = (list) => list[Math.floor(random() ** 1.5 * list.length)];
  const fixed = {
    C: () => CAST.character,
    U: () => CAST.user,
    name: () => capitalised(Array.from({ length: 3 }, () => draw(SYLLABLES)).join("")),
  };
  // `{^slot}` starts with a capital, and `{_slot}` is the second half of a compound.
  const fill = (slot) =>
    fixed[slot]?.() ??
    draw(GRAMMARS[language][slot]).replace(/\{([_^]?)(\w+)\}/g, (_, form, inner) => {
      if (form === "_") return fill(inner).toLowerCase();
      return form === "^" || inner === "narration" ? capitalised(fill(inner)) : fill(inner);
    });
  const written = new Set();
  const paragraph = (slot) => {
    for (;;) {
      const text = fill(slot);
      const sentences = text.split(SENTENCE_END);
      if (sentences.some((sentence) => written.has(sentence))) continue;
      for (const sentence of sentences) written.add(sentence);
      return text;
    }
  };
  return {
    user: () => paragraph("user"),
    /** Of about so many words. */
    reply(words) {
      let text = paragraph("reply");
      while (countWords(text) < words - 15) text += `\n\n${paragraph("reply")}`;
      return text;
    },
  };
}
