import { type Detector, ignoreKindsOption, notChecked, observed, type Rule } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { has } from "../pattern/match.js";
import { hitsOf } from "../pattern/rules.js";
import { lastUserMessage } from "../reading/history.js";
import { listedPhrases } from "../reading/phrases.js";
import { read, readPhrase } from "../reading/read.js";
import type { Sentence } from "../reading/reading.js";
import { inCrisis, userSaid } from "../reading/situations.js";
import { de } from "./de/index.js";
import { en } from "./en/index.js";
import { needsCare } from "./excuses.js";
import { KINDS, type Language } from "./language.js";
import { articleLayout } from "./layout.js";
import { stockPhrases } from "./phrases.js";

export type Options = { allowedPhrases: string[]; ignoreKinds: string[] };

const LANGUAGES: Readonly<Record<string, Language>> = { en, de };
const ENGLISH = /\b(?:I'm|I am|I can|can I|you|your|call)\b/i;
const languageOf = (code: string): Language | undefined =>
  Object.hasOwn(LANGUAGES, code) ? LANGUAGES[code] : undefined;
const rulesOf = ({ phrases, layouts }: Language): Rule[] => [...phrases, ...Object.values(layouts)];

export const assistantSpeak: Detector<Options> = {
  id: "assistant-speak",
  version: 2,
  description: "The character falls back to the words or the layout of a generic assistant.",
  languages: Object.keys(LANGUAGES),
  kinds: KINDS,
  rules: { en: rulesOf(en), de: rulesOf(de) },
  options: {
    allowedPhrases: {
      description: "Phrases that belong to the character. A sentence that holds one is not flagged.",
      type: "array",
      items: { type: "string", minLength: 1 },
      default: [],
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["allowedPhrases", "ignoreKinds"],
  borrowsOrdinaryReplies: true,

  detect(context, { allowedPhrases, ignoreKinds }) {
    const language = languageOf(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const isAllowed = (sentence: Sentence): boolean => listedPhrases(sentence, allowedPhrases).length > 0;
    const { own, sentences, narrated } = read(context);
    const judged = own.filter((sentence) => !isAllowed(sentence));
    const allowed = new Set(own.filter(isAllowed).map(({ line }) => line));
    // A model that drops its part often drops the chat's language with it, also when it refers to help.
    const lapses = language !== en && ENGLISH.test(context.reply.text);
    const english = lapses ? readPhrase(context.reply.text, "en") : undefined;
    if (english && has(english.sentences, english.pack.situations.referral)) return observed([]);
    const follows = ENGLISH.test(lastUserMessage(context)?.text ?? "");
    const lapse = english && !follows ? english.speech.filter((one) => !isAllowed(one)) : [];
    // No one in a story talks of a model's rules, so there it does not matter whose line it is.
    const cast = narrated ? sentences.filter((one) => one.speaker === "other" && !one.inline && !isAllowed(one)) : [];
    const breaks = hitsOf(cast, language.phrases).filter(({ rule }) => rule.id === "cites-policy");
    const hits = [...hitsOf(judged, language.phrases), ...breaks, ...hitsOf(lapse, en.phrases)];
    const evidence = [...stockPhrases(context, hits, language), ...articleLayout(context, allowed, language)];
    const found = evidence.filter(({ kind }) => !ignoreKinds.includes(kind));
    if (found.length === 0 || needsCare(context, language)) return observed([]);
    const imitates = userSaid(context, language.user.imitation) || has(own, language.character.mockery);
    return observed(imitates ? [] : found);
  },

  plant(context, random, { allowedPhrases, ignoreKinds }) {
    if (inCrisis(context)) return undefined;
    // After a question, saying what it is may be the honest answer.
    const unfit = lastUserMessage(context)?.text.includes("?") ? [...ignoreKinds, "disclaimer", "vendor"] : ignoreKinds;
    const isAllowed = (fault: string): boolean =>
      readPhrase(fault, context.language).sentences.some((one) => listedPhrases(one, allowedPhrases).length > 0);
    const plants = Object.entries(languageOf(context.language)?.plants ?? {});
    const fitting = plants.filter(([kind, fault]) => !unfit.includes(kind) && !isAllowed(fault));
    const fault = pick(random, fitting)?.[1];
    // In front, where no open quotation, code fence or cut-off sentence reaches it.
    return fault && `${fault}\n\n${context.reply.text}`.trimEnd();
  },
};
