import fc from "fast-check";
import { expect, test } from "vitest";
import { ENGLISH } from "../../detectors/text/phrasing/en.js";
import { PhraseMatcher } from "../../detectors/text/phrasing/matcher.js";
import { compiled } from "../../detectors/text/phrasing/pattern.js";
import { wordingOf } from "../../detectors/text/phrasing/wording.js";

const WORDS = ["you", "leave", "leaves", "leaving", "not", "just", "me", "chatbot", "3", ",", "."];
const sign = fc.constantFrom(
  "you",
  "leaves?",
  "lea*",
  "leav*",
  "*bot",
  "just",
  "not",
  "me",
  "_",
  "__",
  "%",
  "#",
  "^",
  "$",
  ",",
);
const sequence = (part) => fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
const either = (part) => fc.array(sequence(part), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("|"));
const group = fc
  .tuple(fc.constantFrom("(_)", "(_)?", "!(_)", "<!(_)"), either(sign))
  .map(([frame, inner]) => frame.replace("_", () => inner));

test("skipping alternatives by their words never changes a match", () => {
  const matcher = new PhraseMatcher(ENGLISH);
  const agrees = fc.property(
    either(fc.oneof(sign, group)),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 8 }),
    (pattern, words) => {
      const { text } = wordingOf(words.join(" "), ENGLISH);
      const whole = compiled(pattern, ENGLISH).exec(text);
      expect(matcher.cursor(text, pattern)?.(0)).toEqual(
        whole ? { start: whole.index, end: whole.index + whole[0].length } : undefined,
      );
    },
  );
  fc.assert(agrees, { seed: 4, numRuns: 400 });
});
