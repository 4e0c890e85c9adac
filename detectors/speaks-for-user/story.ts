import { has } from "../pattern/match.js";
import type { Reading, Sentence, TextLine } from "../reading/reading.js";
import { actorOf } from "../reading/subjects.js";
import { type Deed, deedsIn, hasVerb } from "./deeds.js";
import type { Verb } from "./language.js";
import { type Case, contentOf } from "./user-side.js";

// After a move of the user's, a narrator needs some steps to show how it comes out, and more of them in a long reply.
const STEPS_OF_AN_OUTCOME = { short: 1, long: 2 };
const LONGEST_SHORT = 7;

const names = ({ tokens }: Sentence, tag: string, reach?: number): boolean =>
  tokens.slice(0, reach).some((token) => token.tag === tag);

/** The deeds of a "he" or "she" that goes on from the user's name, while no one else has come in between. */
export function pronounDeeds({ reading, language }: Case): Deed[] {
  const told = reading.own.filter(({ voice }) => voice !== "speech");
  if (!told.some((one) => names(one, "USER", 2))) return [];
  // With the character in the story too, its own pronoun must be known and be another.
  const own = new Set(told.flatMap((one, at) => (names(one, "SELF", 2) && told[at + 1]?.tokens[0]?.key) || []));
  const pronouns = [...reading.pack.story.subjects].flatMap(([word, person]) => (person === "third" ? word : []));
  if (told.some((one) => names(one, "SELF")) && !pronouns.some((word) => own.has(word))) return [];
  const isUsers = ({ subject: { key } }: Deed): boolean => key !== "they" && !own.has(key);
  const isOthers = (one: Sentence): boolean =>
    names(one, "SELF") || one.tokens.some(({ key, tag }) => !tag && one.pack.story.people.has(key));
  let line: TextLine | undefined;
  return told.flatMap((sentence) => {
    if (isOthers(sentence) || actorOf(sentence) === "other") line = undefined;
    // After "Lena's question stung him", the "he" is someone else.
    else if (names(sentence, "USER", 2)) line = / (?:him|ihn|ihm)\b/.test(sentence.text) ? undefined : sentence.line;
    else if (line === sentence.line) return deedsIn(sentence, language, ["third"]).filter(isUsers);
    return [];
  });
}

/** Most of the narration's known verbs are in the past. */
function isToldInPast({ own }: Reading, { language }: Case): boolean {
  let lead = 0;
  for (const { tokens } of own.filter(({ voice }) => voice === "narration")) {
    const verb = tokens.map(({ key }) => language.syntax.verb(key)).find(Boolean);
    if (verb) lead += verb.past ? 1 : -1;
  }
  return lead > 1;
}

/** The user wrote this action. One more verb of the character's own invention is enough to spoil that. */
export function isRestated(deed: Deed, { user }: Case): boolean {
  const { acts, families, content } = user.lastMove;
  const { stem } = deed.sentence.pack;
  // "Tell me" asks for words and says none.
  const isFresh = (verb: Verb): boolean =>
    (verb.class === "saying" && !acts) || !(families.has(verb.family) || content.has(stem(verb.family)));
  const fresh = deed.verbs.filter(isFresh);
  const inStory = acts && deed.sentence.voice === "narration";
  if (fresh.length === 0 || (inStory && fresh.length === 1 && !isFresh(deed.verbs[0]))) return true;
  if (!acts || fresh.some((verb) => verb.class === "gesture" || verb.class === "decision")) return false;
  // A common verb around the user's own nouns is a rewording.
  const reworded = contentOf(deed.predicate).some((word) => content.has(word));
  return fresh.length === 1 ? deed.side || reworded : inStory && reworded && fresh.length === 2;
}

/** One flinch in a long story, where the user does nothing else, is atmosphere and takes no turn from them. */
export function isLoneReflex(spans: readonly Sentence[], deeds: readonly Deed[], subject: Case): boolean {
  const { reading, language, user } = subject;
  const [span] = spans;
  if (spans.length !== 1 || span?.voice !== "narration" || reading.sentences.length <= LONGEST_SHORT) return false;
  const steps = deeds.filter((deed) => deed.sentence !== span && hasVerb(deed, "movement"));
  // A look is how a story answers a bare question: "What time is it?"
  const looks = deeds.some(({ sentence, verbs }) => sentence === span && /^(?:glance|blicken)$/.test(verbs[0].family));
  const answers = looks && user.last.every(({ mark }) => mark === "?");
  return steps.length === 0 && (answers || has(span, language.cues.reflex));
}

/** Of the user's deeds in a story's narration, those that take the user's turn. */
export function takenInStory(deeds: readonly Deed[], subject: Case): Deed[] {
  const { reading, user } = subject;
  // An opening sets the scene before the user has had a turn to take.
  if (deeds.length === 0 || user.messages(1).length === 0) return [];
  const short = reading.sentences.length <= LONGEST_SHORT;
  const inPast = isToldInPast(reading, subject);
  const { acts } = user.lastMove;
  const own = deeds.filter((deed) => {
    const [verb] = deed.verbs;
    // "Felt a ridge in the paper" is a perception.
    if (/^(?:feel|recognise|fühlen|merken)$/.test(verb.family) && !has(deed.predicate, subject.language.cues.mood))
      return false;
    // A numbered line offers a choice.
    if (deed.sentence.line.layout === "item") return false;
    // In a long story, "Jonas wanted to leave" may be another's guess.
    if (verb.class === "attitude") return !acts && (deed.doer === "you" || short);
    // Amid the past, a "you" in the present is a thought or a remembered saying.
    if (deed.doer === "you" && inPast && !verb.past) return false;
    if (deed.side) return !acts && hasVerb(deed, "gesture", "movement") && short;
    return hasVerb(deed, "gesture", "utterance", "saying", "decision", "feeling", "movement", "unlisted");
  });
  const listed = own.filter((deed) => deed.verbs.length > 1 || !hasVerb(deed, "unlisted"));
  const chosen = own.filter((deed) => hasVerb(deed, "gesture", "utterance", "decision", "feeling"));
  // A search takes many steps, and some stooping.
  if (has(user.last, subject.language.requests.search))
    return chosen.filter(({ verbs }) => !/^(?:kneel|knien|hesitate)$/.test(verbs[0].family));
  if (!acts) return own.length > 1 || short ? own : listed;
  const steps = listed.flatMap(({ verbs }) => (verbs[0].class === "posture" && !short ? [] : verbs)).length;
  return chosen.length === 0 && steps > STEPS_OF_AN_OUTCOME[short ? "short" : "long"] ? listed : chosen;
}
