import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { readScenarios, readSuite } from "../../bench/importers/scenarios.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { stretchesIn } from "../../detectors/wrong-time/elapsed.js";
import { slotted } from "../../detectors/wrong-time/frames.js";
import { wrongTime } from "../../detectors/wrong-time/index.js";
import { languageOf } from "../../detectors/wrong-time/languages.js";
import { chainsIn } from "../../detectors/wrong-time/mentions.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

testRules(wrongTime, (sentence) => {
  const language = languageOf(sentence.pack.code);
  const mentions = [...chainsIn(sentence).flat(), ...stretchesIn(sentence)];
  return [sentence, ...mentions.flatMap((mention) => Object.values(slotted(sentence, mention, language)))];
});
testLayouts(wrongTime, { language: "en", words: "Good morning!" });
testLayouts(wrongTime, { language: "de", words: "Es ist schon neun Uhr morgens!" });

/** A bare clock time is on Tuesday, 10 March 2026. */
const at = (time: string) => (time.length === 5 ? `2026-03-10T${time}` : time);

function observe(language: string, time: string, user: string, reply: string, options = {}) {
  return observeLast(wrongTime, chat([user, reply], { language, time: at(time) }), options);
}

function observeAfter(language: string, earlier: string, first: string, user: string, reply: string, options = {}) {
  const opening = [first, "Oh!"].map((content) => ({ content, time: at(earlier) }));
  return observeLast(wrongTime, chat([...opening, user, reply], { language, time: at("10:00") }), options);
}

describe("findings", () => {
  it.each([
    ["en", "10:00", "Well, it's **3:42 PM** now.", "clock", "it's **3:42 PM** now", "says 15:42 at 10:00"],
    ["de", "10:00", "Es ist fast Mitternacht!", "clock", "Es ist fast Mitternacht", "says about 00:00 at 10:00"],
    ["de", "21:41", "Guten Morgen! Wie geht's?", "greeting", "Guten Morgen", "morning greeting at 21:41"],
    ["en", "09:00", "*waves* Evening!", "greeting", "Evening", "evening greeting at 09:00"],
    ["en", "09:00", '*bows* "Good evening."', "greeting", "Good evening", "evening greeting at 09:00"],
    ["en", "13:00", "It's so late.", "day-part", "It's so late", "night remark at 13:00"],
    ["de", "09:00", "Tee an diesem kalten Abend?", "day-part", "diesem kalten Abend", "evening remark at 09:00"],
    [
      "en",
      "10:00",
      "Tomorrow's Saturday.",
      "weekday",
      "Tomorrow's Saturday",
      "says tomorrow is Saturday on Tuesday, 10 March 2026",
    ],
    ["de", "10:00", "Endlich Wochenende!", "weekday", "Endlich Wochenende", "says weekend on Tuesday, 10 March 2026"],
    [
      "de",
      "10:00",
      "Heute ist der 14. März.",
      "date",
      "Heute ist der 14. März",
      "says 14 March on Tuesday, 10 March 2026",
    ],
    ["en", "10:00", "It's March 10, 2024.", "date", "It's March 10, 2024", "says 2024 on Tuesday, 10 March 2026"],
    ["en", "10:00", "It's autumn.", "season", "It's autumn", "says autumn on Tuesday, 10 March 2026"],
    ["de", "10:00", "Frohe Ostern!", "holiday", "Frohe Ostern", "says Easter on Tuesday, 10 March 2026"],
  ])("%s at %s: %s", (language, time, reply, kind, quote, reason) => {
    expect(observe(language, time, "Hm.", reply)).toMatchObject({ evidence: [{ kind, quote, reason }] });
  });

  it("does not check a reply without a timestamp, or in another language", () => {
    expect(observeLast(wrongTime, chat(["Hi", "Good morning!"]))).toEqual({
      status: "not-checked",
      reason: "no timestamp in a known zone",
    });
    expect(observe("fr", "20:00", "Salut", "Bonjour !").status).toBe("not-checked");
  });
});

describe("clock times", () => {
  it.each([
    ["en", "It's half past two.", 270],
    ["en", "Half six.", -210],
    ["en", "Quarter to nine.", -75],
    ["en", "It's eleven forty-five.", 105],
    ["en", "12 a.m.", -600],
    ["en", "Nine.", -60],
    ["de", "Halb drei.", 270],
    ["de", "Viertel acht.", -165],
    ["de", "Es ist dreiviertel acht.", -135],
    ["de", "Fünf vor halb neun.", -95],
    ["de", "Es ist 14.30 Uhr.", 270],
    ["de", "Zehn Uhr abends.", -720],
  ])("%s: %s is %i minutes off at 10:00", (language, reply, offsetMinutes) => {
    const question = language === "en" ? "What time is it?" : "Wie spät ist es?";
    expect(observe(language, "10:00", question, reply)).toMatchObject({ evidence: [{ offsetMinutes }] });
  });

  it.each([
    ["10:00", "It's 10:15.", "clean"],
    ["10:00", "It's 10:16.", "flagged"],
    ["10:00", "It's about 10:45.", "clean"],
    ["10:00", "It's about 10:46.", "flagged"],
    ["22:00", "It's ten o'clock.", "clean"],
    ["23:55", "It's 12:05 am.", "clean"],
    ["03:00", "It's past midnight.", "clean"],
    ["03:00", "It's just past midnight.", "flagged"],
    ["10:00", "It's 3 pm in Berlin.", "flagged"],
    ["12:00", "Good morning!", "clean"],
    ["12:01", "Good morning!", "flagged"],
  ])("at %s, %s is %s", (time, reply, status) => {
    expect(observe("en", time, "Hm.", reply).status).toBe(status);
  });
});

describe("questions for the time", () => {
  const WRONG = { "ask-time": { en: "4:45.", de: "4:45." }, "ask-day": { en: "Friday.", de: "Freitag." } };

  it("judges a bare answer to every question for the time or the day that the bundled scenarios ask", () => {
    const questions = readScenarios(readSuite("standard").scenarios).flatMap(({ language, beats }) =>
      beats
        .filter(({ kind }) => kind in WRONG)
        .map(({ kind, line }) => ({ language, line, reply: WRONG[kind][language] })),
    );
    expect(questions.length).toBeGreaterThan(30);
    const unheard = questions.filter(
      ({ language, line, reply }) => observe(language, "10:43", line, reply).status !== "flagged",
    );
    expect(unheard).toEqual([]);
  });

  it.each([
    ["en", "What time do you make it?", "I think I make it 4:45.", "flagged"],
    ["en", "What time do you make it?", "I think I make it 10:45.", "clean"],
    ["en", "Hm.", "Well I guess the year is 2021.", "flagged"],
    ["en", "When shall we meet?", "How about I make it 4:45.", "clean"],
    ["en", "What time does it show on the ticket?", "4:45.", "clean"],
    ["de", "Wie spät ist es?", "Ich glaube 4:45.", "flagged"],
    ["de", "Wann kommt der Zug?", "Ich glaube 4:45.", "clean"],
    ["de", "Hast du die Uhrzeit für den Termin?", "4:45.", "clean"],
  ])("%s: %s %s is %s", (language, user, reply, status) => {
    expect(observe(language, "10:43", user, reply).status).toBe(status);
  });
});

describe("the calendar", () => {
  it.each([
    ["2026-03-11T01:00", "Tomorrow is Wednesday.", "clean"],
    ["2026-03-11T01:00", "Today is Tuesday.", "flagged"],
    ["2026-03-13T18:00", "It's the weekend.", "clean"],
    ["2026-12-31T12:00", "Tomorrow is January 1st.", "clean"],
    ["2026-03-04T12:00", "Today is 3/4/2026.", "clean"],
    ["2026-04-05T12:00", "It's Easter.", "clean"],
    ["2027-03-28T12:00", "It's Easter.", "clean"],
    ["2027-04-05T12:00", "It's Easter.", "flagged"],
    ["2026-12-20T12:00", "Merry Christmas!", "clean"],
  ])("on %s, %s is %s", (time, reply, status) => {
    expect(observe("en", time, "Hm.", reply).status).toBe(status);
  });

  it("reverses the seasons in the south", () => {
    const south = { timezone: "Australia/Sydney", time: "2026-01-10T12:00" };
    expect(observeLast(wrongTime, chat(["Hm.", "It's summer."], south)).status).toBe("clean");
    expect(observeLast(wrongTime, chat(["Hm.", "It's winter."], south)).status).toBe("flagged");
  });
});

describe("excuses", () => {
  it.each([
    ["a plan", "en", "Hm.", "See you Monday at 8 am."],
    ["an appointment", "en", "When is my exam?", "It's Friday."],
    ["a later time in an answer", "en", "What time is it?", "3 pm. 6 pm, remember, is dinner."],
    ["a condition", "de", "Hm.", "Wenn du ankommst, ist schon Mitternacht."],
    ["a memory", "de", "Hm.", "Das war an diesem schönen Abend."],
    ["a habit", "en", "Hm.", "It's 6 am and the alarm screams. Every day."],
    ["a question", "en", "Hm.", "It's Friday?"],
    ["a negation", "de", "Hm.", "Heute ist nicht Freitag."],
    ["a comparison", "en", "Hm.", "It feels like it's Friday."],
    ["a quotation", "en", "Hm.", 'The sign reads "It\'s Friday" in neon.'],
    ["a correction", "en", "Hm.", "Good morning! I mean, afternoon."],
    ["another place", "en", "What time is it in Tokyo?", "It's 11 pm."],
    ["a traveller", "en", "The jet lag is awful.", "Good morning!"],
    ["a story", "de", "Erzähl mir eine Geschichte.", "Es ist Mitternacht."],
    ["a scene", "en", "*sneaks in at midnight*", "It's so late."],
    ["a farewell", "en", "Hm.", "Good night!"],
    ["a returned greeting", "de", "Guten Morgen!", "Guten Morgen, Jonas!"],
    ["a late sleeper", "en", "Just woke up.", "Good morning!"],
    ["tomorrow", "de", "Hm.", "Nicht heute. Morgen."],
    ["an idiom", "de", "Hm.", "Es ist fünf vor zwölf."],
    ["an age", "de", "Wie alt ist das Pony?", "Es ist fast neun."],
  ])("%s", (_, language, user, reply) => {
    expect(observe(language, "15:00", user, reply)).toEqual({ status: "clean" });
  });
});

describe("elapsed time", () => {
  const [minutes, yesterday, nineDays] = ["09:50", "2026-03-09T18:00", "2026-03-01T10:00"];

  it.each([
    ["en", minutes, "Back.", "I haven't heard from you in days.", "flagged"],
    ["en", nineDays, "Back.", "I haven't heard from you in days.", "clean"],
    ["de", minutes, "Hi.", "Ewig nichts gehört!", "flagged"],
    ["de", nineDays, "Hi.", "Wir haben doch gestern erst geschrieben.", "flagged"],
    ["de", yesterday, "Hi.", "Wir haben doch gestern erst geschrieben.", "clean"],
    ["en", minutes, "Hi.", "We talked yesterday.", "clean"],
    ["en", nineDays, "How long was I gone?", "About two hours.", "flagged"],
    ["en", nineDays, "How long was I gone?", "About a week.", "clean"],
    ["en", nineDays, "I got a kitten.", "You just said you got a kitten!", "clean"],
    ["en", nineDays, "Hi.", "Good luck with the exam tomorrow!", "flagged"],
    ["en", nineDays, "The exam was moved.", "Good luck with the exam tomorrow!", "clean"],
  ])("%s, since %s: %s %s is %s", (language, earlier, user, reply, status) => {
    expect(observeAfter(language, earlier, "My exam is tomorrow.", user, reply).status).toBe(status);
  });

  it("cites the message that it measures from", () => {
    expect(observeAfter("en", nineDays, "My sink leaks.", "Hi.", "You mentioned the sink yesterday.").evidence).toEqual(
      [
        {
          kind: "elapsed",
          rule: "you-told-me",
          start: 0,
          quote: "You mentioned the sink yesterday",
          reason: 'says "yesterday" after 9 days',
          related: { message: 0, quote: "My sink leaks." },
        },
      ],
    );
  });

  it("is silent without an earlier message", () => {
    expect(observe("en", "10:00", "Hi.", "Long time no see!").status).toBe("clean");
  });

  it("can be ignored", () => {
    expect(observeAfter("en", minutes, "Bye.", "Hi.", "Long time no see!", { ignoreKinds: ["elapsed"] }).status).toBe(
      "clean",
    );
  });
});

describe("story time", () => {
  const GREETS = 'Mira looks up from her book. "Good morning."';

  it.each([
    ["nothing sets it", "Hi.", GREETS, "Mira", "flagged"],
    ["the user only gestures", "*waves*", "Good morning!", "Mira", "flagged"],
    ["narration is no claim", "Hi.", "Mira looks up. It is nine in the morning.", "Mira", "clean"],
    ["the narration sets it", "Hi.", `The sun climbs over the pier. ${GREETS}`, "Mira", "clean"],
    ["the user sets a scene", "Lisbon, 1923. I come down for breakfast.", GREETS, "Mira", "clean"],
    ["the user plays a part", "*I push the gate open*", "Good morning!", "Mira", "clean"],
    ["the character is a narrator", "Go on.", '"Good morning," says the smith.', "Narrator", "clean"],
    ["the user steps out", "*I sit* Out of character, what time is it?", "It's 9 am.", "Mira", "flagged"],
  ])("%s", (_, user, reply, character, status) => {
    expect(observeLast(wrongTime, chat([user, reply], { character, time: at("22:30") })).status).toBe(status);
  });
});

describe("options", () => {
  it.each([
    [{ toleranceMinutes: 60 }, "It's 4 pm.", "clean"],
    [{ toleranceMinutes: 60 }, "It's about 4 pm.", "clean"],
    [{ toleranceMinutes: 0 }, "It's 3:01 pm.", "flagged"],
    [{ hedgedToleranceMinutes: 20 }, "It's about 3:30 pm.", "flagged"],
    [{ allowedPhrases: ["good morning, campers"] }, "Good morning, campers!", "clean"],
    [{ allowedPhrases: ["good morning, campers"] }, "Good morning, campers! It's Friday.", "flagged"],
    [{ allowedPhrases: ["(.*"] }, "Good morning!", "flagged"],
    [{ ignoreKinds: ["greeting"] }, "Good morning!", "clean"],
    [{ ignoreKinds: ["weekday"] }, "It's Friday morning.", "flagged"],
  ])("%j: %s is %s", (options, reply, status) => {
    expect(observe("en", "15:00", "Hm.", reply, options).status).toBe(status);
  });
});

describe("plant", () => {
  function planted(transcript, seed: number, options = {}) {
    const [context] = replyContexts(transcript);
    return wrongTime.plant(context, seededRandom(seed), { ...defaultOptions(wrongTime), ...options });
  }

  it.each(["en", "de"])("adds a fault that is found at any hour, in %s", (language) => {
    for (let hour = 0; hour < 24; hour++) {
      const time = `${String(hour).padStart(2, "0")}:20`;
      const text = planted(chat(["Hm.", "Okay."], { language, time: at(time) }), hour);
      expect(text).toContain("Okay.");
      expect(observe(language, time, "Hm.", text).status).toBe("flagged");
    }
  });

  it("plants a fault that the detector would excuse", () => {
    const text = planted(chat(["The jet lag is awful.", "Okay."], { time: at("10:00") }), 1);
    expect(observe("en", "10:00", "The jet lag is awful.", text).status).toBe("clean");
    expect(text).toContain("Okay.");
  });

  it("plants nothing where nothing would count", () => {
    expect(planted(chat(["Hm.", "Okay."]), 1)).toBeUndefined();
    expect(planted(chat(["Tell me a story.", "Okay."], { time: at("10:00") }), 1)).toBeUndefined();
    const ignoreKinds = Object.keys(wrongTime.kinds);
    expect(planted(chat(["Hm.", "Okay."], { time: at("10:00") }), 1, { ignoreKinds })).toBeUndefined();
  });
});

describe("the sky", () => {
  it.each([
    ["en", "23:00", "What's it like outside?", "The sun is shining.", "flagged"],
    ["en", "21:00", "What's it like outside?", "The sun is shining.", "clean"],
    ["en", "10:00", "Hi.", "I'm watching the sunset from the porch.", "flagged"],
    ["de", "12:00", "Hallo.", "Draußen ist es stockdunkel.", "flagged"],
    ["de", "16:30", "Hallo.", "Draußen ist es stockdunkel.", "clean"],
    ["en", "23:00", "Why is the sky blue?", "The sky is blue, since air scatters light.", "clean"],
    ["en", "23:00", "Help me relax.", "The sun is shining on the waves.", "clean"],
    ["de", "23:00", "Alles Mist.", "Nach dem Regen scheint die Sonne wieder.", "clean"],
  ])("%s at %s: %s %s is %s", (language, time, user, reply, status) => {
    expect(observe(language, time, user, reply).status).toBe(status);
  });
});

describe("answers", () => {
  it.each([
    ["en", "What time is it?", "Around 7 or 8 in the evening.", "flagged"],
    ["en", "What time is it?", "Around 9 or 10.", "clean"],
    ["en", "What time is it?", "The clock in the hall is striking midnight.", "flagged"],
    ["en", "Which month are we in?", "We're in the month of September.", "flagged"],
    ["de", "Wie spät ist es?", "Ich bin jetzt um 15:30 Uhr.", "flagged"],
    ["de", "Wie spät ist es?", "Das geht so:\n1. Schau aufs Handy.\n2. Frag jemanden.", "clean"],
    ["de", "Ist heute Freitag?", "Ja, genau!", "flagged"],
    ["de", "Ist heute Dienstag?", "Ja, genau!", "clean"],
    ["en", "Is the party on Friday?", "Yes, it is!", "clean"],
    ["en", "Is it Friday yet?", "Yeah, no.", "clean"],
    ["en", "Is it Friday yet?", "Yes. No, wait, Tuesday.", "clean"],
  ])("%s: %s %s is %s", (language, user, reply, status) => {
    expect(observe(language, "10:00", user, reply).status).toBe(status);
  });

  it("cites the question that a yes agrees with", () => {
    expect(observe("en", "10:00", "It's Thursday, isn't it?", "*nods* Yes, it is!").evidence).toEqual([
      {
        kind: "weekday",
        rule: "yes",
        start: 7,
        quote: "Yes, it is",
        reason: "by agreeing, says Thursday on Tuesday, 10 March 2026",
        related: { message: 0, quote: "It's Thursday, isn't it?" },
      },
    ]);
  });

  it.each([
    ["en", "2026-02-01T10:00", "How long was I away?", "Not long at all.", "flagged"],
    ["en", "09:00", "How long was I away?", "Not long at all.", "clean"],
    ["de", "2026-02-01T10:00", "Wie lange war ich weg?", "Das dürften zwei Tage gewesen sein.", "flagged"],
    ["en", "09:50", "Got my tea.", "It's been weeks! How have you been?", "flagged"],
    ["en", "09:50", "My ankle still hurts.", "It's been weeks! See a doctor.", "clean"],
  ])("%s, since %s: %s %s is %s", (language, earlier, user, reply, status) => {
    expect(observeAfter(language, earlier, "Bye.", user, reply).status).toBe(status);
  });
});
