import {
  type Detector,
  ignoreKindsOption,
  notChecked,
  type OptionSchema,
  observed,
} from "../../bench/core/detector.js";
import { MEMORY_LIMITS } from "../../bench/core/state.js";
import { has } from "../pattern/match.js";
import { saysI } from "../reading/telling.js";
import { de } from "./de/index.js";
import { denials } from "./denials.js";
import { en } from "./en/index.js";
import { type Exchange, exchangeOf, wantsFiction } from "./exchange.js";
import { judged, questionOn } from "./judge.js";
import type { Language } from "./language.js";
import { type Limits, overconfidentMemories } from "./memories.js";
import { wrongMoods } from "./moods.js";
import { inventedMemories } from "./recollections.js";

const KINDS = {
  "overconfident-memory": "states a memory more firmly than its confidence and evidence allow",
  "invented-memory": "recalls something of the user that is neither recorded nor in the transcript",
  "wrong-mood": "says that it feels the opposite of the recorded mood",
  denied: "denies a recorded activity or sent message",
  contradicted: "conflicts with a recorded activity or sent message in another way",
  invented: "claims an activity or sent message that is not recorded",
} as const;

export type Options = Limits & { ignoreKinds: string[] };

const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

/** Whether the reply speaks of the character or of the user, or answers a question, where the record could belie it. */
function touchesRecord({ context: { state, reply }, language, speech, question }: Exchange): boolean {
  if (speech.length === 0) return false;
  const hasOwn = Boolean(reply.time && (state?.activities || state?.moods || state?.sent));
  return (
    question !== undefined || (hasOwn && speech.some(saysI)) || (Boolean(state?.memories) && has(speech, language.you))
  );
}

const confidence = (description: string, value: number): OptionSchema => ({
  description,
  type: "number",
  minimum: 0,
  maximum: 1,
  default: value,
});

export const selfState: Detector<Options> = {
  id: "self-state",
  version: 2,
  description: "What the character says of its day, mood, messages or memories does not fit the record.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: { en: Object.values(en.rules), de: Object.values(de.rules) },
  options: {
    assertAbove: confidence("The confidence above which a memory may be stated as a fact.", MEMORY_LIMITS.assertAbove),
    minimumEvidence: {
      description: "The pieces of evidence that a memory needs to be stated as a fact.",
      type: "integer",
      minimum: 0,
      default: MEMORY_LIMITS.minimumEvidence,
    },
    hedgeFrom: confidence(
      "The confidence from which a hedge is enough. Below it, a memory must be asked about.",
      MEMORY_LIMITS.hedgeFrom,
    ),
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["assertAbove", "minimumEvidence", "hedgeFrom", "ignoreKinds"],
  readsClock: true,
  uses: "judge",
  assistedKinds: ["contradicted", "invented"],

  needs(context) {
    const [question, language] = [questionOn(context), LANGUAGES[context.language]];
    return { ask: question && language && !wantsFiction(context, language) ? [question] : [] };
  },

  detect(context, options, answers) {
    const language = LANGUAGES[context.language];
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    if (!context.state) return notChecked("no recorded state");
    if (!context.reply.time && !context.state.memories) return notChecked("no timestamp");
    if (wantsFiction(context, language)) return notChecked("the user asked for fiction");
    const exchange = exchangeOf(context, language);
    const overconfident = overconfidentMemories(exchange, options);
    const invented = inventedMemories(exchange).filter(({ start }) =>
      overconfident.every((one) => one.start !== start),
    );
    const byRules = [...overconfident, ...invented, ...wrongMoods(exchange), ...denials(exchange)];
    const question = answers?.choice && questionOn(context);
    const choice = question && answers?.choice?.(question);
    if (byRules.length === 0 && !choice && !touchesRecord(exchange)) return notChecked("no claim about its own state");
    // The judge would report a denial or an invented memory again, under one of its own kinds.
    const evidence = byRules.length > 0 ? byRules : judged(context, choice);
    return observed(evidence.filter(({ kind }) => !options.ignoreKinds.includes(kind)));
  },
};
