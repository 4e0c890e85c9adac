import type { ReplyContext } from "../../bench/core/detector.js";
import { packOf } from "../languages/index.js";
import { has, part } from "../pattern/match.js";
import { castOf } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { inFiction, said, situationsOf } from "../reading/situations.js";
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

/** "*I creep into the crypt*" tells a story, where "*waves*" is only a gesture. */
function playsPart({ voice, marks, tokens, pack }: Sentence): boolean {
  const saysI = tokens.some(({ forms }) => pack.story.subjects.get(forms[0] ?? "") === "first");
  return voice === "action" && marks === "stars" && saysI;
}

/** Whether the conversation keeps a time of its own, which the clock cannot contradict. */
export function inStoryTime(judged: Case): boolean {
  const { context, language } = judged;
  const { endsFiction } = situationsOf(context);
  if (saysNow(context, endsFiction)) return false;
  if (tellsStory(context)) return true;
  const users = sitting(context);
  const start = users.find((message) => said(context, message, endsFiction))?.index ?? -1;
  const played = [...users, ...sitting(context, "assistant"), context.reply].filter(({ index }) => index > start);
  // Once the user acts too, every stage direction belongs to a shared scene.
  const acting = users.some((message) => read(context, message).own.some(({ voice }) => voice === "action"));
  if (users.some((message) => message.index > start && read(context, message).own.some(playsPart))) return true;
  return played
    .flatMap((message) => read(context, message).own)
    .filter((sentence) => narrates(sentence, judged) || (acting && sentence.voice === "action"))
    .some((sentence) => has(sentence, language.scope.scenery) || timesIn(sentence).some(({ slot }) => slot !== "NUMBER"));
}
