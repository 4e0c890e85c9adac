import type { Evidence, Utterance } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { findAll, has, type Match } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { excerpt } from "../reading/excerpt.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import type { Range } from "../reading/spans.js";
import { DAY, DAYS_FROM_TODAY, dayNumber, todays } from "./days.js";
import { entryOf } from "./frames.js";
import type { Case, Suspect } from "./language.js";
import { timesIn } from "./mentions.js";
import { isUnmeant } from "./scope.js";
import { saysNow } from "./sitting.js";
import { stretchOf } from "./stretches.js";
import { shared, stemsOf } from "./subjects.js";

/** Words that date an event, and whether a day fits them. */
interface Dating extends Range {
  fits(day: number): boolean;
}

const REMEMBERED_MESSAGES = 60;
/** An event is looked for so many days before and after now. */
const HORIZON = 400;

/** The sentence's own word for a day. Two of them leave it open which is the event's. */
function dayWord({ language }: Case, sentence: Sentence): Match | undefined {
  const matches = findAll(sentence, language.event.pattern, 4);
  const [exact, second] = matches.filter(({ groups }) => !groups.over && !groups.coming);
  return second ? undefined : (exact ?? matches[0]);
}

/** The first and last day that the words can mean when they are said at that moment. */
function daysOf({ groups }: Match, { pack }: Sentence, time: Moment): [number, number] {
  const [first, last] = [Math.min(...todays(time)), dayNumber(time)];
  const [, shift] = entryOf(DAYS_FROM_TODAY, groups) ?? [];
  if (shift !== undefined) return [first + shift, last + shift];
  const ahead = stretchOf(groups, pack.calendar);
  if (ahead) return [first + Math.floor(ahead.least / DAY), last + Math.min(HORIZON, Math.ceil(ahead.most / DAY))];
  // "Good luck" may come a day late.
  return groups.over ? [first - HORIZON, last] : [first - 1, last + HORIZON];
}

function datingOf(judged: Case, sentence: Sentence, { time }: Utterance): Dating | undefined {
  const word = dayWord(judged, sentence);
  if (!time) return undefined;
  if (word && !word.groups.over && !word.groups.coming) {
    const [first, last] = daysOf(word, sentence, time);
    return { ...word, fits: (day) => day >= first && day <= last };
  }
  const [named, other] = timesIn(sentence).filter(({ slot }) => slot === "DAY");
  const [claim] = named?.meaning ?? [];
  if (!named || other || (claim?.type !== "weekday" && claim?.type !== "date")) return undefined;
  return { ...named, fits: (day) => claim.holds(day, time.timezone, false) };
}

/** Work and the dog are there every day. Only an occasion, or what the reply retells closely, has one date. */
function isOneEvent({ language }: Case, sentence: Sentence, { groups }: Match, source: Sentence): boolean {
  const { occasions, awaits } = language.event;
  const { tokens, pack } = sentence;
  const nouns = findAll(sentence, occasions).map(({ from }) => pack.stem(tokens[from]?.forms[0] ?? ""));
  const looksBack = (entryOf(DAYS_FROM_TODAY, groups)?.[1] ?? 0) < 0;
  if (shared(nouns, [source]) > 0) return looksBack || has(sentence, awaits);
  const isTold = looksBack ? sentence.mark !== "?" : groups.tomorrow !== undefined && has(sentence, awaits);
  return isTold && shared(stemsOf(sentence), [source]) > 1;
}

function misdated(judged: Case, sentence: Sentence, match: Match): Evidence | undefined {
  const { context, language, now } = judged;
  const [first, last] = daysOf(match, sentence, now);
  const claimed = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  const stems = stemsOf(sentence);
  // The user may just have announced another such occasion.
  if (match.groups.coming && saysNow(context, language.user.otherDay)) return undefined;
  for (const message of latest(context, "user", REMEMBERED_MESSAGES)) {
    const { speech } = read(context, message);
    // Any later word on the event may have moved it, so only the newest counts.
    const source = speech.find((each) => shared(stems, [each]) > 0);
    if (!source) continue;
    const dating = datingOf(judged, source, message);
    if (!dating || !message.time || claimed.some(dating.fits) || !isOneEvent(judged, sentence, match, source)) break;
    if (isUnmeant(judged, { rule: language.event, sentence, phrase: sentence, match })) break;
    const ago = dayNumber(now) - dayNumber(message.time);
    const when = ago === 0 ? "today" : ago === 1 ? "yesterday" : `${ago} days ago`;
    const words = context.reply.text.slice(match.start, match.end);
    const reason = `says "${words}" where the user said "${message.text.slice(dating.start, dating.end)}" ${when}`;
    const related = { message: message.index, quote: excerpt(source.text) };
    return { ...evidenceOf(language.event, sentence, reason), related };
  }
  return undefined;
}

/** "Good luck with your exam tomorrow", where that "tomorrow" is the user's own word from another day. */
export function* eventSuspects(judged: Case, sentence: Sentence): Generator<Suspect> {
  const match = dayWord(judged, sentence);
  if (match && !has(sentence, judged.language.event.unless)) yield () => misdated(judged, sentence, match);
}
