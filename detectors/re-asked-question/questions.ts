import { excerpt } from "../reading/excerpt.js";
import { maskCodeAndLinks, maskQuotations, sentences } from "../reading/plain.js";
import { mask } from "../text/masks.js";
import type { Language } from "./language.js";

/** A question as it was written. */
export interface Asking {
  quote: string;
  /** Its sentence, with code and links masked. */
  written: string;
  /** Its forms, without what leads up to it. */
  forms: string;
  /** The forms of what stands just before it, where a pronoun may find its meaning. */
  before: string;
}

const MOST_QUESTIONS = 12;
const LONGEST_QUESTION = 400;
const CLAUSE_END = /[,;:…–—]|\.{3}| - /;
const ASKS = /\?[^\p{L}\p{N}]*$/u;
// Every line ends in a mark, so none is a question that was typed without one.
const FINISHED = /^[^\n]*[.!"]$/;
const ALL_SPEECH = /(?<=^|\n|\* )"[^"\n]{1,400}"(?=$|\n| \*)/g;
const AFTER_EMOJI = /^.*\p{Extended_Pictographic}(?=.*\p{L}.* .*\p{L})/su;

/** Quotations are masked, but not speech that roleplay sets in quotation marks. */
function ownWords(text: string): string {
  const spoken = maskCodeAndLinks(text).replace(ALL_SPEECH, (speech) => mask(speech, /"/g));
  // A quoted title stays, since it tells one question from another.
  const masked = maskQuotations(spoken);
  return spoken.replace(/\?/g, (mark, at: number) => (masked[at] === mark ? mark : " "));
}

/** The clauses that ask, and those that lead up to them. */
function split(sentence: string, language: Language): { lead: string; asking: string[] } | undefined {
  const { vocabulary, leadIn, interrogative, tag, particles } = language;
  const clauses = (language.informal?.(sentence) ?? sentence)
    .replace(AFTER_EMOJI, "")
    .split(CLAUSE_END)
    .map((clause) => vocabulary.forms(clause).join(" "))
    .filter(Boolean);
  const bare = clauses.map((clause) => clause.replace(particles, "").replace(/ +/g, " ").trim().replace(leadIn, ""));
  const plain = (clause: string): string =>
    language.periphrases.reduce((text, [pattern, words]) => text.replace(pattern, words), clause);
  if (tag.test(clauses.at(-1) ?? "") || language.rhetorical.test(clauses.join(" "))) return undefined;
  const found = bare.findIndex((clause) => interrogative.test(clause) && !language.aside.test(clause));
  // "Echt jetzt?" only marvels.
  if (found < 0 && (bare.at(-1) ?? "").split(" ").every(vocabulary.isStopWord)) return undefined;
  const first = found >= 0 ? found : bare.length - 1;
  const asking = bare.slice(first, first + 1);
  // Anything else after a comma is an aside or a form of address.
  for (const clause of bare.slice(first + 1)) {
    if (language.subordinate.test(clause) && !language.aside.test(clause)) asking.push(`${asking.pop()} ${clause}`);
    else if (interrogative.test(clause)) asking.push(clause);
  }
  return { lead: clauses.slice(0, first).join(" "), asking: asking.filter(Boolean).map(plain) };
}

export function askingsIn(text: string, language: Language): Asking[] {
  if (!text.includes("?") && FINISHED.test(text) && !language.promptWord.test(text)) return [];
  const all = sentences(ownWords(text));
  const formsOf = (passage: string): string => language.vocabulary.forms(excerpt(passage)).join(" ");
  const found: Asking[] = [];
  for (const [position, sentence] of all.entries()) {
    if (found.length >= MOST_QUESTIONS) break;
    if (sentence.text.length > LONGEST_QUESTION || /^\*[^*]+\*$/.test(sentence.text)) continue;
    if (!ASKS.test(sentence.text) && !asksWithoutMark(sentence.text, formsOf(sentence.text), language)) continue;
    const parts = split(sentence.text, language);
    if (!parts || language.rhetorical.test(parts.asking.join(" "))) continue;
    const quote = excerpt(text.slice(sentence.start, sentence.end));
    let before = `${formsOf(all[position - 1]?.text ?? "")} ${parts.lead}`;
    for (const forms of parts.asking.flatMap((clause) => clause.split(language.conjunction))) {
      found.push({ quote, written: sentence.text, forms, before });
      before += ` ${forms}`;
    }
  }
  return found.slice(0, MOST_QUESTIONS);
}

function asksWithoutMark(sentence: string, forms: string, { prompt, unmarked, leadIn }: Language): boolean {
  return prompt.test(forms) || (!/[.!"]/.test(sentence) && unmarked.test(forms.replace(leadIn, "")));
}
