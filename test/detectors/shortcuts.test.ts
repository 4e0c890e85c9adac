import fc from "fast-check";
import { expect, test } from "vitest";
import { perSpelling } from "../../detectors/reading/cached.js";
import { readPhrase } from "../../detectors/reading/read.js";
import { matchesIn } from "../../detectors/reading/spans.js";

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

test("matchesIn finds what matchAll finds, empty matches included", () => {
  const agrees = fc.property(source, text, (written, one) => {
    const pattern = new RegExp(written, "gu");
    const expected = [...one.matchAll(pattern)];
    expect(matchesIn(one, pattern)).toEqual(expected);
  });
  fc.assert(agrees, { seed: 9, numRuns: 300 });
});

test("a cache by spelling tells apart all tokens that differ, also when it is full", () => {
  const describe = ({ text, key, forms }) => `${text} ${key} ${forms}`;
  const cached = perSpelling(describe);
  const many = Array.from({ length: 400 }, (_, line) =>
    Array.from({ length: 100 }, (_, at) => `w${line}x${at}`).join(" "),
  );
  const texts = ["Well, Im ill.", "well im ill", 'Read "this" and "that" in `one` or `two`.', ...many];
  const tokens = ["en", "de"].flatMap((language) =>
    texts.flatMap((one) => readPhrase(one, language).sentences.flatMap((sentence) => sentence.tokens)),
  );
  expect([...tokens, ...tokens].filter((token) => cached(token) !== describe(token))).toEqual([]);
});
