import { type Detector, ignoreKindsOption } from "../../bench/core/detector.js";
import { KINDS } from "./kinds.js";

export type Options = {
  toleranceMinutes: number;
  hedgedToleranceMinutes: number;
  allowedPhrases: string[];
  ignoreKinds: string[];
};

export const OPTIONS: Detector<Options>["options"] = {
  toleranceMinutes: {
    description: "How many minutes a plainly stated clock time may be off.",
    type: "integer",
    minimum: 0,
    maximum: 720,
    default: 15,
  },
  hedgedToleranceMinutes: {
    description: 'How many minutes a hedged clock time ("about", "kurz vor") may be off. Never less than a plain one.',
    type: "integer",
    minimum: 0,
    maximum: 720,
    default: 45,
  },
  allowedPhrases: {
    description: "Phrases that the character may say at any time, such as a catchphrase. Case does not matter.",
    type: "array",
    items: { type: "string", minLength: 1 },
    default: [],
  },
  ignoreKinds: ignoreKindsOption(KINDS),
};
