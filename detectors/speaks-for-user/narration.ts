import { folded } from "../languages/lists.js";
import { find, has } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import type { Sentence, Token } from "../reading/reading.js";
import { saysYou } from "../reading/telling.js";
import { isExplained, isNarratedInChat } from "./chat.js";
import { type Deed, deedsIn, hasVerb } from "./deeds.js";
import type { Finding, RuleId } from "./rules.js";
import { type Scene, sceneOf } from "./scene.js";
import { isRestated, pronounDeeds, takenInStory } from "./story.js";
import type { Case } from "./user-side.js";

const NEIGHBOURS = 2;

/** It is stated, and of now. A guess or a habit can only be talk, so narration is not asked for them. */
function isStated(sentence: Sentence, at: Pick<Token, "start">, { language }: Case): boolean {
  const { supposed, reported } = clauseAt(sentence, at);
  const guessed = sentence.voice !== "narration" && has(sentence, language.cues.notNow);
  return sentence.mark !== "?" && !supposed && !reported && !guessed;
}

const isFormalGesture = (deed: Deed, { user }: Case): boolean =>
  hasVerb(deed, "gesture") && user.last.some(({ text }) => /\p{L},? (?:Sie|Ihnen|Ihre?[mnr]?)\b/u.test(text));

function isUsers(deed: Deed, subject: Case): boolean {
  const { sentence, doer, verbs } = deed;
  const { user, language } = subject;
  if (deed.inverted || !isStated(sentence, deed.subject, subject)) return false;
  // Talk about software has users too, but they do not smile or sigh.
  if (doer === "role" && sentence.voice === "speech" && !hasVerb(deed, "gesture")) return false;
  // At the start of a sentence "Sie" also means "they", as it must between two who say "du".
  if (
    doer === "formal" &&
    (user.last.some(saysYou) || !(sentence.voice === "action" || isFormalGesture(deed, subject)))
  )
    return false;
  if (doer === "name" && has(user.last, language.requests.namesake)) return false;
  const recalls = verbs[0].past && verbs[0].class === "saying" && doer === "you";
  return !(recalls && sentence.voice !== "narration") && !isRestated(deed, subject);
}

function ruleOf(deed: Deed, otherwise: RuleId): RuleId {
  if (hasVerb(deed, "utterance", "saying")) return "told-speech";
  const [{ class: first }] = deed.verbs;
  return first === "feeling" || (first === "perception" && deed.verbs.length === 1) ? "inner-life" : otherwise;
}

function isStaged(deed: Deed, { language, reading }: Case): boolean {
  // "Listens while you talk" only keeps the user company.
  if (deed.side) return hasVerb(deed, "gesture", "movement", "posture", "decision");
  // Italics that run on from dots are a voice, not a stage direction.
  if (/^\W*(?:\.\.|…)/.test(deed.sentence.line.text)) return false;
  // Italics also mark stress and, in a story, thoughts.
  const doubtful = reading.narrated || deed.sentence.tokens.length < 3 || has(deed.sentence, language.cues.talk);
  return !doubtful || hasVerb(deed, "gesture") || (!reading.narrated && deed.verbs[0].class !== "unlisted");
}

/** Lines of dialogue in the user's mouth, each with the sentence that puts it there. */
function taggedLines(subject: Case, scene: () => Scene): Finding[] {
  const { reading, language, user } = subject;
  const { sentences, text } = reading;
  const findings: Finding[] = [];
  for (let from = 0, to = 1; from < sentences.length; from = to++) {
    const first = sentences[from] as Sentence;
    if (first.speaker !== "reader") continue;
    while (sentences[to]?.speaker === "reader") to++;
    const line = sentences.slice(from, to);
    const around = [sentences[from - 1], sentences[to]].flatMap((one) => (one?.line === first.line ? one : []));
    const deeds = around.flatMap((one) => deedsIn(one, language, ["you", "name", "formal"]));
    const tag = deeds.find((deed) => hasVerb(deed, "utterance", "saying")) ?? deeds.at(-1);
    if (!tag || !isStated(tag.sentence, tag.subject, subject) || line.every((one) => user.said([one]))) continue;
    if (tag.sentence.voice === "speech") {
      const follows = tag.sentence.start > first.start;
      const plainPast = tag.doer === "you" && tag.verbs.every((verb) => verb.past && verb.class === "saying");
      if (plainPast && (!follows || has([...reading.speech, ...user.last], language.cues.recall))) continue;
      if (first.start >= scene().framedFrom || (!follows && isExplained(tag.sentence, scene(), subject))) continue;
      if (!hasVerb(tag, "utterance", "gesture") && user.askedFor("advice")) continue;
    }
    const start = Math.min(first.start - 1, tag.sentence.start);
    const end = Math.max(line.at(-1)?.end ?? 0, tag.sentence.end);
    findings.push({ rule: "tagged-line", span: { text: text.slice(start, end), start, end } });
  }
  return findings;
}

/** The user's body or mood as the subject. */
function sensations(told: readonly Sentence[], subject: Case, scene: () => Scene): Finding[] {
  const { language, user, reading } = subject;
  const { bodyReacts, emotionStirs, bodyActs } = language.cues;
  const patterns: [RuleId, string][] = [
    ["body-reacts", bodyReacts],
    ["emotion-stirs", emotionStirs],
    ["body-acts", bodyActs],
  ];
  const narrates = (span: Sentence, rule: RuleId): boolean => {
    if (span.voice === "action") return !reading.narrated;
    // Hands and eyes carry out the user's own move.
    if (rule === "body-acts" && user.lastMove.acts) return false;
    if (span.voice === "narration") return user.last.length > 0;
    const needsScene = rule === "body-acts" || scene().lengthy;
    return !isExplained(span, scene(), subject) && !(needsScene && scene().depth === 0);
  };
  return told.flatMap((span) =>
    patterns.flatMap(([rule, pattern]) => {
      const match = find(span, pattern);
      if (!match || !isStated(span, match, subject)) return [];
      const restated =
        match.groups.noun !== undefined &&
        user.last.some(({ tokens }) => tokens.some(({ key }) => folded(key) === match.groups.noun));
      return !restated && narrates(span, rule) ? { rule, span } : [];
    }),
  );
}

/** Speech, actions and feelings of the user, told as if they happened. */
export function narration(subject: Case): Finding[] {
  const { reading, language, user } = subject;
  let known: Scene | undefined;
  const scene = (): Scene => (known ??= sceneOf(subject));
  const told = reading.own.filter(({ marks }) => marks !== "quotes");
  const found = told.flatMap((sentence) => deedsIn(sentence, language, ["you", "formal", "name", "role"]));
  const deeds = [...found, ...pronounDeeds(subject)].filter((deed) => isUsers(deed, subject));
  const inVoice = (voice: Sentence["voice"]): Deed[] => deeds.filter(({ sentence }) => sentence.voice === voice);
  const as = (rule: RuleId) => (deed: Deed) => ({ rule: ruleOf(deed, rule), span: deed.sentence });
  const inChat = (deed: Deed, at: number, all: Deed[]): boolean => {
    const isNear = (other: Deed): boolean =>
      other !== deed &&
      Math.max(other.sentence.start - deed.sentence.end, deed.sentence.start - other.sentence.end) < 4;
    return isNarratedInChat(
      deed,
      all.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).filter(isNear),
      scene(),
      subject,
    );
  };
  const narrated = [
    ...inVoice("action")
      .filter((deed) => isStaged(deed, subject))
      .map(as("staged-action")),
    ...takenInStory(inVoice("narration"), subject).map(as("story-action")),
    ...inVoice("speech").filter(inChat).map(as("chat-action")),
    ...sensations(told, subject, scene),
  ];
  return [...taggedLines(subject, scene), ...(narrated.length > 0 && user.askedFor("exercise") ? [] : narrated)];
}
