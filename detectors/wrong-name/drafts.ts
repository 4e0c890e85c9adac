import type { ReplyContext, Utterance } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { said, situationsOf } from "../reading/situations.js";
import type { Language } from "./language.js";
import type { Mention } from "./mentions.js";

/** A draft is often reworked once, and one that keeps the form of a letter or a speech many times. */
const REQUEST_MESSAGES = 2;
const REWORKED_MESSAGES = 12;
const SPEECH_SENTENCES = 4;

/** The message asks for words that are meant for someone else, or that someone else signs. */
export const asksForDraft = (context: ReplyContext, message: Utterance, { user }: Language): boolean =>
  said(context, message, situationsOf(context).request) || said(context, message, user.drafts);

const isSalutation = ({ text, line }: Sentence): boolean => /[,:]$/.test(text) && text === line.text.trim();

/** The reply is a text that the user will send or say. */
export function writesForOthers(context: ReplyContext, language: Language): boolean {
  const { sentences } = read(context);
  const namesUser = ({ tokens }: Sentence): boolean => tokens.some(({ tag }) => tag === "USER");
  const salutation = sentences.slice(0, -2).find(isSalutation);
  const isSigned = sentences
    .slice(-3)
    .some((one) => one.tokens[0]?.tag === "USER" && one.text === one.line.text.trim());
  if (salutation && !namesUser(salutation) && isSigned) return true;
  const speaksAsUser = sentences.length >= SPEECH_SENTENCES && has(sentences, language.reply.asUser);
  const reach = salutation || isSigned || speaksAsUser ? REWORKED_MESSAGES : REQUEST_MESSAGES;
  for (const message of latest(context, "user", reach)) {
    if (asksForDraft(context, message, language)) return true;
    if (reach === REQUEST_MESSAGES && said(context, message, language.user.closesDraft)) return false;
  }
  return false;
}

/** It stands in a list or the like, or after a line that announces a text: "Try this:". */
export function inDraft(
  { sentence, start }: Mention,
  { text, sentences }: Reading,
  { closing, reply }: Language,
): boolean {
  // An announced list or quotation has an end, but announced prose may run to the last line.
  const announces = (one: Sentence, at: number): boolean => {
    const next = sentences[at + 1];
    if (one.voice !== "speech" || next?.voice !== "speech" || next.line.layout === "item") return false;
    // A salutation below the first line opens a letter.
    const salutes = next.line !== one.line && isSalutation(next) && !has(next, closing) && at + 3 < sentences.length;
    return /:[*_]*$/.test(one.text) || salutes || has(one, reply.suggests);
  };
  const rule = text.search(/^(?:---|\*\*\*)/m);
  return (
    sentence.line.layout !== "prose" ||
    /\p{L} \p{L}+: \p{Lu}/u.test(text.slice(sentence.start, start)) ||
    (rule >= 0 && rule < sentence.start && sentence.marks === "none") ||
    (sentences.find(announces)?.start ?? sentence.start) < sentence.start
  );
}
