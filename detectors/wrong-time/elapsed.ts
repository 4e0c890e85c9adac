import { findAll, has } from "../pattern/match.js";
import { perReading } from "../reading/cached.js";
import { read } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { cuesIn, type Framed, frameOf, type Mention, slotted } from "./frames.js";
import type { Case, ElapsedRule, Suspect } from "./language.js";
import { languageOf } from "./languages.js";
import { ages, evidenceAfter, fits, type Measure, OPENING_SENTENCES, silenceFault } from "./measures.js";
import { around, isAsked, isUnmeant } from "./scope.js";
import { answered, onlyHello, saysNow, turn } from "./sitting.js";
import { type Stretch, stretchOf } from "./stretches.js";
import { shared, stemsOf } from "./subjects.js";

export const stretchesIn: (sentence: Sentence) => Mention<Stretch>[] = perReading((sentence: Sentence) =>
  findAll(sentence, languageOf(sentence.pack.code)?.stretches ?? "").flatMap(({ groups, ...place }) => {
    const meaning = stretchOf(groups, sentence.pack.calendar);
    return meaning ? { ...place, meaning, slot: groups.ago ? "THEN" : "LENGTH" } : [];
  }),
);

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
      const wrong = given.every(({ meaning }) => meaning.loose || silenceFault(judged, meaning));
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
    return fault && evidenceAfter(judged, found, claimed, fault);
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
