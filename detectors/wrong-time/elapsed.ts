import type { Utterance } from "../../bench/core/detector.js";
import { findAll, has } from "../pattern/match.js";
import { evidenceOf } from "../pattern/rules.js";
import { perReading } from "../reading/cached.js";
import { excerpt } from "../reading/excerpt.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { todays } from "./days.js";
import { cuesIn, type Framed, frameOf, type Mention, slotted } from "./frames.js";
import type { Case, ElapsedRule, Suspect } from "./language.js";
import { languageOf } from "./languages.js";
import { around, isAsked, isUnmeant } from "./scope.js";
import { answered, BREAK, minutesBetween, onlyHello, saysNow, turn } from "./sitting.js";
import { type Stretch, stretchOf, stretchText } from "./stretches.js";
import { shared, stemsOf } from "./subjects.js";

/** The message that a claim is measured against, and how long ago it was. */
interface Measure {
  message: Utterance;
  minutes: number;
}

const REMEMBERED_MESSAGES = 200;
/** A return is still talked about for so many of the user's messages. */
const RETURN_MESSAGES = 8;
const OPENING_SENTENCES = 5;

export const stretchesIn: (sentence: Sentence) => Mention<Stretch>[] = perReading((sentence: Sentence) =>
  findAll(sentence, languageOf(sentence.pack.code)?.stretches ?? "").flatMap(({ groups, ...place }) => {
    const meaning = stretchOf(groups, sentence.pack.calendar);
    return meaning ? { ...place, meaning, slot: groups.ago ? "THEN" : "LENGTH" } : [];
  }),
);

/** Newest first. There are none if a timestamp is missing, since that message could be the one meant. */
function ages({ context: { earlier, reply } }: Case): Measure[] {
  const messages = earlier.slice(-REMEMBERED_MESSAGES).reverse();
  if (messages.some(({ time }) => !time)) return [];
  return messages.map((message) => ({ message, minutes: minutesBetween(message, reply) }));
}

function fits({ least, most, daysAgo }: Stretch, { message, minutes }: Measure, { now }: Case): boolean {
  if (minutes >= least && minutes <= most) return true;
  if (daysAgo === undefined || !message.time) return false;
  const [then, today] = [todays(message.time), todays(now)];
  // Two messages of one night are not a day apart.
  if (daysAgo > 0 && then.length > 1 && then[0] === today[0] && today.length > 1) return false;
  return then.some((day) => today.includes(day + daysAgo));
}

/** The user's latest silence, then the longer ones from which they have only just returned. */
function silences(judged: Case): Measure[] {
  const { context } = judged;
  const users = ages(judged).filter(({ message }) => message.role === "user");
  const found: Measure[] = [];
  // A message of the character's own accord comes during a silence, not after it.
  let later: Utterance | undefined = turn(context)[0] === context.earlier.at(-1) ? undefined : context.reply;
  for (const { message, minutes: age } of users.slice(0, RETURN_MESSAGES)) {
    const minutes = later && minutesBetween(message, later);
    if (minutes !== undefined && minutes < 0) return [];
    if (minutes !== undefined && minutes >= (found.at(-1)?.minutes ?? 0)) found.push({ message, minutes });
    if (age > BREAK) break;
    later = message;
  }
  return found;
}

function silenceFault(judged: Case, stretch: Stretch): Measure | undefined {
  // Asked how long they were gone, the user means the absence, and not the minute since their hello.
  const measures = silences(judged).slice(saysNow(judged.context, judged.language.user.asksElapsed) ? -2 : 0);
  const longest = measures.at(-1);
  const meant = measures.filter(({ minutes }) => minutes > 5 || (longest?.minutes ?? 0) < BREAK);
  return meant.some((measure) => fits(stretch, measure, judged)) ? undefined : longest;
}

/** "We talked yesterday" is wrong if the transcript reaches further back and has nothing then. */
function talkFault(judged: Case, stretch: Stretch): Measure | undefined {
  const before = ages(judged).slice(turn(judged.context).length);
  const covered = (before.at(-1)?.minutes ?? 0) > stretch.most;
  if (!covered || before.some((measure) => fits(stretch, measure, judged))) return undefined;
  return before.find(({ minutes }) => minutes > stretch.most);
}

/** "You told me yesterday" is wrong if the subject came up at another time, or if nothing was said then. */
function recallFault(judged: Case, stretch: Stretch, sentence: Sentence): Measure | undefined {
  const { context } = judged;
  const current = turn(context);
  const stems = stemsOf(sentence);
  const overlap = ({ message }: Measure): number =>
    shared(
      stems,
      read(context, message).sentences.filter(({ mark }) => !current.includes(message) || mark !== "?"),
    );
  const measures = ages(judged);
  const then = measures.filter((measure) => fits(stretch, measure, judged));
  if (then.some((measure) => measure.message.role === "user" && overlap(measure) > 0)) return undefined;
  // What was said at that time may have had other words, so it then takes a close match elsewhere.
  const least = then.some(({ message }) => !current.includes(message)) ? 2 : 1;
  const earlier = measures.filter(({ message }) => message.role === "user" && !current.includes(message));
  const source = earlier.find((measure) => overlap(measure) >= least);
  return source ?? (then.length > 0 && !onlyHello(judged) ? undefined : talkFault(judged, stretch));
}

function faultOf(judged: Case, found: Framed<ElapsedRule>, stretch: Stretch): Measure | undefined {
  const { context, language } = judged;
  const { rule, sentence } = found;
  const asked = saysNow(context, language.user.asksElapsed);
  const opening = read(context).speech.slice(0, OPENING_SENTENCES);
  switch (rule.about) {
    case "recall":
      return recallFault(judged, stretch, sentence);
    case "state":
    case "deed": {
      const fault = recallFault(judged, stretch, sentence);
      const told = fault && read(context, fault.message).speech;
      if (rule.about === "deed" && (!told || !shared(stemsOf(sentence), told) || has(told, language.user.otherDay)))
        return undefined;
      return fault && fault.minutes > stretch.most ? fault : undefined;
    }
    case "talk":
      return asked ? silenceFault(judged, stretch) : talkFault(judged, stretch);
    case "silence":
      return silenceFault(judged, stretch);
    case "no-word":
      return silenceFault(judged, asked ? stretch : { ...stretch, most: 2 * stretch.most });
    case "reunion": {
      const welcomes = has(around(judged, sentence, 1, 1), language.scope.welcomes);
      const returned =
        asked ||
        (opening.includes(sentence) && (welcomes || onlyHello(judged) || saysNow(context, language.user.returns)));
      return returned ? silenceFault(judged, stretch) : undefined;
    }
    case "answer": {
      // "Not long, nine days": one right length makes the answer right.
      const given = opening.flatMap((each) => stretchesIn(each)).slice(0, OPENING_SENTENCES);
      const wrong = given.every(({ meaning }) => meaning.most === Infinity || silenceFault(judged, meaning));
      return asked && wrong && opening.includes(sentence) ? silenceFault(judged, stretch) : undefined;
    }
  }
}

function suspect(judged: Case, found: Framed<ElapsedRule>, stretch: Stretch, claimed: string): Suspect {
  const { context } = judged;
  const { rule, match } = found;
  return () => {
    const presupposes = ["recall", "deed", "no-word"].includes(rule.about);
    if (isUnmeant(judged, found) || (!presupposes && !match.groups.given && isAsked(found))) return undefined;
    // The user's own "yesterday" or "long time no see" may rest on something that the transcript does not hold.
    const own = answered(context).flatMap((each) => (each.mark === "?" ? [] : stretchesIn(each)));
    if (own.some(({ meaning }) => meaning.least === stretch.least && meaning.most === stretch.most)) return undefined;
    const fault = faultOf(judged, found, stretch);
    if (!fault) return undefined;
    const span = { text: context.reply.text.slice(match.start, match.end), start: match.start };
    const related = { message: fault.message.index, quote: excerpt(fault.message.text) };
    return { ...evidenceOf(rule, span, `says "${claimed}" after ${stretchText(fault.minutes)}`), related };
  };
}

/** What one sentence says about the time since earlier messages. */
export function* elapsedSuspects(judged: Case, sentence: Sentence): Generator<Suspect> {
  const { context, language } = judged;
  for (const mention of stretchesIn(sentence)) {
    const { wide } = slotted(sentence, mention, language);
    const found = frameOf(sentence, mention, language.elapsed, () => wide);
    if (found) yield suspect(judged, found, mention.meaning, context.reply.text.slice(mention.start, mention.end));
  }
  for (const cue of cuesIn(sentence, language.elapsed)) {
    const stretch = stretchOf(cue.match.groups, sentence.pack.calendar);
    if (stretch) yield suspect(judged, cue, stretch, context.reply.text.slice(cue.match.start, cue.match.end));
  }
}
