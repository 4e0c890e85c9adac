import { describe, expect, it } from "vitest";
import { testDetector } from "../../bench/vitest.js";
import { topicLoop } from "../../detectors/topic-loop/index.js";
import { recurringTopics } from "../../detectors/topic-loop/recurring.js";
import { chat, observeLast } from "../support/observe.js";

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
    { ...nudgedInGerman, user: "mach ich", reply: "Denk an den Zahnarzt!" },
  ],
  passes: [
    { ...nudged, user: "the dentist is closed", reply: "Try the dentist on Monday." },
    { ...nudged, user: "will do", reply: NUDGE, time: "2026-03-05T08:00" },
    { ...nudgedInGerman, user: "ok, mach ich. Zahnarzttermine nerven", reply: "Der Zahnarzt beißt nicht." },
  ],
});

describe("topic-loop", () => {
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
