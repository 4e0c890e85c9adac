import { has } from "../pattern/match.js";
import { latest } from "../reading/history.js";
import { isNarrator } from "../reading/names.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence, TextLine, Token } from "../reading/reading.js";
import { isCapitalised } from "../reading/spans.js";
import { type Deed, deedsIn, hasVerb } from "./deeds.js";
import type { Case } from "./user-side.js";

const MESSAGES_RECALLED = 6;
const SUBJECT_REACH = 3;

const names = ({ tokens }: Sentence, tag: string, reach?: number): boolean =>
  tokens.slice(0, reach).some((token) => token.tag === tag);
const opensWithUser = (one: Sentence): boolean =>
  names(one, "USER", 2) && !one.tokens.every(({ tag, key }) => tag || isNarrator(key));
const pronounAt = ({ tokens, pack }: Sentence): number =>
  tokens.findIndex(({ key }) => pack.story.subjects.get(key) === "third" && key !== "they");

/** A bare word before a verb may be a name: "Isara waited". */
function opensWithStranger({ tokens, pack }: Sentence, { language: { syntax } }: Case): boolean {
  const { words, story } = pack;
  const [first, second, third] = tokens;
  if (!first || !second || first.tag || second.pause || !isCapitalised(first)) return false;
  if (words.functionWords.has(first.key) || words.negations.has(first.key) || story.subjects.has(first.key))
    return false;
  // German puts the subject after the verb: "Langsam geht sie".
  if (third && (story.subjects.has(third.key) || third.tag === "USER") && pack.code === "de") return false;
  return isCapitalised(second) || syntax.agrees(second, "third");
}

/** Where the sentence speaks of another person, or -1. "As a child" brings nobody in. */
function otherAt(sentence: Sentence, subject: Case): number {
  const { tokens, pack } = sentence;
  const { people, titles } = pack.story;
  const isPerson = (token: Token, at: number): boolean =>
    !token.tag &&
    (people.has(token.key) || titles.has(token.key)) &&
    !tokens.slice(Math.max(0, at - 2), at).some(({ key }) => /^(?:as|like|als|wie)$/.test(key));
  return opensWithStranger(sentence, subject) ? 0 : tokens.findIndex(isPerson);
}

/** A name inside the sentence. German capitals do not show one. */
const holdsName = ({ tokens, pack }: Sentence): boolean =>
  pack.code !== "de" &&
  tokens.some(
    ({ text, key, tag, emphasised }, at) =>
      at > 0 && !tag && !emphasised && /^\p{Lu}\p{Ll}+$/u.test(text) && !pack.words.functionWords.has(key),
  );

/** The sentence before has someone else for the pronoun in this one to stand for. */
function hasAntecedent(sentence: Sentence, before: Sentence | undefined, subject: Case): boolean {
  const pronoun = subject.language.syntax.pronouns[sentence.tokens[pronounAt(sentence)]?.key ?? ""];
  if (!pronoun || !before) return false;
  return has(before, pronoun.antecedent) || holdsName(before) || otherAt(before, subject) >= 0;
}

const toldIn = ({ own }: Reading): Sentence[] => own.filter(({ voice }) => voice !== "speech");
const hasDialogue = ({ speech }: Reading): boolean => speech.some(({ marks }) => marks === "quotes");

/** The first "he" or "she" of a story that is not told to a "you". `bare`: nobody before it could be meant. */
function firstPronoun(reading: Reading, subject: Case): { key: string; bare: boolean } | undefined {
  const told = toldIn(reading);
  const at = told.findIndex((one) => pronounAt(one) >= 0);
  const first = told[at];
  if (!first || !reading.voicesAll || has(told, subject.language.cues.addressed)) return undefined;
  if (reading.speech.some(({ marks, start }) => marks === "quotes" && start < first.start)) return undefined;
  const before = [...told.slice(0, at), { ...first, tokens: first.tokens.slice(0, pronounAt(first)) }];
  return { key: first.tokens[pronounAt(first)]?.key ?? "", bare: before.every((one) => otherAt(one, subject) < 0) };
}

/** A narrator's "she" is the user where it has nobody else to stand for, in this reply or in the last one. */
function openingPronoun(subject: Case): string | undefined {
  const { context, reading, language, user } = subject;
  const now = firstPronoun(reading, subject);
  if (!now) return undefined;
  const moves = user.last.filter(({ marks }) => marks !== "quotes");
  if (has(moves, language.syntax.pronouns[now.key]?.forms ?? "")) return undefined;
  const [last] = latest(context, "assistant", 1).map((message) => read(context, message));
  const then = last && firstPronoun(last, subject);
  if (then?.bare && then.key === now.key && !hasDialogue(reading)) return now.key;
  // Whoever spoke in the last reply, or was named by the user, is there to be meant.
  const present =
    (last && hasDialogue(last) && !then?.bare) || moves.some((one) => holdsName(one) || otherAt(one, subject) >= 0);
  return now.bare && !present ? now.key : undefined;
}

/** The pronouns that follow the character's name. */
const ownPronouns = (told: readonly Sentence[]): string[] =>
  told.flatMap((one, at) => {
    const next = names(one, "SELF", 2) ? told[at + 1]?.tokens[0] : undefined;
    return next && one.pack.story.subjects.get(next.key) === "third" ? next.key : [];
  });

/** The deeds of a "he", "she" or "they" that goes on from the user, while no one else has come in between. */
function pronounDeeds(told: readonly Sentence[], subject: Case): Deed[] {
  const { context, reading, language } = subject;
  const narrator = isNarrator(context.characterName ?? "");
  let pronoun = narrator ? openingPronoun(subject) : undefined;
  if (!pronoun && !told.some(opensWithUser)) return [];
  // With the character in the story too, its own pronoun must be known and be another.
  const own = new Set(narrator ? [] : ownPronouns(told));
  if (!narrator && own.size === 0 && told.some((one) => names(one, "SELF"))) return [];
  const isUsers = (deed: Deed): boolean => {
    const { key } = deed.subject;
    if (own.has(key)) return false;
    // Things are "they" too, but they make no gestures.
    if (key === "they") return !narrator && hasVerb(deed, "gesture");
    pronoun ??= key;
    return key === pronoun;
  };
  const silent = !hasDialogue(reading);
  let following = pronoun !== undefined;
  let [named, shared]: (TextLine | undefined)[] = [];
  return told.flatMap((sentence, at) => {
    const { line, text } = sentence;
    if (hasAntecedent(sentence, told[at - 1], subject)) shared = line;
    const other = otherAt(sentence, subject);
    // Once the user's pronoun is known, someone who is only mentioned or never speaks claims it for a paragraph.
    if (other >= 0 && pronoun && (other >= SUBJECT_REACH || silent)) shared = line;
    else if (other >= 0 || (!narrator && names(sentence, "SELF"))) following = false;
    // After "Lena's question stung him", the "he" is someone else.
    else if (opensWithUser(sentence)) [following, named] = [!/ (?:him|ihn|ihm)\b/.test(text), line];
    else if (following && line !== shared && (narrator || line === named))
      return deedsIn(sentence, language, ["third"]).filter(isUsers);
    return [];
  });
}

/** "The boy" is the user where the story calls them by a learner's role, and nobody has brought in a boy. */
function epithetDeeds(told: readonly Sentence[], { context, reading, language, user }: Case): Deed[] {
  const { epithet, newcomer, byRole } = language.cues;
  const deeds = told.flatMap((one) => (has(one, epithet) ? deedsIn(one, language, ["epithet"]) : []));
  if (deeds.length === 0 || reading.voicesAll) return [];
  const replies = [reading, ...latest(context, "assistant", MESSAGES_RECALLED).map((one) => read(context, one))];
  const isOther =
    replies.some(({ sentences }) => has(sentences, newcomer)) ||
    user.messages(MESSAGES_RECALLED).some(({ sentences }) => has(sentences, epithet) || has(sentences, newcomer));
  return !isOther && replies.some(({ own }) => has(own, byRole)) ? deeds : [];
}

/** What the user does in a story under a word other than "you" or their name. */
export function standInDeeds(subject: Case): Deed[] {
  const told = toldIn(subject.reading);
  return told.length === 0 ? [] : [...pronounDeeds(told, subject), ...epithetDeeds(told, subject)];
}
