import fc from "fast-check";
import { expect, test } from "vitest";
import { replyContexts } from "../../bench/measure/contexts.js";
import { find, has, withSlot } from "../../detectors/pattern/match.js";
import { lineOf } from "../../detectors/pattern/matcher.js";
import { compiled, signsOf } from "../../detectors/pattern/notation.js";
import { read, readPhrase } from "../../detectors/reading/read.js";
import { chat } from "../support/observe.js";

const sentenceOf = (text, fields = {}) => read([...replyContexts(chat([text], fields))][0]).sentences[0];
const matched = (text, pattern, fields = {}) => {
  const match = find(sentenceOf(text, fields), pattern);
  return match && text.slice(match.start, match.end);
};

test.each([
  ["You really don't care anymore.", "you do not care $", "You really don't care"],
  ["It is just so late already!", "it is late", "It is just so late"],
  ["It is late.", "it is already late", undefined],
  ["You never call me.", "you _ me", undefined],
  ["Oh well, you win.", "^ you win", "you win"],
  ["Oh well, you win.", "^^ you win", undefined],
  ["See you at 3:30pm.", "at # pm", "at 3:30pm"],
  ["See you at 3:30.", "at 3", undefined],
  ["A piano note.", "<!(no|a) note", "note"],
  ["No note.", "<!(a|no) note", undefined],
  ['She said "go away" twice.', "said QUOTE twice", 'said "go away" twice'],
  ["Jonas's hand shook.", "USER s hand", "Jonas's hand"],
  ["Please go away now.", "(run|go away|go|walk*|leaves?) now", "go away now"],
  ["They leave just now.", "(run|go away|go|walk*|leaves?) now", "leave just now"],
  ["A runner now.", "(run|go|leaves?) now", undefined],
  ["We go just now.", "go (away|just|out) now", "go just now"],
  ["Tea is ready.", "(\n coffee\n tea\n) is ready", "Tea is ready"],
  ["Soup is ready.", "(\n coffee\n tea\n) is ready", undefined],
])("%j against %j", (text, pattern, expected) => expect(matched(text, pattern)).toBe(expected));

test("one sign stands for a whole name", () => {
  expect(matched("Then Dr. Kofi Osei left.", "USER left", { user: "Dr. Kofi Osei" })).toBe("Dr. Kofi Osei left");
  expect(matched("Thanks, Dr. Osei.", "USER", { user: "Dr. Kofi Osei" })).toBe("Dr. Osei");
  expect(matched("Will you stay?", "USER", { user: "Will" })).toBeUndefined();
});

test("a match keeps its named groups, and can become a slot", () => {
  const sentence = sentenceOf("Es ist schon halb zwölf.", { language: "de" });
  const time = find(sentence, "halb hour:(elf|zwölf) | hour:(#) uhr");
  expect(time.groups).toEqual({ hour: "zwoelf" });
  expect(has(withSlot(sentence, time, "TIME"), "es ist TIME $")).toBe(true);
});

test("a word that was read before a pattern named it still matches", () => {
  expect(matched("The zeppelins hummed.", "kettle")).toBeUndefined();
  expect(matched("The zeppelins hummed.", "zeppel* *mmed")).toBe("zeppelins hummed");
});

const WORDS = ["you", "leave", "leaves", "leaving", "not", "just", "me", "chatbot", "3", ",", "."];
const sign = fc.constantFrom(..."you leaves? lea* leav* *bot just not me _ __ % # ^ $ ^^ $$ ,".split(" "));
const sequence = (part) => fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(" "));
const either = (part) => fc.array(sequence(part), { minLength: 1, maxLength: 3 }).map((parts) => parts.join("|"));
const group = fc
  .tuple(fc.constantFrom("(_)", "(_)?", "!(_)", "<!(_)", "a:(_)"), either(sign))
  .map(([frame, inner]) => frame.replace("_", () => inner));

test("skipping alternatives by their words never changes a match", () => {
  const text = fc.array(fc.constantFrom(...WORDS), { maxLength: 8 });
  const agrees = fc.property(either(fc.oneof(sign, group)), text, (pattern, words) => {
    for (const sentence of readPhrase(words.join(" "), "en").sentences)
      expect(has(sentence, pattern)).toBe(compiled(signsOf(pattern), sentence.pack).test(lineOf(sentence).line));
  });
  fc.assert(agrees, { seed: 4, numRuns: 400 });
});
