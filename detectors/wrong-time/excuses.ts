import type { Claim, DayPart } from "./claims.js";
import { lineBefore } from "./line.js";
import { mentionsIn } from "./mentions.js";
import type { Reading } from "./reading.js";
import { isAsked, isElsewhere, isSuspended } from "./scope.js";
import { isAnswer, type Statement } from "./statements.js";
import { sitting, turn, userSaidLately, userSays } from "./user-side.js";

const GREETING_LASTS_MESSAGES = 2;
const LATEST_OPENER = 3;
const SCENE_SENTENCES = 3;
const SCENE_LENGTH = 600;
const QUESTION = / \? /;
const PERSONAL_PARTS: readonly DayPart[] = ["breakfast", "lunch", "dinner", "tonight"];
const GREETED_PARTS: readonly DayPart[] = ["morning", "afternoon", "evening"];

function userMentions(reading: Reading, claim: Claim): boolean {
  const wanted = JSON.stringify(claim);
  return turn(reading)
    .flatMap((message) => reading.read(message).sentences)
    .flatMap((sentence) => mentionsIn(sentence, reading.language.terms))
    .some(({ meaning }) => meaning.some((other) => JSON.stringify(other) === wanted));
}

/** Nothing but stage directions and hellos comes before this sentence. */
function opensReply({ sentences, language }: Reading, position: number): boolean {
  return (
    position <= LATEST_OPENER &&
    sentences.slice(0, position).every(({ text, line }) => text.startsWith("*") || language.user.onlyHello.test(line))
  );
}

function isInnocentGreeting(reading: Reading, position: number, { force, place }: Statement, claim: Claim): boolean {
  const { greets, leaves, asksOther, titles, onlyHello } = reading.language.user;
  const addressed = / (?:NAME|\.) /.test(reading.sentences[position]?.line.slice(place.to - 5, place.to + 8) ?? "");
  if (!addressed && userSays(reading, titles)) return true;
  if (force !== "greeting" && !opensReply(reading, position)) return true;
  if (force === "wish" && !userSays(reading, onlyHello)) return true;
  if (claim.type !== "part") return userMentions(reading, claim) || userSays(reading, leaves);
  // "Good night" is a farewell.
  if (!GREETED_PARTS.includes(claim.part)) return true;
  const recent = sitting(reading).slice(0, GREETING_LASTS_MESSAGES);
  if (recent.some((message) => greets[claim.part]?.test(reading.read(message).line))) return true;
  if (claim.part !== "morning" && userSays(reading, leaves)) return true;
  return force === "short-greeting" && (userMentions(reading, claim) || userSays(reading, asksOther));
}

/** "It" may stand for an appointment, a favourite or a delayed parcel instead of the present. */
function hasOtherSubject(reading: Reading, position: number, statement: Statement, claim: Claim): boolean {
  const { scope, user } = reading.language;
  const sentence = reading.sentences[position];
  if (!sentence || isAnswer(reading, statement) || scope.now.test(statement.wording)) return false;
  if (claim.type === "part" && claim.part === "night" && statement.claims.length === 1)
    return userSays(reading, user.delay);
  const before = `${reading.sentences[position - 1]?.line.slice(-200) ?? ""}${lineBefore(sentence, statement.place.from)} `;
  return (
    scope.appointment.test(sentence.line.slice(statement.place.from, statement.place.to)) ||
    scope.antecedent.test(before) ||
    userSays(reading, user.asksOther) ||
    (statement.claims[0]?.type !== "clock" && userSays(reading, user.asksOpenly))
  );
}

function isMereNumber(reading: Reading, statement: Statement, claim: Claim): boolean {
  if (claim.type !== "clock" || !claim.bare || isAnswer(reading, statement)) return false;
  const { scope, user } = reading.language;
  return !scope.marksHour.test(statement.wording) || userSays(reading, user.asksOther);
}

function followsOtherTime(reading: Reading, claim: Claim): boolean {
  const { otherTime, leaves } = reading.language.user;
  return userSays(reading, otherTime) || userSays(reading, leaves) || userMentions(reading, claim);
}

function describesOtherSky(reading: Reading, position: number): boolean {
  const { scope, user } = reading.language;
  const nearby = reading.sentences.slice(Math.max(0, position - SCENE_SENTENCES), position + 2);
  if (nearby.some(({ line }) => scope.otherSky.test(line.slice(0, SCENE_LENGTH)))) return true;
  if (userSays(reading, user.asksSky)) return false;
  // In answer to any other question, the sky is an example, a liking or a fact of nature.
  const asksElse = userSays(reading, QUESTION) || userSays(reading, user.asksAnything);
  return asksElse || userSaidLately(reading, scope.otherSky) || userSays(reading, user.otherTime);
}

/** Someone who sleeps by day has a morning and meals of their own. */
function followsUsersHours(reading: Reading, { stance }: Statement, claim: Claim): boolean {
  if (claim.type !== "part") return false;
  const personal = PERSONAL_PARTS.includes(claim.part);
  const wakes = claim.part === "morning" && stance.greeting;
  return (personal || wakes) && userSaidLately(reading, reading.language.user.sleepsByDay);
}

/** Whether a claim that the clock contradicts is not about here and now after all. */
export function isExcused(reading: Reading, position: number, statement: Statement, claim: Claim): boolean {
  const { force, place, stance } = statement;
  const { scope, user } = reading.language;
  const sentence = reading.sentences[position];
  const asserts = force === "statement" || force === "pronoun" || force === "answer" || force === "scenery";
  return (
    !sentence ||
    (asserts && isAsked(sentence, place)) ||
    isSuspended(reading, position, place) ||
    isMereNumber(reading, statement, claim) ||
    (claim.type !== "clock" && scope.figurative.test(statement.wording)) ||
    (force === "pronoun" && hasOtherSubject(reading, position, statement, claim)) ||
    (stance.greeting && isInnocentGreeting(reading, position, statement, claim)) ||
    followsUsersHours(reading, statement, claim) ||
    (force === "comment" && followsOtherTime(reading, claim)) ||
    (force === "scenery" && describesOtherSky(reading, position)) ||
    (asserts && !scope.today.test(statement.wording) && isElsewhere(reading, position)) ||
    userSaidLately(reading, user.travels)
  );
}
