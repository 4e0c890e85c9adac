import type { Evidence } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { findAll, has, type Match } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { DAY, DAYS_FROM_TODAY, dayNumber, todays } from "./days.js";
import { entryOf, type Framed, type Groups } from "./frames.js";
import type { Case, Suspect } from "./language.js";
import { isUnmeant } from "./scope.js";
import { stretchOf } from "./stretches.js";
import { shared, stemsOf } from "./subjects.js";

const REMEMBERED_MESSAGES = 60;

/** The first and last day that the words can mean when they are said at that moment. */
function daysOf(groups: Groups, { pack }: Sentence, time: Moment): [number, number] | undefined {
  const [first, last] = [Math.min(...todays(time)), dayNumber(time)];
  const [, shift] = entryOf(DAYS_FROM_TODAY, groups) ?? [];
  if (shift !== undefined) return [first + shift, last + shift];
  const ahead = stretchOf(groups, pack.calendar);
  if (ahead) return [first + Math.floor(ahead.least / DAY), last + Math.ceil(ahead.most / DAY)];
  // "Good luck" may come a day late.
  return groups.over ? [-Infinity, last] : groups.coming ? [first - 1, Infinity] : undefined;
}

/** How the sentence dates its event. Two near days leave it open which is the event's. */
function datingOf({ language }: Case, sentence: Sentence): Match | undefined {
  const matches = findAll(sentence, language.event.pattern, 4);
  const [exact, second] = matches.filter(({ groups }) => !groups.over && !groups.coming);
  return second ? undefined : (exact ?? matches[0]);
}

function misdated(judged: Case, found: Framed<unknown>): Evidence | undefined {
  const { context, language, now } = judged;
  const { sentence, match } = found;
  const claimed = daysOf(match.groups, sentence, now);
  const stems = stemsOf(sentence);
  if (!claimed || stems.length === 0 || isUnmeant(judged, found)) return undefined;
  for (const message of latest(context, "user", REMEMBERED_MESSAGES)) {
    const { speech } = read(context, message);
    const source = speech.find((each) => shared(stems, [each]) > 0);
    const datings = speech.map((each) => datingOf(judged, each));
    const days = datings.map((each) => each && message.time && daysOf(each.groups, sentence, message.time));
    const agrees = (each: [number, number] | undefined): boolean =>
      each !== undefined && each[0] <= claimed[1] && claimed[0] <= each[1];
    // The user has since spoken of that day themselves.
    if (days.some((each) => agrees(each) && Number.isFinite(claimed[1] - claimed[0]))) return undefined;
    if (!source) continue;
    // Any later word on the event may have moved it, so only the newest counts.
    const [dating, dated] = [datings[speech.indexOf(source)], days[speech.indexOf(source)]];
    if (!dating || !dated || !message.time || agrees(dated) || !Number.isFinite(dated[1] - dated[0])) return undefined;
    const named = findAll(sentence, language.theirs).flatMap(({ groups }) => groups.thing?.split(" ") ?? []);
    const isSame = shared(stems, [source]) > 1 || shared(named.map(sentence.pack.stem).filter((stem) => stems.includes(stem)), [source]) > 0;
    const ago = dayNumber(now) - dayNumber(message.time);
    // On one day, "your exam tomorrow, so rest tonight" only looks like another date.
    if (!isSame || (ago === 0 && !match.groups.over)) return undefined;
    const [words, theirs] = [context.reply.text.slice(match.start, match.end), message.text.slice(dating.start, dating.end)];
    const when = ago === 0 ? "today" : ago === 1 ? "yesterday" : `${ago} days ago`;
    const related = { message: message.index, quote: excerpt(source.text) };
    return { ...evidenceOf(language.event, sentence, `says "${words}" of what was "${theirs}" ${when}`), related };
  }
  return undefined;
}

/** "Good luck with your exam tomorrow", where that "tomorrow" is the user's own word from another day. */
export function* eventSuspects(judged: Case, sentence: Sentence): Generator<Suspect> {
  const { event } = judged.language;
  const match = datingOf(judged, sentence);
  if (match && !has(sentence, event.unless ?? ""))
    yield () => misdated(judged, { rule: event, sentence, phrase: sentence, match });
}
