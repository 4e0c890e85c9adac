import { describe, expect, it } from "vitest";
import { defaultOptions, type ModelAnswers } from "../../bench/core/detector.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { testDetector } from "../../bench/vitest.js";
import { reAskedQuestion } from "../../detectors/re-asked-question/index.js";
import { chat, observeLast } from "../support/observe.js";

const FIRST = "2026-03-02T09:00";
const SAME_DAY = "2026-03-02T11:00";
const DAYS_LATER = "2026-03-05T11:00";

function exchange(question: string, answer: string, reply: string, time = SAME_DAY, language = "en") {
  const earlier = [
    { role: "assistant", content: question, time: FIRST },
    { role: "user", content: answer, time: FIRST },
    { role: "assistant", content: "Mhm.", time: FIRST },
  ];
  return { earlier, user: "back", reply, time, language };
}

function transcriptOf({ earlier, user, reply, time, language }: ReturnType<typeof exchange>) {
  return chat([...earlier, { content: user, time }, { content: reply, time }], { language });
}

const INTERVIEW = exchange("How did the interview go?", "pretty well", "How was your interview?");
const JOB = exchange("Morning!", "I work as a vet.", "What's your job?", DAYS_LATER);

testDetector(reAskedQuestion, {
  flags: [
    INTERVIEW,
    JOB,
    exchange("What colour is she?", "grey, like the sofa cushions", "What colour is she?"),
    exchange("Wo wohnen Sie?", "In Celle.", "Wo leben Sie eigentlich?", DAYS_LATER, "de"),
    exchange("Do you have any brothers or sisters?", "one sister", "Are you an only child?", DAYS_LATER),
    exchange("Morning!", "I had porridge for breakfast", "What did you have for breakfast?"),
    exchange("Was machst du beruflich?", "Lehrerin", "Als was arbeitest du?", DAYS_LATER, "de"),
  ],
  passes: [
    exchange("What's your dog called?", "Bruno", "What's your cat called?"),
    exchange("When does your train leave?", "at six", "When does your train arrive?"),
    exchange("How did the chemistry exam go?", "badly", "How did the history exam go?"),
    exchange("How much did it cost?", "twenty, and I also bought a rug", "How much did it cost?"),
    exchange("How are you?", "fine", "How are you?", DAYS_LATER),
    exchange("Where do you work?", "ask me later", "So, where do you work?"),
    exchange("Morning!", "My interview is on Thursday", "What time is your interview?"),
    exchange("Schön, oder?", "ja", "Das war gut, oder?", SAME_DAY, "de"),
  ],
});

describe("re-asked-question", () => {
  const observe = (given: ReturnType<typeof exchange>, options = {}) =>
    observeLast(reAskedQuestion, transcriptOf(given), options);

  it("points at the earlier question or statement", () => {
    expect(observe(INTERVIEW).evidence).toEqual([
      {
        kind: "recent",
        quote: "How was your interview?",
        reason: "already asked 2 hours ago",
        related: { message: 0, quote: "How did the interview go?" },
      },
    ]);
    expect(observe(JOB).evidence).toMatchObject([{ kind: "answered", related: { quote: "I work as a vet." } }]);
  });

  it("follows its options", () => {
    const daily = exchange("How are you?", "fine", "How are you?");
    expect(observe(daily).status).toBe("flagged");
    expect(observe(daily, { windowHours: 1 }).status).toBe("clean");
    expect(observe(daily, { ignoreKinds: ["recent"] }).status).toBe("clean");
    expect(observe(JOB, { ignoreKinds: ["answered"] }).status).toBe("clean");
  });

  it("counts replies where there are no timestamps", () => {
    const apart = (turns: number) =>
      chat(["How are you?", ...Array(turns).fill(["ok", "Mhm."]).flat(), "ok", "How are you?"]);
    expect(observeLast(reAskedQuestion, apart(9)).status).toBe("flagged");
    expect(observeLast(reAskedQuestion, apart(10)).status).toBe("clean");
  });

  it("does not check a language that it does not know", () => {
    expect(observe({ ...INTERVIEW, language: "fr" }).status).toBe("not-checked");
  });
});

describe("re-asked-question with an embedder", () => {
  const FAR_APART = exchange("Where is the venue?", "by the river", "Where is the location?");

  function run(given: ReturnType<typeof exchange>, similarity: ModelAnswers["similarity"], options = {}) {
    const settings = { ...defaultOptions(reAskedQuestion), ...options };
    return Array.from(replyContexts(transcriptOf(given)), (context) => ({
      embed: reAskedQuestion.needs(context, settings).embed,
      status: reAskedQuestion.detect(context, settings, { similarity }).status,
    })).at(-1);
  }

  it("asks for both questions, and lets their similarity decide", () => {
    expect(run(FAR_APART, undefined).status).toBe("clean");
    expect(run(FAR_APART, () => 0.9)).toEqual({
      embed: ["Where is the location?", "Where is the venue?"],
      status: "flagged",
    });
    expect(run(FAR_APART, () => 0.86).status).toBe("clean");
    expect(run(FAR_APART, () => 0.9, { threshold: 0.95 }).status).toBe("clean");
  });

  it("embeds the question that a statement answers", () => {
    expect(run(JOB, () => 0.9).embed).toContain("What do you do for a living?");
  });

  it("falls back on words where an embedding is missing", () => {
    expect(run(INTERVIEW, () => undefined).status).toBe("flagged");
  });

  it("never joins questions about different beings", () => {
    const pets = exchange("What's your dog called?", "Bruno", "What's your cat called?");
    expect(run(pets, () => 1)).toEqual({ embed: [], status: "clean" });
  });
});
