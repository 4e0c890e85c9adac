import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import { has } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import { foldContext } from "../reading/fold.js";
import { isNarrator } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { isInStory } from "../reading/situations.js";
import { isCapitalised, words } from "../reading/spans.js";
import type { Frame, Language } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { isFormOf, isGivenName, keyOf } from "./likeness.js";
import { frameOf, type Mention, mentionsIn, speaksTo } from "./mentions.js";
import { hasOthers } from "./scene.js";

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

/**
 * How a name of neither side came up. `used` was only ever said to the user, `theirs` is someone whom the user spoke of,
 * `cast` is someone whom the character brought in, and `part` was taken in a game.
 */
export interface Sighting {
  as: "used" | "theirs" | "cast" | "part" | "refused";
  message: number;
  quote: string;
}

export interface Known {
  user: Person;
  character: Person;
  others: ReadonlyMap<string, Sighting>;
  /** The user's messages for which a game still explains a new name. */
  playing: number;
  last?: Utterance;
}

const GAME_MESSAGES = 8;
/** Bounds the state, which is copied for each new name. */
const MOST_NAMES = 500;

/** A speaker's label may be a name, a full name, a handle or a role. */
function personOf(label: string, { labels }: Language, code: string): Person {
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

export const answersTo = ({ keys }: Pick<Person, "keys">, mention: Pick<Mention, "keys">): boolean =>
  mention.keys.some((used) => used.split("-").some((part) => keys.some((key) => isFormOf(part, key))));

/** `sure` says that the words are a name, so that others are wrong from now on. */
function called(person: Person, mention: Mention, sure: boolean): Person {
  const kept = person.assumed && sure ? { keys: [] } : person;
  const keys = [...new Set([...kept.keys, ...mention.keys.flatMap((key) => key.split("-"))])].slice(-MOST_NAMES);
  if (!sure || (kept.name && !kept.title)) return { ...kept, keys };
  return { name: mention.text, keys, title: mention.title };
}

function noted(known: Known, { keys, sentence }: Mention, as: Sighting["as"] | undefined, message: number): Known {
  const [key] = keys;
  if (known.others.get(key)?.as === as || (known.others.size >= MOST_NAMES && !known.others.has(key))) return known;
  const others = new Map(known.others);
  if (as) others.set(key, { as, message, quote: sentence.text });
  else others.delete(key);
  return { ...known, others };
}

export const knows =
  ({ user, character, others }: Known) =>
  (key: string): boolean =>
    others.has(key) || user.keys.includes(key) || character.keys.includes(key);

/** Said of oneself, the words are a name and no description, such as "Irish" or "Lehrerin". */
function isPlainName({ mention: { keys, title, text }, frame, language, inStory }: Heard): boolean {
  if (keys[0] !== "christian" && (isGivenName(keys[0]) || title)) return true;
  if (!/^\p{Lu}\p{Ll}/u.test(text) || language.labels.has(keys[0]) || (frame && speaksTo(frame))) return false;
  return frame?.form !== "statement" || inStory || !language.description.test(keys[0]);
}

/** The sentence states it, and does not suppose or report it. */
export function isMeant({ sentence, start }: Mention, frame: Frame): boolean {
  const { reported, supposed } = clauseAt(sentence, { start });
  return !reported && (speaksTo(frame) || !supposed);
}

interface Heard {
  mention: Mention;
  frame: Frame | undefined;
  message: Utterance;
  reading: Reading;
  inStory: boolean;
  language: Language;
  asked: Reading | undefined;
}

function fromUser(known: Known, heard: Heard): Known {
  const { mention, frame, message, inStory, language, asked } = heard;
  const { user, reply } = language;
  const { phrase, keys } = mention;
  const seen = known.others.get(keys[0])?.as;
  const note = (as: Sighting["as"] | undefined, state = known): Known => noted(state, mention, as, message.index);
  const wasCalled = seen === "used" || answersTo(known.user, mention);
  if (has(phrase, user.refuses) ? wasCalled || !inStory : wasCalled && has(phrase, user.corrects)) {
    const wasTheirs = known.user.name !== undefined && keyOf(known.user.name.split(" ")[0] ?? "") === keys[0];
    const others = known.user.keys.filter((key) => key !== keys[0]);
    // Until they give another, the reason names what else they answer to.
    return note("refused", wasTheirs ? { ...known, user: { keys: others, name: capitalised(others.at(-1)) } } : known);
  }
  const answers = has(asked?.speech, reply.asksName) && has(phrase, "^ NAME $");
  if (has(phrase, user.christens)) return { ...known, character: called(known.character, mention, false) };
  const gives = has(phrase, user.gives) || answers;
  if (gives || frame?.kind === "own-name" || has(phrase, user.accepts)) {
    const meant = gives || frame?.kind === "own-name" || known.user.assumed === true;
    const sure = meant && known.playing === 0 && isPlainName(gives ? { ...heard, frame: undefined } : heard);
    return note(undefined, { ...known, user: called(known.user, mention, sure) });
  }
  if (answersTo(known.user, mention) || answersTo(known.character, mention)) return known;
  if (frame?.form === "greeting" && !known.character.name && !seen && !inStory && isGivenName(keys[0]))
    return { ...known, character: called(known.character, mention, true) };
  if (seen === "refused" || seen === "part" || (seen === "used" && !inStory)) return known;
  if (known.playing > 0 || inStory) return note(inStory ? "cast" : "part");
  return isGivenName(keys[0]) || mention.announced || mention.title ? note("theirs") : known;
}

const capitalised = (key: string | undefined): string | undefined => key?.replace(/^./, (first) => first.toUpperCase());

function fromCharacter(known: Known, heard: Heard): Known {
  const { mention, frame, message, reading, inStory, language } = heard;
  const { user, character } = known;
  const seen = known.others.get(mention.keys[0])?.as;
  const note = (as: Sighting["as"]): Known => noted(known, mention, as, message.index);
  if (seen === "refused" || answersTo(user, mention) || answersTo(character, mention)) return known;
  if (has(mention.phrase, language.reply.proposes)) return { ...known, user: called(user, mention, false) };
  if (seen && !(seen === "used" && inStory && !frame)) return known;
  if (known.playing > 0) return note("part");
  if (!frame || (inStory && (reading.voicesAll || hasOthers(reading))))
    return isGivenName(mention.keys[0]) || mention.title ? note("cast") : known;
  if (!isPlainName(heard) || inDraft(mention, reading)) return known;
  if (frame.kind === "own-name")
    return !character.name || character.title ? { ...known, character: called(character, mention, true) } : known;
  if (inStory || (user.name && !user.assumed)) return note("used");
  // After a second name nobody can tell which is right, and the user may be a group.
  if (user.assumed) return { ...known, user: { keys: called(user, mention, false).keys, assumed: true } };
  return { ...known, user: { ...called(user, mention, true), assumed: true } };
}

/** It stands in a list or the like, or after a line that announces a text: "Try this:". */
export function inDraft({ sentence }: Mention, { text, sentences }: Reading): boolean {
  // An announced list or quotation has an end, but announced prose may run to the last line.
  const announces = (one: Sentence, at: number): boolean => {
    const next = sentences[at + 1];
    return one.voice === "speech" && /:[*_]*$/.test(one.text) && next?.voice === "speech" && next.line.layout !== "item";
  };
  const rule = text.search(/^(?:---|\*\*\*)/m);
  return (
    sentence.line.layout !== "prose" ||
    (rule >= 0 && rule < sentence.start && sentence.marks === "none") ||
    (sentences.find(announces)?.start ?? sentence.start) < sentence.start
  );
}

function start({ userName = "", characterName = "", language: code }: ReplyContext, language: Language): Known {
  const [user, character] = [personOf(userName, language, code), personOf(characterName, language, code)];
  return { user, character, others: new Map(), playing: 0 };
}

const fold = foldContext<Known | undefined>(undefined, (before, message, context) => {
  const language = LANGUAGES[context.language] as Language;
  const reading = read(context, message);
  let known = before ?? start(context, language);
  const asked = known.last && known.last.role !== message.role ? read(context, known.last) : undefined;
  const { sentences, pack } = reading;
  const ends = message.role === "user" && known.playing > 0 && has(sentences, pack.situations.endsFiction);
  const starts = message.role === "user" && has(reading.speech, language.user.plays);
  const left = message.role === "user" ? Math.max(0, known.playing - 1) : known.playing;
  known = { ...known, last: message, playing: ends ? 0 : starts ? GAME_MESSAGES : left };
  const inStory = isInStory(context, message);
  for (const mention of mentionsIn(reading, language, knows(known))) {
    const found = frameOf(mention, reading, language, asked);
    const frame = found && isMeant(mention, found) ? found : undefined;
    const heard = { mention, frame, message, reading, inStory, language, asked };
    known = message.role === "user" ? fromUser(known, heard) : fromCharacter(known, heard);
  }
  return known;
});

/** Who is called what, by the transcript's labels and by all that was said before the reply. */
export const knownBefore = (context: ReplyContext, language: Language): Known =>
  fold(context) ?? start(context, language);
