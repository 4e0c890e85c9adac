import type { Evidence, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { HOUR, type Stretch } from "./claims.js";
import { dayNumber, inSmallHours } from "./days.js";
import type { ElapsedFrame } from "./language.js";
import { lineAfter, lineBefore, type Sentence, sourceOf } from "./line.js";
import { framed, type Mention, mentionsIn } from "./mentions.js";
import type { Reading } from "./reading.js";
import { isAsked, isSuspended } from "./scope.js";
import { stretchText } from "./stretches.js";
import { minutesBetween, turn, userSays } from "./user-side.js";

type Dated = Utterance & { time: Moment };

/** The message that a claim is measured against, and how long ago it was. */
interface Measure {
  message: Dated;
  minutes: number;
}

const REMEMBERED_MESSAGES = 200;
/** A return is still talked about for this many messages and minutes. */
const RETURN_MESSAGES = 16;
const RETURN_MINUTES = 3 * HOUR;
const WELCOME_SENTENCES = 4;
const STEM_LENGTH = 5;
const RELATED_QUOTE = /^.{1,80}/u;

/** Newest first; none if a timestamp is missing, since that message could be the one meant. */
function history({ context }: Reading): Dated[] {
  const messages = context.earlier.slice(-REMEMBERED_MESSAGES).reverse();
  return messages.every((message): message is Dated => message.time !== undefined) ? messages : [];
}

function fits(stretch: Stretch, { message, minutes }: Measure, now: Moment): boolean {
  if (minutes >= stretch.least && minutes <= stretch.most) return true;
  const days = dayNumber(now) - dayNumber(message.time);
  const { daysAgo } = stretch;
  return (
    days === daysAgo ||
    (inSmallHours(now) && days - 1 === daysAgo) ||
    (inSmallHours(message.time) && !inSmallHours(now) && days + 1 === daysAgo)
  );
}

/** The user's latest silence, then the longer ones from which they have only just returned. */
function silences(reading: Reading): Measure[] {
  const { reply } = reading.context;
  const messages = history(reading);
  const found: Measure[] = [];
  // A message of the character's own accord comes during a silence, not after it.
  let later: Utterance | undefined = turn(reading).length > 0 && messages[0]?.role === "user" ? undefined : reply;
  for (const message of messages.filter(({ role }) => role === "user").slice(0, RETURN_MESSAGES / 2)) {
    if (later) {
      const minutes = minutesBetween(message, later) ?? 0;
      if (minutes < 0) return [];
      if (minutes >= (found.at(-1)?.minutes ?? 0)) found.push({ message, minutes });
    }
    if ((minutesBetween(message, reply) ?? 0) > RETURN_MINUTES) break;
    later = message;
  }
  return found;
}

function silenceFault(reading: Reading, stretch: Stretch): Measure | undefined {
  const measures = silences(reading);
  return measures.some((measure) => fits(stretch, measure, reading.now)) ? undefined : measures.at(-1);
}

/** How long ago each earlier message was, newest first. */
function ages(reading: Reading): Measure[] {
  return history(reading).map((message) => ({ message, minutes: minutesBetween(message, reading.context.reply) ?? 0 }));
}

/** "We talked yesterday" is wrong if the transcript reaches further back and has nothing then. */
function talkFault(reading: Reading, stretch: Stretch): Measure | undefined {
  const before = ages(reading).slice(turn(reading).length);
  const covered = (before.at(-1)?.minutes ?? 0) > stretch.most;
  return covered && !before.some((measure) => fits(stretch, measure, reading.now)) ? before[0] : undefined;
}

function subjectsOf({ language }: Reading, line: string): string[] {
  return line
    .split(" ")
    .filter((word) => word.length > 3 && word !== "NAME" && !language.elapsed.commonWords.has(word))
    .map((word) => word.slice(0, STEM_LENGTH));
}

/** The user's own "yesterday" may refer to a talk that the transcript does not hold. */
function namesSameTime(reading: Reading, message: Utterance, { least, most }: Stretch): boolean {
  return reading
    .read(message)
    .sentences.flatMap((sentence) => mentionsIn(sentence, reading.language.elapsed.points))
    .some(({ meaning }) => meaning.least === least && meaning.most === most);
}

/** "You told me yesterday" is wrong if nothing was said then and the subject came up at another time. */
function recallFault(reading: Reading, stretch: Stretch, clause: string): Measure | undefined {
  const measures = ages(reading);
  const subjects = new Set(subjectsOf(reading, clause));
  const isSource = ({ message }: Measure) =>
    subjectsOf(reading, reading.read(message).line).some((subject) => subjects.has(subject));
  const answered = turn(reading);
  if (answered.some((message) => namesSameTime(reading, message, stretch))) return undefined;
  const current = measures.filter(({ message }) => answered.includes(message));
  const before = measures.slice(current.length);
  const fitting = (measure: Measure) => fits(stretch, measure, reading.now);
  if (before.some(fitting)) return undefined;
  const onlyHello = userSays(reading, reading.language.user.onlyHello);
  if (current.some(fitting) && current.some(isSource)) return undefined;
  const source = before.find((measure) => measure.message.role === "user" && isSource(measure));
  if (source || (current.some(fitting) && !onlyHello)) return source;
  return talkFault(reading, stretch);
}

/** This sentence or one beside it welcomes the user back. */
function welcomesBack({ sentences, language }: Reading, sentence: Sentence): boolean {
  const position = sentences.slice(0, WELCOME_SENTENCES).indexOf(sentence);
  const nearby = position < 0 ? [] : sentences.slice(Math.max(0, position - 1), position + 2);
  return nearby.some((each) => language.elapsed.welcomes.test(lineAfter(each, 0)));
}

function faultIn(reading: Reading, sentence: Sentence, mention: Mention<Stretch>, { about }: ElapsedFrame) {
  const { asksElapsed, onlyHello } = reading.language.user;
  const stretch = mention.meaning;
  switch (about) {
    case "recall":
    case "state": {
      const fault = recallFault(reading, stretch, lineBefore(sentence, mention.from) + lineAfter(sentence, mention.to));
      // The user may have told of an earlier day, but not of a later one.
      return about === "recall" || (fault && fault.minutes > stretch.most) ? fault : undefined;
    }
    case "talk":
      return talkFault(reading, stretch);
    case "silence":
      return silenceFault(reading, stretch);
    case "silence-at-least":
      return silenceFault(reading, userSays(reading, asksElapsed) ? stretch : { ...stretch, most: 2 * stretch.most });
    case "bare":
      return userSays(reading, asksElapsed) ? silenceFault(reading, stretch) : undefined;
    case "reunion":
      return userSays(reading, asksElapsed) || userSays(reading, onlyHello) || welcomesBack(reading, sentence)
        ? silenceFault(reading, stretch)
        : undefined;
  }
}

/** The first wrong claim in a sentence about the time since earlier messages. */
export function elapsedFault(reading: Reading, position: number): Evidence | undefined {
  const sentence = reading.sentences[position];
  if (!sentence) return undefined;
  const { lengths, lengthFrames, points, pointFrames } = reading.language.elapsed;
  for (const [terms, frames] of [
    [points, pointFrames],
    [lengths, lengthFrames],
  ] as const) {
    for (const mention of mentionsIn(sentence, terms)) {
      for (const frame of frames) {
        const place = framed(sentence, mention, frame);
        if (!place) continue;
        const asserts = frame.about !== "recall" && !frame.presupposes;
        if (isSuspended(reading, position, place) || (asserts && isAsked(sentence, place))) break;
        const fault = faultIn(reading, sentence, mention, frame);
        if (!fault) break;
        const { start, end } = sourceOf(sentence, place.from, place.to);
        const claimed = sourceOf(sentence, mention.from, mention.to).text;
        return {
          kind: "elapsed",
          quote: reading.context.reply.text.slice(start, end),
          reason: `says "${claimed}" after ${stretchText(fault.minutes)}`,
          related: { message: fault.message.index, quote: RELATED_QUOTE.exec(fault.message.text)?.[0] ?? "" },
        };
      }
    }
  }
  return undefined;
}
