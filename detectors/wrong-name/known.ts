import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { foldContext } from "../reading/fold.js";
import { read } from "../reading/read.js";
import type { Reading } from "../reading/reading.js";
import { isInStory } from "../reading/situations.js";
import { asksForDraft, inDraft } from "./drafts.js";
import type { Frame, Language } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { isGivenName, keyOf } from "./likeness.js";
import { addressesReader, frameOf, isMeant, type Mention, mentionsIn, speaksTo } from "./mentions.js";
import { answersTo, called, MOST_NAMES, type Person, personOf } from "./person.js";
import { isAmongBystanders } from "./scene.js";

/**
 * How a name of neither side came up. `used` was only ever said to the user, `theirs` is someone the user spoke of,
 * `cast` is anyone or anything else that came up, and `part` belongs to a game or a draft.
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
  /** A nickname that the character has just proposed. */
  offered?: Mention;
  last?: Utterance;
}

const GAME_MESSAGES = 8;
function noted(known: Known, { keys, sentence }: Mention, as: Sighting["as"] | undefined, message: number): Known {
  const [key] = keys;
  if (known.others.get(key)?.as === as || (known.others.size >= MOST_NAMES && !known.others.has(key))) return known;
  const others = new Map(known.others);
  if (as) others.set(key, { as, message, quote: sentence.text });
  else others.delete(key);
  return { ...known, others };
}

/** A reply is searched when it is judged, and again with the same names when it joins the history. */
let searched: { reading: Reading; names: Names; mentions: Mention[] } | undefined;

type Names = Pick<Known, "user" | "character" | "others">;

export function mentionsAmong(reading: Reading, language: Language, names: Names): Mention[] {
  const { user, character, others } = names;
  const isSame = ({ names: old }: { names: Names }): boolean =>
    old.user === user && old.character === character && old.others === others;
  if (searched?.reading !== reading || !isSame(searched)) {
    const knows = (key: string): boolean => others.has(key) || user.keys.includes(key) || character.keys.includes(key);
    searched = { reading, names, mentions: mentionsIn(reading, language, knows) };
  }
  return searched.mentions;
}

/** Said of oneself, the words are a name and no description, such as "Irish" or "Lehrerin". */
function isPlainName({ mention: { keys, title, text, sentence }, frame, language, inStory }: Heard): boolean {
  const [key] = keys;
  if (key !== "christian" && (isGivenName(key) || title)) return true;
  if (language.labels.has(key) || (frame && speaksTo(frame))) return false;
  const shape = language.shapeOf(key);
  if (shape !== "name" && !/^\p{Lu}\p{Ll}/u.test(text)) return false;
  if (frame?.form !== "statement" || inStory) return true;
  return !language.description.test(key) && (shape !== "word" || sentence.pack.code !== "de");
}

/** A capital at the start of a sentence says nothing: "Hi." */
const mayBeName = ({ mention: { keys, sentence, start, announced, next }, language }: Heard): boolean =>
  isGivenName(keys[0]) ||
  announced ||
  sentence.tokens[0]?.start !== start ||
  (language.shapeOf(keys[0]) !== "word" && next?.pause === false);

interface Heard {
  mention: Mention;
  frame: Frame | undefined;
  context: ReplyContext;
  message: Utterance;
  reading: Reading;
  inStory: boolean;
  language: Language;
  asked: Reading | undefined;
}

function fromUser(known: Known, heard: Heard): Known {
  const { mention, frame, context, message, inStory, language, asked } = heard;
  const { user, reply } = language;
  const { phrase, keys } = mention;
  const seen = known.others.get(keys[0])?.as;
  const note = (as: Sighting["as"] | undefined, state = known): Known => noted(state, mention, as, message.index);
  if (has(phrase, user.wasCalled) && has(heard.reading.speech, user.renames)) return note("refused");
  const wasCalled = seen === "used" || answersTo(known.user, mention);
  if (has(phrase, user.refuses) || (wasCalled && has(phrase, user.corrects))) {
    const wasTheirs = known.user.name !== undefined && keyOf(known.user.name.split(" ")[0] ?? "") === keys[0];
    const others = known.user.keys.filter((key) => key !== keys[0]);
    // Until they give another, the reason names what else they answer to.
    return note("refused", wasTheirs ? { ...known, user: { keys: others, name: capitalised(others.at(-1)) } } : known);
  }
  const answers = has(asked?.speech, reply.asksName) && has(phrase, "^ NAME $");
  if (has(phrase, user.christens)) return { ...known, character: called(known.character, mention, false) };
  // "Thanks, Ansel" at the very end, without a stop, is signed.
  const isLast = frame?.form === "greeting" && heard.reading.text.endsWith(`, ${mention.text}`);
  const signs = isLast && !seen && !known.user.name && !!known.character.name && !answersTo(known.character, mention);
  const renames = has(heard.reading.speech, user.renames);
  // A bare name mends the one that the character has just tried.
  const mends = known.user.assumed && heard.reading.sentences.length === 1 && has(phrase, "^^ NAME $$");
  const opens =
    inStory && !known.user.name && !seen && message.index < 2 && keys.length === 2 && has(phrase, "^^ NAME .");
  const presents = (mends || opens || has(phrase, user.presents)) && !answersTo(known.character, mention);
  const gives = has(phrase, user.gives) || answers || (signs && heard.reading.sentences.length > 1);
  if (gives || presents || frame?.kind === "own-name" || has(phrase, user.accepts)) {
    const meant = gives || presents || renames || frame?.kind === "own-name" || known.user.assumed === true;
    const sure =
      meant && known.playing === 0 && isPlainName(gives || presents ? { ...heard, frame: undefined } : heard);
    const old = known.user.keys[0];
    if (sure && old && known.user.name && !wasCalled && renames) {
      const renamed = { ...known, user: called({ keys: known.user.keys.slice(1) }, mention, true) };
      return noted(note(undefined, renamed), { ...mention, keys: [old] }, "refused", message.index);
    }
    return note(undefined, { ...known, user: called(known.user, mention, sure) });
  }
  if (answersTo(known.user, mention) || answersTo(known.character, mention)) return known;
  const greets = frame?.form === "greeting" || (frame?.form === "address" && addressesReader(mention.sentence));
  if (
    greets &&
    !known.character.name &&
    !seen &&
    !inStory &&
    (isGivenName(keys[0]) || (frame.form === "greeting" && language.shapeOf(keys[0]) === "name"))
  )
    return { ...known, character: called(known.character, mention, true) };
  if (seen === "refused" || seen === "part" || (seen === "used" && !inStory)) return known;
  if (!mayBeName(heard)) return known;
  if (known.playing > 0) return note(inStory ? "cast" : "part");
  // Any other word may be a place or a thing, and the user has brought it up.
  const isSomeone = isGivenName(keys[0]) || mention.announced || mention.title || language.shapeOf(keys[0]) !== "word";
  if (inStory ? !mention.announced || seen : !isSomeone) return seen && seen !== "used" ? known : note("cast");
  return note(asksForDraft(context, message, language) ? "part" : "theirs");
}

const capitalised = (key: string | undefined): string | undefined => key?.replace(/^./, (first) => first.toUpperCase());

function fromCharacter(known: Known, heard: Heard): Known {
  const { mention, frame, message, reading, inStory, language } = heard;
  const { user, character } = known;
  const seen = known.others.get(mention.keys[0])?.as;
  const note = (as: Sighting["as"]): Known => noted(known, mention, as, message.index);
  if (seen === "refused" || answersTo(user, mention) || answersTo(character, mention)) return known;
  if (has(mention.phrase, language.reply.proposes)) return { ...known, offered: mention };
  if (seen && !(seen === "used" && inStory && !frame)) return known;
  if (!frame && !mayBeName(heard)) return known;
  if (known.playing > 0) return note("part");
  if (!frame || (inStory && !isAmongBystanders(mention.sentence, reading))) return note("cast");
  if (!isPlainName(heard) || inDraft(mention, reading, language)) return known;
  if (frame.kind === "own-name")
    return !character.name || character.title ? { ...known, character: called(character, mention, true) } : known;
  if (inStory || (user.name && !user.assumed)) return note("used");
  // After a second name nobody can tell which is right, and the user may be a group.
  if (user.assumed) return { ...known, user: { keys: called(user, mention, false).keys, assumed: true } };
  return { ...known, user: { ...called(user, mention, true), assumed: true } };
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
  if (known.offered && message.role === "user") {
    const { offered, ...rest } = known;
    const declined = has(sentences[0], language.user.declines);
    known = declined
      ? noted(rest, offered, "refused", message.index)
      : { ...rest, user: called(rest.user, offered, false) };
  }
  const inStory = isInStory(context, message);
  for (const mention of mentionsAmong(reading, language, known)) {
    const found = mention.sentence.voice === "speech" ? frameOf(mention, reading, language, asked) : undefined;
    const frame = found && isMeant(mention, found) ? found : undefined;
    const heard = { mention, frame, context, message, reading, inStory, language, asked };
    known = message.role === "user" ? fromUser(known, heard) : fromCharacter(known, heard);
  }
  return known;
});

/** Who is called what, by the transcript's labels and by all that was said before the reply. */
export const knownBefore = (context: ReplyContext, language: Language): Known =>
  fold(context) ?? start(context, language);
