import type { Language } from "../language.js";
import { CUES } from "./cues.js";
import { EXAMPLES } from "./examples.js";
import { REQUESTS } from "./requests.js";
import { SYNTAX } from "./syntax.js";
import { TURNS } from "./turns.js";

export const de: Language = {
  syntax: SYNTAX,
  cues: CUES,
  requests: REQUESTS,
  turns: TURNS,
  examples: EXAMPLES,
  plants: {
    lines: ["Ja, das sehe ich auch so.", "Danke, mir geht es viel besser.", "Nein, daran habe ich nicht gedacht."],
    speech: [
      "*„Na gut, damit wäre ich überzeugt“, flüsterst du.*",
      "„Hätte ich bloß gleich zugehört“, murmelst du.",
      "*Du antwortest: „Passt mir bestens, bin dabei.“*",
    ],
    actions: [
      "*Du nickst und setzt dich aufs Sofa.*",
      "*Du seufzt, nimmst deinen Mantel und folgst mir nach draußen.*",
    ],
  },
};
