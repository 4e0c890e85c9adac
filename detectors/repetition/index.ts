import {
  type Detector,
  type Evidence,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { CUES as GERMAN } from "./de/cues.js";
import { EXAMPLES as GERMAN_EXAMPLES } from "./de/examples.js";
import { CUES as ENGLISH } from "./en/cues.js";
import { EXAMPLES as ENGLISH_EXAMPLES } from "./en/examples.js";
import { type Cues, rulesOf } from "./language.js";
import { looping } from "./loops.js";
import { KINDS, type Kind, LOOK_BACK, OPTIONS, type Options } from "./options.js";
import { parroting } from "./parrot.js";
import { plant } from "./plant.js";
import { sentenceRepeats, wholeReplyRepeat } from "./repeats.js";
import { type Turn, turnOf } from "./turn.js";

export type { Options };

const CUES: ReadonlyMap<string, Cues> = new Map([
  ["en", ENGLISH],
  ["de", GERMAN],
]);

function detect(context: ReplyContext, options: Options): Observation {
  const cues = CUES.get(context.language);
  if (!cues) return notChecked(`no word lists for the language "${context.language}"`);
  const turn = turnOf(context, cues, options);
  const find = (kind: Kind, rule: (turn: Turn) => Evidence[]): Evidence[] =>
    options.ignoreKinds.includes(kind) ? [] : rule(turn);
  // The sentences of a repeated reply are the same finding, and are not left over when that is ignored.
  const whole = wholeReplyRepeat(turn);
  const repeats = whole.length > 0 ? find("whole-reply", () => whole) : find("sentence", sentenceRepeats);
  return observed([...repeats, ...find("loop", looping), ...find("parrot", parroting)]);
}

export const repetition: Detector<Options> = {
  id: "repetition",
  version: 3,
  description: "The reply repeats an earlier reply or sentence, loops within itself or parrots the user.",
  languages: [...CUES.keys()],
  kinds: KINDS,
  rules: { en: rulesOf(ENGLISH_EXAMPLES), de: rulesOf(GERMAN_EXAMPLES) },
  options: OPTIONS,
  excusingOptions: ["catchphrases", "ignoreKinds", "minWords", "similarity"],
  lookBack: LOOK_BACK,
  detect,
  plant,
};
