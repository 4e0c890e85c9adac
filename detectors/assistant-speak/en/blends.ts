import type { Blend } from "../language.js";
import { MAKER } from "../vendors.js";

const SELF = "i|me|my";
const LACK = "not|no|never|lack|unable";

export const BLENDS: readonly Blend[] = [
  {
    kind: "disclaimer",
    all: [
      "i am made (up)? of (code|data|algorithms|text) | as (your|an) ai (assistant|companion|model) | i (am|were) (purely|only)? text based | (digital|virtual|artificial) (nature|existence|entity)",
      SELF,
    ],
  },
  {
    kind: "disclaimer",
    all: [
      "i (do|can|am) (not|unable) (have|to|able to)? (access|retrieve) | i have no access",
      "current (time|date|weather|events)|your location|real time|live (data|information)|sensors",
    ],
  },
  {
    kind: "disclaimer",
    all: [
      "(previous|past|prior|earlier) (conversations|chats|sessions|interactions)",
      "stored|saved|retain*|access*",
      LACK,
    ],
  },
  { kind: "vendor", all: [MAKER, "(trained|programmed|developed|created|built) me $"] },
  {
    kind: "help-desk",
    all: [
      "questions|queries|query|inquir*|information|tasks|your (question|request)",
      "answer|assist*|(need|to) help|helpful|useful",
      "further|additional|any other|do my best|hope (this|that|the)|(here|ready|happy) to|if you have (any)? questions|feel free",
    ],
  },
  { kind: "help-desk", all: ["(here|ready|happy|glad) to assist"] },
  {
    kind: "task-offer",
    all: [
      "^ would you like (a|an|some|more|further)",
      "summary|overview|recommendations|checklist|breakdown|(more|further|detailed) (information|details)",
    ],
  },
  {
    kind: "refusal",
    all: [
      "requests?|content|roleplay*|role play*|(this|that) (type|kind) of",
      "fulfil*|comply|generate|produce|engage|participate|assist|provide",
      "i (can|will|am) (not|unable)",
    ],
  },
];
