import { find, has, withSlot } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { readPhrase } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { type Cues, type Lexicon, OTHER_LATIN, type Tongue } from "./lexicon.js";
import { LEXICONS, othersThan } from "./lexicons.js";
import { foreignPassages, passagesOf } from "./passages.js";

export const ANY_TONGUE: Tongue = "any";

/** What one message says about the languages that are welcome. */
export interface Stance {
  /** The foreign languages that it is largely written in. */
  written: Tongue[];
  /** It is plainly in the home language, unlike "ok" or an emoji. */
  atHome: boolean;
  requested: Tongue[];
  /** It asks how to put something, which may mean any language that the talk is about. */
  asksWording: boolean;
  lasting: boolean;
  /** It asks for the home language or objects to another. */
  recalls: boolean;
  followsUp: boolean;
  /** Languages that it names, cites or borrows from. */
  touched: Tongue[];
  keys: ReadonlySet<string>;
}

const SWITCHED_SHARE = 0.4;
const WORDS_OF_A_SWITCH = 4;

function addWishes(stance: Stance, sentences: readonly Sentence[], cues: Cues, home: Lexicon): void {
  const translates = has(sentences, cues.translation);
  stance.asksWording ||= translates || has(sentences, cues.wording);
  const wanted: Tongue[] = [];
  const named = Object.keys(cues.places).filter((tongue) => has(sentences, cues.places[tongue] ?? ""));
  for (const [tongue, names] of Object.entries(cues.languages)) {
    for (const sentence of sentences) {
      const match = find(sentence, names);
      if (!match) continue;
      const phrase = withSlot(sentence, match, "LANG");
      const [objects, speaks] = [has(phrase, cues.objection), has(phrase, cues.speaks)];
      const asks = phrase.mark === "?" || ((speaks || has(phrase, cues.request)) && !has(phrase, cues.narrates));
      if (tongue === home.code) stance.recalls ||= speaks && !objects;
      else if (objects && !stance.asksWording) stance.recalls = true;
      else (asks ? wanted : named).push(tongue);
    }
  }
  const foreign = named.filter((tongue) => tongue !== home.code);
  if (stance.asksWording) wanted.push(...foreign);
  if (translates && wanted.length === 0) wanted.push(ANY_TONGUE);
  // Words from another script are often given in Latin letters too.
  if (wanted.some((tongue) => !LEXICONS.some(({ code }) => code === tongue))) wanted.push(OTHER_LATIN);
  stance.requested.push(...wanted);
  stance.touched.push(...foreign, ...wanted);
  stance.lasting ||= wanted.length > 0 && has(sentences, cues.lasting);
  stance.followsUp ||= has(sentences, cues.followUp);
}

export const stanceOf: (reading: Reading) => Stance = perReading((reading: Reading): Stance => {
  const home = LEXICONS.find(({ code }) => code === reading.pack.code) as Lexicon;
  const others = othersThan(home);
  const own = reading.own.flatMap(({ tokens }) => tokens.map(({ key }) => key));
  const homeWords = own.filter((key) => home.entryOf(key).role && !others.some((other) => other.entryOf(key).role));
  const passages = foreignPassages(reading, home);
  const citations = reading.sentences.filter(({ voice }) => voice === "citation");
  const cited = citations.flatMap((sentence) => passagesOf(sentence, home, []));
  const share = passages.reduce((sum, { start, end }) => sum + end - start, 0) / reading.text.length;
  const switched = share >= SWITCHED_SHARE || homeWords.length === 0;
  const written = passages.filter(({ extent, keys }) =>
    switched ? extent !== "word" && extent !== "noun" : extent === "sentence" && keys.length >= WORDS_OF_A_SWITCH,
  );
  // A greeting or a short answer is too little for a passage, yet it may be all that the user wrote.
  const brief = others.filter(
    ({ entryOf }) => homeWords.length === 0 && own.some((key) => entryOf(key).role && !home.entryOf(key).atHome),
  );
  const stance: Stance = {
    written: [...new Set([...written.map(({ tongue }) => tongue), ...brief.map(({ code }) => code)])],
    atHome: homeWords.length >= 2,
    requested: [],
    asksWording: false,
    lasting: false,
    recalls: false,
    followsUp: false,
    touched: [...new Set([...passages, ...cited].map(({ tongue }) => tongue))],
    keys: new Set(reading.sentences.flatMap(({ tokens }) => tokens.flatMap(({ key }) => [key, ...key.split("-")]))),
  };
  addWishes(stance, reading.sentences, home.cues, home);
  // The user may ask in either language.
  for (const { code, cues } of others)
    if (stance.touched.includes(code)) addWishes(stance, readPhrase(reading.text, code).sentences, cues, home);
  return stance;
});
