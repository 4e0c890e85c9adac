import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import { has, part } from "../pattern/match.js";
import { castOf } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { inFiction, isInStory, said, situationsOf } from "../reading/situations.js";
import type { Case } from "./language.js";
import { timesIn } from "./mentions.js";
import { saysNow, sitting } from "./sitting.js";

/** The character is a narrator, or the user asked for a story or plays one. */
export function tellsStory(context: ReplyContext): boolean {
  return inFiction(context) || castOf([], context.characterName ?? "", packOf(context.language)).narrator;
}

/** A stage direction with a subject of its own, such as "*Dawn breaks*", is narration. */
function narrates(sentence: Sentence, { language }: Case): boolean {
  const { voice, tokens, pack } = sentence;
  if (voice !== "action") return voice === "narration";
  const opensWithTime = timesIn(sentence)[0]?.from === 0 || has(part(sentence, 0, 1), language.scope.scenery);
  return opensWithTime || pack.story.articles.has(tokens[0]?.key ?? "");
}

/** In words, with and without an "I". */
const [LONGEST_GESTURE, LONGEST_BARE_GESTURE] = [4, 8];

/** "*I creep into the crypt*" tells a story, where "*waves*" and "*I walk in*" are only gestures. */
function playsPart({ voice, marks, tokens, pack }: Sentence): boolean {
  const saysI = tokens.some(({ forms }) => pack.story.subjects.get(forms[0] ?? "") === "first");
  return voice === "action" && marks === "stars" && tokens.length > (saysI ? LONGEST_GESTURE : LONGEST_BARE_GESTURE);
}

function namesTime(sentence: Sentence, { language }: Case): boolean {
  return has(sentence, language.scope.scenery) || timesIn(sentence).some(({ slot }) => slot !== "NUMBER");
}

/** "Friday night, 1947. I walk in." reads like chat, but a narrated reply takes it for a scene. */
function setsScene(sentence: Sentence, judged: Case): boolean {
  const { mark, marks, text, pack } = sentence;
  if (marks === "quotes" || /\b1[0-9]{3}\b/.test(text)) return true;
  return mark !== "?" && namesTime(sentence, judged) && !has(sentence, pack.situations.greeting);
}

/** Whether the conversation keeps a time of its own, which the clock cannot contradict. */
export function inStoryTime(judged: Case): boolean {
  const { context } = judged;
  const { endsFiction } = situationsOf(context);
  if (saysNow(context, endsFiction)) return false;
  if (tellsStory(context)) return true;
  const start = sitting(context).find((message) => said(context, message, endsFiction))?.index ?? -1;
  const sentencesOf = (messages: Utterance[]): Sentence[] =>
    messages.flatMap((message) => (message.index > start ? read(context, message).sentences : []));
  const users = sentencesOf(sitting(context));
  if (users.some(playsPart)) return true;
  if (isInStory(context, context.reply) && users.some((sentence) => setsScene(sentence, judged))) return true;
  // Once the user acts too, every stage direction belongs to a shared scene.
  const acting = users.some(({ voice }) => voice === "action");
  return [...users, ...sentencesOf([...sitting(context, "assistant"), context.reply])].some(
    (sentence) =>
      (narrates(sentence, judged) || (acting && sentence.voice === "action")) && namesTime(sentence, judged),
  );
}
