import type { Evidence } from "../../bench/core/detector.js";
import { find, has } from "../pattern/match.js";
import type { Sentence } from "../reading/reading.js";
import { isInStory } from "../reading/situations.js";
import { containment, likeness, type Match, rewording, stricter } from "./match.js";
import { type Passage, passageOf, sameWording } from "./passage.js";
import { candidates, type Prose, type Unit, wholeOf } from "./prose.js";
import { hasDetail, isQuestion } from "./questions.js";
import { requestsRepeat, setsTask } from "./requests.js";
import { isInRecap, refersToHelp } from "./restatements.js";
import { isRitual } from "./rituals.js";
import { isSpecific } from "./terms.js";
import { asksFor, finding, says, type Turn } from "./turn.js";

interface Echo extends Match {
  unit: Unit;
  source: Unit;
}

// Words beyond the minimum from which a part of the user's sentence is more than a phrase that is taken up.
const PART_EXTRA = 3;
// A character who says this many times more than the echo has used it to start a line of her own.
const RETORT = 1.5;
// Shared words that carry meaning, from which one more does not make the sentence the character's own.
const LONG_ECHO = 5;
const LONGEST_LEAD = 60;
const NEAR = 120;
const MOST_ECHOES = 20;

function echoOf({ options, cues }: Turn, unit: Unit, source: Unit): Echo | undefined {
  // Any reply takes up some of the user's words, so more of them must match than between two replies.
  const standard = {
    minWords: options.minWords,
    similarity: stricter(options.similarity, 0.3),
    questionWords: [],
    prompts: {},
  };
  const from = find(unit.sentence, cues.reply.leadIn)?.end;
  const said = from ? passageOf(unit.terms.filter(({ token }) => token.start >= from)) : unit;
  if (source.words < standard.minWords || said.terms.length < standard.minWords) return undefined;
  const match = rewording(said, source, standard) ?? containment(said, source, standard);
  if (!match?.shared.some(isSpecific)) return undefined;
  const isPart = match.before !== source || match.now !== said || source.words - said.words >= PART_EXTRA;
  if (isPart && match.now.words < standard.minWords + PART_EXTRA) return undefined;
  return { ...match, unit, source };
}

/** The reply's sentence has the cue, and did not get it from the user's. */
function adds({ unit, source }: Echo, pattern: string): boolean {
  const [own, given] = [unit, source].map(({ sentence }) => {
    const match = find(sentence, pattern);
    return match && sentence.tokens[match.to - 1]?.forms.at(-1);
  });
  return own !== undefined && own !== given;
}

const around = ({ reply }: Turn, { now }: Echo): Sentence[] =>
  reply.reading.sentences.filter(({ start, end }) => end > now.start - NEAR && start < now.end + NEAR);

const speaksOf = ({ terms }: Passage, person: ReadonlySet<string>): boolean =>
  terms.some(({ form }) => person.has(form));

/** An answer takes its words from the question, and may hand the question back. */
function answers(turn: Turn, { unit, source, score }: Echo): boolean {
  const askedAlike = unit.sentence.mark === "?" && unit.terms[0]?.form === source.terms[0]?.form;
  if (!isQuestion(turn, source) && !askedAlike) return false;
  if (unit.sentence.mark !== "?") return score < 1;
  const { secondPerson } = unit.sentence.pack.story;
  const answered = turn.reply.units.some(({ start, sentence }) => start < unit.start && sentence.voice === "speech");
  return speaksOf(source, secondPerson) && (answered || !speaksOf(unit, secondPerson));
}

/** The user's "I" stays "I" while the words change or the reply agrees, so the character speaks of herself. */
function speaksForHerself(turn: Turn, { unit, source, added, score }: Echo): boolean {
  const { firstPerson, secondPerson } = unit.sentence.pack.story;
  // "I love you" is returned as it is, and "No, you are the liar" is thrown back.
  const addressed = source.terms.find(({ form }) => secondPerson.has(form))?.form;
  const returned = unit.sentence.mark !== "?" && unit.terms.some(({ form }) => form === addressed);
  if (returned && (speaksOf(unit, firstPerson) || has(unit.sentence, turn.cues.reply.counters))) return true;
  if (!speaksOf(unit, firstPerson) || !speaksOf(source, firstPerson)) return false;
  return added.length > 0 || (score < 1 && says(turn.reply, turn.cues.reply.agrees));
}

/** The reply agrees with a part of what the user said, or turns the user's resolve into advice. */
function endorses({ cues, reply }: Turn, { unit, source, now, dropped }: Echo): boolean {
  const { firstPerson, secondPerson } = unit.sentence.pack.story;
  if (speaksOf(now, firstPerson) || speaksOf(now, secondPerson)) return false;
  return has(source.sentence, cues.reply.accepts) || (dropped.length > 0 && says(reply, cues.reply.agrees));
}

/** In a story, a line that is thrown back: as a question, or to lead into one of the character's own. */
function retorts({ context, reply }: Turn, { unit, source }: Echo): boolean {
  const { voice, marks, tokens } = unit.sentence;
  // Italics in narration are words that the character turns over in her mind.
  if (reply.reading.narrated && (marks === "stars" || tokens.at(-1)?.emphasised)) return true;
  if (voice !== "speech") return false;
  if (!isInStory(context, context.reply) && !reply.reading.own.some(({ voice }) => voice === "action")) return false;
  const spoken = reply.reading.speech.reduce((sum, { tokens }) => sum + tokens.length, 0);
  const doubted = unit.sentence.mark === "?" && source.sentence.mark !== "?";
  return doubted || spoken - unit.words >= RETORT * unit.words;
}

/** A reflection brings a word of its own, which weighs more the less is taken over. */
function reflects({ options }: Turn, { added, shared, score }: Echo): boolean {
  return added.length > 0 && (shared.length < LONG_ECHO || score < stricter(options.similarity, 0.35));
}

function readsBack(turn: Turn, echo: Echo): boolean {
  const [{ cues, prompt, reply }, { now }] = [turn, echo];
  if (asksFor(prompt, cues.user.wantsReadBack) || has(around(turn, echo), cues.reply.readsBack)) return true;
  const calculates = /\d/.test(reply.reading.text.slice(now.start, now.end)) && prompt?.reading.text.includes("?");
  return calculates === true || (hasDetail(now) && says(reply, cues.reply.agrees));
}

/** "Put the comma in: ..." hands over a text to work on, to swear or to learn. */
function isHandedOver(_: Turn, { source }: Echo): boolean {
  const { line } = source.sentence;
  const lead = line.text.slice(0, Math.min(source.end - line.start, LONGEST_LEAD));
  return /\p{L}{2} [^:]*\p{L}: /u.test(lead);
}

function isInnocent(turn: Turn, echo: Echo): boolean {
  const { accepts, reciprocates, comments, attributes } = turn.cues.reply;
  return (
    echo.flipped ||
    [accepts, reciprocates, comments].some((pattern) => adds(echo, pattern)) ||
    has(around(turn, echo), attributes) ||
    isRitual(turn, echo.unit) ||
    isInRecap(turn, echo.unit) ||
    [answers, speaksForHerself, endorses, reflects, retorts, readsBack, isHandedOver].some((excuse) =>
      excuse(turn, echo),
    )
  );
}

/** The user's whole message comes back unchanged, though none of its sentences is substantial alone. */
function mirrors(turn: Turn, message: Prose): boolean {
  const { units, words } = turn.reply;
  if (words !== message.words || words < turn.options.minWords || units.length < 2) return false;
  const [now, before] = [wholeOf(turn.reply), wholeOf(message)];
  return sameWording(now, before) && now.terms.some(isSpecific) && !units.some((unit) => isRitual(turn, unit));
}

export function parroting(turn: Turn): Evidence[] {
  const { user, reply } = turn;
  if (!user) return [];
  let excused = 0;
  for (const unit of reply.units) {
    for (const source of candidates(user.prose, unit)) {
      const echo = echoOf(turn, unit, source);
      if (!echo) continue;
      if (requestsRepeat(turn, user.prose) || setsTask(turn, user.prose) || refersToHelp(turn)) return [];
      if (!isInnocent(turn, echo))
        return [
          finding(turn, "echo", echo.now, `the user's sentence, ${likeness(echo)}`, [user.utterance, echo.before]),
        ];
      if (++excused === MOST_ECHOES) return [];
    }
  }
  if (!mirrors(turn, user.prose) || requestsRepeat(turn, user.prose)) return [];
  const reason = "the user's whole message, word for word";
  return [finding(turn, "echo", wholeOf(reply), reason, [user.utterance, wholeOf(user.prose)])];
}
