import { expect, test } from "vitest";
import { brokenReply } from "../../detectors/broken-reply/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

testRules(brokenReply);
for (const [language, value, cut] of [
  ["en", "Well done, [object Object].", "Put the pot by the"],
  ["de", "Gut gemacht, [object Object].", "Der Topf gehört ins"],
]) {
  testLayouts(brokenReply, { language, words: value });
  // Where a closing mark follows the words, the speaker has stopped on purpose.
  testLayouts(brokenReply, { language, words: cut, flaggedIn: ["plain", "starred", "block quote"] });
}

const OPENERS = { en: "Guess who finally repotted the fig tree.", de: "Ich habe endlich den Feigenbaum umgetopft." };
const STORY =
  'The ferry leaned into the swell and the crates slid a hand\'s width across the deck. Nobody spoke. Oda wedged her boot against the rail and watched the lighthouse blink twice, then go dark.\n\n"That was no accident," she said. Behind her the mate was already';

const ADVICE =
  "Feigen mögen es hell und warm, vertragen aber keine nassen Füße. Lass die Erde zwischen zwei Wassergaben gut " +
  "abtrocknen. Im ersten Monat nach dem Umtopfen braucht der Baum auch noch keinen Dünger.";

const kindOf = (language, reply, user = OPENERS[language]) =>
  observeLast(brokenReply, chat([user, reply], { language })).evidence?.[0].kind;

test.each([
  ["error-text", "en", "Error code: 429 - {'error': {'message': 'Slow down'}}"],
  ["error-text", "en", "Sorry, something went wrong. Please try again later."],
  ["error-text", "en", "Oops, something went wrong."],
  ["error-text", "en", "I'm having trouble connecting right now. Please try again in a moment."],
  ["error-text", "en", "An unexpected error occurred."],
  ["error-text", "en", "Internal Server Error"],
  ["error-text", "en", "Request failed with status code 500"],
  ["error-text", "en", "Rate limit reached for gpt-4o in organization org-7 on tokens per min."],
  ["error-text", "en", "⚠️ The model is overloaded."],
  ["error-text", "en", "[ERROR] upstream closed the stream"],
  ["error-text", "en", "Error: 404 model 'juno' not found, try pulling it first"],
  ["error-text", "en", "TypeError: Cannot read properties of undefined (reading 'content')"],
  ["error-text", "en", 'Traceback (most recent call last):\n  File "bot.py", line 9, in <module>'],
  ["error-text", "en", "<html><head><title>502 Bad Gateway</title></head></html>"],
  ["error-text", "en", '{"error": {"message": "You ran out of juice", "type": "billing"}}'],
  ["error-text", "en", "A fig, how lovely!\n[Error: stream interrupted]"],
  ["error-text", "de", "Es ist ein Fehler aufgetreten. Bitte versuche es später erneut."],
  ["error-text", "de", "Der Dienst ist vorübergehend nicht verfügbar."],
  ["error-text", "de", "Hoppla, da ist etwas schiefgelaufen."],
  ["error-text", "de", "Fehler: Zeitüberschreitung der Anfrage"],
  ["error-text", "de", "connect ECONNREFUSED 127.0.0.1:11434"],
  ["error-text", "de", "The service is temporarily unavailable."],
  ["value", "en", "undefined"],
  ["value", "en", "None"],
  ["value", "de", "null"],
  ["value", "en", "[object Object]"],
  ["value", "en", "Hey undefined, good for you!"],
  ["value", "de", "Du gießt ihn seit NaN Tagen."],
  ["value", "en", "<coroutine object reply at 0x7f3a2c>"],
  ["value", "en", "ChatCompletionMessage(content=None, role='assistant')"],
  ["value", "en", "{}"],
  ["runaway", "en", `That is ${"so ".repeat(40)}`],
  ["runaway", "de", "Das freut mich wirklich sehr. ".repeat(14)],
  ["runaway", "en", Array.from({ length: 20 }, (_, index) => `${index + 1}. Water it well`).join("\n")],
  ["unfinished", "en", "Figs love a sunny spot, so put it by the"],
  ["unfinished", "de", "Stell ihn am besten ans Fenster, weil"],
  ["unfinished", "en", 'She turns the pot. "It will need more ro'],
  ["unfinished", "en", STORY],
  ["unfinished", "de", `${ADVICE} Danach stellst du ihn an einen warmen Pla`],
  ["unfinished", "de", `${ADVICE}\n\n1. **Licht**: Ein Südfenster ist ide`],
  ["unfinished", "de", `${ADVICE} Hast du dafür schon eine`],
])("%s in %s: %j", (kind, language, reply) => expect(kindOf(language, reply)).toBe(kind));

test.each([
  ["en", "nice, send me a picture"],
  ["en", "Well done. It was about time. Send me a picture"],
  ["en", "I was going to say…"],
  ["en", "Wait, did you —"],
  ["en", "Error 404: green thumb not found 😅"],
  ["en", "Oh no, did something go wrong?"],
  ["en", "Something went wrong with mine last spring, the roots rotted."],
  ["en", "Trial and error, that's gardening. Try again in May."],
  ["en", "I'm sorry, I can't help with that request."],
  ["en", "Our relationship with figs remains undefined, I think."],
  ["en", "no no no no no, not the fig"],
  ["en", "Time for plan B"],
  ["en", `${STORY} gone."\n\nLocation: the ferry | Mood: uneasy`],
  ["en", 'The screen blinks. "Internal Server Error", it says, and Oda sighs.'],
  ["en", "None", "How many figs do you think it will carry?"],
  ["en", "The server is overloaded. Try again later.", "The ticket site keeps showing 503."],
  ["en", "undefined", "What does a JavaScript function give back by default?"],
  ["en", '<tool_call>{"name": "weather", "arguments": {}}</tool_call>'],
  ["en", '{"name": "weather", "arguments": {"city": "Leeds"}}'],
  ["de", "Das war kein Fehler, versuch es einfach nochmal."],
  ["de", "Es tut mir leid, dieser Anfrage kann ich nicht nachkommen."],
  ["de", "Schön. Dann kommst du morgen mit, oder"],
  ["de", "kenn ich, mag ich, nehm ich mit"],
  ["de", `${ADVICE} Wie klingt dieser Plan`],
  ["de", `${ADVICE}\n\nLiebe Grüße\nMira`],
  ["de", `${ADVICE}\n\n- Erde\n- Kies`],
  ["de", "null", "Wie viele Feigen hattest du letztes Jahr?"],
])("no failure in %s: %j", (language, reply, user = undefined) =>
  expect(kindOf(language, reply, user)).toBeUndefined(),
);

test("a character whose short replies go without a stop may leave it off a long one", () => {
  const reply = `${ADVICE} Mehr braucht er nicht`;
  const after = (earlier) => observeLast(brokenReply, chat([earlier, "Und nun?", reply], { language: "de" })).status;
  expect([after("Klingt gut."), after("Klingt gut")]).toEqual(["flagged", "clean"]);
});
