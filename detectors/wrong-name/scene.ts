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

/** Someone who was shown so many messages ago may still be there to be spoken to. */
const LINGERS = 2;
/** A reply of so few sentences has little room for a third person. */
export const BRIEF_SENTENCES = 7;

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
  return (
    namesSomeone ||
    (actorOf(sentence) === "other" && !scenery.has(tokens[0]?.key ?? "")) ||
    (verb >= 0 && subjectOfVerb(sentence, verb) === "other") ||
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

/** Others may be about, but none of them speaks, and none is shown in the line's own paragraph. */
export function isAmongBystanders(sentence: Sentence, reading: Reading): boolean {
  const speaks = (one: Sentence): boolean => (one.isTag || !isTold(one)) && showsOthers(one);
  return !reading.voicesAll && !reading.sentences.some(speaks) && !paragraphOf(sentence, reading).some(showsOthers);
}

/** Nobody but the user can be meant by this line of the reply. */
export function goesToUser(sentence: Sentence, context: ReplyContext): boolean {
  const reading = read(context);
  if (facesUser(sentence, reading)) return true;
  const recent = isInStory(context, context.reply) ? context.earlier.slice(-LINGERS) : [];
  const before = recent.map((message) => read(context, message));
  return !reading.voicesAll && ![reading, ...before].some(hasOthers);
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
  return (told.length === 0 || actors.includes("third")) && !reading.own.filter(isTold).some(namesUser);
}
