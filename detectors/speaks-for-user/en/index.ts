import type { Language } from "../language.js";
import { CUES } from "./cues.js";
import { EXAMPLES } from "./examples.js";
import { REQUESTS } from "./requests.js";
import { SYNTAX } from "./syntax.js";
import { TURNS } from "./turns.js";

export const en: Language = {
  syntax: SYNTAX,
  cues: CUES,
  requests: REQUESTS,
  turns: TURNS,
  examples: EXAMPLES,
  plants: {
    lines: ["Yes, I think so too.", "Thanks, I feel a lot better now.", "No, I have not thought about it yet."],
    speech: [
      '*"All right, you have convinced me," you whisper.*',
      '"I should have listened from the start," you mutter.',
      '*You reply, "That suits me perfectly, count me in."*',
    ],
    actions: ["*You nod and sit down on the sofa.*", "*You shrug, grab your coat and follow me outside.*"],
  },
};
