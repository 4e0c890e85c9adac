import { WORDS } from "../../languages/de/vocabulary.js";
import { type Language, withoutEndings } from "../lexicon.js";
import { CUES } from "./cues.js";
import { RULES } from "./rules.js";

const ENDINGS: [RegExp, string][] = [
  [/e[mnrs]?$/, ""],
  [/e[mnrs]$/, "e"],
  [/(?:e|e?st|e?t|ten?)$/, "en"],
  [/^ge(.{3,}?)e?t$/, "$1en"],
  [/^.{5,}$/, "$&en"],
];

// A longer word is a compound, and more often a term than a slip.
const SUFFIXED = /^(?=.{9,16}$)[a-zäöüß]+(?:lich|isch|keit|heit|(?<!str)ung|schaft|ieren|iert|voll)(?:e[mnrs]?)?$/;
const UMLAUTED = /^(?=.{5,10}$)[a-z]*[äöüß][a-zß]*(?:e[mrs]|(?<!ch)en|t)$/;

export const de: Language = {
  code: "de",
  name: "German",
  capitalisesNouns: true,
  words: WORDS,
  stemsOf: (key) => withoutEndings(key, ENDINGS),
  tellingShape: new RegExp(`${SUFFIXED.source}|${UMLAUTED.source}`),
  tellingForm: /^ge.{4,}t$/,
  nameShape: UMLAUTED,
  article: /(?:ein|dies|selb)(?:e[mnrs]?)?$|^(?:im|zum|zur|beim)$/,
  cues: CUES,
  rules: RULES,
  samples: {
    sentence: [
      "Ich hoffe wirklich, dass du dich danach ein bisschen ausruhen kannst.",
      "Das war bestimmt ziemlich viel auf einmal.",
      "Möchtest du mir noch etwas mehr davon erzählen?",
      "Wir können gern zusammen darüber nachdenken.",
    ],
    "stage-direction": ["*lehnt sich zurück und schaut aus dem Fenster*", "*lächelt und gießt noch etwas Tee ein*"],
  },
  frames: ["Ich finde, das ist wirklich {} für dich.", "Das klingt alles sehr {} für mich."],
};
