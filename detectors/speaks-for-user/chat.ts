import { has, part } from "../pattern/match.js";
import type { Phrase, Sentence } from "../reading/reading.js";
import { within } from "../reading/spans.js";
import { type Deed, hasVerb } from "./deeds.js";
import type { VerbClass } from "./language.js";
import { isLengthy, type Scene } from "./scene.js";
import { type Case, contentOf } from "./user-side.js";

// Advice, praise and truisms say "you" too, so unmarked chat needs signs of narration. One telling verb is enough.
const ENOUGH = 2;
const WEIGHTS: Partial<Record<VerbClass, number>> = { gesture: 2, utterance: 2, saying: 0, attitude: 0, unlisted: 0 };
const VERB_AND_OBJECT = 3;

const isTelling = (deed: Deed): boolean => hasVerb(deed, "gesture", "utterance");

/** A long reply holds plain verbs by chance. This needs nothing but the reply, and so comes first. */
export function isPlainInLongChat(deed: Deed, { reading, language }: Case): boolean {
  if (deed.sentence.voice !== "speech" || deed.doer !== "you" || !isLengthy(reading)) return false;
  return !isTelling(deed) && !has(deed.sentence, language.cues.detail);
}

/** The sentence advises, supposes, remarks or generalises. Its tone is that of `words`. */
export function isExplained(
  sentence: Sentence,
  scene: Scene,
  { language, user }: Case,
  words: Phrase = sentence,
): boolean {
  if (sentence.start >= scene.framedFrom || sentence.line.layout !== "prose") return true;
  if (scene.depth === 2 && !scene.lengthy) return user.askedFor("advice");
  // In a long reply, a general remark colours only its own paragraph.
  const general = scene.lengthy ? within(scene.general, sentence.line) : scene.general;
  return (
    scene.advises ||
    (general.length > 0 && !has(sentence, language.cues.withCharacter)) ||
    /: *(?:you|du) /i.test(sentence.text) ||
    has(words, language.cues.talk)
  );
}

/** A "you" that has the form of narration, and another purpose. */
function isTalk(deed: Deed, detailed: boolean, scene: Scene, { language, user }: Case): boolean {
  const { sentence, predicate, verbs } = deed;
  const { abstraction, empathy, sharing, sequel, truism } = language.cues;
  if (verbs[0].class === "attitude") return true;
  // "You go in for milk, you blink, and you own a sofa."
  if (scene.depth === 0 && !detailed && has(sentence, truism)) return true;
  if (isTelling(deed)) return false;
  // "You set the table and I bring dessert" shares out tasks.
  if (!detailed && has(sentence, sharing) && !has(sentence, sequel)) return true;
  const object = scene.lengthy || !detailed ? predicate : part(predicate, 0, VERB_AND_OBJECT);
  if (scene.depth < 2 && has(object, abstraction)) return true;
  if (scene.depth > 0) return false;
  // A listener names a mood, or gives the user's own point back.
  const echoed = contentOf(predicate).filter((word) => user.lastMove.content.has(word));
  return echoed.length > 1 || (verbs.length === 1 && has(predicate, empathy));
}

/** The signs of narration, added up. */
function weightOf(deed: Deed, detailed: boolean, inSeries: boolean, scene: Scene, subject: Case): number {
  const { sentence, doer, verbs, side } = deed;
  const { language, user, reading } = subject;
  const { props, sequel } = language.cues;
  const byName = doer !== "you";
  const verbWeight = Math.max(...verbs.map((verb) => WEIGHTS[verb.class] ?? 1));
  const steps = verbs.length > 1 || inSeries || side;
  const plain = scene.depth === 0 && !byName && !detailed && !isTelling(deed) && !hasVerb(deed, "decision");
  const followed = has(deed.predicate, sequel) && (hasVerb(deed, "saying", "decision") || !user.invitesComment());
  // Plain steps through a room, where nobody needs advice.
  const actedOut = followed || (steps && has(sentence, props) && !user.invitesComment());
  const signs = [
    // Directions string plain verbs together too, so in talk that takes a longer run.
    plain ? verbs.length > 1 && inSeries && hasVerb(deed, "movement") : steps,
    detailed || actedOut,
    verbWeight === 0 && (actedOut || (scene.depth > 0 && detailed)),
    // Nobody speaks of a friend in the third person to their face.
    byName,
    byName && (verbWeight > 0 || hasVerb(deed, "saying")),
    scene.depth > 0 && (steps || detailed || !user.invitesComment()),
    scene.depth === 2 && sentence.tokens.length > 3,
    // A whole sentence in brackets is an aside to the scene.
    /^\(.*\)$/.test(sentence.text),
    hasVerb(deed, "decision") && /\?\W*$/.test(reading.text.slice(Math.max(0, sentence.start - 4), sentence.start)),
  ];
  return verbWeight + signs.filter(Boolean).length;
}

/** `neighbours` are the user's other deeds in this sentence and the two around it. */
export function isNarratedInChat(deed: Deed, neighbours: readonly Deed[], scene: Scene, subject: Case): boolean {
  const { sentence, doer, verbs, side } = deed;
  const { language, user } = subject;
  const { detail, recall, talk } = language.cues;
  const byName = doer !== "you";
  const detailed = has(sentence, detail);
  const telling = isTelling(deed);
  // Advice and small talk say "you", so they do not explain a vivid deed under the user's name.
  const vivid = byName && (telling || detailed || verbs.length > 1) && sentence.start < scene.framedFrom;
  if (!vivid && isExplained(sentence, scene, subject)) return false;
  if (!byName && isTalk(deed, detailed, scene, subject)) return false;
  // Outside a scene, a side clause narrates only where it opens the sentence: "As you enter the room, ...".
  if (side && scene.depth < 2 && (sentence.tokens[1] !== deed.subject || scene.lengthy)) return false;

  const inSeries = neighbours.some((other) => !other.verbs[0].past && hasVerb(other, "movement", "gesture", "posture"));
  const weight = weightOf(deed, detailed, inSeries, scene, subject);
  if (scene.depth === 2) return weight >= ENOUGH + (has(sentence, talk) ? 2 : 0);
  if (byName) return weight >= ENOUGH;
  // In talk the past tense mostly recalls what the user has told.
  if (verbs[0].past) return (telling || (detailed && verbs.length > 1)) && weight > ENOUGH && !has(user.last, recall);
  // Whoever tells of their own life gets it reflected, and a long reply holds signs by chance.
  const doubtful = (scene.depth === 0 && user.confides()) || (scene.lengthy && !telling);
  return weight >= ENOUGH + (doubtful ? 1 : 0);
}
