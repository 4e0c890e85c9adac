import type { Evidence } from "../../bench/core/detector.js";
import { plural } from "../../bench/core/text.js";
import { has } from "../pattern/match.js";
import type { RuleId } from "./language.js";
import { asksOtherThing, likeness, type Match, rewording, type Standard, sentenceMatch } from "./match.js";
import { overlap, type Passage, sameWording } from "./passage.js";
import { candidates, type Unit, wholeOf } from "./prose.js";
import { answersSameQuestion, hasDetail, isQuestion, questionsOf } from "./questions.js";
import { asksBack, requestsRepeat, revisesDraft, setsTask } from "./requests.js";
import { carriesStoryOn, completes, isInRecap, refersToHelp } from "./restatements.js";
import { isAcknowledgement, isNewOccasion, isPartOfFarewell, isRitual, isRitualReply } from "./rituals.js";
import { isDetail, isSpecific } from "./terms.js";
import { type Exchange, finding, says, type Turn } from "./turn.js";
import { addUp, isFirm, isFragment } from "./weight.js";

interface Repeat extends Match {
  exchange: Exchange;
  /** The earlier sentence, where sentences are compared. */
  source?: Unit;
}

// A longer reply is judged by its sentences unless it is the same word for word.
const LONGEST_REWORDED_REPLY = 120;
const MOST_FINDINGS = 5;
const STUCK_AFTER = 3;
// Among more words than this, one sentence resembles an earlier one by chance.
const SHORT_REPLY = 60;

function standardOf({ options, prompt, cues: { questionWords } }: Turn, exchange: Exchange): Standard {
  const { minWords, similarity } = options;
  return { minWords, similarity, questionWords, prompts: { now: prompt, before: exchange.prompt() } };
}

const closestOf = (repeats: readonly Repeat[]): Repeat | undefined => repeats.toSorted((a, b) => b.score - a.score)[0];

function evidenceOf(turn: Turn, rule: RuleId, repeat: Repeat): Evidence {
  const { utterance, distance } = repeat.exchange;
  const what = { "same-reply": "reply", "same-sentence": "sentence" }[rule as string] ?? "clauses";
  const reason = `${what} from ${plural(distance, "reply", "replies")} ago, ${likeness(repeat)}`;
  return finding(turn, rule, repeat.now, reason, [utterance, repeat.before]);
}

/** A line that keeps coming unasked is stuck, even where the user now asks for a repeat. */
function isPermitted(turn: Turn, repeats: readonly Repeat[]): boolean {
  if (refersToHelp(turn)) return true;
  const wasAsked = ({ exchange }: Repeat): boolean =>
    requestsRepeat(turn, exchange.prompt()) || setsTask(turn, exchange.prompt());
  const unasked = (): number => repeats.filter((repeat) => !wasAsked(repeat)).length;
  if (requestsRepeat(turn, turn.prompt)) return unasked() < STUCK_AFTER;
  // A mere sign excuses neither a gesture nor a line that has come twice by itself.
  const isWanted = ({ before, exchange, source }: Repeat): boolean =>
    (source?.sentence.voice ?? "speech") === "speech" && asksBack(turn, before, exchange);
  return repeats.some(isWanted) && unasked() <= 1;
}

/** A fact may be given again, but not a line that has already answered different questions or come unasked. */
function isFactAskedFor(turn: Turn, repeats: readonly Repeat[]): boolean {
  const asked = repeats.filter(({ before, exchange }) => answersSameQuestion(turn, before, exchange));
  if (asked.length === 0 || repeats.length - asked.length > 1) return false;
  const prompts = repeats.map(({ exchange }) => exchange.prompt());
  return prompts.filter((one) => questionsOf(turn, one).length === 0 && !requestsRepeat(turn, one)).length < 2;
}

/** How often a reply must have come before: the less it says, the more often. */
function occurrencesNeeded(turn: Turn, reply: Passage): number {
  const { words, terms } = reply;
  if (words >= turn.options.minWords && !isAcknowledgement(reply)) return 1;
  const own = terms.filter(isSpecific).length;
  if (own === 0) return words >= 4 ? 3 : Number.POSITIVE_INFINITY;
  if (words <= 3 || turn.reply.units.some((unit) => isRitual(turn, unit))) return 3;
  return own >= 2 ? 1 : 2;
}

function wholeMatch(turn: Turn, exchange: Exchange): Match | undefined {
  const [least, most] = [turn.reply.words, exchange.prose.words].sort((a, b) => a - b) as [number, number];
  if (least === 0 || least * 2 < most || (most > LONGEST_REWORDED_REPLY && least < most)) return undefined;
  const [now, before] = [wholeOf(turn.reply), wholeOf(exchange.prose)];
  if (sameWording(now, before)) return { score: 1, shared: [], added: [], dropped: [], flipped: false, now, before };
  if (least < turn.options.minWords || most > LONGEST_REWORDED_REPLY) return undefined;
  const standard = standardOf(turn, exchange);
  const match = rewording(now, before, standard);
  const main = (units: readonly Unit[]): Unit => units.reduce((a, b) => (b.words > a.words ? b : a));
  return match && !asksOtherThing(main(turn.reply.units), main(exchange.prose.units), standard) ? match : undefined;
}

function isRewordedOnPurpose(turn: Turn, { score }: Match, exchange: Exchange): boolean {
  const [now, before] = [turn.reply.units, exchange.prose.units.at(-1)];
  const resumed = (unit: Unit): boolean =>
    before !== undefined && overlap(unit, before).dropped.length <= 1 && completes(unit, before, exchange);
  return score < 1 && now.some((unit) => isInRecap(turn, unit) || resumed(unit));
}

export function wholeReplyRepeat(turn: Turn): Evidence[] {
  const repeats = turn.exchanges.flatMap((exchange) => {
    const match = wholeMatch(turn, exchange);
    if (!match || isRitualReply(turn, exchange) || revisesDraft(turn, exchange)) return [];
    return isRewordedOnPurpose(turn, match, exchange) ? [] : [{ ...match, exchange }];
  });
  const closest = closestOf(repeats);
  if (!closest || repeats.length < occurrencesNeeded(turn, closest.now)) return [];
  return isPermitted(turn, repeats) || isFactAskedFor(turn, repeats) ? [] : [evidenceOf(turn, "same-reply", closest)];
}

function repeatsOf(turn: Turn, unit: Unit): Repeat[] {
  const repeats: Repeat[] = [];
  for (const exchange of turn.exchanges) {
    for (const before of candidates(exchange.prose, unit)) {
      const match = sentenceMatch(unit, before, standardOf(turn, exchange));
      if (!match || isAcknowledgement(match.now) || isFragment(turn.options, unit, { ...match, source: before }))
        continue;
      const ritual = (isRitual(turn, unit) && isNewOccasion(turn, exchange)) || isPartOfFarewell(turn, unit, exchange);
      if (!ritual && !revisesDraft(turn, exchange) && !completes(unit, before, exchange))
        repeats.push({ ...match, exchange, source: before });
      break;
    }
  }
  return repeats;
}

/** The character asserts what she had only asked, or confirms a figure to a user who works with figures. */
function takesUp(turn: Turn, unit: Unit, { source, added, shared }: Repeat): boolean {
  const { prompt, reply } = turn;
  const long = reply.words > SHORT_REPLY;
  const states = unit.sentence.text.endsWith(".") || !isQuestion(turn, unit);
  if (states && source && isQuestion(turn, source)) return long || added.length > 1;
  return long && unit.sentence.voice === "speech" && shared.some(isDetail) && !!prompt && hasDetail(wholeOf(prompt));
}

/** A statement that comes back for a reason: in a summary, for emphasis, in work on a task, or on a question. */
function isRestated(turn: Turn, unit: Unit, repeats: readonly Repeat[]): boolean {
  const { sentence } = unit;
  const { cues, prompt } = turn;
  if (sentence.voice === "action" || says(prompt, cues.user.objects)) return false;
  if (repeats.length < STUCK_AFTER && isInRecap(turn, unit)) return true;
  if (repeats.length === 1 && has(sentence, cues.reply.insists)) return true;
  if (sentence.mark === "?") return false;
  const [first] = repeats;
  if (repeats.length === 1 && first?.source && carriesStoryOn(turn, unit, first.source)) return true;
  if (repeats.length === 1 && first && first.score < 1 && takesUp(turn, unit, first)) return true;
  const working = setsTask(turn, prompt) || (/\d/.test(sentence.text) && questionsOf(turn, prompt).length > 0);
  if (repeats.length === 1 && first?.exchange.distance === 1 && working) return true;
  if (repeats.length === 1 && sentence.tokens.some(({ tag }) => tag === "CODE")) return true;
  return isFactAskedFor(turn, repeats);
}

export function sentenceRepeats(turn: Turn): Evidence[] {
  const found: { unit: Unit; closest: Repeat; firm: boolean }[] = [];
  for (const unit of turn.reply.units) {
    if (unit.terms.length < turn.options.minWords || found.some((one) => sameWording(one.unit, unit))) continue;
    const repeats = repeatsOf(turn, unit);
    const closest = closestOf(repeats);
    if (!closest || isPermitted(turn, repeats) || isRestated(turn, unit, repeats)) continue;
    const firm = isFirm(turn.options, unit, closest, repeats.length);
    if (found.push({ unit, closest, firm }) === 4 * MOST_FINDINGS) break;
  }
  const matches = found.map(({ closest }) => closest);
  if (turn.reply.words > SHORT_REPLY && !found.some(({ firm }) => firm) && !addUp(turn.options, matches)) return [];
  return found
    .sort((a, b) => Number(b.firm) - Number(a.firm) || b.closest.score - a.closest.score)
    .slice(0, MOST_FINDINGS)
    .map(({ unit, closest }) => evidenceOf(turn, closest.now === unit ? "same-sentence" : "shared-clauses", closest));
}
