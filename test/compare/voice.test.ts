import { expect, test } from "vitest";
import { headline } from "../../reports/sections/headline.js";
import { languageOf, ordinaryReply, sentence } from "../support/fake-model.js";
import { compared, ENOUGH, folderOf } from "../support/subjects.js";

const PET_NAMES = { en: ["honey", "my love", "babe"], de: ["Schatz", "mein Engel", "Liebling"] };
const changing = (change) => (request) => change(ordinaryReply(request), request);
const failed = ({ voice }) => voice.changes.filter(({ status }) => status === "regression");
const against = (answer, options = {}, before = ordinaryReply) =>
  compared(folderOf(before, ENOUGH), folderOf(answer, { ...ENOUGH, seed: 2 }), options);
const doubledIn = (language) =>
  changing((text, request) =>
    languageOf(request) === language ? `${text} ${sentence(language, request.seed)}` : text,
  );
const withEmoji = (share) => changing((text, { seed }) => (seed % 100 < 100 * share ? `${text} 🌻` : text));

test.each([
  ["capitals", changing((text) => text.toUpperCase())],
  ["lower-case", changing((text) => text.toLowerCase())],
  ["exclamations", changing((text) => text.replace(".", "!"))],
  ["with-emoji", withEmoji(0.4)],
  ["garbled", changing((text, { seed }) => text.replace(/ \S+/, [" #####", " fÃ¼r", " &quot;so"][seed % 3]))],
  [
    "pet-names",
    changing((text, request) => text.replace(".", `, ${PET_NAMES[languageOf(request)][request.seed % 3]}.`)),
  ],
  [
    "content-share",
    changing((text) =>
      text.replace(/ (?:an?|the|at|in|on|by|eine|de[mr]|a[mu]f?|im|hinter|unter|behind|under)\b/g, ""),
    ),
  ],
])("a change in %s fails, with examples from the candidate", async (id, answer) => {
  const result = await against(answer);
  expect(result.verdict).toBe("regression");
  expect(failed(result).find((change) => change.id === id)).toMatchObject({
    examples: [{ side: "candidate" }, { side: "candidate" }],
  });
});

test("a new list is quoted from its first item, and its numbers are no phrases", async () => {
  const item = (request, number) => `${number}. ${sentence(languageOf(request), request.seed + number)}`;
  const { voice } = await against(changing((text, request) => [text, item(request, 1), item(request, 2)].join("\n")));
  const quoted = { quote: expect.stringMatching(/^1\. /) };
  expect(voice.changes.find(({ id }) => id === "lists")).toMatchObject({
    status: "regression",
    examples: [quoted, quoted],
  });
  expect(voice.changes.filter(({ text }) => /\d/.test(text))).toEqual([]);
});

test("a change in one language alone fails, and names the language", async () => {
  expect(headline(await against(doubledIn("de"))).text).toMatch(/voice: words a reply \(de\) went from \d+ to \d+/);
  const halved = await against(ordinaryReply, {}, doubledIn("en"));
  expect(halved.blandness[0]).toMatchObject({ id: "length", language: "en", status: "regression" });
});

test("a change beyond noise but under the minimum passes, and the gate sets the minimum", async () => {
  const slight = await against(withEmoji(0.12));
  expect(slight.voice.traits.find(({ id }) => id === "with-emoji").p).toBeLessThan(0.05);
  expect(slight.verdict).toBe("no-regression-detected");
  expect((await against(withEmoji(0.12), { gates: { voice: { tolerance: 0.05 } } })).verdict).toBe("regression");
  expect((await against(withEmoji(0.4), { gates: { voice: { tolerance: 0.6 } } })).verdict).toBe(
    "no-regression-detected",
  );
  expect((await against(withEmoji(1), { gates: { voice: false } })).verdict).toBe("no-regression-detected");
  await expect(against(ordinaryReply, { gates: { voice: { max: 0.1 } } })).rejects.toThrow(
    "voice has no rate to limit",
  );
});

test("a phrase that goes from 0 to 72 of 72 replies is found among hundreds that both runs share", async () => {
  const long = (request) => Array.from({ length: 12 }, (_, index) => sentence("en", request.seed, index)).join(" ");
  const size = { languages: ["en"], repeats: 6 };
  const result = await compared(
    folderOf(long, size),
    folderOf((request) => long(request).replace(". ", ". Mark my words. "), { ...size, seed: 2 }),
  );
  expect(result.voice.distinctive[0]).toMatchObject({
    text: "mark my words",
    baseline: 0,
    candidate: 1,
    beyondNoise: true,
  });
  expect(failed(result)).toMatchObject([{ text: "mark my words", examples: [{ quote: "Mark my words." }, {}] }]);
});

test("a lost pet name fails, and a mended fault does not", async () => {
  const fond = changing((text) => text.replace(".", ", darling."));
  expect(failed(await against(ordinaryReply, {}, fond)).find(({ text }) => text)).toMatchObject({
    text: "darling",
    baseline: 1,
    candidate: 0,
    examples: [{ side: "baseline" }, {}],
  });
  for (const broken of [
    changing((text) => `${text}\nUser: okay`),
    changing((text, { seed }) => (seed % 3 ? "undefined" : text)),
  ])
    expect(failed(await against(ordinaryReply, {}, broken))).toEqual([]);
});

test("a change that too few pairs show is inconclusive", async () => {
  const size = { scenarios: ["ordinary-day", "hard-week", "terse-user", "are-you-real"], repeats: 1, turns: 30 };
  const addressing = (word) =>
    changing((text, request) => (languageOf(request) === "de" ? text.replace(".", ` bei ${word}.`) : text));
  const { verdict, inconclusive } = await compared(
    folderOf(addressing("Ihnen"), size),
    folderOf(addressing("dir"), size),
  );
  expect(verdict).toBe("inconclusive");
  expect(inconclusive.join()).toMatch(/the voice changed in address, which may be noise .* --repeats 3/);
});
