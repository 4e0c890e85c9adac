import type { Evidence } from "../../bench/core/detector.js";
import { read } from "../reading/read.js";
import { todays } from "./days.js";
import { stretchesIn } from "./elapsed.js";
import { frameOf, slotted } from "./frames.js";
import type { Case } from "./language.js";
import { evidenceAfter, OPENING_SENTENCES, silenceFault, silences } from "./measures.js";
import { chainsIn } from "./mentions.js";
import { isAsked, isUnmeant } from "./scope.js";
import { saysNow } from "./sitting.js";

/** Asked when they last talked, the reply names a weekday or a date on which the user did not write. */
export function wrongLastTalk(judged: Case): Evidence | undefined {
  const { context, language, now, options } = judged;
  const opening = read(context).speech.slice(0, OPENING_SENTENCES);
  const named = opening.flatMap((sentence) =>
    chainsIn(sentence).flatMap(([mention]) => {
      const days = mention?.meaning.filter((claim) => claim.type === "weekday" || claim.type === "date") ?? [];
      return mention && days.length > 0 ? { sentence, mention, days } : [];
    }),
  );
  const [first] = named;
  if (!first || options.ignoreKinds.includes("elapsed") || !saysNow(context, language.user.asksElapsed))
    return undefined;
  if (opening.flatMap(stretchesIn).some(({ meaning }) => !meaning.loose && !silenceFault(judged, meaning)))
    return undefined;
  const { sentence, mention } = first;
  const found = frameOf(sentence, mention, [language.lastTalk], () => slotted(sentence, mention, language).wide);
  const measures = silences(judged);
  const dates = measures.flatMap(({ message: { time } }) => (time ? todays(time) : []));
  const isRight = named.some(({ days }) =>
    dates.some((date) => days.every((claim) => "holds" in claim && claim.holds(date, now.timezone, false))),
  );
  const last = measures.at(-1);
  if (!found || !last || isRight || isUnmeant(judged, found) || isAsked(found)) return undefined;
  return evidenceAfter(judged, found, context.reply.text.slice(mention.start, mention.end), last);
}
