import {
  type Detector,
  ignoreKindsOption,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import type { Random } from "../../bench/core/random.js";
import { lastUserMessage } from "../reading/history.js";
import { withDialogueOpened } from "../text/dialogue.js";
import { mask } from "../text/masks.js";
import { evidenceFor, KINDS } from "./evidence.js";
import { isExcused, licenceOf } from "./excuses.js";
import type { Lexicon } from "./lexicon.js";
import { LEXICONS, lexiconOf } from "./lexicons.js";
import { maskItalics, phrasePattern, prose } from "./masks.js";
import { foreignPassages } from "./passages.js";
import { plantSlip } from "./plant.js";
import { maskCitations, ownWords } from "./quotations.js";
import { tokenise } from "./tokens.js";

export type Options = {
  allow: readonly string[];
  ignoreKinds: readonly string[];
};

const allowPatterns = new WeakMap<readonly string[], RegExp | undefined>();

function maskAllowed(text: string, allow: readonly string[]): string {
  if (!allowPatterns.has(allow)) allowPatterns.set(allow, phrasePattern(allow));
  const pattern = allowPatterns.get(allow);
  return pattern ? mask(text, pattern) : text;
}

function maskNames(text: string, { userName, characterName }: ReplyContext): string {
  // Only a name in another script needs this. Latin ones are known by their capital.
  const names = [userName, characterName].filter((name) => name !== undefined && !/\p{Script=Latin}/u.test(name));
  return names.reduce<string>((rest, name = "") => rest.replaceAll(name, " ".repeat(name.length)), text);
}

/** The character's own words, with all else blanked out. */
function judgedText(context: ReplyContext, home: Lexicon, { allow }: Options): string {
  const text = prose(withDialogueOpened(context.reply.text, context.characterName));
  const recites = /["']/.test(text) && home.cues.recital.test(lastUserMessage(context)?.text.slice(-300) ?? "");
  const own = recites && text.length < 300 ? maskCitations(text) : ownWords(text);
  return maskAllowed(maskNames(maskItalics(own, home), context), allow);
}

function detect(context: ReplyContext, options: Options): Observation {
  const home = lexiconOf(context.language);
  if (!home) return notChecked(`no word lists for the language "${context.language}"`);
  const text = judgedText(context, home, options);
  const passages = foreignPassages(text, tokenise(text, home), home);
  if (passages.length === 0) return observed([]);
  const licence = licenceOf(context, home);
  const slips = passages.filter((passage) => !isExcused(passage, text, licence, home));
  const evidence = evidenceFor(slips, text, context.reply.text, home);
  return observed(evidence.filter(({ kind }) => !options.ignoreKinds.includes(kind)));
}

function plant(context: ReplyContext, random: Random, { allow, ignoreKinds }: Options): string | undefined {
  const home = lexiconOf(context.language);
  const permits = (kind: string, text: string): boolean =>
    ignoreKinds.includes(kind) || maskAllowed(text, allow) !== text;
  return home && plantSlip(context, random, home, permits);
}

export const languageSlip: Detector<Options> = {
  id: "language-slip",
  version: 1,
  description: "The reply leaves the conversation's language.",
  languages: LEXICONS.map(({ code }) => code),
  kinds: KINDS,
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
