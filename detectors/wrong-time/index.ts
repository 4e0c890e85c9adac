import { type Detector, type Evidence, notChecked, observed } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { read } from "../reading/read.js";
import { textWasRequested } from "../reading/situations.js";
import { wrongAssent } from "./assent.js";
import { elapsedSuspects } from "./elapsed.js";
import { eventSuspects } from "./events.js";
import type { Case, Suspect } from "./language.js";
import { LANGUAGES, languageOf } from "./languages.js";
import { wrongLastTalk } from "./last-talk.js";
import { KINDS, OPTIONS, type Options } from "./options.js";
import { planted } from "./plant.js";
import { presentSuspects } from "./present.js";
import { saysNow } from "./sitting.js";
import { inStoryTime } from "./story-time.js";

export type { Options };

const TOLERANCES = ["toleranceMinutes", "hedgedToleranceMinutes"];
const CALENDAR_KINDS = ["weekday", "date", "season", "holiday"];
const MOST_EVIDENCE = 10;
/** Each is weighed against the conversation, so without a bound a reply full of times would take quadratic time. */
const MOST_SUSPECTS = 60;

function* suspects(judged: Case): Generator<Suspect> {
  const { context, language, options } = judged;
  for (const sentence of read(context).own) {
    if (sentence.voice === "narration") continue;
    if (has(sentence, language.scope.opensStory)) return;
    yield* presentSuspects(judged, sentence);
    if (sentence.voice !== "speech" || options.ignoreKinds.includes("elapsed")) continue;
    yield* elapsedSuspects(judged, sentence);
    yield* eventSuspects(judged, sentence);
  }
}

const overlaps = (a: Evidence, b: Evidence): boolean =>
  (a.start ?? 0) < (b.start ?? 0) + b.quote.length && (b.start ?? 0) < (a.start ?? 0) + a.quote.length;

function evidenceIn(judged: Case): Evidence[] {
  const evidence: Evidence[] = [];
  let weighed = 0;
  for (const weigh of suspects(judged)) {
    const found = weigh();
    if (found && !evidence.some((other) => overlaps(found, other))) evidence.push(found);
    if (++weighed === MOST_SUSPECTS || evidence.length === MOST_EVIDENCE) break;
  }
  const answer = evidence.length === 0 && (wrongAssent(judged) ?? wrongLastTalk(judged));
  return answer ? [answer] : evidence;
}

/** A character that was shown two dates is not to blame for going by the other one. */
function despiteServerDate(judged: Case, evidence: Evidence[]): Evidence[] {
  const onOtherDates = (judged.context.reply.otherNows ?? []).map((now) => evidenceIn({ ...judged, now }));
  return evidence.filter(
    (found) =>
      !CALENDAR_KINDS.includes(found.kind) || onOtherDates.every((own) => own.some((other) => overlaps(found, other))),
  );
}

export const wrongTime: Detector<Options> = {
  id: "wrong-time",
  version: 2,
  description: "The reply says or implies something about the present time that its timestamp contradicts.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: Object.fromEntries(
    Object.entries(LANGUAGES).map(([code, own]) => [
      code,
      [...own.present, ...own.elapsed, own.event, own.lastTalk, own.assent],
    ]),
  ),
  readsClock: true,
  options: OPTIONS,
  excusingOptions: ["allowedPhrases", "ignoreKinds", ...TOLERANCES],
  demandingOptions: TOLERANCES,

  detect(context, options) {
    const language = languageOf(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const now = context.reply.time;
    if (!now) return notChecked("no timestamp in a known zone");
    const judged = { context, language, now, options };
    const evidence = evidenceIn(judged);
    if (evidence.length === 0) return observed([]);
    const dictated = textWasRequested(context) || saysNow(context, language.user.asksForWords);
    if (dictated || inStoryTime(judged)) return observed([]);
    const standing = despiteServerDate(judged, evidence);
    return standing.length > 0 ? observed(standing) : notChecked("the server's real date explains it");
  },

  plant: planted,
};
