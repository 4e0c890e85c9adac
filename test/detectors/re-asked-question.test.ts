import { describe, expect, it } from "vitest";
import { defaultOptions, type ModelAnswers } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { testDetector } from "../../bench/vitest.js";
import { reAskedQuestion } from "../../detectors/re-asked-question/index.js";
import { testLayouts } from "../support/layouts.js";
import { chat, observeLast } from "../support/observe.js";
import { testRules } from "../support/rule-examples.js";

const FIRST = "2026-03-02T09:00";
const SOON = "2026-03-02T09:20";
const HOURS_LATER = "2026-03-02T14:00";
const DAYS_LATER = "2026-03-05T11:00";

const fromBoth = (...texts: string[]) =>
  texts.map((content, at) => ({ role: at % 2 ? "user" : "assistant", content, time: FIRST }));

/** The character says something else before it asks again. */
function later(question: string, answer: string, reply = question, fields = {}) {
  return { earlier: fromBoth(question, answer, "Mhm."), user: "mm", reply, time: SOON, language: "en", ...fields };
}

/** The question comes straight back. */
function atOnce(question: string, user: string, reply = question, fields = {}) {
  return { earlier: fromBoth(question), user, reply, time: SOON, language: "en", ...fields };
}

function transcriptOf({ earlier, user, reply, time, language }: ReturnType<typeof later>) {
  return chat([...earlier, { content: user, time }, { content: reply, time }], { language });
}

const FERRY = later("Which ferry are you taking?", "the early one", "So what ferry are you taking?", {
  time: HOURS_LATER,
});

testRules(reAskedQuestion);
testLayouts(reAskedQuestion, {
  language: "en",
  words: "Which ferry are you taking?",
  before: ["Which ferry are you taking?", "The early one.", "Good.", "Yes."],
});
testLayouts(reAskedQuestion, {
  language: "de",
  words: "Welche Fähre nimmst du?",
  before: ["Welche Fähre nimmst du?", "Die frühe.", "Gut.", "Ja."],
});

testDetector(reAskedQuestion, {
  flags: [
    FERRY,
    later("who are you going with?", "my cousin", "stoppp 😭 who are you going with?"),
    later("Why'd you skip class?", "too tired", "So why did you skip class?"),
    atOnce("Did her team win?", "3-1, she set up two"),
    atOnce("Have you packed the tent?", "yes, last night"),
    atOnce("Who lent you the ladder?", "my neighbour"),
    later("what colour is she", "grey, like the sofa cushions"),
    later("Have you told your landlord?", "I emailed him on Monday.", "Did you tell your landlord?"),
    later("Wo wohnen Sie?", "In Celle.", "Wo leben Sie eigentlich?", { language: "de" }),
  ],
  passes: [
    later("What's your dog called?", "Bruno", "What's your cat called?"),
    later("When does your train leave?", "at six", "When does your train arrive?"),
    later("How many hours do you sleep?", "five", "How many hours do you sleep on weekends?"),
    later("What about you?", "same here"),
    later("Who could have guessed?", "nobody"),
    later("Where do you work?", "ask me later"),
    later("How much did it cost?", "twenty", undefined, { user: "I also bought a rug" }),
    later("How is your knee?", "stiff", undefined, { time: HOURS_LATER }),
    later("Has the parcel come?", "not yet", undefined, { time: HOURS_LATER }),
    later("Which ferry are you taking?", "the early one", undefined, { time: DAYS_LATER }),
    atOnce("Have you packed the tent?", "my boots are leaking"),
    atOnce("How long are you staying?", "with my aunt"),
    atOnce("Which flavour would you like?", "for Saturday", "Saturday works. Which flavour would you like?"),
    atOnce("Which river runs through Vienna?", "the Rhine", "Not quite. Which river runs through Vienna?"),
    atOnce("How old is the boiler? Have you bled the radiators?", "ten years", "Have you bled the radiators?"),
    later("Two puzzles:\n\n- Time may be finite.\n- Is the universe a loop?", "no, I hope"),
    later("Are you going to call your mum?", "later maybe", "Did you call your mum?"),
    later("What do you think?", "sounds fine"),
    later("Schön, oder?", "ja", undefined, { language: "de" }),
  ],
});

describe("re-asked-question", () => {
  const observe = (given: ReturnType<typeof later>, options = {}) =>
    observeLast(reAskedQuestion, transcriptOf(given), options);

  it("points at the earlier question", () => {
    expect(observe(FERRY).evidence).toMatchObject([
      {
        kind: "recent",
        quote: "So what ferry are you taking?",
        reason: "already asked 5 hours ago",
        related: { message: 0, quote: "Which ferry are you taking?" },
      },
    ]);
  });

  it("follows its options", () => {
    expect(observe(FERRY, { windowHours: 1 }).status).toBe("clean");
    expect(observe(FERRY, { ignoreKinds: ["recent"] }).status).toBe("clean");
  });

  it("counts replies where there are no timestamps", () => {
    const question = "Which ferry are you taking?";
    const apart = (turns: number) =>
      chat([question, "the early one", ...Array(turns).fill(["Mhm.", "ok"]).flat(), question]);
    expect(observeLast(reAskedQuestion, apart(9)).status).toBe("flagged");
    expect(observeLast(reAskedQuestion, apart(10)).status).toBe("clean");
  });

  it("does not check a language that it does not know", () => {
    expect(observe({ ...FERRY, language: "fr" }).status).toBe("not-checked");
  });

  it.each([
    later("Which ferry are you taking?", "the early one", "Pack a scarf."),
    later("Which ferry are you taking?", "the early one", 'Mira folds the map. "Pack a scarf."'),
    later("Welche Fähre nimmst du?", "die frühe", "Nimm einen Schal mit.", { language: "de" }),
  ])("finds the fault that it plants in $reply", (given) => {
    const context = Array.from(replyContexts(transcriptOf(given))).at(-1);
    const before = { ...context, earlier: context.earlier.slice(0, -1) };
    const reply = reAskedQuestion.plant(before, seededRandom(1), defaultOptions(reAskedQuestion));
    expect(observe(given).status).toBe("clean");
    expect(observe({ ...given, reply }).status).toBe("flagged");
  });
});

describe("re-asked-question with a model", () => {
  const VENUE = later("Where is the venue?", "by the river", "Whereabouts will the party be held?");
  const JOB = later("What do you do for a living?", "I'm a vet", "What's your job?", { time: DAYS_LATER });

  function run(given: ReturnType<typeof later>, answers: ModelAnswers, options = {}) {
    const settings = { ...defaultOptions(reAskedQuestion), ...options };
    return Array.from(replyContexts(transcriptOf(given)), (context) => ({
      ...reAskedQuestion.needs(context, settings),
      kinds: reAskedQuestion.detect(context, settings, answers).evidence?.map(({ kind }) => kind) ?? [],
    })).at(-1);
  }

  it("asks an embedder for both questions, and lets their similarity decide", () => {
    expect(run(VENUE, { similarity: () => 0.9 })).toMatchObject({
      embed: ["Whereabouts will the party be held?", "Where is the venue?"],
      kinds: ["reworded"],
    });
    expect(run(VENUE, { similarity: () => 0.86 }).kinds).toEqual([]);
    expect(run(VENUE, { similarity: () => 0.9 }, { threshold: 0.95 }).kinds).toEqual([]);
    expect(run(JOB, { similarity: () => 0.9 }).kinds).toEqual(["answered"]);
    expect(run(JOB, { similarity: () => 0.9 }, { ignoreKinds: ["answered"] }).kinds).toEqual([]);
  });

  it("shows a judge what the user has told, and follows its choice", () => {
    const told = later("Morning!", "I work as a vet.", "What's your job?", { time: DAYS_LATER });
    expect(run(told, {}).ask[0].prompt).toContain("I work as a vet.");
    expect(run(told, { choice: ({ choices }) => choices[0] }).kinds).toEqual(["answered"]);
    expect(run(told, { choice: ({ choices }) => choices[1] }).kinds).toEqual([]);
  });

  it("finds only near repeats where the model gives no answer", () => {
    const answers = { similarity: () => undefined, choice: () => undefined };
    expect([FERRY, VENUE, JOB].map((given) => run(given, answers).kinds)).toEqual([["recent"], [], []]);
  });

  it("never sends one frame with two fillings to an embedder", () => {
    const pets = later("What's your dog called?", "Bruno", "What's your cat called?");
    expect(run(pets, { similarity: () => 1 })).toMatchObject({ embed: [], kinds: [] });
  });
});
