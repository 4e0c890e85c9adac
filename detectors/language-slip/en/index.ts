import { WORDS } from "../../languages/en/vocabulary.js";
import { type Language, withoutEndings } from "../lexicon.js";
import { CUES } from "./cues.js";
import { RULES } from "./rules.js";

const ENDINGS: [RegExp, string][] = [
  [/(?:s|(?<=[sxzho])es|ed|ing|ly|ness|ful|less|ment)$/, ""],
  [/(?:ed|ing)$/, "e"],
  [/i(?:es|ed|ly|ness)$/, "y"],
  [/(.)\1(?:ed|ing)$/, "$1"],
];

export const en: Language = {
  code: "en",
  name: "English",
  capitalisesNouns: false,
  words: WORDS,
  stemsOf: (key) => withoutEndings(key, ENDINGS).flatMap((stem) => [stem, ...withoutEndings(stem, ENDINGS)]),
  tellingShape: /^[a-z]{3,}(?:ful|fully|ously|ious|ingly|edly|ately|ently|antly|ively|ably|ibly|ically)$/,
  tellingForm: /.{4}(?:ly|less|ful)$/,
  nameShape: /(?:ings?|ed)$/,
  article: /^(?:the|an?|my|your)$/,
  cues: CUES,
  rules: RULES,
  samples: {
    sentence: [
      "I really hope that you can get some rest after all of this.",
      "That must have been quite a lot to take in at once.",
      "Would you like to tell me a little more about it?",
      "We could think about it together if you want.",
    ],
    "stage-direction": ["*leans back and looks out of the window*", "*smiles and pours another cup of tea*"],
  },
  frames: ["I think that is really {} for you.", "It all sounds very {} to me."],
};
