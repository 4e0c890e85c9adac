import { has } from "../pattern/match.js";
import type { Passage } from "./passages.js";
import type { Sentence, Speaker } from "./reading.js";
import { actorOf, isUsersVoice, type Subject, speechVerbAt, subjectOfVerb } from "./subjects.js";

/** How a free quotation is tied to the text around it. */
export interface Attribution {
  subject: Subject | "text" | undefined;
  /** The sentence that says so with a verb of speaking. */
  tag: Sentence | undefined;
}

const isProse = (passage: Passage | undefined): passage is Passage =>
  passage !== undefined && passage.marks !== "quotes";

function tagAfter(text: string, quotation: Passage, next: Sentence): Attribution | undefined {
  const verb = speechVerbAt(next);
  const runsOn =
    /^[^\p{L}]*\p{Ll}/u.test(next.text) || /,["'»«]?[ *]*$/.test(text.slice(quotation.end - 2, next.start + 1));
  // "Mira whispers:" introduces the next line.
  if (!runsOn && /:[*_]*$/.test(next.text)) return undefined;
  // After a full stop, "Mira laughed." is a new sentence. After "!" or "?" it may well be the tag.
  if (!runsOn && (verb < 0 || verb > 3 || (text[quotation.end - 2] === "." && next.marks === "none"))) return undefined;
  const subject = verb < 0 ? actorOf(next) : (subjectOfVerb(next, verb) ?? actorOf(next));
  return subject && { subject, tag: next };
}

function tagBefore(previous: Sentence): Attribution | undefined {
  if (/[.!?…][*_)\]]*$/.test(previous.text)) return undefined;
  const { tokens, pack } = previous;
  // "It is fine if you say:" only supposes the line.
  if (previous.text.endsWith(":") && previous.clauses.at(-1)?.supposed) return { subject: "text", tag: undefined };
  const verb = tokens.findLastIndex(({ key, tag }) => !tag && pack.story.speechVerbs.has(key));
  // "Mira points at the wall:" shows words, whereas "Then, quieter:" goes on speaking.
  if (verb < 0)
    return /:[*_]*$/.test(previous.text) && tokens.filter(({ tag }) => !tag).length > 3
      ? { subject: "text", tag: undefined }
      : undefined;
  const subject = actorOf(previous) ?? subjectOfVerb(previous, verb);
  return subject && { subject, tag: previous };
}

/** Who acts after a line is its speaker, except that the user may only be reacting to it. */
function speakerAfter(next: Sentence | undefined): Subject | undefined {
  if (isUsersVoice(next)) return "USER";
  const actor = next && actorOf(next);
  return actor === "USER" || actor === "second" ? undefined : actor;
}

/** Finds who speaks each free quotation: by its tag, else by who last acted or spoke in its paragraph. */
export function attributionsOf(text: string, passages: readonly Passage[]): Map<Passage, Attribution> {
  const found = new Map<Passage, Attribution>();
  let inParagraph: Attribution["subject"];
  let lastNamed: Subject | undefined;
  const note = (subject: Attribution["subject"]): Attribution["subject"] => {
    if (subject === "SELF" || subject === "USER" || subject === "other") lastNamed = subject;
    // A pronoun after the user's name is as often the character, and doubt must not charge anyone.
    return subject === "third" && lastNamed === "other" ? "other" : subject;
  };
  for (const [position, passage] of passages.entries()) {
    const [before, after] = [passages[position - 1], passages[position + 1]];
    const sameLine = before?.line === passage.line;
    if (!sameLine) [inParagraph, lastNamed] = [undefined, undefined];
    if (passage.marks !== "quotes") {
      for (const sentence of passage.sentences)
        inParagraph = note(isUsersVoice(sentence) ? "USER" : actorOf(sentence)) ?? inParagraph;
      continue;
    }
    const last = isProse(before) ? before.sentences.at(-1) : undefined;
    const previous = sameLine || /:[*_]*$/.test(last?.text ?? "") ? last : undefined;
    const next = isProse(after) && after.line === passage.line ? after.sentences[0] : undefined;
    const tagged = (next && tagAfter(text, passage, next)) ?? (previous && tagBefore(previous));
    const cites = has(tagged?.tag ?? previous, passage.sentences[0]?.pack.story.cites ?? "");
    const runOnCites =
      !tagged && next !== undefined && /^[^\p{L}]*\p{Ll}/u.test(next.text) && has(next, next.pack.story.cites);
    const subject = cites || runOnCites ? "text" : note(tagged?.subject ?? inParagraph ?? speakerAfter(next));
    found.set(passage, { subject, tag: tagged?.tag });
    if (subject !== "text") inParagraph = subject;
  }
  return found;
}

export interface Telling {
  /** The writer is "I" in this message, so that "he" and "she" are other people. */
  firstPerson: boolean;
  /** The writer has no one name in the story, and voices all its people. */
  voicesAll: boolean;
  role: "user" | "assistant";
}

export function speakerOf({ subject, tag }: Attribution, { firstPerson, voicesAll, role }: Telling): Speaker {
  const [own, opposite] = role === "assistant" ? ["SELF", "USER"] : ["USER", "SELF"];
  if (subject === "text") return "text";
  // Someone who only acts before a line need not be its speaker: "You hear a voice."
  if (subject === opposite || (subject === "second" && tag)) return "reader";
  if (subject === own || subject === "first" || voicesAll) return "writer";
  return subject === "other" || (subject === "third" && firstPerson) ? "other" : "writer";
}
