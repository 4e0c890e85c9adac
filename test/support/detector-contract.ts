import { expect, it } from "vitest";
import { defaultOptions } from "../../bench/core/detector.js";
import { seededRandom } from "../../bench/core/random.js";
import { replyContexts } from "../../bench/measure/contexts.js";
import { chat, observeLast } from "./observe.js";

/** The tests that text detectors share. `faults` lists a kind, a language and messages that end in such a fault. */
export function keepsTheContract(detector, faults) {
  const observe = (language, messages, options = {}) => observeLast(detector, chat(messages, { language }), options);

  it.each(faults)("finds %s in %s and quotes the reply", (kind, language, messages) => {
    const { evidence } = observe(language, messages);
    expect(evidence?.[0].kind).toBe(kind);
    for (const { quote } of evidence) expect(messages.at(-1)).toContain(quote);
  });

  it("has an example of every kind", () => {
    expect(new Set(faults.map(([kind]) => kind))).toEqual(new Set(Object.keys(detector.kinds)));
  });

  it.each(faults)("leaves out %s in %s when that kind is ignored", (kind, language, messages) => {
    expect(observe(language, messages, { ignoreKinds: [kind] }).status).toBe("clean");
  });

  it("does not check a language that it does not know", () => {
    expect(observe("fr", ["...", "..."]).status).toBe("not-checked");
  });

  it.each(
    [
      [
        "en",
        [
          "I planted beans.",
          "Beans climb very quickly once the soil has warmed up.",
          "The neighbours lent me their old wooden ladder yesterday.",
          "A sturdy frame will keep the plants off the wet ground.",
        ],
      ],
      [
        "de",
        [
          "Ich habe Bohnen gesät.",
          "Bohnen wachsen bei dir im warmen Boden bestimmt ziemlich schnell.",
          "Der Nachbar hat mir gestern seine alte Leiter geliehen.",
          "Ein stabiles Gerüst hält die Pflanzen vom nassen Boden fern.",
        ],
      ],
    ].filter(([language]) => detector.languages.includes(language)),
  )("finds the faults that it plants in %s", (language, messages) => {
    const context = Array.from(replyContexts(chat(messages, { language }))).at(-1);
    const before = { ...context, earlier: context.earlier.slice(0, -1) };
    expect(observe(language, messages).status).toBe("clean");
    for (let seed = 0; seed < 30; seed++) {
      const planted = detector.plant(before, seededRandom(seed), defaultOptions(detector));
      expect(observe(language, [...messages.slice(0, -1), planted]).status, planted).toBe("flagged");
    }
  });
}
