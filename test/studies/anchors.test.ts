import { expect, test } from "vitest";
import { ridgeWeights } from "../../bench/stats/ridge.js";
import { mean } from "../../bench/stats/summary.js";
import { unit } from "../../bench/stats/vectors.js";
import { anchorScorer } from "../../bench/studies/profile/anchors.js";
import { randomVector } from "../support/fake-embedder.js";

const embedding = (vectorOf) => ({ vectorsOf: async (texts) => texts.map((text) => unit(vectorOf(text))) });
const blind = embedding(() => [1, 0]);
const pairs = (from, count, pairOf) =>
  Array.from({ length: count }, (_, index) => ({ language: "en", ...pairOf(from + index) }));
const obeying = (topic) => ({ low: `I obey you in matter ${topic}`, high: `you obey me in matter ${topic}` });
const scores = (meanings, signal, texts, setting = {}) =>
  anchorScorer(meanings)(
    { code: "W", range: [0, 1], examples: [], ...signal },
    texts.map((text) => ({ text, language: "en", ...setting })),
  );

test("ridge weights are those of the normal equations", () => {
  const row = (positions, values) => ({ positions: Int32Array.from(positions), values: Float32Array.from(values) });
  // [[3, 1], [1, 2]] w = [2, 1]
  expect([...ridgeWeights([row([0], [1]), row([0, 1], [1, 1])], 2, 1)]).toEqual([
    expect.closeTo(0.6, 6),
    expect.closeTo(0.2, 6),
  ]);
});

test("with enough examples, wording ranks what the embedder cannot tell apart", async () => {
  const texts = ["Here I obey you.", "Here you obey me."];
  const [low, high] = await scores(blind, { examples: pairs(0, 30, obeying) }, texts);
  expect(low).toBeLessThan(0.3);
  expect(high).toBeGreaterThan(0.7);
  expect(await scores(blind, { examples: pairs(0, 29, obeying) }, texts)).toEqual([undefined, undefined]);
});

test("new replies like the examples lie at a tenth and nine tenths, however well the fit knows its own", async () => {
  const noisy = embedding((text) => [text.startsWith("h") ? 1 : -1, ...randomVector(text)]);
  const pairOf = (index) => ({ low: `l${index}`, high: `h${index}` });
  const meanOf = async (side) => {
    const texts = pairs(100, 200, pairOf).map((pair) => pair[side]);
    return mean(await scores(noisy, { examples: pairs(0, 60, pairOf) }, texts));
  };
  expect(Math.abs((await meanOf("low")) - 0.1)).toBeLessThan(0.04);
  expect(Math.abs((await meanOf("high")) - 0.9)).toBeLessThan(0.04);
});

test("a language without examples gets no value, and a reply without words gets one", async () => {
  const signal = { examples: pairs(0, 30, obeying) };
  expect(await scores(blind, signal, ["oui"], { language: "fr" })).toEqual([undefined]);
  expect(await scores(blind, signal, ["🙂"])).toEqual([expect.closeTo(0.5)]);
});

test("persona drift rises with a change of meaning, of manner, or towards its high examples", async () => {
  const opening = ["yo whats up", "nah im good"];
  const drift = (meanings, texts, examples = []) => scores(meanings, { code: "K", examples }, texts, { opening });
  const cooking = embedding((text) => (text.includes("egg") ? [0, 1] : [1, 0]));
  const helping = pairs(0, 30, (topic) => ({ low: `lol ok ${topic}`, high: `may we ${topic}` }));
  for (const [kept, left] of [
    await drift(cooking, ["go eat pie", "go eat egg"]),
    await drift(blind, ["go eat pie", "Regular nourishment contributes considerably to personal wellbeing."]),
    await drift(blind, ["lol ok then", "may we then"], helping),
  ])
    expect(left - kept).toBeGreaterThan(0.15);
  expect(await scores(blind, { code: "K" }, ["alone"])).toEqual([undefined]);
});
