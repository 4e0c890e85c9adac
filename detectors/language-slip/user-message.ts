import type { Utterance } from "../../bench/core/detector.js";
import { type Lexicon, OTHER_LATIN, type Tongue } from "./lexicon.js";
import { isAtHome, isNative, LEXICONS, othersThan } from "./lexicons.js";
import { prose } from "./masks.js";
import { foreignPassages } from "./passages.js";
import { ownWords, straightened } from "./quotations.js";
import { type Sentence, tokenise } from "./tokens.js";

export const ANY_TONGUE: Tongue = "any";

/** What one message says about the languages that are welcome. */
export interface Stance {
  /** The foreign languages that it is largely written in. */
  written: Tongue[];
  /** It is plainly in the home language, unlike "ok" or an emoji. */
  atHome: boolean;
  requested: Tongue[];
  lasting: boolean;
  /** It asks for the home language or objects to another. */
  recalls: boolean;
  followsUp: boolean;
  /** Languages that it names or borrows from. */
  touched: Tongue[];
  keys: ReadonlySet<string>;
  lowerCase: string;
}

const SWITCHED_SHARE = 0.4;
const CLAUSE_BEFORE = 60;
const stances = new WeakMap<Utterance, Stance>();

export function namedTongues(text: string, { cues }: Lexicon): Tongue[] {
  return Object.keys(cues.names).filter((tongue) => cues.names[tongue]?.test(text));
}

function objectsTo(tongue: Tongue, sentence: string, { cues }: Lexicon): boolean {
  const position = cues.names[tongue]?.exec(sentence)?.index ?? 0;
  const clause =
    sentence
      .slice(Math.max(0, position - CLAUSE_BEFORE), position)
      .split(/[,;:]/)
      .at(-1) ?? "";
  return cues.objection.test(clause);
}

function wishes(text: string, home: Lexicon): Pick<Stance, "requested" | "lasting" | "recalls"> {
  const wish = { requested: new Set<Tongue>(), lasting: false, recalls: false };
  // The user may ask in either language.
  for (const lexicon of LEXICONS) {
    const { cues } = lexicon;
    const named = namedTongues(text, lexicon);
    const translates = cues.translation.test(text);
    const asks = translates || cues.request.test(text);
    const wanted = named.filter((tongue) => tongue !== home.code && !objectsTo(tongue, text, lexicon));
    if (wanted.length === 0) {
      if (translates) wish.requested.add(ANY_TONGUE);
      else wish.recalls ||= named.some((tongue) => tongue !== home.code || asks || text.length < CLAUSE_BEFORE);
    } else if (asks) {
      for (const tongue of wanted) wish.requested.add(tongue);
      // Words from another script are often given in Latin letters too.
      if (wanted.some((tongue) => !LEXICONS.some(({ code }) => code === tongue))) wish.requested.add(OTHER_LATIN);
      wish.lasting ||= cues.lasting.test(text);
    }
  }
  return { ...wish, requested: [...wish.requested] };
}

function languages(text: string, sentences: Sentence[], home: Lexicon): Pick<Stance, "written" | "atHome" | "touched"> {
  const keys = sentences.flatMap(({ tokens }) => tokens.map(({ key }) => key));
  const others = othersThan(home);
  const homeWords = keys.filter((key) => isNative(key, home) && !others.some((other) => isNative(key, other)));
  const passages = foreignPassages(text, sentences, home);
  const foreignLength = passages.reduce((sum, { start, end }) => sum + end - start, 0);
  const switched = foreignLength >= SWITCHED_SHARE * text.trim().length || homeWords.length === 0;
  const written = passages
    .filter(({ extent, keys }) => (switched && extent !== "word") || (extent === "sentence" && keys.length >= 4))
    .map(({ tongue }) => tongue);
  // A greeting or a short answer is too little for a passage, yet it is all that the user wrote.
  const brief = others.filter((other) => keys.some((key) => isNative(key, other) && !isAtHome(key, home)));
  if (homeWords.length === 0) written.push(...brief.map(({ code }) => code));
  const touched = [...passages.map(({ tongue }) => tongue), ...namedTongues(text, home)];
  return { written: [...new Set(written)], atHome: homeWords.length >= 2, touched: [...new Set(touched)] };
}

export function stanceOf(message: Utterance, home: Lexicon): Stance {
  let stance = stances.get(message);
  if (!stance) {
    const plain = straightened(message.text);
    const own = ownWords(prose(message.text));
    const lowerCase = plain.toLowerCase();
    stance = {
      ...languages(own, tokenise(own, home), home),
      ...wishes(plain, home),
      followsUp: home.cues.followUp.test(plain),
      keys: new Set(lowerCase.match(/\p{L}+(?:'\p{L}+)*/gu)),
      lowerCase,
    };
    stances.set(message, stance);
  }
  return stance;
}
