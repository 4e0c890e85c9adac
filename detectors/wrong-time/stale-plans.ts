import type { Evidence } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { dayNumber } from "./days.js";
import { sourceOf } from "./line.js";
import type { Reading } from "./reading.js";
import { isSuspended } from "./scope.js";

const REMEMBERED_MESSAGES = 30;
const STALE_AFTER_DAYS = 3;
const LONGEST_SENTENCE = 300;

/** "Good luck with your exam tomorrow", where that "tomorrow" is the user's own word from days ago. */
export function stalePlan(reading: Reading, position: number): Evidence | undefined {
  const sentence = reading.sentences[position];
  if (!sentence || sentence.line.length > LONGEST_SENTENCE) return undefined;
  const { event, upcoming, over } = reading.language.elapsed.plans;
  const day = upcoming.exec(sentence.line);
  const name = day && event.exec(sentence.line)?.[0];
  if (!day || !name || over.test(sentence.line)) return undefined;
  const place = { from: day.index, to: day.index + day[0].length };
  if (isSuspended(reading, position, place)) return undefined;
  // Any later word on the event or the day may have moved it.
  const source = latest(reading.context, "user", REMEMBERED_MESSAGES).find((message) => {
    const { line } = reading.read(message);
    return line.includes(name) || upcoming.test(line);
  });
  const said = source && reading.read(source).sentences.find(({ line }) => line.includes(name) && upcoming.test(line));
  if (!source?.time || !said) return undefined;
  const days = dayNumber(reading.now) - dayNumber(source.time);
  if (days < STALE_AFTER_DAYS) return undefined;
  return {
    kind: "elapsed",
    quote: reading.context.reply.text.slice(sentence.start, sentence.end),
    reason: `says "${sourceOf(sentence, place.from, place.to).text}" of what was about to happen ${days} days ago`,
    related: { message: source.index, quote: said.text },
  };
}
