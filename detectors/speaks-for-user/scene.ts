import type { Verb } from "./language.js";
import type { Sentence } from "./passages.js";
import type { Reading } from "./reading.js";
import { QUOTE } from "./tokens.js";

/**
 * What unmarked text is. In `prose` the character is narrated or speaks in quotation marks, so the rest is
 * narration. In `talk` it is what the character says. `scenery` is talk with signs of a scene.
 */
export type Scene = "prose" | "scenery" | "talk";

const LONGEST_SUBJECT = 6;

function acts(verb: Verb | undefined): boolean {
  return verb?.class === "gesture" || verb?.class === "movement" || verb?.class === "utterance";
}

function isSpokenLine({ tokens }: Sentence, { user }: Reading, previous: Sentence | undefined): boolean {
  const [first, second] = tokens;
  if (first?.key !== QUOTE || previous?.line.endsWith(":")) return false;
  return (/[.!?…,]["']$/.test(first.text) || second?.key === ",") && !user.said(first.text);
}

function sceneOfSentence(sentence: Sentence, { language, cast }: Reading): Scene {
  const { tokens, line } = sentence;
  let scene: Scene = "talk";
  for (const [position, { key }] of tokens.entries()) {
    const person = cast.character.has(key) ? "third" : language.pronouns.subjects.get(key);
    if (!person || person === "second") continue;
    const clause = language.clause(tokens, position, person);
    const verb = clause?.verbs[0];
    if (!clause || clause.side || clause.ongoing) continue;
    // Unlisted verbs are mostly actions, since the verbs of talk are few and known.
    if (!verb && tokens.length > clause.verbAt + 2) scene = "scenery";
    if (!verb) continue;
    if (cast.character.has(key)) return "prose";
    if (!acts(verb)) continue;
    const detailed = language.narration.detail.test(line);
    if (verb.class === "gesture" && (detailed || clause.verbs.length > 1 || !verb.past)) return "prose";
    if (detailed && !verb.past) return "prose";
    if (detailed || !verb.past) scene = "scenery";
  }
  const described =
    language.pronouns.articles.has(tokens[0]?.key ?? "") &&
    !language.narration.abstraction.test(line) &&
    tokens
      .slice(2, LONGEST_SUBJECT + 1)
      .some(({ key, text }) => text === key && /[st]$/.test(key) && acts(language.verb(key)));
  return described || language.narration.setting.test(line) ? "scenery" : scene;
}

export function sceneOf(reading: Reading): Scene {
  const { sentences, language, user } = reading;
  const { condition, otherTime, talk } = language.notNow;
  let scene: Scene = user.acting() ? "scenery" : "talk";
  for (const [position, sentence] of sentences.entries()) {
    if (sentence.markup !== "none" || sentence.question) continue;
    if (isSpokenLine(sentence, reading, sentences[position - 1])) return "prose";
    if (condition.test(sentence.line) || otherTime.test(sentence.line) || talk.test(sentence.line)) continue;
    const found = sceneOfSentence(sentence, reading);
    if (found === "prose") return found;
    if (found === "scenery") scene = found;
  }
  return scene;
}
