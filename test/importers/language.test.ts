import { expect, test } from "vitest";
import { readTranscriptFile } from "../../bench/importers/transcript-file.js";
import { capture, run, score } from "../../bench/index.js";
import { fixtureReader } from "../../bench/validate/fixture-files.js";
import { fileWith, folderWith, jsonLines } from "../support/files.js";

const SAID = {
  en: ["There you are. How did the interview go in the end?", "That sounds like a long day, so put your feet up."],
  de: ["Da bist du ja. Wie ist das Gespräch gelaufen?", "Das klingt nach einem langen Tag, also leg die Füße hoch."],
  fr: ["Te voilà enfin. Comment s'est passé ton entretien ?", "Quelle longue journée, repose-toi un peu ce soir."],
  es: ["Por fin llegas. ¿Cómo te fue en la entrevista?", "Qué día tan largo, descansa un poco esta noche."],
  ja: ["おかえりなさい。面接はどうでしたか？", "長い一日でしたね。ゆっくり休んでください。"],
};
const TERSE = ["hi", "ok lol", "hahaha 👍"];

const chat = (user, replies, system = "") => ({
  messages: [
    ...(system ? [{ role: "system", content: system }] : []),
    ...user.flatMap((content, turn) => [
      { role: "user", content },
      { role: "assistant", content: replies[Math.min(turn, replies.length - 1)] },
    ]),
  ],
});
const logOf = (...chats) => fileWith("t.jsonl", jsonLines(chats));

async function languagesOf(...chats) {
  const languages = [];
  for await (const { language } of readTranscriptFile(logOf(...chats))) languages.push(language);
  return languages;
}

const LANGUAGES = Object.keys(SAID);

test.each(LANGUAGES)("a user who writes clear %s decides, whatever the replies are in", async (language) => {
  for (const replies of Object.values(SAID))
    expect(await languagesOf(chat(SAID[language], replies))).toEqual([language]);
});

test.each(LANGUAGES)("a terse user's chat with replies in %s is in that language", async (language) => {
  expect(await languagesOf(chat(TERSE, SAID[language]))).toEqual([language]);
});

test.each([
  ["words that several languages have", chat(["hello world", "blah blah"], SAID.en), "en"],
  ["commands and links", chat(["/start", "https://example.com/what-is-the-best-thing"], SAID.de), "de"],
  ["English without apostrophes", chat(["hi", "im in bed", "lol"], SAID.en), "en"],
  ["English slang", chat(["hi", "mhm", "aha", "kinda"], SAID.en), "en"],
  ["the character's name", { ...chat(["hi Mira", "ok", "lol"], SAID.en), character: "Mira" }, "en"],
  ["a few dishes", chat(["pasta", "pizza", "tiramisu", "espresso", "gelato"], SAID.en), "und"],
  ["a borrowed phrase", chat(["hey", "thanks", "love you"], SAID.de), "und"],
  ["one short German sentence, and a slip", chat(["Erzähl mir etwas."], SAID.en), "de"],
  ["short French", chat(["salut", "oui"], SAID.fr), "fr"],
  ["short Spanish", chat(["hola", "no", "jaja"], SAID.es), "es"],
  ["two German words, and a slip", chat(["nö", "danke"], SAID.en), "de"],
  ["one German word, and a slip", chat(["ok", "ja"], SAID.en), "und"],
  ["one Spanish word, and English replies", chat(["hola"], SAID.en), "und"],
  ["one German word, and a later slip", chat(["ja", "ok", "ok"], [SAID.de[0], ...SAID.en]), "de"],
  ["a word that German has borrowed", chat(["start"], SAID.de), "de"],
  ["replies that slip for a while", chat(TERSE, [SAID.de[0], ...SAID.en]), "de"],
  [
    "replies that mostly leave their first language",
    chat(
      [...TERSE, ...TERSE],
      [SAID.de[0], ...[1, 2, 3, 4, 5].map((day) => `We should talk about what you want on day ${day} of your trip.`)],
    ),
    "und",
  ],
  ["a German prompt, and English replies", chat(TERSE, SAID.en, SAID.de[1]), "und"],
  ["an English prompt, and German replies", chat(TERSE, SAID.de, SAID.en[1]), "de"],
  ["English reasoning", chat(TERSE, [`<think>${SAID.en.join(" ").repeat(5)}</think>{"reply": "${SAID.de[0]}"}`]), "de"],
  ["no telling word", chat(TERSE, ["Hey!", "😄"]), "und"],
])("%s", async (_, written, language) => {
  expect(await languagesOf(written)).toEqual([language]);
});

test("a conversation without a telling word takes its file's language, wherever it stands", async () => {
  const [bare, german, english] = [chat(["hi"], ["Hey!"]), chat(SAID.de, SAID.de), chat(SAID.en, SAID.en)];
  const many = Array(30).fill(german);
  expect(await languagesOf(bare, ...many, bare)).toEqual(Array(32).fill("de"));
  expect(await languagesOf(bare, german, german, german, english)).toEqual(["und", "de", "de", "de", "en"]);
  const others = [chat(["merci"], ["Hey!"]), chat(TERSE, SAID.en), chat(["ja"], SAID.en)];
  expect((await languagesOf(...others, ...many)).slice(0, 3)).toEqual(["und", "und", "de"]);
});

test("an unclear conversation is asked about, and costs the others nothing", async () => {
  const unclear = { id: "short", ...chat(["ja"], SAID.en) };
  const log = logOf(chat(SAID.de, [SAID.de[0], SAID.en[1]]), unclear);
  const { inconclusive, findings } = await score([log], { config: false });
  expect(inconclusive).toEqual([expect.stringMatching(/^the language of short is unclear.*--language/)]);
  expect(findings).toMatchObject([{ detector: "language-slip", transcript: "t", message: 3 }]);

  const alone = logOf(unclear);
  const options = { config: false, out: folderWith() };
  await expect(capture(alone, { ...options, message: 1, never: ["there"] })).rejects.toThrow(/unclear.*--language/);
  await expect(run({ ...options, scenarios: [alone] })).rejects.toThrow(/unclear.*--language/);
  await expect(fixtureReader()([alone])).rejects.toThrow(/t.jsonl:1: .*unclear/);
});
