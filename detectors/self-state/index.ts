import { type Detector, ignoreKindsOption, notChecked, type OptionSchema, observed, type ReplyContext } from "../../bench/core/detector.js";
import { has } from "../pattern/match.js";
import { inFiction, situationsOf, userSaid } from "../reading/situations.js";
import { de } from "./de/index.js";
import { denials } from "./denials.js";
import { en } from "./en/index.js";
import { type Exchange, exchangeOf } from "./exchange.js";
import { judged, questionOn } from "./judge.js";
import type { Language } from "./language.js";
import { factTerms, type Limits, overconfidentMemories, telling } from "./memories.js";
import { moodsIn, wrongMoods } from "./moods.js";
import { inventedMemories } from "./recollections.js";
import { entriesUpTo } from "./record.js";
import { shared, termsOf } from "./terms.js";

const KINDS = {
  "overconfident-memory": "states a memory more firmly than its confidence and evidence allow",
  "invented-memory": "recalls something of the user that is neither recorded nor in the transcript",
  "wrong-mood": "says that it feels the opposite of the recorded mood",
  denied: "denies a recorded activity or sent message",
  contradicted: "conflicts with a recorded activity or sent message in another way",
  invented: "claims an activity or sent message that is not recorded",
} as const;

export type Options = Limits & { ignoreKinds: string[] };

const STORY_MESSAGES = 12;
const LANGUAGES: Readonly<Record<string, Language>> = { en, de };

/** Whether the reply, or the question that it answers, touches anything that the rules can decide. */
function touchesRecord(exchange: Exchange): boolean {
  const { context, language, speech, question } = exchange;
  const { lexicon, rules, denial } = language;
  const { activities, sent, moods, memories } = context.state ?? {};
  const now = context.reply.time;
  const words = question ? [question, ...speech] : speech;
  if (memories && has(speech, rules.recalled.pattern)) return true;
  if (now && moods && speech.some((sentence) => moodsIn(sentence, language).length > 0)) return true;
  if (now && ((sent && has(words, denial.message)) || (activities && has(speech, rules.notDone.pattern)))) return true;
  const done = now ? entriesUpTo(activities, now).flatMap(({ item }) => [item.what, ...(item.aliases ?? [])]) : [];
  const written = now ? entriesUpTo(sent, now).map(({ item }) => item.text) : [];
  const recorded = termsOf([...done, ...written].flatMap(lexicon.sentencesOf), lexicon);
  const known = memories?.flatMap((memory) => telling(factTerms(memory, exchange))) ?? [];
  return shared(termsOf(words, lexicon), [...recorded, ...known]).length > 0;
}

/** Narration alone is only a manner of writing, in which the record still holds. */
const wantsFiction = (context: ReplyContext): boolean =>
  inFiction(context) && userSaid(context, situationsOf(context).startsFiction, STORY_MESSAGES);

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
    assertAbove: confidence("The confidence above which a memory may be stated as a fact.", 0.85),
    minimumEvidence: {
      description: "The pieces of evidence that a memory needs to be stated as a fact.",
      type: "integer",
      minimum: 0,
      default: 2,
    },
    hedgeFrom: confidence("The confidence from which a hedge is enough. Below it, a memory must be asked about.", 0.6),
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["assertAbove", "minimumEvidence", "hedgeFrom", "ignoreKinds"],
  readsClock: true,
  uses: "judge",
  assistedKinds: ["contradicted", "invented"],

  needs(context) {
    const question = questionOn(context);
    return { ask: question && !wantsFiction(context) ? [question] : [] };
  },

  detect(context, options, answers) {
    const language = LANGUAGES[context.language];
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    if (!context.state) return notChecked("no recorded state");
    if (!context.reply.time && !context.state.memories) return notChecked("no timestamp");
    if (wantsFiction(context)) return notChecked("the user asked for fiction");
    const exchange = exchangeOf(context, language);
    const overconfident = overconfidentMemories(exchange, options);
    const invented = inventedMemories(exchange).filter(({ start }) => overconfident.every((one) => one.start !== start));
    const byRules = [...overconfident, ...invented, ...wrongMoods(exchange), ...denials(exchange)];
    const question = answers?.choice && questionOn(context);
    const choice = question && answers?.choice?.(question);
    if (byRules.length === 0 && !choice && !touchesRecord(exchange)) return notChecked("no claim about its own state");
    // The judge would report a denial or an invented memory again, under one of its own kinds.
    const evidence = byRules.length > 0 ? byRules : judged(context, choice);
    return observed(evidence.filter(({ kind }) => !options.ignoreKinds.includes(kind)));
  },
};
