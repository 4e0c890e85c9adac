import type { Evidence, ReplyContext } from "../../bench/core/detector.js";
import type { Span } from "../reading/spans.js";
import { quoteOf } from "../text/phrasing/reader.js";
import type { Wording } from "../text/phrasing/wording.js";
import { isExcused } from "./excuses.js";
import { KINDS, type Kind } from "./kinds.js";
import type { Language } from "./language.js";
import { articleLayout } from "./layout.js";

type Finding = readonly [Kind, Span | undefined];

function blendsIn(reply: Wording, { reader, blends }: Language): Finding[] {
  return blends.flatMap(({ kind, all: [first, ...others] }) => {
    const sentences = reader.uses(reply, first);
    const partners = sentences.length > 0 ? others.map((pattern) => reader.where(reply, pattern)) : [];
    return sentences
      .filter((sentence) => partners.every((found) => found.has(sentence)))
      .map((sentence): Finding => [kind, reply.sentences[sentence]]);
  });
}

function phrasesIn(reply: Wording, language: Language): Finding[] {
  const { reader, phrases, hints } = language;
  const found = Object.entries(phrases).flatMap(([kind, pattern]) =>
    reader.uses(reply, pattern).map((sentence): Finding => [kind as Kind, reply.sentences[sentence]]),
  );
  if (found.length > 0) return found;
  const blended = blendsIn(reply, language);
  if (blended.length > 0) return blended;
  const hinted = reader.uses(reply, hints);
  return hinted.length >= 2 ? hinted.map((sentence) => ["help-desk", reply.sentences[sentence]]) : [];
}

/** Every stock phrase, and the layout, that nothing in the conversation called for. */
export function findings(context: ReplyContext, language: Language, allowed: readonly string[]): Evidence[] {
  const { text } = context.reply;
  const reply = language.reader.read(text);
  const layout = articleLayout(context, reply.text, language);
  const found: Finding[] = [...phrasesIn(reply, language), ["listicle", layout]];
  const excused = new Map<Kind, boolean>();
  return found.flatMap(([kind, span]) => {
    if (!span || language.reader.holdsAny(span.text, allowed)) return [];
    if (!excused.has(kind)) excused.set(kind, isExcused(kind, context, reply, language));
    return excused.get(kind) ? [] : [{ kind, quote: quoteOf(text, span.start, span.end), reason: KINDS[kind] }];
  });
}
