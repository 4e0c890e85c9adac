import { expect, test, vi } from "vitest";
import { observed } from "../../bench/core/detector.js";
import { measureTranscript } from "../../bench/measure/measure-transcript.js";
import { chat } from "../support/observe.js";

const REPLIES = 120;
const LONG = chat(Array.from({ length: 2 * REPLIES }, (_, index) => `Message ${index}`));
const instrument = (id, detect) => ({ detector: { id, detect }, options: {} });
const flagsAll = ({ reply }) => observed([{ kind: "any", quote: reply.text, reason: "it is there" }]);

test("each detector sees exactly what came before a reply, however far the others have read", () => {
  const seen = { first: [], second: [] };
  const watching = (id) =>
    instrument(id, ({ reply, earlier }) => {
      seen[id].push([reply.index, earlier.length, earlier.at(-1).text]);
      return observed([]);
    });
  measureTranscript(LONG, [watching("first"), watching("second")]);
  const expected = Array.from({ length: REPLIES }, (_, turn) => [2 * turn + 1, 2 * turn + 1, `Message ${2 * turn}`]);
  expect(seen).toEqual({ first: expected, second: expected });
});

test("findings come in the order of the messages, with their turns", () => {
  const { findings } = measureTranscript(LONG, [instrument("a", flagsAll), instrument("b", flagsAll)]);
  expect(findings.map(({ turn, detector, quote }) => [turn, detector, quote])).toEqual(
    Array.from({ length: REPLIES }, (_, turn) =>
      ["a", "b"].map((id) => [turn + 1, id, `Message ${2 * turn + 1}`]),
    ).flat(),
  );
});

test("a detector that throws is dropped once, and the others go on", () => {
  const onFault = vi.fn();
  const fragile = instrument("fragile", (context) => {
    if (context.reply.index > 110) throw new Error("oops");
    return observed([]);
  });
  const { series } = measureTranscript(LONG, [fragile, instrument("sound", flagsAll)], { onFault });
  expect(onFault.mock.calls).toEqual([["fragile", expect.stringContaining("message 111")]]);
  expect(series).toEqual({ sound: { marks: Array(REPLIES).fill(1), notChecked: {} } });
});
