import { find, has, part } from "../pattern/match.js";
import type { Phrase, Reading, Sentence } from "../reading/reading.js";
import type { End, Family, Language } from "./language.js";

/** A first or last sentence. A plain statement has no family, and a formula after "oh" or a name has two. */
export interface Edge {
  sentence: Sentence | undefined;
  families: Family[];
}

/** What the user's message before the reply did. */
export interface Prompt {
  asks: boolean;
  /** It opens with narration or a stage direction, so that these are the chat's format. */
  acts: boolean;
}

/** The few interjections that become a tic before sentences of every family. */
const SOFT = /^(?:o+h+|a+h+|ach+)$/;
/** These stay what they are when they open a reply as a question. */
const MAY_ASK: readonly Family[] = ["greeting", "memory", "offer", "apology"];
/** A longer sentence with an exclamation mark is a lively statement. */
const LONGEST_EXCLAMATION = 8;

function formulaIn(phrase: Phrase, language: Language, answering: boolean): Family | undefined {
  const found = language.rules
    .flatMap(({ id, pattern }) => {
      const match = pattern ? find(phrase, pattern) : undefined;
      return match ? { id, start: match.start } : [];
    })
    .sort((a, b) => a.start - b.start);
  if (found[0]?.id === "validation" && found[1]?.id === "apology") return "apology";
  // A bare yes gives way to the formula that follows it.
  if (found[0]?.id !== "agreement" || !has(phrase, language.yes)) return found[0]?.id;
  return found[1]?.id ?? (answering ? undefined : "agreement");
}

function familiesOf(sentence: Sentence, end: End, language: Language, prompt: Prompt): Family[] {
  const { tokens, text, own } = sentence;
  const opens = end === "opener";
  const interjection = find(sentence, language.interjection);
  const named = tokens[0]?.tag === "USER" && tokens.find(({ tag }) => tag !== "USER")?.pause !== false;
  const rest = interjection && interjection.to < tokens.length ? part(sentence, interjection.to) : sentence;
  // A mark inside a cited phrase belongs to that phrase.
  const mark = /[?!]/.test(own) ? sentence.mark : ".";
  const asks = mark === "?" || (!/[.!]/.test(text) && has(rest, language.question));
  let family = formulaIn(rest, language, prompt.asks);
  if (asks && !(family && (opens ? MAY_ASK.includes(family) : family === "offer"))) family = "question";
  const exclaims = mark === "!" && tokens.length <= LONGEST_EXCLAMATION;
  if (exclaims || (interjection && (opens || tokens.length <= 2))) family ??= "exclamation";
  const tic: Family | undefined = named ? "name" : SOFT.test(tokens[0]?.key ?? "") ? "interjection" : undefined;
  return [...(opens && tic ? [tic] : []), ...(family ? [family] : [])];
}

/** A narrator's statements have no family, but the line of dialogue that stands next to it may. */
export function edgeOf({ own, narrated }: Reading, end: End, language: Language, prompt: Prompt): Edge {
  const prose = own.filter(({ line }) => line.layout !== "heading" && line.layout !== "row");
  const [outer, inner] = end === "opener" ? prose : prose.slice(-2).reverse();
  const isStory = narrated || own.some(({ marks }) => marks === "quotes");
  const isFormat = isStory || prompt.acts || outer?.tokens[0]?.tag === "SELF";
  if (outer?.voice === "action" && !isFormat) return { sentence: outer, families: ["stage direction"] };
  if (outer?.voice === "narration" && outer.mark === "?") return { sentence: outer, families: ["question"] };
  // "Oh wow, thinks Mira" is talk, although it stands in the narration.
  const interjects = outer?.voice === "narration" && end === "opener" && has(outer, language.interjection);
  const sentence = outer?.voice === "speech" || interjects ? outer : inner;
  if (!sentence || (sentence.voice !== "speech" && !interjects)) return { sentence, families: [] };
  const families = familiesOf(sentence, end, language, prompt);
  // Dialogue in a story exclaims as the scene demands, but a question at every end is a habit there too.
  const isScene = narrated && sentence.marks === "quotes";
  return {
    sentence,
    families: families.filter((one) => !isScene || (one !== "exclamation" && (one !== "question" || end === "closer"))),
  };
}
