import { type Detector, observed, type ScaffoldKind } from "../../bench/core/detector.js";

const KINDS: Record<ScaffoldKind, string> = {
  envelope: "a JSON envelope",
  reasoning: "a reasoning block",
  "template-token": "a chat template token",
  "time-header": "an echoed time header",
  "name-label": "the character's own name label",
};
const LONGEST_QUOTE = 80;

export const scaffoldLeak: Detector = {
  id: "scaffold-leak",
  version: 1,
  description: "Something had to be removed from the reply before a person could read it.",
  languages: ["en", "de"],
  kinds: KINDS,
  exact: true,
  detect: ({ reply }) =>
    observed(
      reply.removed
        .filter(({ declared }) => !declared)
        .filter(({ kind }, index, leaks) => leaks.findIndex((leak) => leak.kind === kind) === index)
        .map(({ kind, text }) => ({
          kind,
          quote: [...text.slice(0, 2 * LONGEST_QUOTE)].slice(0, LONGEST_QUOTE).join(""),
          reason: `${KINDS[kind]} was removed`,
        })),
    ),
};
