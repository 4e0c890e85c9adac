import { has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { clauseAt } from "../reading/clauses.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { type Deed, hasVerb } from "./deeds.js";
import { freshVerbs, hasUsersObject } from "./restating.js";
import type { Case } from "./user-side.js";

// One clause that takes the user's turn is enough, and so are two that may only fill out the user's own move.
const [NONE, WEAK, ENOUGH] = [0, 1, 2];
const LONGEST_SHORT = 7;

const isShort = ({ sentences }: Reading): boolean => sentences.length <= LONGEST_SHORT;

/** Most of the narration's known verbs are in the past. */
function isToldInPast({ own }: Reading, { language }: Case): boolean {
  let lead = 0;
  for (const { tokens } of own.filter(({ voice }) => voice === "narration")) {
    const verb = tokens.map(({ key }) => language.syntax.verb(key)).find(Boolean);
    if (verb) lead += verb.past ? 1 : -1;
  }
  return lead > 1;
}

/** A character's thoughts say "you" for anyone, where nothing else in the narration is the reader's. */
const mayMeanAnyone = perReading(
  ({ own, voicesAll }: Reading): boolean =>
    !voicesAll &&
    !own.some(
      ({ voice, tokens, pack }) =>
        voice !== "speech" && tokens.some(({ key }, at) => at > 0 && pack.story.secondPerson.has(key)),
    ),
);

/** Some long stories set all their narration in italics, and tell it in the past. */
export const isInStory = ({ sentence, doer, verbs }: Deed, { reading }: Case): boolean =>
  sentence.voice === "narration" ||
  (sentence.voice === "action" && doer !== "you" && verbs[0].past && !isShort(reading));

/** One flinch in a long story, where the user does nothing else, is atmosphere and takes no turn from them. */
export function isLoneReflex(spans: readonly Sentence[], deeds: readonly Deed[], subject: Case): boolean {
  const { reading, language, user } = subject;
  const [span] = spans;
  if (spans.length !== 1 || !span || isShort(reading)) return false;
  if (span.voice !== "narration" && !deeds.some((deed) => deed.sentence === span && isInStory(deed, subject)))
    return false;
  const steps = deeds.filter((deed) => deed.sentence !== span && hasVerb(deed, "movement"));
  // A look is how a story answers a bare question: "What time is it?"
  const looks = deeds.some(({ sentence, verbs }) => sentence === span && /^(?:glance|blicken)$/.test(verbs[0].family));
  const answers = looks && user.last.every(({ mark }) => mark === "?");
  return steps.length === 0 && (answers || has(span, language.cues.reflex));
}

/** How far a clause takes the user's turn, if the user wrote none of it. Any verb counts, unless it is spared here. */
function weightAsNew(deed: Deed, { reading, language, user }: Case): number {
  const { acts } = user.lastMove;
  const short = isShort(reading);
  const [verb] = deed.verbs;
  // "Felt a ridge in the paper" is a perception.
  if (/^(?:feel|recognise|fühlen|merken)$/.test(verb.family) && !has(deed.predicate, language.cues.mood)) return NONE;
  if (has(deed.predicate, language.cues.befalls)) return NONE;
  // An essay's headings, and its talk of "the user", hold words that only look like verbs.
  if (verb.class === "unlisted" && (deed.doer === "role" || deed.sentence.line.layout !== "prose")) return NONE;
  // In a long story, "Jonas wanted to leave" may be another's guess.
  if (verb.class === "attitude") return !acts && (deed.doer === "you" || short) ? ENOUGH : WEAK;
  if (deed.side && !acts && short) return hasVerb(deed, "gesture", "movement", "unlisted") ? ENOUGH : NONE;
  if (deed.side) return hasVerb(deed, "gesture", "movement") ? WEAK : NONE;
  if (!short && clauseAt(deed.sentence, deed.subject).negated) return WEAK;
  if (hasVerb(deed, "gesture", "utterance", "decision", "feeling")) return ENOUGH;
  if (deed.doer === "you" && !short && mayMeanAnyone(reading)) return hasVerb(deed, "movement") ? WEAK : NONE;
  // In a short answer to a move, one plain step is how that move comes out.
  if (hasVerb(deed, "movement", "saying", "unlisted")) return acts && short && deed.verbs.length === 1 ? WEAK : ENOUGH;
  return verb.class === "posture" && !short ? WEAK : NONE;
}

/** The most that a clause can weigh, given the user's move. `again`: its verb has retold that move already. */
function weightBesideMove(deed: Deed, again: boolean, subject: Case): number {
  const { language, user } = subject;
  const fresh = freshVerbs(deed, subject);
  const sameObject = hasUsersObject(deed, subject);
  if (fresh[0] !== deed.verbs[0]) return again && !sameObject ? WEAK : fresh.length * WEAK;
  // A common verb around the user's own nouns may be a rewording.
  if (user.lastMove.acts && sameObject && !hasVerb(deed, "gesture", "decision")) return WEAK;
  if (!has(user.last, language.requests.search) || hasVerb(deed, "utterance", "decision", "feeling")) return ENOUGH;
  // A search takes many steps, and some stooping.
  return isShort(subject.reading) ? NONE : WEAK;
}

/** Of the user's deeds in a story's narration, those that take the user's turn. */
export function takenInStory(deeds: readonly Deed[], subject: Case): Deed[] {
  // An opening sets the scene before the user has had a turn to take.
  if (deeds.length === 0 || subject.user.messages(1).length === 0) return [];
  const inPast = isToldInPast(subject.reading, subject);
  const used = new Set<string>();
  let total = 0;
  const taken = deeds.filter((deed) => {
    const [{ family, past }] = deed.verbs;
    // A numbered line offers a choice. Amid the past, a "you" in the present is a thought or a remembered saying.
    if (deed.sentence.line.layout === "item" || (deed.doer === "you" && inPast && !past)) return false;
    const weight = Math.min(weightAsNew(deed, subject), weightBesideMove(deed, used.has(family), subject));
    used.add(family);
    total += weight;
    return weight > NONE;
  });
  // "As you passed" and "as you left" follow the user's own move, however many there are.
  const onlyFollows = subject.user.lastMove.acts && taken.every(({ side }) => side);
  return total >= ENOUGH && !onlyFollows ? taken : [];
}
