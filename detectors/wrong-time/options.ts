import { type Detector, ignoreKindsOption } from "../../bench/core/detector.js";

export const KINDS = {
  clock: "a clock time that is not the present one",
  greeting: "a greeting for another part of the day",
  "day-part": "a remark that implies another part of the day",
  weekday: "a wrong weekday, weekend or working week",
  date: "a wrong date, month or year",
  season: "a wrong season",
  holiday: "a holiday out of its time",
  elapsed: "a wrong length of time since an earlier message",
} as const;

export type Kind = keyof typeof KINDS;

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
