import { has, part } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { type Deed, hasVerb } from "./deeds.js";
import type { VerbClass } from "./language.js";
import type { Scene } from "./scene.js";
import { type Case, contentOf } from "./user-side.js";

// Advice, praise and truisms say "you" too, so unmarked chat needs signs of narration. One telling verb is enough.
const ENOUGH = 2;
const WEIGHTS: Partial<Record<VerbClass, number>> = { gesture: 2, utterance: 2, saying: 0, unlisted: 0 };

/** The sentence advises, supposes, remarks or generalises. */
export function isExplained(sentence: Sentence, scene: Scene, { language, user }: Case): boolean {
  if (sentence.start >= scene.framedFrom || sentence.line.layout !== "prose") return true;
  if (scene.depth === 2 && !scene.lengthy) return user.askedFor("advice");
  return scene.general || /: *(?:you|du) /i.test(sentence.text) || has(sentence, language.cues.talk);
}

/** Plain steps through a room, or a turn that the character's own move follows, where nobody needs advice. */
function isActedOut(deed: Deed, steps: boolean, { language, user }: Case): boolean {
  const { props, sequel } = language.cues;
  const followed = has(deed.predicate, sequel);
  if (followed && hasVerb(deed, "saying")) return true;
  return (steps || followed) && has(deed.sentence, props) && !user.invitesComment();
}

/** A listener names a mood, or gives the user's own point back. */
function isReflection({ predicate, verbs }: Deed, { language, user }: Case): boolean {
  const echoed = contentOf(predicate).filter((word) => user.lastMove.content.has(word));
  return echoed.length > 1 || (verbs.length === 1 && has(predicate, language.cues.empathy));
}

/** `neighbours` are the user's other deeds in this sentence and the two around it. */
export function isNarratedInChat(deed: Deed, neighbours: readonly Deed[], scene: Scene, subject: Case): boolean {
  const { sentence, doer, verbs, side } = deed;
  const { language, user, reading } = subject;
  const { detail, abstraction, recall, talk } = language.cues;
  const byName = doer !== "you";
  const detailed = has(sentence, detail);
  const telling = hasVerb(deed, "gesture", "utterance");
  // Advice and small talk say "you", so they do not explain a vivid deed under the user's name.
  const vivid = byName && (telling || detailed || verbs.length > 1) && sentence.start < scene.framedFrom;
  if (!vivid && isExplained(sentence, scene, subject)) return false;
  const object = scene.lengthy || !detailed ? deed.predicate : part(deed.predicate, 0, 3);
  if (scene.depth < 2 && !telling && !byName && has(object, abstraction)) return false;
  if (side)
    return (
      !scene.lengthy &&
      (scene.depth === 2 || (deed.sentence.tokens[1] === deed.subject && isActedOut(deed, true, subject)))
    );
  if (!telling && !byName && scene.depth === 0 && isReflection(deed, subject)) return false;
  // "You set the table and I bring dessert" shares out tasks.
  if (!telling && !detailed && has(sentence, language.cues.sharing) && !has(sentence, language.cues.sequel))
    return false;
  // "You go in for milk, you blink, and you own a sofa" has the beat of a truism.
  if (scene.depth === 0 && !detailed && has(sentence, language.cues.truism)) return false;

  const inSeries = neighbours.some((other) => !other.verbs[0].past && hasVerb(other, "movement", "gesture", "posture"));
  const steps = verbs.length > 1 || inSeries;
  const actedOut = isActedOut(deed, steps, subject);
  const plainTalk = !telling && !hasVerb(deed, "decision") && scene.depth === 0 && !byName && !detailed;
  const verbWeight = Math.max(...verbs.map((verb) => WEIGHTS[verb.class] ?? 1));
  const signs = [
    // Directions string plain verbs together too, so in talk that takes a longer run.
    plainTalk ? verbs.length > 1 && inSeries && hasVerb(deed, "movement") : steps,
    detailed || actedOut,
    verbWeight === 0 && (actedOut || (scene.depth > 0 && detailed)),
    // Nobody speaks of a friend in the third person to their face.
    byName,
    byName && (verbWeight > 0 || reading.own.some(({ voice }) => voice === "action")),
    scene.depth > 0,
    scene.depth === 2 && sentence.tokens.length > 3,
    // A whole sentence in brackets is an aside to the scene.
    /^\(.*\)$/.test(sentence.text),
    hasVerb(deed, "decision") && /\?\W*$/.test(reading.text.slice(Math.max(0, sentence.start - 4), sentence.start)),
  ];
  const weight = verbWeight + signs.filter(Boolean).length - (scene.lengthy && !telling ? 1 : 0);
  if (scene.lengthy && !(telling || detailed || byName)) return false;
  if (scene.depth === 2) return weight >= ENOUGH + (has(sentence, talk) ? 2 : 0);
  if (!verbs[0].past || byName) return weight >= ENOUGH;
  // In talk the past tense mostly recalls what the user has told.
  return (telling || (detailed && steps)) && weight > ENOUGH && !has(user.last, recall);
}
