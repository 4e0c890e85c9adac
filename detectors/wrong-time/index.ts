import { type Detector, type Evidence, notChecked, observed } from "../../bench/core/detector.js";
import { wrongAssent } from "./assent.js";
import { de } from "./de/index.js";
import { elapsedFault } from "./elapsed.js";
import { en } from "./en/index.js";
import { KINDS } from "./kinds.js";
import type { Language } from "./language.js";
import { OPTIONS, type Options } from "./options.js";
import { wrongSentences } from "./plant.js";
import { presentFaults } from "./present.js";
import { type Reading, readingOf } from "./reading.js";
import { stalePlan } from "./stale-plans.js";
import { isFiction } from "./user-side.js";

export type { Options };

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
const MOST_EVIDENCE = 10;

function* faults(reading: Reading, options: Options): Generator<Evidence> {
  for (const position of reading.sentences.keys()) {
    yield* presentFaults(reading, position, options);
    if (options.ignoreKinds.includes("elapsed")) continue;
    const elapsed = elapsedFault(reading, position) ?? stalePlan(reading, position);
    if (elapsed) yield elapsed;
  }
}

function evidenceOf(reading: Reading, options: Options): Evidence[] {
  const evidence: Evidence[] = [];
  for (const fault of faults(reading, options)) {
    if (evidence.push(fault) === MOST_EVIDENCE) break;
  }
  const assent = evidence.length === 0 && wrongAssent(reading, options);
  if (assent) evidence.push(assent);
  return evidence.length > 0 && isFiction(reading) ? [] : evidence;
}

export const wrongTime: Detector<Options> = {
  id: "wrong-time",
  version: 1,
  description: "The reply says or implies something about the present time that its timestamp contradicts.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
  readsClock: true,
  options: OPTIONS,
  excusingOptions: ["allowedPhrases", "ignoreKinds"],

  detect(context, options) {
    const language = LANGUAGES.get(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const now = context.reply.time;
    if (!now) return notChecked("no timestamp in a known zone");
    return observed(evidenceOf(readingOf(context, language, now, options.allowedPhrases), options));
  },

  plant(context, random, options) {
    const language = LANGUAGES.get(context.language);
    const now = context.reply.time;
    if (!language || !now) return undefined;
    // After the user's own greeting, in a story, or under the options, a wrong sentence may be no fault.
    const fault = wrongSentences(language, now, random).find((text) => {
      const alone = { ...context, reply: { ...context.reply, text } };
      return evidenceOf(readingOf(alone, language, now, options.allowedPhrases), options).length > 0;
    });
    return fault && `${fault}\n${context.reply.text}`;
  },
};
