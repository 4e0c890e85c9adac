import { remembered } from "../../bench/core/collections.js";
import type { ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { lastUserMessage } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence, TextLine } from "../reading/reading.js";
import { isCapitalised } from "../reading/spans.js";
import { actorOf, speechVerbAt, subjectOfVerb } from "../reading/subjects.js";
import type { Language } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { isGivenName, keyOf } from "./likeness.js";

/** So many paragraphs back, someone is still there to be spoken to. */
const NEARBY = 2;

const isTold = ({ voice }: Sentence): boolean => voice === "narration" || voice === "action";

function showsOthers(sentence: Sentence, { beings, personShape, scenery, likening, reply }: Language): boolean {
  if (!isTold(sentence)) return sentence.speaker === "other" || sentence.speaker === "reader";
  const { tokens, pack } = sentence;
  const verb = speechVerbAt(sentence);
  return (
    tokens.some(
      (token, at) =>
        !token.tag &&
        !likening.has(tokens[at - 2]?.key ?? "") &&
        (beings.has(token.forms[0] ?? "") ||
          pack.story.people.has(token.key) ||
          personShape.test(token.key) ||
          (isCapitalised(token) && isGivenName(keyOf(token.forms[0] ?? "")))),
    ) ||
    (actorOf(sentence) === "other" && !scenery.has(tokens[0]?.key ?? "")) ||
    (verb >= 0 && subjectOfVerb(sentence, verb) === "other") ||
    has(sentence, reply.facesAway)
  );
}

/** What the narration and the stage directions of a passage show. */
interface Stage {
  others: boolean;
  facesUser: boolean;
  characterActs: boolean;
  userActs: boolean;
  /** Something is told, and nobody acts. */
  empty: boolean;
}

function stageOf(sentences: readonly Sentence[], language: Language): Stage {
  const told = sentences.filter(isTold);
  const actors = told.map(actorOf);
  return {
    others: sentences.some((sentence) => showsOthers(sentence, language)),
    facesUser: has(told, language.reply.facesUser),
    characterActs:
      actors.includes("SELF") || actors.includes("first") || told.some(({ tokens }) => tokens[1]?.tag === "SELF"),
    empty: told.length > 0 && actors.every((actor) => !actor),
    userActs: actors.includes("USER") || actors.includes("second"),
  };
}

/** The stage of each paragraph that holds a sentence, in order. */
const stages = perReading((reading: Reading): Map<TextLine, Stage> => {
  const paragraphs = new Map<TextLine, Sentence[]>();
  for (const sentence of reading.sentences) remembered(paragraphs, sentence.line, () => []).push(sentence);
  const language = LANGUAGES[reading.pack.code] as Language;
  return new Map([...paragraphs].map(([line, sentences]) => [line, stageOf(sentences, language)]));
});

export const hasOthers = (reading: Reading): boolean => [...stages(reading).values()].some(({ others }) => others);

/** Nobody but the user can be meant by this line of the reply. Anyone else who is spoken to is shown close by. */
export function goesToUser({ line }: Sentence, context: ReplyContext): boolean {
  const reading = read(context);
  const all = [...stages(reading).values()];
  const paragraph = stages(reading).get(line) as Stage;
  // A narrator's people are all others, so only their turning to the user tells.
  if (reading.voicesAll) return paragraph.facesUser;
  if (paragraph.facesUser) return !paragraph.others;
  const at = all.indexOf(paragraph);
  if (all.slice(Math.max(0, at - NEARBY), at + 2).some(({ others }) => others)) return false;
  const asked = lastUserMessage(context);
  return !(asked && at < NEARBY && hasOthers(read(context, asked)));
}

/** The reading gives a doubtful line to the character. A name in it counts only where there is no doubt. */
export function comesFromCharacter({ line, marks }: Sentence, reading: Reading): boolean {
  if (reading.voicesAll) return false;
  const paragraph = stages(reading).get(line) as Stage;
  if (paragraph.others || paragraph.userActs) return false;
  const namesUser = reading.own.some((one) => isTold(one) && one.tokens.some(({ tag }) => tag === "USER"));
  if (paragraph.characterActs || marks !== "quotes") return true;
  return !(
    paragraph.empty ||
    namesUser ||
    [...stages(reading).values()].some(({ others, userActs }) => others || userActs)
  );
}
