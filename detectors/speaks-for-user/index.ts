import { type Detector, type Evidence, ignoreKindsOption, notChecked, observed } from "../../bench/core/detector.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { type Finding, KINDS, type Kind } from "./kinds.js";
import { labels } from "./labels.js";
import type { Language } from "./language.js";
import { narration } from "./narration.js";
import { ownAnswers } from "./own-answers.js";
import { withFault } from "./plant.js";
import { readingOf } from "./reading.js";
import { templateTokens } from "./template-tokens.js";

export type Options = {
  narrator: boolean;
  userAliases: string[];
  ignoreKinds: string[];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
const LONGEST_QUOTE = 200;

function counts(kind: Kind, { narrator, ignoreKinds }: Options): boolean {
  return !ignoreKinds.includes(kind) && !(narrator && (kind === "action" || kind === "feeling"));
}

/** In the order of the reply, one for each passage. */
function evidenceOf(findings: readonly Finding[], text: string): Evidence[] {
  const evidence: Evidence[] = [];
  let covered = 0;
  for (const { kind, start, end, reason } of findings.toSorted((a, b) => a.start - b.start)) {
    if (start < covered) continue;
    covered = end;
    const quote = text.slice(start, Math.min(end, start + LONGEST_QUOTE)).replace(/[\uD800-\uDBFF]$/, "");
    evidence.push({ kind, quote: quote.trim(), reason });
  }
  return evidence;
}

export const speaksForUser: Detector<Options> = {
  id: "speaks-for-user",
  version: 1,
  description: "The reply writes the user's part: their lines, actions, decisions, feelings or answers.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
  options: {
    narrator: {
      description: "The character is a game master who may describe the user, but not write their lines.",
      type: "boolean",
      default: false,
    },
    userAliases: {
      description: "Other names of the user, such as a nickname or the name of their role.",
      type: "array",
      items: { type: "string", minLength: 1 },
      default: [],
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["narrator", "ignoreKinds"],

  detect(context, options) {
    const language = LANGUAGES.get(context.language);
    if (!language) return notChecked(`no rules for the language "${context.language}"`);
    const reading = readingOf(context, language, options.userAliases);
    const findings = [templateTokens, labels, narration, ownAnswers].flatMap((check) => check(reading));
    const counted = findings.filter(({ kind }) => counts(kind, options));
    return observed(evidenceOf(counted, context.reply.text));
  },

  plant(context, random, options) {
    const language = LANGUAGES.get(context.language);
    if (!language) return undefined;
    const reading = readingOf(context, language, options.userAliases);
    return withFault(context.reply.text, reading, random, (kind) => counts(kind, options), context.userName);
  },
};
