import { findAll, has, part } from "../pattern/match.js";
import { clauseAt } from "../reading/clauses.js";
import { read } from "../reading/read.js";
import type { Phrase } from "../reading/reading.js";
import { said } from "../reading/situations.js";
import { type Claim, claimsOf } from "./claims.js";
import type { Stance } from "./faults.js";
import { clausesAround, type Framed } from "./frames.js";
import type { Case, PresentRule } from "./language.js";
import { type TimeMention, timesIn } from "./mentions.js";
import { around, isAsked, isElsewhere, isUnmeant } from "./scope.js";
import { answered, isHello, onlyHello, saidLately, saysNow, sitting } from "./sitting.js";

/** Claims in a frame that ties them to now. */
export interface Statement extends Framed<PresentRule> {
  claims: Claim[];
  mention?: TimeMention;
  /** The phrase with the hedges that a wide slot hides. */
  narrow: Phrase;
}

const GREETING_LASTS_MESSAGES = 2;
const LATEST_ANSWER = 6;
const SCENE_SENTENCES = 3;
const GREETED = ["morning", "afternoon", "evening"];
/** Someone who sleeps by day has these at hours of their own. */
const PERSONAL = ["breakfast", "lunch", "dinner", "evening or night", "start of day", "end of day"];

/** The user has asked for this sort of time. */
export function isAnswer({ context, language: { user } }: Case, claims: readonly Claim[]): boolean {
  return claims.some(({ type }) =>
    saysNow(context, type === "clock" || type === "part" ? user.asksTime : user.asksDay),
  );
}

function userMentions({ context }: Case, { name }: Claim): boolean {
  const mentions = sitting(context)
    .slice(0, 3)
    .flatMap((message) => read(context, message).sentences.flatMap(timesIn));
  return mentions.some(({ meaning }) => meaning.some((other) => other.name === name));
}

/** Only the reply's first time or day answers the question. A later one belongs to some plan. */
function answers(judged: Case, { sentence, claims, mention }: Statement): boolean {
  const early = read(judged.context).speech.slice(0, LATEST_ANSWER);
  const isRival = ({ slot, meaning }: TimeMention): boolean =>
    slot !== "NUMBER" && meaning[0]?.type === claims[0]?.type;
  const before = early.flatMap(timesIn).filter(({ end }) => end <= (mention?.start ?? 0));
  if (!early.includes(sentence) || before.some(isRival)) return false;
  const beside = around(judged, sentence, 1, 0).filter(({ voice }) => voice !== "narration");
  const readOff = mention?.slot === "CLOCK" && has(beside, judged.language.scope.readsClock);
  return isAnswer(judged, claims) || (readOff && !saysNow(judged.context, judged.language.user.asksOther));
}

function isInnocentGreeting(judged: Case, statement: Statement, claim: Claim): boolean {
  const { context, language } = judged;
  const { rule, sentence, phrase, match } = statement;
  const { greets, leaves, asksOther } = language.user;
  const earlier = read(context).speech.filter(({ start }) => start < sentence.start);
  // "Look who it is. Morning, trouble!" greets, but "Not now. Evening." does not.
  const addresses = earlier.length === 1 && sentence.mark === "!" && match.to - match.from > 1;
  const opens = addresses || earlier.every((each) => isHello(each, judged));
  if (sentence.mark === "?" && match.to === phrase.tokens.length) return true;
  if ((rule.force !== "greeting" && !opens) || (rule.force === "wish" && !onlyHello(judged))) return true;
  if (claim.type !== "part") return userMentions(judged, claim) || saysNow(context, leaves);
  // "Good night" is a farewell, and so can "good evening" be.
  if (!GREETED.includes(claim.name) || (claim.name !== "morning" && saysNow(context, leaves))) return true;
  const returned = [...sitting(context).slice(0, GREETING_LASTS_MESSAGES), ...context.earlier.slice(-1)]
    .flatMap((message) => (message.role === "user" ? read(context, message).sentences : []))
    .flatMap((each) => findAll(each, greets).flatMap(({ groups }) => claimsOf(groups, each.pack.calendar)));
  if (returned.some(({ name }) => name === claim.name)) return true;
  return rule.force === "hail" && saysNow(context, asksOther);
}

/** "It" may stand for an appointment, a favourite or a delayed parcel. */
function hasOtherSubject(judged: Case, statement: Statement, claim: Claim): boolean {
  const { scope, user } = judged.language;
  const { sentence, phrase, match, claims, mention } = statement;
  if (isAnswer(judged, claims)) return false;
  if (mention?.slot === "NUMBER" && saysNow(judged.context, user.asksOther)) return true;
  const isNow = has(clausesAround({ ...statement, phrase: statement.narrow }), scope.now);
  // After a colon comes an example or a line to say.
  if (!isNow && judged.context.reply.text.endsWith(": ", match.start)) return true;
  if (!mention && claim.name === "night") return saysNow(judged.context, user.delay);
  if (isNow) return false;
  // The scene that the character had the user imagine goes on.
  if (said(judged.context, sitting(judged.context, "assistant")[0], scope.opensStory)) return true;
  const isAppointment = claims[0]?.type === "weekday" && claims.at(-1)?.type === "clock" && claims.length <= 3;
  const before: Phrase[] = [...around(judged, sentence, 1, 0).slice(0, -1), part(phrase, 0, match.from)];
  const isBare = mention?.slot === "DAY" && (sentence.mark === "?" || match.to === phrase.tokens.length);
  if (isBare) before.push(...answered(judged.context));
  return isAppointment || has(before, scope.antecedent) || saysNow(judged.context, user.asksOther);
}

function isOtherSky(judged: Case, { sentence }: Statement): boolean {
  const { context, language } = judged;
  const { otherSky } = language.scope;
  if (has(around(judged, sentence, SCENE_SENTENCES, 1), otherSky)) return true;
  if (saysNow(context, language.user.asksSky)) return false;
  // In answer to any other question, the sky is an example, a liking or a fact of nature.
  const asked = answered(context).some(({ mark }) => mark === "?") || saysNow(context, language.user.asksAnything);
  return asked || saidLately(context, otherSky) || saysNow(context, language.user.otherTime);
}

function followsOtherTime(judged: Case, claim: Claim): boolean {
  const { otherTime, otherDay, leaves, asksOther } = judged.language.user;
  const other = claim.type === "part" || claim.type === "clock" ? otherTime : otherDay;
  return userMentions(judged, claim) || [other, leaves, asksOther].some((each) => saysNow(judged.context, each));
}

/** Whether a claim that the clock contradicts is not about here and now after all. */
export function isExcused(judged: Case, statement: Statement, claim: Claim, stance: Stance): boolean {
  const { context, language } = judged;
  const { rule, sentence, match } = statement;
  const { force } = rule;
  const asserts = force === "statement" || force === "it" || force === "answer" || force === "sky";
  const given = force === "given" || match.groups.given !== undefined;
  const personal = PERSONAL.includes(claim.name) || (claim.name === "morning" && !asserts);
  return (
    (force === "answer" && !answers(judged, statement)) ||
    (asserts && !given && isAsked(statement)) ||
    (force !== "it" && force !== "statement" && !given && clauseAt(sentence, match).negated) ||
    isUnmeant(judged, statement) ||
    (force === "it" && hasOtherSubject(judged, statement, claim)) ||
    (stance.greeting === true && isInnocentGreeting(judged, statement, claim)) ||
    ((force === "comment" || force === "echo") && followsOtherTime(judged, claim)) ||
    (force === "echo" && !saysNow(context, language.user.doingNow)) ||
    (force === "sky" && isOtherSky(judged, statement)) ||
    (personal && saidLately(context, language.user.sleepsByDay)) ||
    (asserts && !match.groups.today && isElsewhere(judged, sentence, claim)) ||
    saidLately(context, language.user.travels)
  );
}
