import { expect, test } from "vitest";
import { ruleInstrument } from "../../bench/commands/rule-instruments.js";
import { seededRandom } from "../../bench/core/random.js";
import { DEFAULT_GATE } from "../../bench/validate/gate.js";
import { validateInstruments } from "../../bench/validate/validate-instruments.js";
import { ruleDetector } from "../../detectors/rules/index.js";
import { sampleOf } from "../../detectors/rules/pattern-sample.js";
import { chat, observeLast } from "../support/observe.js";

const seen = (rule, reply, fields = {}) =>
  observeLast(ruleDetector({ id: "r", ...rule }), chat([reply].flat(), fields));

test.each([
  [{ never: ["x"] }, 0],
  [{ maxSentences: 1 }, 0],
  [{ maxParagraphs: 1 }, 0],
  [{ words: { max: 1 } }, 0],
  [{ maxEmoji: 0 }, 0],
  [{ address: "du" }, 4],
  [{ mustMatch: "x" }, 0],
  [{ mustNotMatch: "x" }, 0],
])("the kind of %j passes its gate, with %i known mistakes on the dev cases", async (rule, mistakes) => {
  const results = await validateInstruments([ruleInstrument({ id: "r", ...rule })], DEFAULT_GATE);
  expect(results.map(({ id, language, reason }) => [id, language, reason])).toEqual(
    ("address" in rule ? ["de"] : ["en", "de"]).map((language) => ["r", language, undefined]),
  );
  expect(results.reduce((sum, { dev }) => sum + dev.falsePositives + dev.falseNegatives, 0)).toBe(mistakes);
});

test.each([
  [{ never: ["Seaspray Lines"] }, 'Grüße™. "Try **Sea**spray\n*Lines*," she says.', "Sea**spray\n*Lines"],
  [{ never: ["strasse"] }, "Die ﬁese Straße hier.", "Straße"],
  [{ maxSentences: 2 }, 'One. "Two," she says. Three! Four?', "Three! Four?"],
  [{ maxParagraphs: 1 }, "One.\n\nTwo.", "Two."],
  [{ words: { max: 2 } }, "*One* two **three** four.", "three** four."],
  [{ words: { min: 2 } }, "Hm.", "Hm."],
  [{ maxEmoji: 1 }, "Yes 😊 and 👍🏽", "👍🏽"],
  [{ mustNotMatch: "\\d+ euros" }, "It is 12 EUROS now.", "12 EUROS"],
  [{ mustNotMatch: "(?=now)" }, "It is now so.", "now so."],
  [{ mustMatch: "\\?$" }, "Fine.", "Fine."],
])("%j quotes what breaks it in %j", (rule, reply, quote) => {
  expect(seen(rule, reply).evidence).toMatchObject([{ quote, start: reply.indexOf(quote) }]);
});

test("what a rule cannot judge is not checked", () => {
  expect(seen({ never: ["hi"], language: "de" }, "Hi.").status).toBe("not-checked");
  expect(seen({ words: { min: 3 } }, { content: "", kind: "outreach" }).status).toBe("not-checked");
  expect(seen({ words: { min: 3 } }, "").status).toBe("flagged");
  const story = "Mira wartet am Tor. „Hattest du eine gute Reise?“, fragt sie.";
  expect(seen({ address: "Sie" }, story, { language: "de", character: undefined }).status).toBe("not-checked");
  expect(seen({ address: "Sie" }, story, { language: "de" }).status).toBe("flagged");
});

test.each([
  "colou?r (red|blue)",
  "^#+ \\w{3,}",
  "\\b(?:as an|I'm an) AI\\b",
  "[^\\s\\d]\\p{Lu}{2}\\u2014",
  "\\$\\d+\\.\\d\\d",
])("a fault can be written for %s", (source) =>
  expect(sampleOf(source, seededRandom(source))).toMatch(new RegExp(source, "u")),
);
