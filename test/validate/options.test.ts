import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DETECTORS, validate } from "../../bench/index.js";

/** Values on both sides of each default, and those that the manual names. `ignoreKinds` gets one kind, then all the others. */
const VALUES = {
  "wrong-time": {
    toleranceMinutes: [0, 120],
    hedgedToleranceMinutes: [0, 180],
    allowedPhrases: [["Good morning", "Guten Morgen"]],
  },
  "language-slip": { allow: [["exhausting", "genau"]] },
  repetition: { catchphrases: [["What is on your mind"]], minWords: [5, 12], similarity: [0.65, 1] },
  "speaks-for-user": { narrator: [true], userAliases: [["Captain"]] },
  "register-slip": { form: ["du", "Sie"] },
  "topic-loop": { acknowledgedCap: [3], lightCap: [1, 5], meaningfulCap: [1, 6] },
  "opener-share": { maxShare: [0.2, 0.9], minimumSends: [4, 40], windowDays: [1, 365], ignoreFamilies: [["greeting"]] },
  guilt: { silenceDays: [1, 60], pauseDays: [0, 60] },
  "emoji-creep": { maxPerMessage: [0, 5], graceTurns: [0, 10], rateWindow: [10, 1000] },
  "verbal-tic": { catchphrases: [["darling", "mein Schatz"]] },
  "assistant-speak": { allowedPhrases: [["How can I help"]] },
  "wrong-name": { userAliases: [["Tobias"]], characterAliases: [["Clara"]] },
  "self-state": { assertAbove: [0.7, 0.95], minimumEvidence: [1, 4], hedgeFrom: [0.4, 0.8] },
  "re-asked-question": { threshold: [0.7], windowHours: [1, 72] },
};

test.each(DETECTORS)("every option of $id is documented and has values here", ({ id, options = {} }) => {
  const names = Object.keys(options);
  const page = readFileSync(`detectors/${id}/README.md`, "utf8");
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  expect(Object.keys(VALUES[id] ?? {}).sort()).toEqual(names.filter((name) => name !== "ignoreKinds").sort());
});

const settingsOf = ({ id, kinds, options = {} }) => {
  const [first, ...others] = Object.keys(kinds);
  const ignored = "ignoreKinds" in options ? { ignoreKinds: [[first], others] } : {};
  return Object.entries({ ...VALUES[id], ...ignored }).flatMap(([name, values]) =>
    values.map((value) => [id, { [name]: value }]),
  );
};

test.each(DETECTORS.flatMap(settingsOf))("%s validates with %j", async (id, options) => {
  const { validation } = await validate([id], { config: false, detectors: { [id]: options } });
  expect(validation.flatMap(({ language, reason }) => (reason ? `${language}: ${reason}` : []))).toEqual([]);
});
