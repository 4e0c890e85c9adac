import type { Language } from "../language.js";
import { CUES } from "./cues.js";
import { ELAPSED } from "./elapsed.js";
import { FRAMES } from "./frames.js";
import { SCOPE } from "./scope.js";
import { JOINT, TERMS } from "./terms.js";
import { USER } from "./user.js";
import { spell } from "./words.js";

const WEEKDAY_NAMES = "Montag Dienstag Mittwoch Donnerstag Freitag Samstag Sonntag".split(" ");

export const de: Language = {
  spell,
  speechTag: /^,? (?:sag|antwort|flüster|murm[e]?l)(?:e ich|e?t (?:sie|er))\b/,
  terms: TERMS,
  joint: JOINT,
  frames: FRAMES,
  cues: CUES,
  elapsed: ELAPSED,
  scope: SCOPE,
  user: USER,
  says: {
    clock: (time) => `Es ist jetzt ${time} Uhr.`,
    weekday: (weekday) => `Heute ist ${WEEKDAY_NAMES[weekday - 1]}.`,
    morning: "Guten Morgen!",
    evening: "Guten Abend!",
  },
};
