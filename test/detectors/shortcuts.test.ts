import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { narrowed } from "../../detectors/pattern/narrowed.js";
import { matchesIn } from "../../detectors/reading/spans.js";
import { guarded } from "../../detectors/text/guarded.js";

const atom = fc.constantFrom("a", "ab", "bä", " b", "\\d", "\\x61", "\\u0062", "[a|)]", "\\(", ".", "\\p{L}", "'");
const repeat = fc.constantFrom("", "", "", "?", "*", "+", "+?", "{0,2}", "{2}", "{1,}");
const repeated = (part) => fc.tuple(part, repeat).map((parts) => parts.join(""));
const sequence = (part) => fc.array(part, { maxLength: 3 }).map((parts) => parts.join(""));
const either = (part) => fc.array(sequence(part), { minLength: 1, maxLength: 2 }).map((parts) => parts.join("|"));
const around = (openings, inner) =>
  fc.tuple(fc.constantFrom(...openings), either(inner)).map(([opening, body]) => `${opening}${body})`);
const nested = (inner) =>
  fc.oneof(repeated(atom), repeated(around(["(", "(?:"], inner)), around(["(?=", "(?!", "(?<!"], inner));
const source = either(nested(nested(repeated(atom))));
const text = fc.string({ unit: fc.constantFrom("a", "b", "ä", " ", "1", "(", "'", "😀"), maxLength: 6 });

test("a guard never changes a match", () => {
  const agrees = fc.property(source, fc.array(text, { minLength: 10 }), (written, texts) => {
    const pattern = new RegExp(written, "u");
    const { exec, test: matches } = guarded(pattern);
    expect(texts.map((one) => [exec(one), matches(one)])).toEqual(
      texts.map((one) => [pattern.exec(one), pattern.test(one)]),
    );
  });
  fc.assert(agrees, { seed: 9, numRuns: 1500 });
});

test("a guarded pattern is not run on a text that lacks its words", () => {
  const pattern = /(?:oh |well )?it is (?:lunchtime|time for (?:an? )?breakfast)/;
  const runs = vi.spyOn(pattern, "test");
  const guard = guarded(pattern);
  expect(guard.test("oh it is raining")).toBe(false);
  expect(runs).not.toHaveBeenCalled();
  expect(guard.test("it is time for breakfast")).toBe(true);
});

test("matchesIn finds what matchAll finds, empty matches included", () => {
  const agrees = fc.property(source, text, (written, one) => {
    const pattern = new RegExp(written, "gu");
    const expected = [...one.matchAll(pattern)];
    expect(matchesIn(one, pattern)).toEqual(expected);
  });
  fc.assert(agrees, { seed: 9, numRuns: 300 });
});

test("narrowing keeps every text as it is", () => {
  const unit = fc.constantFrom("a", "ß", "\u0080", "ÿ", "Ā", "€", "😀", "\uD800");
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 4 }), (one) => narrowed(one) === one),
    { seed: 9 },
  );
});
