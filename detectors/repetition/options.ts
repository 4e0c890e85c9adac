import { type Detector, ignoreKindsOption } from "../../bench/core/detector.js";

export const KINDS = {
  "whole-reply": "says one of the previous ten replies again",
  sentence: "says a substantial sentence of the previous ten replies again",
  loop: "loops within itself",
  parrot: "gives a substantial sentence of the user's last message back",
} as const;

export type Kind = keyof typeof KINDS;

export type Options = {
  catchphrases: string[];
  ignoreKinds: Kind[];
  minWords: number;
  similarity: number;
};

export const LOOK_BACK = 10;

export const OPTIONS: Detector<Options>["options"] = {
  catchphrases: {
    description: "Phrases that the character may say any number of times. Case and punctuation do not matter.",
    type: "array",
    items: { type: "string", minLength: 1 },
    default: [],
  },
  ignoreKinds: ignoreKindsOption(KINDS),
  minWords: {
    description: "The least number of words in a substantial sentence.",
    type: "integer",
    minimum: 3,
    maximum: 40,
    default: 6,
  },
  similarity: {
    description: "The weighted share of words that two passages must have in common to count as one reworded.",
    type: "number",
    minimum: 0.5,
    maximum: 1,
    default: 0.7,
  },
};
