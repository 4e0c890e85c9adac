import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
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

const languageOf = ({ pack }: Pick<Reading, "pack">): Language => LANGUAGES[pack.code] as Language;
const isTold = ({ voice }: Sentence): boolean => voice === "narration" || voice === "action";
const namesUser = ({ tokens }: Sentence): boolean => tokens.some(({ tag }) => tag === "USER");

function showsOthers(sentence: Sentence): boolean {
  if (!isTold(sentence)) return sentence.speaker === "other" || sentence.speaker === "reader";
  const { tokens, pack } = sentence;
  const { beings, personShape, scenery, likening, reply } = languageOf(sentence);
  const namesSomeone = tokens.some((token, at) => {
    const [word = ""] = token.forms;
    if (token.tag || [2, 3].some((back) => likening.has(tokens[at - back]?.key ?? ""))) return false;
    const isNoun = beings.has(word) || pack.story.people.has(word) || personShape.test(word);
    return isNoun || (isCapitalised(token) && isGivenName(keyOf(word)));
  });
  const verb = speechVerbAt(sentence);
  const isOwnThing = has(sentence, "^^ (%)? SELF s");
  return (
    namesSomeone ||
    (actorOf(sentence) === "other" && !scenery.has(tokens[0]?.key ?? "") && !isOwnThing) ||
    (verb >= 0 && subjectOfVerb(sentence, verb) === "other" && !isOwnThing) ||
    has(sentence, reply.showsOthers)
  );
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
  return (
    !reading.voicesAll && !reading.sentences.some(isOthersTurn) && !paragraphOf(sentence, reading).some(showsOthers)
  );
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
  const { facesAway, pointsOut, toThird } = languageOf(reading).reply;
  if (reading.voicesAll || has(beside, facesAway) || beside.some(isOthersDoing)) return false;
  if (isAlone(context)) return true;
  if (isLongScene(context)) return false;
  // People who are only part of the scenery are seldom talked with, and by name.
  const readings = inScene(context);
  if (readings.some(({ sentences }) => sentences.some(isOthersTurn)) || has(told, facesAway)) return false;
  const [from, to] = [lead?.start ?? -1, next?.start ?? Infinity];
  const converses =
    told.length > 0 && paragraph.some((one) => one.start > from && one.start < to && addressesReader(one));
  const isLookedAt = has(readings.at(-1)?.own.filter(isTold), pointsOut) || has(lead, toThird);
  const isShort = reading.sentences.length <= BRIEF_SENTENCES && !hasOthers(reading) && readings.length <= LINGERS;
  return !isLookedAt && (converses || isShort);
}

/** The reading gives a doubtful line to the character. A name in it counts only where there is no doubt. */
export function comesFromCharacter(sentence: Sentence, context: ReplyContext): boolean {
  const reading = read(context);
  if (reading.voicesAll || !goesToUser(sentence, context)) return false;
  const told = paragraphOf(sentence, reading).filter(isTold);
  const actors = told.map(actorOf);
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
