import type { Utterance } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { stageDirections } from "../reading/plain.js";
import type { Pattern } from "../text/guarded.js";
import { HOUR } from "./claims.js";
import { mentionsIn } from "./mentions.js";
import type { Reading } from "./reading.js";

const LONGEST_TURN = 4;
const REMEMBERED_MESSAGES = 12;
/** A pause of this many minutes ends a sitting, and with it a game or a question. */
const SITTING_BREAK = 3 * HOUR;

export function minutesBetween(earlier: Utterance, later: Utterance): number | undefined {
  return earlier.time && later.time && (later.time.epochMs - earlier.time.epochMs) / 60_000;
}

/** The user's messages of this sitting, newest first. */
export function sitting({ context }: Reading): Utterance[] {
  const messages = latest(context, "user", REMEMBERED_MESSAGES);
  const end = messages.findIndex(
    (message, position) => (minutesBetween(message, messages[position - 1] ?? context.reply) ?? 0) > SITTING_BREAK,
  );
  return end < 0 ? messages : messages.slice(0, end);
}

/** The messages that the reply answers, newest first: the user's last, and those sent in a row before it. */
export function turn(reading: Reading): Utterance[] {
  const messages = sitting(reading).slice(0, LONGEST_TURN);
  const newest = messages[0]?.index ?? 0;
  return messages.filter(({ index }, position) => index === newest - position);
}

export function userSays(reading: Reading, pattern: Pattern): boolean {
  return turn(reading).some((message) => pattern.test(reading.read(message).line));
}

export function userSaidLately(reading: Reading, pattern: Pattern): boolean {
  return sitting(reading).some((message) => pattern.test(reading.read(message).line));
}

/** "*the clock strikes midnight*" gives a role play its own time. */
function setsScene(reading: Reading, message: Utterance): boolean {
  const { sentences } = reading.read(message);
  const directions = new Set(stageDirections(message.text.slice(0, 1000)).map(({ start }) => start));
  return sentences.some(
    (sentence) =>
      directions.has(sentence.start) &&
      mentionsIn(sentence, reading.language.terms).some(
        ({ meaning: [claim] }) => claim?.type !== "clock" || !claim.bare,
      ),
  );
}

export function isFiction(reading: Reading): boolean {
  const { startsFiction, endsFiction, asksForText } = reading.language.user;
  if (userSays(reading, asksForText)) return true;
  for (const message of sitting(reading)) {
    const { line } = reading.read(message);
    if (endsFiction.test(line)) return false;
    if (startsFiction.test(line) || setsScene(reading, message)) return true;
  }
  return false;
}
