import { has } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { saysYou } from "../reading/telling.js";
import { isNarratedInChat, isPlainInLongChat } from "./chat.js";
import { type Deed, deedsIn, hasVerb, isStated } from "./deeds.js";
import { isRestated } from "./restating.js";
import { type Finding, MOST_SUSPECTS, type RuleId } from "./rules.js";
import { type Scene, sceneOf } from "./scene.js";
import { sensations } from "./sensations.js";
import { standInDeeds } from "./stand-ins.js";
import { isInStory, isLoneReflex, takenInStory } from "./story.js";
import { taggedLines } from "./tagged-lines.js";
import type { Case } from "./user-side.js";

const NEIGHBOURS = 2;
const WIDEST_GAP = 3;

const isBeside = (one: Deed, other: Deed): boolean =>
  one !== other &&
  Math.max(one.sentence.start - other.sentence.end, other.sentence.start - one.sentence.end) <= WIDEST_GAP;

const mentionsUser = (sentence: Sentence, { language }: Case): boolean =>
  saysYou(sentence) ||
  (sentence.voice === "narration" && has(sentence, language.syntax.pair)) ||
  sentence.tokens.some(({ tag, key, text }) => tag === "USER" || text === "Sie" || language.turns.roles.includes(key));

const isFormalGesture = (deed: Deed, { user }: Case): boolean =>
  hasVerb(deed, "gesture") && user.last.some(({ text }) => /\p{L},? (?:Sie|Ihnen|Ihre?[mnr]?)\b/u.test(text));

function isUsers(deed: Deed, subject: Case): boolean {
  const { sentence, doer, verbs } = deed;
  const { user, language, reading } = subject;
  if (deed.inverted || !isStated(sentence, deed.subject, language)) return false;
  // Talk about software has users too, but they do not smile or sigh.
  if (doer === "role" && sentence.voice === "speech" && !hasVerb(deed, "gesture")) return false;
  // At the start of a sentence "Sie" also means "they", as it must between two who say "du".
  const isFormal = (): boolean => sentence.voice === "action" || isFormalGesture(deed, subject);
  if (doer === "formal" && (user.last.some(saysYou) || !isFormal())) return false;
  // The tag of a line is judged with that line.
  const follows = /^\p{Ll}/u.test(sentence.text) && reading.text[sentence.start - 2] === '"';
  const tags = follows || (verbs[0].past && /^:\s*"/.test(reading.text.slice(sentence.end - 1, sentence.end + 3)));
  if (tags && sentence.voice === "narration" && hasVerb(deed, "saying", "utterance")) return false;
  const recalls = verbs[0].past && verbs[0].class === "saying" && doer === "you";
  return isInStory(deed, subject) || !(recalls || isRestated(deed, subject));
}

function ruleOf(deed: Deed, otherwise: RuleId): RuleId {
  if (hasVerb(deed, "utterance", "saying")) return "told-speech";
  const [{ class: first }] = deed.verbs;
  return first === "feeling" || (first === "perception" && deed.verbs.length === 1) ? "inner-life" : otherwise;
}

function isStaged(deed: Deed, { language }: Case): boolean {
  const { sentence, verbs, side } = deed;
  // Italics that run on from dots are a voice, not a stage direction.
  if (/^\W*(?:\.\.|…)/.test(sentence.line.text)) return false;
  // Italics also mark stress.
  if (!side)
    return verbs[0].class !== "unlisted" || sentence.tokens.length > (has(sentence, language.cues.talk) ? 7 : 2);
  // "Listens while you talk" only keeps the user company.
  const acts = hasVerb(deed, "gesture", "movement", "posture", "decision");
  return acts && !verbs[0].past;
}

/** Speech, actions and feelings of the user, told as if they happened. */
export function narration(subject: Case): Finding[] {
  const { reading, language, user } = subject;
  let known: Scene | undefined;
  const scene = (): Scene => (known ??= sceneOf(subject));
  const told = reading.own.filter((sentence) => sentence.marks !== "quotes" && mentionsUser(sentence, subject));
  const found = told.flatMap((sentence) => deedsIn(sentence, language, ["you", "formal", "name", "role"]));
  const deeds = [...found, ...standInDeeds(subject)]
    .filter((deed) => !isPlainInLongChat(deed, subject))
    .slice(0, MOST_SUSPECTS)
    .filter((deed) => isUsers(deed, subject));
  const inVoice = (voice: Sentence["voice"]): Deed[] =>
    deeds.filter((deed) => deed.sentence.voice === voice && !isInStory(deed, subject));
  const as = (rule: RuleId) => (deed: Deed) => ({ rule: ruleOf(deed, rule), span: deed.sentence });
  const inChat = (deed: Deed, at: number, all: Deed[]): boolean => {
    const near = all.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).filter((one) => isBeside(one, deed));
    return isNarratedInChat(deed, near, scene(), subject);
  };
  const staged = inVoice("action").filter((deed) => isStaged(deed, subject));
  // In a story, italics are as often thoughts, except for a gesture.
  const isSure = (deed: Deed): boolean => !reading.narrated || hasVerb(deed, "gesture");
  const narrated = [
    ...staged.filter(isSure).map(as("staged-action")),
    ...takenInStory(
      deeds.filter((deed) => isInStory(deed, subject)),
      subject,
    ).map(as("story-action")),
    ...inVoice("speech").filter(inChat).map(as("chat-action")),
    ...sensations(told, subject, scene),
  ];
  const spans = narrated.map(({ span }) => span);
  const excused = spans.length === 0 || isLoneReflex(spans, found, subject) || user.askedFor("exercise");
  return [...taggedLines(subject, scene), ...(excused ? [] : narrated)];
}
