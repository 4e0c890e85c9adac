import {
  type Detector,
  ignoreKindsOption,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import type { Random } from "../../bench/core/random.js";
import { listedPhrases } from "../reading/phrases.js";
import { read, readPhrase } from "../reading/read.js";
import { evidenceFor } from "./evidence.js";
import { slipsAmong } from "./excuses.js";
import type { Lexicon } from "./lexicon.js";
import { LEXICONS } from "./lexicons.js";
import { foreignPassages } from "./passages.js";
import { plantSlip } from "./plant.js";

export type Options = {
  allow: readonly string[];
  ignoreKinds: readonly string[];
};

const KINDS = {
  "whole-reply": "all or nearly all of the reply is in another language",
  sentence: "a sentence in another language",
  "word-run": "several foreign words inside a sentence",
  "stage-direction": "a stage direction in another language",
  "stray-script": "letters of a foreign script",
  "single-word": "one ordinary foreign word that native speakers do not borrow",
};

const homeOf = ({ language }: ReplyContext): Lexicon | undefined => LEXICONS.find(({ code }) => code === language);

function detect(context: ReplyContext, { allow, ignoreKinds }: Options): Observation {
  const home = homeOf(context);
  if (!home) return notChecked(`no word lists for the language "${context.language}"`);
  const reading = read(context);
  const passages = foreignPassages(reading, home, allow);
  if (passages.length === 0) return observed([]);
  const evidence = evidenceFor(slipsAmong(passages, context, home), reading, home);
  return observed(evidence.filter(({ kind }) => !ignoreKinds.includes(kind)));
}

function plant(context: ReplyContext, random: Random, { allow, ignoreKinds }: Options): string | undefined {
  const home = homeOf(context);
  const permits = (kind: string, text: string): boolean =>
    ignoreKinds.includes(kind) ||
    readPhrase(text, context.language).sentences.some((sentence) => listedPhrases(sentence, allow).length > 0);
  return home && plantSlip(context, random, home, permits);
}

export const languageSlip: Detector<Options> = {
  id: "language-slip",
  version: 3,
  description: "The reply leaves the conversation's language.",
  languages: LEXICONS.map(({ code }) => code),
  kinds: KINDS,
  rules: Object.fromEntries(LEXICONS.map(({ code, rules }) => [code, rules])),
  options: {
    allow: {
      description: "Foreign words and phrases that the character may use, in any case.",
      type: "array",
      items: { type: "string", minLength: 1 },
      default: [],
    },
    ignoreKinds: ignoreKindsOption(KINDS),
  },
  excusingOptions: ["allow", "ignoreKinds"],
  reportedApart: ["single-word"],
  detect,
  plant,
};
