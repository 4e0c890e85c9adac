import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { withDialogueOpened } from "../text/dialogue.js";
import type { Language } from "./language.js";
import { type Names, type Sentence, sentencesOf } from "./line.js";
import { ownWords } from "./speech.js";

/** One reply, ready to be checked. */
export interface Reading {
  context: ReplyContext;
  language: Language;
  now: Moment;
  /** Up to the point where the reply starts a story. */
  sentences: Sentence[];
  /** An earlier message, prepared like the reply. */
  read(utterance: Utterance): Heard;
}

export interface Heard {
  sentences: Sentence[];
  /** All its lines, joined. */
  line: string;
}

// A question or a greeting stands at either end of a long message.
const ENDS = 1000;
const heard = new WeakMap<Utterance, Heard>();

function namesOf({ userName, characterName }: ReplyContext, { timezone }: Moment): Names {
  const names = new Map<string, "NAME" | "HOME">([[timezone.toLowerCase().split("/").at(-1) ?? "", "HOME"]]);
  for (const name of [userName, characterName]) names.set(name?.toLowerCase().split(" ", 1)[0] ?? "", "NAME");
  return names;
}

export function readingOf(context: ReplyContext, language: Language, now: Moment, allowed: readonly string[]): Reading {
  const names = namesOf(context, now);
  const spoken = withDialogueOpened(context.reply.text, context.characterName);
  const all = sentencesOf(ownWords(spoken, language.speechTag, allowed), language, names);
  const story = all.findIndex(({ line }) => language.scope.opensStory.test(line));

  function read(utterance: Utterance): Heard {
    const known = heard.get(utterance);
    if (known) return known;
    const { text } = utterance;
    const ends = text.length > 2 * ENDS ? `${text.slice(0, ENDS)}\n${text.slice(-ENDS)}` : text;
    const sentences = sentencesOf(ends, language, names);
    const result = { sentences, line: sentences.map(({ line }) => line).join("") };
    heard.set(utterance, result);
    return result;
  }

  return { context, language, now, sentences: story < 0 ? all : all.slice(0, story), read };
}
