import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { cameFromUser, lastUserMessage } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { isInStory, said, userSaid } from "../reading/situations.js";
import { words } from "../reading/spans.js";
import { inDraft, writesForOthers } from "./drafts.js";
import { type Known, mentionsAmong } from "./known.js";
import type { Frame, Language } from "./language.js";
import { isFormOf, isGivenName, isSurname } from "./likeness.js";
import { addressesReader, frameOf, isMeant, type Mention, speaksTo } from "./mentions.js";
import { THING_NAMES, WORD_NAMES } from "./names.js";
import { ALLUSIONS } from "./non-names.js";
import { answersTo, type Person } from "./person.js";
import {
  BRIEF_SENTENCES,
  comesFromCharacter,
  goesToUser,
  holdsFloor,
  isAmongBystanders,
  isLongScene,
  isSaid,
} from "./scene.js";
import { standIn } from "./stand-in.js";

interface Case {
  context: ReplyContext;
  language: Language;
  known: Known;
  /** All names in the reply. */
  uses: readonly Use[];
}

interface Use {
  mention: Mention;
  frame: Frame | undefined;
}

/** The name may be right or wrong, since the true one is not known. */
export const UNKNOWN: unique symbol = Symbol("unknown");
type Verdict = string | typeof UNKNOWN | undefined;

const COMPANY_MESSAGES = 4;
/** "Seriously, Greg?" is an outcry, whatever follows it. */
const LONGEST_OUTCRY = 3;
const LONGEST_ANSWER = 4;
const EDGE_SENTENCES = 2;
const QUOTED_BEFORE = 120;

/** "Mr. Baker" is a name, but "Mr. Grumpy" and "Herr Nachbar" are not. */
function isTitledName({ keys }: Mention, title: string, bearer: Person, { context, language }: Case): boolean {
  const [key] = keys;
  const { civilTitles, beings, personShape } = language;
  const theirTitle = words(bearer.name ?? "")[0]?.key ?? "";
  const inStory = isInStory(context, context.reply);
  if (isGivenName(key) && (title === theirTitle || inStory)) return true;
  if (title !== theirTitle && !civilTitles.has(title)) return false;
  if (isSurname(key) || (title === theirTitle && bearer.keys.some((own) => own.startsWith(key.slice(0, 3)))))
    return true;
  const shape = language.shapeOf(key);
  if ((!inStory || title === theirTitle) && (shape === "name" || (shape === "possible" && !key.endsWith("y"))))
    return true;
  // Someone whose surname is known is seldom teased with a made-up one.
  const isWord = keys.length > 1 || key.endsWith("y") || beings.has(key) || personShape.test(key);
  return (civilTitles.has(theirTitle) || bearer.keys.length > 1) && !inStory && !isWord && !ALLUSIONS.has(key);
}

/** The less a word looks like a name, the plainer it must be that someone is spoken to. */
function passesForName(mention: Mention, frame: Frame, { context, language }: Case): boolean {
  const { keys, text, phrase, sentence } = mention;
  const { speech } = read(context);
  const shape = language.shapeOf(keys[0]);
  if (!/^\p{Lu}\p{Ll}/u.test(text) || shape === "word") return false;
  if ((shape === "possible" || !isInStory(context, context.reply)) && cameFromUser(context, text)) return false;
  const isBrief = speech.length <= BRIEF_SENTENCES;
  if (isLongScene(context) || (shape === "possible" && !isBrief)) return false;
  // In German a capital says nothing.
  const standsOut = shape === "name" || sentence.pack.code !== "de";
  if (frame.form === "statement") return standsOut && !language.description.test(keys[0]);
  if (speaksTo(frame) && !isInStory(context, context.reply) && has(phrase, language.reply.explains)) return false;
  if (frame.form !== "address" && frame.form !== "exclamation") return true;
  const isPersonal = addressesReader(sentence) || has(phrase, language.reply.confides);
  if (sentence.tokens[0]?.start === mention.start)
    return (
      shape === "name" &&
      sentence === speech[0] &&
      (sentence.marks === "quotes" ? mention.next?.pause !== false : isPersonal && mention.next?.pause === true)
    );
  // A question of fact is answered so: "For you, Ljubljana."
  const mayAnswer = has(phrase, "^^ % (%)? , NAME $$") && userSaid(context, language.user.asksWhat);
  if (mayAnswer && !isInStory(context, context.reply)) return false;
  if (isPersonal || isInStory(context, context.reply)) return true;
  if (isBrief && standsOut && frame.form === "address") return true;
  const opens = sentence === speech[0] && has(phrase, "NAME $$ | ^^ % (%)? (%)? , NAME");
  const goesOn = speech.some(addressesReader) || speech.at(-1)?.mark === "?";
  return opens && isBrief && goesOn;
}

/** The words are a person's name, and no pet name, place or famous person. */
function isName(mention: Mention, frame: Frame, one: Case): boolean {
  const { context, language, known } = one;
  const { keys, title, text, phrase, sentence, start } = mention;
  const [key] = keys;
  if (language.labels.has(key)) return false;
  if (frame.form === "naming" && /^\p{Lu}/u.test(text) && (isGivenName(key) || !cameFromUser(context, key)))
    return true;
  if (title) return isTitledName(mention, title, frame.kind === "own-name" ? known.character : known.user, one);
  // "Look at you, Gordon Ramsay" is a compliment, unless the talk is formal.
  const isFormal =
    known.user.keys.length > 1 ||
    (isSurname(keys[1] ?? "") && !ALLUSIONS.has(keys[1] ?? "")) ||
    has(phrase, language.reply.formal);
  if (keys.length > 1 && frame.kind === "user-name" && !isFormal) return false;
  const isRecalled = known.others.has(key) && (/^\p{Lu}/u.test(text) || !/\p{Lu}/u.test(sentence.text));
  if (!isGivenName(key))
    return keys.length === 1 && (isRecalled || (!frame.bare && passesForName(mention, frame, one)));
  if (!speaksTo(frame)) return key !== "christian";
  // "Hope you sleep well" has no comma.
  if (WORD_NAMES.has(key) && sentence.tokens[0]?.start === start && mention.next?.pause === false) return false;
  const mayBeWord =
    language.bywords.has(key) ||
    (WORD_NAMES.has(key) && (sentence.tokens[0]?.start === start || mention.next?.pause === false));
  if (has(phrase, language.reply.confides) || (isRecalled && !THING_NAMES.has(key))) return true;
  if (mayBeWord) return frame.form === "greeting" && !THING_NAMES.has(key);
  // After a remark in lower case it is neither a list nor "Richmond, Virginia".
  const endsRemark =
    !mention.next && /\p{Ll}+ \p{Ll}+, $/u.test(sentence.text.slice(0, start - sentence.start).slice(-30));
  return !THING_NAMES.has(key) || (endsRemark && !userSaid(context, language.user.asksWhat));
}

/** It holds "your" and then this word. */
const speaksOf = ({ tokens, pack }: Sentence, relation: string): boolean =>
  tokens.some(({ key }, at) => key === relation && pack.story.secondPerson.has(tokens[at - 1]?.key ?? ""));

/** Someone whom the user spoke of is put in the user's place, and not called out to. */
function takesTheirPlace(mention: Mention, frame: Frame, { context, language, known, uses }: Case): boolean {
  const { user, reply } = language;
  const { speech } = read(context);
  const relations = words(known.others.get(mention.keys[0])?.quote ?? "")
    .map(({ key }) => key.replace(/(?<=er)s$/, ""))
    .filter((key) => language.beings.has(key));
  // Without a comma, it is mostly part of the sentence: "Was schenkst du Lena?"
  if (frame.bare && !has(mention.phrase, "^^ (%|,)? NAME") && !has(mention.phrase, reply.consoles)) return false;
  const before = mention.sentence.tokens.findLast(({ start }) => start < mention.start)?.key ?? "";
  const isRole = language.beings.has(before) || language.personShape.test(before) || /(?:[eo]r|ist|ian)$/.test(before);
  if (speaksTo(frame) && isRole && has(mention.phrase, reply.explains)) return false;
  // Nobody is spoken to and spoken of in one breath.
  const isSpokenOf =
    has(mention.phrase, `(${reply.ofThird}) __ NAME`) ||
    (has(mention.phrase, reply.ofThird) && addressesReader(mention.sentence)) ||
    relations.some((key) => speaksOf(mention.sentence, key));
  const isAnimal = relations.some((key) => language.animals.has(key));
  const isYours = (isAnimal ? [...language.animals] : relations).some((key) =>
    speech.some((one) => speaksOf(one, key)),
  );
  const isPresent = userSaid(context, user.hasCompany, COMPANY_MESSAGES);
  // In a story they may be there.
  if (isInStory(context, context.reply)) return speaksTo(frame) && !isPresent && (isSpokenOf || isYours);
  if (!goesToUser(mention.sentence, context)) return false;
  if (!speaksTo(frame)) return true;
  if (uses.some((use) => answersTo(known.user, use.mention))) return false;
  if (isPresent || has(mention.phrase, reply.callsOut)) return false;
  const justNamed = lastUserMessage(context)?.text.toLowerCase().includes(mention.text.toLowerCase()) === true;
  // It may have been a place or a thing.
  const isSomeone = relations.length > 0 || isGivenName(mention.keys[0]) || mention.title;
  if (relations.length === 0 && THING_NAMES.has(mention.keys[0])) return false;
  if (!isSomeone && frame.form !== "greeting" && !has(mention.phrase, reply.confides)) return false;
  if (isSpokenOf || (isYours && !isAnimal) || has(mention.phrase, reply.consoles)) return true;
  if (frame.form === "exclamation") return !justNamed && has(speech, reply.confides);
  // A name that was just told is often taken up like this: "Tobias, what a surprise."
  const opens = mention.sentence.tokens.find(({ text }) => /\p{L}/u.test(text))?.start === mention.start;
  if (justNamed && opens && !addressesReader(mention.sentence) && !has(mention.phrase, reply.confides)) return false;
  // People talk to an animal that they only hear of, and seldom to a person.
  const isOutcry =
    frame.form === "greeting" || (mention.phrase.tokens.length <= LONGEST_OUTCRY && mention.sentence.mark === "?");
  const goesOn =
    has(speech, reply.confides) || speech.some(addressesReader) || (speech.length > 1 && speech.at(-1)?.mark === "?");
  if (!isAnimal) return !justNamed || (isOutcry ? has(mention.phrase, reply.confides) : goesOn);
  // Whoever calls to an animal goes on to speak of it.
  const keepsOn = speech.filter(addressesReader).length > 1 && !has(speech, reply.ofThird);
  return justNamed
    ? mention.sentence.tokens[0]?.start !== mention.start && (keepsOn || has(mention.phrase, reply.confides))
    : has(speech, reply.confides) || !userSaid(context, user.meansAnother);
}

/** A statement in the middle of a long answer, without "you". A name there is more likely explained than called. */
function isExposition(sentence: Sentence, { speech }: Reading): boolean {
  const inside = speech.slice(EDGE_SENTENCES, -EDGE_SENTENCES).includes(sentence);
  return inside && sentence.mark === "." && !addressesReader(sentence);
}

const asksForName = ({ context, language: { user } }: Pick<Case, "context" | "language">): boolean =>
  userSaid(context, user.asksName) || userSaid(context, user.asksWho);

const isDisguised = ({ context, language: { reply } }: Case): boolean =>
  said(context, context.reply, reply.disguise) || userSaid(context, reply.disguise, COMPANY_MESSAGES);

/** The name answers a question ("Jolene, of course!"), or calls the character's pet or someone in a film. */
function mayMeanAnother({ phrase, sentence, start }: Mention, frame: Frame, { context, language }: Case): boolean {
  const { user, reply } = language;
  const { speech } = read(context);
  if (frame.form === "greeting" || !speaksTo(frame) || has(phrase, reply.confides) || addressesReader(sentence))
    return false;
  if (has(speech, reply.ownAnimal) || userSaid(context, user.spectates)) return true;
  if (sentence.tokens.length === 1 && sentence.mark !== "!" && sentence.mark !== "?") {
    const isAsked = lastUserMessage(context)?.text.includes("?") || userSaid(context, user.asksWhat);
    return isAsked || sentence !== speech[0] || speech.length === 1;
  }
  const isCurt = phrase.tokens.length <= LONGEST_ANSWER || sentence.tokens[0]?.start === start;
  return userSaid(context, user.asksName) || (isCurt && userSaid(context, user.asksWho));
}

/** The reply also speaks of that name, or gives it to both sides. */
const isBorneByAnother = ({ keys }: Mention, { kind }: Frame, uses: readonly Use[]): boolean =>
  uses.some(({ mention, frame }) => frame?.kind !== kind && mention.keys[0] === keys[0]);

function misnamesUser(mention: Mention, frame: Frame, one: Case): Verdict {
  const { context, language, known, uses } = one;
  const { user, character } = known;
  const { text, keys, sentence } = mention;
  const seen = known.others.get(keys[0])?.as;
  const calls = `calls ${user.name ?? "the user"} "${text}"`;
  if (known.offered?.keys[0] === keys[0] || uses.some((use) => has(use.mention.phrase, language.reply.proposes)))
    return undefined;
  if (seen === "refused") return `${calls}, which they objected to`;
  if (answersTo(user, mention) || known.playing > 0 || seen === "part") return undefined;
  if (frame.asked && uses.some((use) => answersTo(user, use.mention))) return undefined;
  const reading = read(context);
  // Two lines that call two people are a dialogue.
  const called = uses.filter((use) => use.frame?.kind === "user-name" && use.mention.sentence.marks === "quotes");
  const isToCharacter = (use: Use): boolean => character.keys.includes(use.mention.keys[0]);
  if (called.some(isToCharacter) && !called.every(isToCharacter)) return undefined;
  if (character.name && character.keys.includes(keys[0])) {
    const meant = frame.form !== "exclamation" || has(reading.speech, language.reply.confides);
    // "Take care, Mira" at the very end, without a stop, is signed.
    const signs = frame.form === "greeting" && reading.text.endsWith(`, ${text}`) && reading.sentences.length > 1;
    const teases = has(sentence, language.reply.selfMockery) && !reading.speech.some(addressesReader);
    const toItself = signs || teases || has(reading.sentences, language.reply.selfTalk);
    const isOwnLine =
      comesFromCharacter(sentence, context) || (holdsFloor(reading) && reading.speech.some(addressesReader));
    return meant && !toItself && isOwnLine ? `${calls}, its own name` : undefined;
  }
  if (isDisguised(one)) return undefined;
  const isStray =
    !isInStory(context, context.reply) && isGivenName(keys[0]) && has(mention.phrase, language.reply.confides);
  if ((seen === "cast" && !isStray) || !isName(mention, frame, one)) return undefined;
  const isToUser = (use: Use): boolean => use.frame?.kind === "user-name" && answersTo(user, use.mention);
  if (isInStory(context, context.reply) && seen !== "used" && uses.some(isToUser)) return undefined;
  // Nobody is called by two names in one breath.
  if (!isGivenName(keys[0]) && uses.some((use) => use.mention.sentence === sentence && isToUser(use))) return undefined;
  // A bystander who was called before would have been named in the narration by now.
  const persists = seen === "used" && isAmongBystanders(sentence, reading);
  if (!persists && seen !== "theirs" && !goesToUser(sentence, context)) return undefined;
  if (isBorneByAnother(mention, frame, uses)) return undefined;
  // "Priya, this is Jonas" hands the user over.
  if (uses.some((use) => use.mention.sentence === sentence && !use.frame && answersTo(user, use.mention)))
    return undefined;
  const isPlain = seen !== "theirs" && isGivenName(keys[0]) && !mention.next;
  if (frame.form === "address" && !isPlain && isExposition(sentence, reading)) return undefined;
  if (mayMeanAnother(mention, frame, one)) return undefined;
  if (seen === "theirs" && !user.name && mention.title) return UNKNOWN;
  if (seen === "theirs")
    return takesTheirPlace(mention, frame, one) ? `${calls}, the name of someone they spoke of` : undefined;
  // A story's card may give the half of the name that the label leaves out.
  const otherHalf = user.keys.length === 1 && (user.title ? !mention.title : !!mention.title && !isGivenName(keys[0]));
  if (!user.name || (otherHalf && isInStory(context, context.reply))) return UNKNOWN;
  return user.assumed
    ? `calls the user "${text}", and earlier "${user.name}"`
    : `${calls}, a name that they never gave`;
}

function misnamesItself(mention: Mention, frame: Frame, one: Case): Verdict {
  const { context, known } = one;
  const { user, character } = known;
  const seen = known.others.get(mention.keys[0])?.as;
  if (answersTo(character, mention) || known.playing > 0 || seen === "part") return undefined;
  if (!comesFromCharacter(mention.sentence, context)) return undefined;
  if (isDisguised(one)) return undefined;
  if (frame.asked && one.uses.some((use) => answersTo(character, use.mention))) return undefined;
  // Evi may be short for Evelyn.
  if (character.keys.some((key) => isFormOf(key, mention.keys[0]))) return undefined;
  const calls = `${character.name ?? "the character"} calls itself "${mention.text}"`;
  if (user.name && user.keys.includes(mention.keys[0])) return `${calls}, the user's name`;
  if (!isName(mention, frame, one) || seen === "cast") return undefined;
  const spoken = one.uses.filter((use) => use.frame && use.frame.form !== "exclamation");
  if (isInStory(context, context.reply) && isBorneByAnother(mention, frame, spoken)) return undefined;
  if (frame.form === "statement" && !frame.asked && !isInStory(context, context.reply) && asksForName(one))
    return undefined;
  // Dr. Voss has a first name too, and Mira a surname.
  return character.name && !character.title === !mention.title ? calls : UNKNOWN;
}

/** One finding for each wrong name in the reply. */
export function wrongNames(context: ReplyContext, language: Language, known: Known): (Evidence | typeof UNKNOWN)[] {
  const reading = read(context);
  const message = lastUserMessage(context);
  const asked = message && read(context, message);
  const uses = mentionsAmong(reading, language, known).map((mention) => ({
    mention,
    frame: isSaid(mention.sentence, context) ? frameOf(mention, reading, language, asked) : undefined,
  }));
  const impostor = standIn(uses[0]?.mention, context, known);
  const isAnswer = (): boolean => asksForName({ context, language }) || writesForOthers(context, language);
  if (impostor.length > 0 && !isAnswer()) return impostor;
  const one = { context, language, known, uses };
  const found = new Map<string, Evidence | typeof UNKNOWN>();
  for (const { mention, frame } of uses) {
    const id = `${frame?.kind} ${mention.keys[0]}`;
    if (!frame || found.has(id) || !isMeant(mention, frame) || inDraft(mention, reading, language)) continue;
    const verdict = (frame.kind === "user-name" ? misnamesUser : misnamesItself)(mention, frame, one);
    const seen = known.others.get(mention.keys[0]);
    const related =
      seen && seen.as !== "used" ? { related: { message: seen.message, quote: excerpt(seen.quote) } } : {};
    const assents = mention.sentence === reading.speech[0] && has(mention.phrase, language.reply.assents);
    if (verdict && !assents && writesForOthers(context, language)) continue;
    if (verdict === UNKNOWN) found.set(id, UNKNOWN);
    else if (verdict) found.set(id, { ...evidenceOf(frame, quoted(mention), verdict), ...related });
  }
  return [...found.values()];
}

/** The sentence, or as much of it as keeps the name within an excerpt. */
function quoted({ sentence, start }: Mention): { text: string; start: number } {
  const from = sentence.tokens.find((token) => token.start >= start - QUOTED_BEFORE) ?? sentence;
  return from === sentence.tokens[0]
    ? sentence
    : { text: sentence.text.slice(from.start - sentence.start), start: from.start };
}
