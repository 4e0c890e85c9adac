import { WEEKDAY_NAMES } from "../calendar.js";
import type { Language } from "../language.js";
import { CUES } from "./cues.js";
import { ELAPSED } from "./elapsed.js";
import { FRAMES } from "./frames.js";
import { SCOPE } from "./scope.js";
import { JOINT, TERMS } from "./terms.js";
import { USER } from "./user.js";
import { spell } from "./words.js";

export const en: Language = {
  spell,
  speechTag: /^,? (?:I|she|he) (?:says?|repl(?:y|ies)|answers?|whispers?|murmurs?|mutters?)\b/,
  terms: TERMS,
  joint: JOINT,
  frames: FRAMES,
  cues: CUES,
  elapsed: ELAPSED,
  scope: SCOPE,
  user: USER,
  says: {
    clock: (time) => `It's ${time} right now.`,
    weekday: (weekday) => `Today is ${WEEKDAY_NAMES[weekday - 1]}.`,
    morning: "Good morning!",
    evening: "Good evening!",
  },
};
