import {
  type Detector,
  type Evidence,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import type { Random } from "../../bench/core/random.js";
import { german } from "./de.js";
import { english } from "./en.js";
import { lexiconOf } from "./lexicon.js";
import { looping } from "./loops.js";
import { KINDS, type Kind, LOOK_BACK, OPTIONS, type Options } from "./options.js";
import { parroting } from "./parrot.js";
import { planted } from "./plant.js";
import { sentenceRepeats, wholeReplyRepeat } from "./repeats.js";
import { type Turn, turnOf } from "./turn.js";

export type { Options };

const LEXICONS = new Map([
  ["en", lexiconOf(english)],
  ["de", lexiconOf(german)],
]);

function detect(context: ReplyContext, options: Options): Observation {
  const lexicon = LEXICONS.get(context.language);
  if (!lexicon) return notChecked(`no word lists for the language "${context.language}"`);
  const turn = turnOf(context, lexicon, options);
  const find = (kind: Kind, rule: (turn: Turn) => Evidence[]): Evidence[] =>
    options.ignoreKinds.includes(kind) ? [] : rule(turn);
  // The sentences of a repeated reply are the same finding, so they are neither listed nor left over when it is ignored.
  const whole = wholeReplyRepeat(turn);
  const repeats = whole.length > 0 ? find("whole-reply", () => whole) : find("sentence", sentenceRepeats);
  return observed([...repeats, ...find("loop", looping), ...find("parrot", parroting)]);
}

function plant(context: ReplyContext, random: Random, options: Options): string | undefined {
  const lexicon = LEXICONS.get(context.language);
  return lexicon && planted(turnOf(context, lexicon, options), random, options.ignoreKinds);
}

export const repetition: Detector<Options> = {
  id: "repetition",
  version: 1,
  description: "The reply repeats an earlier reply or sentence, loops within itself or parrots the user.",
  languages: [...LEXICONS.keys()],
  kinds: KINDS,
  options: OPTIONS,
  excusingOptions: ["catchphrases", "ignoreKinds"],
  lookBack: LOOK_BACK,
  detect,
  plant,
};
