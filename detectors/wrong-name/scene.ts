import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { lastUserMessage } from "../reading/history.js";
import { isNarrator } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence, Token } from "../reading/reading.js";
import { isInStory } from "../reading/situations.js";
import { isCapitalised } from "../reading/spans.js";
import { actorOf, speechVerbAt, subjectOfVerb } from "../reading/subjects.js";
import { saysYou } from "../reading/telling.js";
import type { Language } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { isGivenName, keyOf } from "./likeness.js";
import { addressesReader } from "./mentions.js";

/** Someone who was shown so many messages ago may still be there to be spoken to. */
const LINGERS = 2;
/** A reply of so few sentences has little room for a third person. */
export const BRIEF_SENTENCES = 7;
const BRIEF_PARAGRAPHS = 3;
/** "The old grey woman". */
const SUBJECT_WORDS = 4;

const languageOf = ({ pack }: Pick<Reading, "pack">): Language => LANGUAGES[pack.code] as Language;
const isTold = ({ voice }: Sentence): boolean => voice === "narration" || voice === "action";
const namesUser = ({ tokens }: Sentence): boolean => tokens.some(({ tag }) => tag === "USER");

/** The words in narration that stand for a person or an animal other than the two. */
function figuresIn(sentence: Sentence): string[] {
  const { tokens, pack } = sentence;
  const { beings, personShape, likening } = languageOf(sentence);
  const isFigure = (token: Token, at: number): boolean => {
    const [word = ""] = token.forms;
    if (token.tag || [2, 3].some((back) => likening.has(tokens[at - back]?.key ?? ""))) return false;
    const isNoun = beings.has(word) || pack.story.people.has(word) || personShape.test(word);
    return isNoun || (isCapitalised(token) && isGivenName(keyOf(word)));
  };
  return tokens.filter(isFigure).map(({ forms }) => forms[0] ?? "");
}

function showsOthers(sentence: Sentence): boolean {
  if (!isTold(sentence)) return sentence.speaker === "other" || sentence.speaker === "reader";
  const { scenery, reply } = languageOf(sentence);
  const verb = speechVerbAt(sentence);
  const isOwnThing = has(sentence, "^^ (%)? SELF s");
  return (
    figuresIn(sentence).length > 0 ||
    (actorOf(sentence) === "other" && !scenery.has(sentence.tokens[0]?.key ?? "") && !isOwnThing) ||
    (verb >= 0 && subjectOfVerb(sentence, verb) === "other" && !isOwnThing) ||
    has(sentence, reply.showsOthers) ||
    has(sentence, reply.recalls)
  );
}

/** One figure acts in the whole message, as "she", "the old woman" or by a name that the log does not give. */
const isSolo: (reading: Reading) => boolean = perReading((reading: Reading) => {
  const told = reading.own.filter(isTold);
  const [first, ...rest] = told;
  if (!first || reading.lines.length > BRIEF_PARAGRAPHS) return false;
  const isCharacter = (one: Sentence): boolean => actorOf(one) === "first" || has(one, languageOf(one).reply.showsSelf);
  if (told.some(isCharacter) || languageOf(reading).pronouns.every((pronoun) => has(told, pronoun))) return false;
  const subject = first.tokens.slice(0, SUBJECT_WORDS).map(({ forms }) => forms[0]);
  const figures = new Set(told.flatMap(figuresIn));
  // Whoever speaks of the character is someone else.
  if (showsOthers(first) && has(reading.sentences, "SELF")) return false;
  return (
    figures.size <= 1 &&
    !has(first, languageOf(reading).reply.recalls) &&
    [...figures].every((word) => subject.includes(word)) &&
    rest.every((one) => !showsOthers(one) || figuresIn(one).length > 0)
  );
});

/** The one figure of the reply is the one that the user deals with, since the scene has shown no second. */
function isDuet(context: ReplyContext): boolean {
  const reading = read(context);
  if (!isSolo(reading)) return false;
  const told = inScene(context).flatMap(({ own }) => own.filter(isTold));
  const figures = [...new Set(told.flatMap(figuresIn))];
  // Without a label, "the old man" gets a name in time.
  const named =
    reading.voicesAll && figures.length === 2 && figures.filter((word) => isGivenName(keyOf(word))).length === 1;
  return (figures.length <= 1 || named) && !(showsOthers(told[0] as Sentence) && has(told, "SELF"));
}

/** The story has someone on stage besides the two, or within earshot. */
const hasOthers: (reading: Reading) => boolean = perReading((reading: Reading) => {
  const told = reading.own.filter(isTold);
  // A "he" and a "she" are one too many, unless the user is told of in the third person.
  const twoPeople = languageOf(reading).pronouns.every((pronoun) => has(told, pronoun)) && !told.some(namesUser);
  return twoPeople || reading.sentences.some(showsOthers);
});

const paragraphOf = ({ line }: Sentence, { sentences }: Reading): Sentence[] =>
  sentences.filter((one) => one.line === line);

/** The narration turns to the user just before this line. */
function facesUser(sentence: Sentence, reading: Reading): boolean {
  const paragraph = paragraphOf(sentence, reading);
  const lead = paragraph.findLast((one) => isTold(one) && one.start < sentence.start);
  const tag = paragraph.find((one) => one.start > sentence.start && one.marks !== "quotes");
  const turning = languageOf(reading).reply.facesUser;
  if (has(lead, turning) || (tag?.isTag && has(tag, turning))) return true;
  // A narrator's people are all others.
  if (reading.voicesAll || reading.sentences.length > BRIEF_SENTENCES || !lead) return false;
  return (saysYou(lead) || namesUser(lead)) && !paragraph.some(showsOthers);
}

const isOthersTurn = (one: Sentence): boolean => (one.isTag || !isTold(one)) && showsOthers(one);

/** Others may be about, but none of them speaks, and none is shown in the line's own paragraph. */
export function isAmongBystanders(sentence: Sentence, reading: Reading): boolean {
  if (reading.voicesAll) return isSolo(reading);
  return !reading.sentences.some(isOthersTurn) && !paragraphOf(sentence, reading).some(showsOthers);
}

/** Someone else is shown, and not merely passed by the character together with the user. */
const isOthersDoing = (one: Sentence): boolean => showsOthers(one) && !(actorOf(one) === "SELF" && saysYou(one));

/** It has room for people who are shown in ways that no pattern knows. */
export const isLongScene = (context: ReplyContext): boolean =>
  isInStory(context, context.reply) && read(context).lines.length > BRIEF_PARAGRAPHS;

/** The reply, then the messages before it in a story. */
const inScene = (context: ReplyContext): Reading[] => [
  read(context),
  ...(isInStory(context, context.reply) ? context.earlier.slice(-LINGERS) : []).map((one) => read(context, one)),
];

const isAlone = (context: ReplyContext): boolean =>
  !inScene(context).some((one) => hasOthers(one) || has(one.own.filter(isTold), languageOf(one).reply.facesAway));

/** Nobody but the user is likely to be meant by this line of the reply. */
export function goesToUser(sentence: Sentence, context: ReplyContext): boolean {
  const reading = read(context);
  if (facesUser(sentence, reading)) return true;
  const paragraph = paragraphOf(sentence, reading);
  const told = paragraph.filter(isTold);
  const lead = told.findLast(({ start }) => start < sentence.start);
  const next = told.find(({ start }) => start > sentence.start);
  const beside = [lead, next].filter((one) => one !== undefined);
  const { facesAway, pointsOut, toThird, turnsAway } = languageOf(reading).reply;
  if (has(beside, facesAway)) return false;
  const shown = inScene(context).slice(1).at(-1)?.own;
  if (has(shown, turnsAway)) return false;
  const isLookedAt = has(shown?.filter(isTold), pointsOut);
  if (isDuet(context) && !isLookedAt) return true;
  if (reading.voicesAll || beside.some(isOthersDoing)) return false;
  if (isAlone(context)) return true;
  if (isLongScene(context)) return false;
  // People who are only part of the scenery are seldom talked with, and by name.
  const readings = inScene(context);
  if (readings.some(({ sentences }) => sentences.some(isOthersTurn))) return false;
  const [from, to] = [
    lead?.start ?? -1,
    told.find((one) => one.start > sentence.start && !one.isTag)?.start ?? Infinity,
  ];
  const converses =
    told.length > 0 && paragraph.some((one) => one.start > from && one.start < to && addressesReader(one));
  const isShort = reading.sentences.length <= BRIEF_SENTENCES && !hasOthers(reading) && readings.length <= LINGERS;
  const isEmpty = !readings.some(({ own }) => own.filter(isTold).some((one) => figuresIn(one).length > 0));
  const isShared = isEmpty && reading.own.filter(isTold).some(saysYou);
  return !isLookedAt && !has(lead, toThird) && (converses || isShort || isShared);
}

/** The character acts, and all that follows is one speech. */
export function holdsFloor({ sentences }: Reading): boolean {
  const [first, ...rest] = sentences;
  return !!first && isTold(first) && actorOf(first) === "SELF" && rest.every(({ voice }) => voice === "speech");
}

/** The character says it, even where the reading takes it for another's line or for a quotation. */
export function isSaid(sentence: Sentence, context: ReplyContext): boolean {
  const { voice, speaker, inline, pack } = sentence;
  if (voice === "speech" || speaker === "other") return voice === "speech" || isDuet(context);
  const { sentences, lines } = read(context);
  if (speaker !== "text" || inline || lines.length > 1) return false;
  const asked = lastUserMessage(context);
  const isPlayed = !!asked && read(context, asked).own.some(isTold);
  const isAnnounced = sentences.some((one) => one.text.endsWith(":") || has(one, pack.story.cites));
  const prose = sentences.filter(({ marks }) => marks !== "quotes");
  const isCrowded = has(prose, languageOf(sentence).reply.facesAway) || prose.some((one) => figuresIn(one).length > 0);
  return isPlayed && !isAnnounced && !isCrowded;
}

/** The reading gives a doubtful line to the character. A name in it counts only where there is no doubt. */
export function comesFromCharacter(sentence: Sentence, context: ReplyContext): boolean {
  const reading = read(context);
  const told = paragraphOf(sentence, reading).filter(isTold);
  if (isNarrator(context.characterName ?? "")) return false;
  // Without a label, "a woman" may be anyone.
  if (isDuet(context)) return !reading.voicesAll || !told.some(showsOthers);
  const actors = told.map(actorOf);
  const leads = told[0] !== undefined && told[0].start < sentence.start;
  // A "she" before the character's name is someone else.
  if (leads && actors[0] === "third" && told.some((one) => one.start > sentence.start && actorOf(one) === "SELF"))
    return false;
  const standsAlone = leads && actors[0] === "SELF" && !hasOthers(reading) && reading.lines.length === 1;
  if (reading.voicesAll || !(standsAlone || goesToUser(sentence, context))) return false;
  if (actors.includes("USER") || actors.includes("second")) return false;
  const acts =
    actors.includes("SELF") || actors.includes("first") || told.some(({ tokens }) => tokens[1]?.tag === "SELF");
  if (acts || sentence.marks !== "quotes") return true;
  return (
    isAlone(context) &&
    (told.length === 0 || actors.includes("third") || reading.lines.length === 1) &&
    !reading.own.filter(isTold).some(namesUser)
  );
}
