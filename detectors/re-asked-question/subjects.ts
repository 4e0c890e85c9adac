import type { Meaning } from "./meaning.js";

// From this length a question is too particular to come twice by chance.
const PARTICULAR_WORDS = 5;

/** Whether the user has brought up something else that a pronoun or a gap could stand for. */
function hasMovedOn(question: Meaning, earlier: Meaning): boolean {
  const { scene, referent = "", lexicon, concepts } = question;
  const isKnown = (key: string): boolean => earlier.setting.has(key) || earlier.concepts.has(key);
  if (lexicon.isBeing(referent))
    return !earlier.referent || !question.personal || [...earlier.setting].some(lexicon.isBeing);
  if (scene.message === earlier.scene.message) return !scene.concepts.includes(referent);
  if (scene.introduces && !(scene.subject && isKnown(scene.subject))) return !question.personal || !!scene.subject;
  const isVague = [...concepts].every(lexicon.isVague);
  if (question.pointsAtRemark && (isVague || scene.looksBack)) return true;
  if (scene.concepts.some(isKnown)) return false;
  if (question.personal) return scene.namesSomeone === true;
  if (question.times.length > 0 || !isVague) return false;
  // "How did it go?" fits any news, and "why?" any remark at all.
  const isNews = scene.looksBack === true || scene.being !== undefined;
  return isNews || (question.length < PARTICULAR_WORDS && question.tense !== "past" && question.userRole !== "acts");
}

/** Small talk in between does not change what "it" or "she" means. That takes a new subject. */
export function sameSubject(question: Meaning, earlier: Meaning): boolean {
  const { referent, lexicon } = question;
  if (!referent || referent === earlier.referent) return true;
  if (!earlier.referent && !lexicon.isBeing(referent)) return true;
  return earlier.setting.has(referent) || earlier.concepts.has(referent) || !hasMovedOn(question, earlier);
}
