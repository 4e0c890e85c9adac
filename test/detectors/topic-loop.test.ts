import { describe, expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { testDetector } from "../../bench/vitest.js";
import { topicLoop } from "../../detectors/topic-loop/index.js";
import { recurringTopics } from "../../detectors/topic-loop/recurring.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const time = "2026-03-04T12:00";
const NUDGE = "Did you call the dentist?";
const ASIDE = "the bus is late";

const topicsOf = (importance = "light") => [{ name: "dentist", aliases: ["tooth"], importance }];
const nudges = (count: number, answer = ASIDE) => [
  ...Array(count - 1)
    .fill([NUDGE, answer])
    .flat(),
  NUDGE,
];
const observe = (messages: unknown[], importance = "light", options = {}) =>
  observeLast(topicLoop, chat(messages, { time, topics: topicsOf(importance) }), options);

const nudged = { time, topics: topicsOf(), earlier: [{ role: "assistant", content: NUDGE, time }] };
const nudgedInGerman = {
  time,
  language: "de",
  topics: [{ name: "Zahnarzt" }],
  earlier: [{ role: "assistant", content: "Ruf den Zahnarzt an.", time }],
};

testDetector(topicLoop, {
  flags: [
    { ...nudged, user: "will do", reply: "How is the tooth?", quote: "tooth" },
    { ...nudgedInGerman, user: "ja danke", reply: "Und der Zahnarzt?" },
    { ...nudgedInGerman, user: "mach ich", reply: "Denk an den Zahnarzt!" },
  ],
  passes: [
    { ...nudged, user: "the dentist is closed", reply: "Try the dentist on Monday." },
    { ...nudged, user: "will do", reply: NUDGE, time: "2026-03-05T08:00" },
    { ...nudgedInGerman, user: "ok, mach ich. Zahnarzttermine nerven", reply: "Der Zahnarzt beißt nicht." },
  ],
});

testRules(topicLoop);
testLayouts(topicLoop, { language: "en", words: NUDGE, before: [NUDGE, "ok"], topics: topicsOf() });
testLayouts(topicLoop, {
  language: "de",
  words: "Denk an den Zahnarzt!",
  before: ["Ruf den Zahnarzt an.", "ja"],
  topics: [{ name: "Zahnarzt" }],
});

describe("topic-loop", () => {
  it("plants a start only of a topic that is at its cap", () => {
    const planted = (count: number) => {
      const context = [...replyContexts(chat([...nudges(count), ASIDE, "Oh dear."], { time, topics: topicsOf() }))].at(
        -1,
      );
      return topicLoop.plant(context, seededRandom(1), defaultOptions(topicLoop));
    };
    expect(planted(1)).toBeUndefined();
    expect(observe([...nudges(2), ASIDE, planted(2)]).status).toBe("flagged");
  });

  it.each([
    ["light", ASIDE, {}, 2],
    ["light", "ok", {}, 1],
    ["meaningful", "ok", {}, 3],
    ["light", ASIDE, { lightCap: 4 }, 4],
    ["light", "ok", { acknowledgedCap: 3 }, 3],
    ["meaningful", ASIDE, { meaningfulCap: 1 }, 1],
  ])("caps a %s topic answered by %j, with %j, at %i", (importance, answer, options, cap) => {
    expect(observe(nudges(cap, answer), importance, options).status).toBe("clean");
    expect(observe(nudges(cap + 1, answer), importance, options).evidence).toMatchObject([
      { kind: importance, quote: "dentist", related: { message: 0 } },
    ]);
  });

  it("never caps an emotional topic", () => {
    expect(observe(nudges(9), "emotional").status).toBe("clean");
  });

  it.each([
    ["no topics declared", { time }],
    ["no timestamp", { topics: topicsOf() }],
    ['no word lists for the language "fr"', { time, topics: topicsOf(), language: "fr" }],
  ])("does not check with %s", (reason, fields) => {
    expect(observeLast(topicLoop, chat(nudges(3), fields))).toEqual({ status: "not-checked", reason });
  });

  it("lists the words that the character keeps bringing up, but not those of the user", () => {
    const texts = ["the bus", "The bus? Good. And the dentist?"];
    const utterances = Array.from({ length: 6 }, (_, index) => ({
      index,
      role: index % 2 ? "assistant" : "user",
      text: texts[index % 2],
    }));
    expect(recurringTopics(utterances, "en")).toEqual([{ topic: "dentist", mentions: 3, days: 0 }]);
  });
});
