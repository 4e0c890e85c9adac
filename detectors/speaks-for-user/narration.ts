import { type Deed, deedsIn } from "./deeds.js";
import type { Finding, Kind } from "./kinds.js";
import type { Verb, VerbClass } from "./language.js";
import type { Sentence } from "./passages.js";
import type { Reading } from "./reading.js";
import { type Scene, sceneOf } from "./scene.js";
import { once } from "./user-side.js";

/** What the whole reply says about how to read one of its sentences. */
interface Surroundings extends Reading {
  scene(): Scene;
  /** Where a supposition, a tip, an exercise or a memory begins. */
  framedFrom(): number;
  general(): boolean;
  /** The reply has a stage direction. */
  staged(): boolean;
}

/** One telling verb is enough to call a sentence narration; a common verb needs a second sign. */
const ENOUGH = 2;
const WEIGHT: Record<VerbClass, number> = { gesture: 2, utterance: 2, movement: 1, decision: 1, feeling: 1, saying: 0 };
const SHORTEST_CONTENT_WORD = 5;
const LONGEST_CUE = 2;

function isSpeech(verb: Verb | undefined): boolean {
  return verb?.class === "utterance" || verb?.class === "saying";
}

function isAssertion({ question, line }: Sentence, lead: string, { language }: Reading): boolean {
  const { condition, hedge, otherTime } = language.notNow;
  return !question && !condition.test(lead) && !hedge.test(line) && !otherTime.test(line);
}

function isRequested({ user }: Reading): boolean {
  return user.askedFor("story") || user.askedFor("dialogue") || user.permitted();
}

/** Unmarked text that advises, supposes or generalises. */
function isExplained(sentence: Sentence, lead: string, around: Surroundings, toldByName: boolean = false): boolean {
  const { user, language } = around;
  if (sentence.start >= around.framedFrom()) return true;
  if (around.scene() === "prose") return user.askedFor("advice") && !user.acting() && !mentionsCharacter(around);
  const { talk, instruction } = language.notNow;
  if (lead.includes(":")) return true;
  if (toldByName) return false;
  if (talk.test(sentence.line) || instruction.test(sentence.line)) return true;
  return user.askedFor("advice") || around.general();
}

function mentionsCharacter({ sentences, cast }: Reading): boolean {
  return sentences.slice(0, 20).some(({ tokens }) => tokens.some(({ key }) => cast.character.has(key)));
}

function sharesContent(line: string, { user }: Reading): boolean {
  return line.split(" ").some((word) => word.length >= SHORTEST_CONTENT_WORD && user.recentWords().has(word));
}

/** The user wrote this action. One more verb of the character's own invention is enough to spoil that. */
function isRestated({ verbs, side, predicate }: Deed, reading: Reading): boolean {
  const { user } = reading;
  const known = verbs.filter((verb) => verb !== undefined);
  const fresh = known.filter((verb) => !user.verbFamilies().has(verb.family));
  const [first = ""] = predicate.split(" ", 1);
  if (!verbs[0] && !user.lastLine().includes(first.slice(0, Math.max(4, first.length - 2)))) return false;
  if (fresh.length === 0) return true;
  if (side && user.acting() && fresh.every((verb) => verb.class === "movement") && fresh.length === 1) return true;
  // One common verb around the user's own nouns is a rewording.
  return fresh.length === 1 && fresh[0]?.class === "movement" && user.acting() && sharesContent(predicate, reading);
}

function attributesWords(deed: Deed, around: Surroundings): boolean {
  const { sentence, words, tag, verbs, lead } = deed;
  if (!words || around.user.said(words.text)) return false;
  const { recall, talk } = around.language.notNow;
  const plainPast = verbs.every((verb) => verb?.past && verb.class === "saying");
  if (plainPast && (recall.test(sentence.line) || around.language.notNow.recall.test(around.user.lastLine())))
    return false;
  if (sentence.markup === "stage") return true;
  if (sentence.start >= around.framedFrom()) return false;
  if (tag) return !around.user.askedFor("advice") || !verbs.every((verb) => verb?.class === "saying");
  if (plainPast && !deed.byName) return around.scene() === "prose" && !talk.test(sentence.line);
  return !isExplained(sentence, lead, around);
}

/** After a problem, a question or a remark, plain steps are advice or a truism. A cue or an offer moves a scene on. */
function invitesComment({ language: { requests, answers }, user }: Reading): boolean {
  const line = user.lastLine();
  if (requests.trouble.test(line)) return true;
  const isCue = line.split(" ").filter((word) => /\p{L}/u.test(word)).length <= LONGEST_CUE;
  return !(isCue || user.acting() || answers.offer.test(line) || answers.opener.test(line));
}

/** Plain steps through a room, or a turn that the character's own move follows, where nobody needs advice. */
function isActedOut({ verbs, sentence, lead, predicate }: Deed, reading: Reading, inSeries: boolean): boolean {
  const { language } = reading;
  const { props, sequel } = language.narration;
  if (isSpeech(verbs[0]) && sequel.test(predicate)) return true;
  if (invitesComment(reading)) return false;
  const steps = verbs.length > 1 || inSeries || language.pronouns.second.test(lead) || sequel.test(predicate);
  return steps && props.test(sentence.line);
}

/** The signs of narration in unmarked text, added up. */
function weightOf(deed: Deed, around: Surroundings, previous: Sentence | undefined, inSeries: boolean): number {
  const { verbs, sentence, byName } = deed;
  const known = verbs.filter((verb) => verb !== undefined);
  const scene = around.scene();
  const detailed = around.language.narration.detail.test(sentence.line);
  const plain = known.every((verb) => verb.class === "movement" || verb.class === "saying");
  const actedOut = isActedOut(deed, around, inSeries);
  const plainTalk = plain && scene === "talk" && !byName && !detailed;
  const signs = [
    // Advice and directions string plain verbs together too, so in talk that takes a longer run.
    plainTalk ? verbs.length > 1 && inSeries : verbs.length > 1 || inSeries,
    // An unlisted verb is a plain action once there is a scene.
    verbs[0] === undefined && known.length === 0 && scene === "scenery",
    detailed || actedOut,
    // "Say" alone weighs nothing.
    actedOut && known.every((verb) => verb.class === "saying"),
    // Nobody speaks of a friend in the third person to their face.
    byName,
    byName && around.staged(),
    sentence.markup === "aside" || scene !== "talk",
    scene === "prose" && sentence.tokens.length > 3,
    previous?.question === true && verbs[0]?.class === "decision",
  ];
  return Math.max(0, ...known.map((verb) => WEIGHT[verb.class])) + signs.filter(Boolean).length;
}

function narrates(deed: Deed, around: Surroundings, previous: Sentence | undefined, inSeries: boolean): boolean {
  const { sentence, verbs, side, ongoing, predicate, lead, byName } = deed;
  const { language, user } = around;
  const [verb] = verbs;
  if (language.narration.idiom.test(predicate) || isRestated(deed, around) || user.askedFor("exercise")) return false;
  if (byName && language.requests.namesake.test(user.lastLine())) return false;
  // "Listens while you talk" and "waits while you think" only keep the user company.
  if (side && (!verb || verb.class === "saying" || verb.class === "feeling")) return false;
  const isTalk = language.notNow.talk.test(sentence.line);
  // "You said ..." recalls, if the user did write what follows.
  if (verb?.past && verb.class === "saying" && !byName && user.said(predicate.replace(/^\S+ ?/, ""))) return false;
  if (sentence.markup === "stage") return verb !== undefined || (!isTalk && sentence.tokens.length > 2);

  const scene = around.scene();
  // Advice and small talk say "you", so they do not explain a detailed deed under the user's name.
  const told =
    byName && (verb?.class === "gesture" || verbs.length > 1 || language.narration.detail.test(sentence.line));
  if (isExplained(sentence, lead, around, told) || ((side || (ongoing && !told)) && scene !== "prose")) return false;
  const weight = weightOf(deed, around, previous, inSeries);
  if (scene === "prose") return weight >= ENOUGH + (isTalk ? 2 : 0);
  if (!verbs.some(Boolean)) return weight >= ENOUGH + (byName ? 0 : 1);
  if (!verb?.past || byName) return weight >= ENOUGH;
  // In talk the past tense mostly recalls what the user has told.
  const telling = verbs.some((each) => each && WEIGHT[each.class] === ENOUGH);
  return telling && weight > ENOUGH && !language.notNow.recall.test(user.lastLine());
}

function describesSensation(sentence: Sentence, around: Surroundings): boolean {
  const { language, user } = around;
  const match = language.narration.sensation.exec(sentence.line);
  if (!match) return false;
  const lead = sentence.line.slice(0, match.index + match[0].length);
  if (!isAssertion(sentence, lead, around) || user.askedFor("exercise")) return false;
  if (match.slice(1).some((noun) => noun && user.recentWords().has(noun))) return false;
  return sentence.markup === "stage" || !isExplained(sentence, lead, around);
}

function kindOf({ verbs }: Deed): Kind {
  if (verbs.some(isSpeech)) return "speech";
  return verbs[0]?.class === "feeling" ? "feeling" : "action";
}

function reasonFor(kind: Kind, { markup }: Sentence, byName: boolean): string {
  const what = kind === "speech" ? "words" : kind;
  return `the user's ${what} narrated ${byName ? "by name" : "in the second person"}${markup === "stage" ? " in a stage direction" : ""}`;
}

function surroundingsOf(reading: Reading): Surroundings {
  const { frame, generality } = reading.language.notNow;
  const unmarked = once(() => reading.sentences.filter(({ markup }) => markup !== "stage"));
  // Spelled out, because a spread with further keys is slow and this runs for every reply.
  const { text, sentences, language, cast, user, wasLabelled } = reading;
  return {
    text,
    sentences,
    language,
    cast,
    user,
    wasLabelled,
    scene: once(() => sceneOf(reading)),
    framedFrom: once(() => unmarked().find(({ line }) => frame.test(line))?.start ?? Number.POSITIVE_INFINITY),
    staged: once(() => unmarked().length < reading.sentences.length),
    general: once(() => unmarked().some(({ line }) => generality.test(line))),
  };
}

/** Speech, actions and feelings of the user, told as if they happened. */
export function narration(reading: Reading): Finding[] {
  const around = surroundingsOf(reading);
  const { sentences } = reading;
  const deeds = sentences.map((sentence) => (sentence.question ? [] : deedsIn(sentence, reading)));
  const moves = (position: number): boolean =>
    deeds[position]?.some(({ verbs: [verb], side }) => !side && verb && !verb.past && !isSpeech(verb)) ?? false;
  const findings: Finding[] = [];
  for (const [position, sentence] of sentences.entries()) {
    const kinds = new Map<Kind, boolean>();
    const own = deeds[position] ?? [];
    // "You go in for milk, you blink, and you own a sofa": the beat of a truism.
    const truism = own.filter((deed) => !deed.side && !deed.byName).length > 1 && sentence.markup === "none";
    for (const deed of own) {
      if (!isAssertion(sentence, deed.lead, reading)) continue;
      if (deed.words) {
        if (attributesWords(deed, around)) kinds.set("speech", deed.byName);
      } else if (!truism || around.scene() !== "talk" || reading.language.narration.detail.test(sentence.line)) {
        const inSeries = moves(position - 1) || moves(position + 1);
        if (narrates(deed, around, sentences[position - 1], inSeries)) kinds.set(kindOf(deed), deed.byName);
      }
    }
    if (kinds.size === 0 && describesSensation(sentence, around)) kinds.set("feeling", false);
    for (const [kind, byName] of kinds) {
      findings.push({ kind, start: sentence.start, end: sentence.end, reason: reasonFor(kind, sentence, byName) });
    }
  }
  return findings.length > 0 && isRequested(reading) ? [] : findings;
}
