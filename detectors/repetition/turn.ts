import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { lastUserMessage, latest } from "../reading/history.js";
import type { Language } from "./language.js";
import type { Lexicon } from "./lexicon.js";
import type { Standard } from "./match.js";
import { LOOK_BACK, type Options } from "./options.js";
import { straightened } from "./prose.js";
import { type Reader, type Reading, readerFor } from "./reading.js";

/** An earlier reply and the message that it answered. */
export interface Exchange {
  reply: Reading;
  prompt: Utterance | undefined;
  /** 1 is the previous reply. */
  distance: number;
}

/** The reply under judgement with all that it is compared with. */
export interface Turn {
  context: ReplyContext;
  language: Language;
  lexicon: Lexicon;
  read: Reader;
  reply: Reading;
  user: Reading | undefined;
  /** Newest first. */
  exchanges: readonly Exchange[];
  standard: Standard;
  /** Whether the user's last message matches. */
  userSays(pattern: RegExp): boolean;
  replySays(pattern: RegExp): boolean;
}

function tester(utterance: Utterance | undefined): (pattern: RegExp) => boolean {
  const results = new Map<RegExp, boolean>();
  let plain: string | undefined;
  return (pattern) => {
    plain ??= straightened(utterance?.text ?? "").toLowerCase();
    const result = results.get(pattern) ?? pattern.test(plain);
    results.set(pattern, result);
    return result;
  };
}

export function turnOf(context: ReplyContext, lexicon: Lexicon, options: Options): Turn {
  const read = readerFor(lexicon, options.catchphrases);
  const last = lastUserMessage(context);
  const user = last && read(last);
  const prompts = latest(context, "user", 2 * LOOK_BACK + 1);
  return {
    context,
    language: lexicon.language,
    lexicon,
    read,
    reply: read(context.reply),
    user,
    exchanges: latest(context, "assistant", LOOK_BACK).map((reply, position) => ({
      reply: read(reply),
      prompt: prompts.find((prompt) => prompt.index < reply.index),
      distance: position + 1,
    })),
    standard: {
      minWords: options.minWords,
      similarity: options.similarity,
      topic: user?.whole.content ?? new Set(),
      isStock: lexicon.isReaction,
    },
    userSays: tester(last),
    replySays: tester(context.reply),
  };
}
