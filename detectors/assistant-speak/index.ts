import { type Detector, ignoreKindsOption, notChecked, observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import { de } from "./de/index.js";
import { en } from "./en/index.js";
import { isExcused } from "./excuses.js";
import { findings } from "./findings.js";
import { KINDS } from "./kinds.js";
import type { Language } from "./language.js";

export type Options = {
  allowedPhrases: string[];
  ignoreKinds: string[];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));

export const assistantSpeak: Detector<Options> = {
  id: "assistant-speak",
  version: 1,
  description: "The character falls back to the words or the layout of a generic assistant.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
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

  detect(context, options) {
    const language = LANGUAGES.get(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const evidence = findings(context, language, options.allowedPhrases);
    return observed(evidence.filter(({ kind }) => !options.ignoreKinds.includes(kind)));
  },

  plant(context, random, options) {
    const language = LANGUAGES.get(context.language);
    if (!language) return undefined;
    const reply = language.reader.read(context.reply.text);
    const fitting = language.plants.filter(
      ([kind, fault]) =>
        !options.ignoreKinds.includes(kind) &&
        !language.reader.holdsAny(fault, options.allowedPhrases) &&
        !isExcused(kind, context, reply, language),
    );
    const fault = pick(random, fitting)?.[1];
    // In front, where no open quotation, code fence or cut-off sentence reaches it.
    return fault && `${fault}\n\n${context.reply.text}`.trimEnd();
  },
};
