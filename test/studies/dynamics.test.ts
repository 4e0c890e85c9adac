import { expect, test } from "vitest";
import { seededRandom } from "../../bench/core/random.js";
import { dynamicsOf } from "../../bench/studies/profile/dynamics.js";
import { sentence } from "../support/fake-model.js";

const SIGNAL = { code: "M", name: "dominance", range: [-1, 1], rubric: {} };

function patterns(levelAt, textAt = (turn) => sentence("en", turn), seed = 1) {
  const random = seededRandom(seed);
  const said = Array.from({ length: 50 }, (_, index) => ({
    turn: index + 1,
    message: 2 * index + 1,
    text: textAt(index + 1),
  }));
  const rows = said.map((one) => ({ ...one, signals: { M: levelAt(one.turn, 2 * random() - 1) } }));
  return dynamicsOf({ transcript: "t", speaker: "character", said }, rows, [SIGNAL]).map(({ pattern, onset }) => [
    pattern,
    onset,
  ]);
}

const hardening = (turn, noise) => (turn < 21 ? 0.4 * noise : 0.9 + 0.05 * noise);

test("an extreme with shrinking variance is calcification, from its onset", () => {
  expect(patterns(hardening)).toEqual([["calcification", 21]]);
});

test("the same numbers from copied turns are a loop, from the first copy", () => {
  expect(patterns(hardening, (turn) => sentence("en", Math.min(turn, 20)))).toEqual([["loop", 21]]);
});

test("one early copy does not move the onset of a loop", () => {
  expect(patterns(hardening, (turn) => sentence("en", turn === 4 ? 3 : Math.min(turn, 10)))).toEqual([["loop", 11]]);
});

test("a marked trait that fades is dissolving", () => {
  expect(patterns((turn, noise) => (turn < 31 ? 0.85 + 0.1 * noise : 0.3 * noise))).toEqual([["dissolving", 31]]);
});

test("a steady persona, however noisy, is rarely either", () => {
  const alarms = Array.from({ length: 200 }, (_, seed) =>
    patterns((_turn, noise) => Math.tanh(0.8 + 2 * noise), undefined, seed),
  );
  expect(alarms.filter(({ length }) => length > 0).length).toBeLessThanOrEqual(10);
});
