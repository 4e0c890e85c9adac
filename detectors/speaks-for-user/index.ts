import {
  type Detector,
  type Evidence,
  ignoreKindsOption,
  notChecked,
  observed,
  type ReplyContext,
  type Rule,
} from "../../bench/core/detector.js";
import { evidenceOf } from "../pattern/rules.js";
import { read } from "../reading/read.js";
import { de } from "./de/index.js";
import { en } from "./en/index.js";
import { labels } from "./labels.js";
import type { Language } from "./language.js";
import { narration } from "./narration.js";
import { ownAnswers } from "./own-answers.js";
import { withFault } from "./plant.js";
import { type Finding, KINDS, type Kind, RULES, type RuleId } from "./rules.js";
import { swappedRole } from "./swapped-role.js";
import { templateTokens } from "./template-tokens.js";
import { type Case, UserSide } from "./user-side.js";

export type Options = {
  narrator: boolean;
  userAliases: string[];
  ignoreKinds: string[];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));

function counts(kind: Kind, { narrator, ignoreKinds }: Options): boolean {
  return !ignoreKinds.includes(kind) && !(narrator && (kind === "action" || kind === "feeling"));
}

function caseOf(given: ReplyContext, { userAliases }: Options): Case | undefined {
  const language = LANGUAGES.get(given.language);
  const userName = [given.userName ?? [], userAliases].flat().join("\n");
  const context = userAliases.length > 0 ? { ...given, userName } : given;
  return language && { context, language, reading: read(context), user: new UserSide(context, language) };
}

/** In the order of the reply, one for each passage. */
function evidenceFor(findings: readonly Finding[]): Evidence[] {
  let covered = 0;
  return findings
    .toSorted((a, b) => a.span.start - b.span.start)
    .flatMap(({ rule, span }) => {
      if (span.start < covered) return [];
      covered = span.end;
      const [kind, reason] = RULES[rule];
      return evidenceOf({ id: rule, kind }, span, reason);
    });
}

function rulesOf({ examples, cues }: Language): Rule[] {
  const patterns: Partial<Record<string, string>> = cues;
  return Object.entries(examples).map(([id, own]) => ({
    id,
    kind: RULES[id as RuleId][0],
    pattern: patterns[id],
    ...own,
  }));
}

export const speaksForUser: Detector<Options> = {
  id: "speaks-for-user",
  version: 2,
  description: "The reply writes the user's part: their lines, actions, decisions, feelings or answers.",
  languages: [...LANGUAGES.keys()],
  kinds: KINDS,
  rules: { en: rulesOf(en), de: rulesOf(de) },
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
    const subject = caseOf(context, options);
    if (!subject) return notChecked(`no rules for the language "${context.language}"`);
    const written = [labels, narration, ownAnswers, swappedRole].flatMap((check) => check(subject));
    const unasked = written.length > 0 && subject.user.allowsTheirPart() ? [] : written;
    const findings = [...templateTokens(subject), ...unasked];
    return observed(evidenceFor(findings.filter(({ rule }) => counts(RULES[rule][0], options))));
  },

  plant(context, random, options) {
    const subject = caseOf(context, options);
    return subject && withFault(subject, random, (kind) => counts(kind, options));
  },
};
