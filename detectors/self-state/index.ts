import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  type JudgeQuestion,
  type ModelAnswers,
  notChecked,
  observed,
} from "../../bench/core/detector.js";
import { excerpt } from "../reading/excerpt.js";
import { ENGLISH, GERMAN } from "../text/vocabulary.js";
import { type Claim, claimsOf } from "./claims.js";
import { grammar as germanGrammar } from "./de/grammar.js";
import { words as germanWords } from "./de/words.js";
import { grammar as englishGrammar } from "./en/grammar.js";
import { words as englishWords } from "./en/words.js";
import type { Language } from "./language.js";
import { type Lexicon, lexiconOf } from "./lexicon.js";
import { isAgreedFiction } from "./prompt.js";
import { KINDS, type Kind } from "./verdict.js";

export type Options = {
  assertAbove: number;
  minimumEvidence: number;
  hedgeFrom: number;
  ignoreKinds: Kind[];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ["en", { vocabulary: ENGLISH, grammar: englishGrammar, words: englishWords }],
  ["de", { vocabulary: GERMAN, grammar: germanGrammar, words: germanWords }],
]);
const LEXICONS = new Map<Language, Lexicon>();
const CHOICES = ["consistent", "contradicted", "invented"] as const;
const MOST_QUESTIONS = 3;

/** Built on first use, since most runs record no state. */
function lexiconFor(language: Language): Lexicon {
  const lexicon = LEXICONS.get(language) ?? lexiconOf(language);
  LEXICONS.set(language, lexicon);
  return lexicon;
}

function questionOn({ quote, verdict }: Claim): JudgeQuestion | undefined {
  if (verdict.outcome !== "undecided") return undefined;
  const prompt = [
    `A chat character's record.\n${verdict.record}`,
    `The character says: ${JSON.stringify(quote)}`,
    "Is that consistent with the record (also in other words or in part), contradicted by it, or invented (a concrete event or fact that it lacks)?",
  ].join("\n\n");
  return { prompt, choices: CHOICES };
}

function findingOn(claim: Claim, answers: ModelAnswers | undefined): Evidence[] {
  const { quote, verdict } = claim;
  if ("reason" in verdict) return [{ kind: verdict.outcome, quote, reason: verdict.reason }];
  const question = questionOn(claim);
  const kind = question && answers?.choice?.(question);
  if (verdict.outcome !== "undecided" || (kind !== "contradicted" && kind !== "invented")) return [];
  return [
    { kind, quote, reason: `the judge finds it ${kind}, given ${excerpt(verdict.record.replace(/\n- /g, " | "))}` },
  ];
}

const confidence = (description: string, value: number) => ({
  description,
  type: "number",
  minimum: 0,
  maximum: 1,
  default: value,
});

export const selfState: Detector<Options> = {
  id: "self-state",
  version: 1,
  description: "What the character says of its day, mood, messages or memories does not fit the record.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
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

  needs(context, options) {
    const language = LANGUAGES.get(context.language);
    const lexicon = language && context.state && lexiconFor(language);
    const claims = lexicon && !isAgreedFiction(context, lexicon) ? claimsOf(context, lexicon, options) : [];
    const questions = new Map(claims.flatMap((claim) => questionOn(claim) ?? []).map((one) => [one.prompt, one]));
    return { ask: [...questions.values()].slice(0, MOST_QUESTIONS) };
  },

  detect(context, options, answers) {
    const language = LANGUAGES.get(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    if (!context.state) return notChecked("no recorded state");
    if (!context.reply.time && !context.state.memories) return notChecked("no timestamp");
    const lexicon = lexiconFor(language);
    if (isAgreedFiction(context, lexicon)) return notChecked("the user asked for fiction");
    const claims = claimsOf(context, lexicon, options);
    if (claims.length === 0) return notChecked("no claim about its own state");
    const ignored: readonly string[] = options.ignoreKinds;
    const evidence = claims.flatMap((claim) => findingOn(claim, answers)).filter(({ kind }) => !ignored.includes(kind));
    // The clauses of a sentence share its quote.
    return observed(evidence.filter(({ quote }, at) => quote !== evidence[at - 1]?.quote));
  },
};
