import { expect, test } from "vitest";
import { languageSlip } from "../../detectors/language-slip/index.js";
import { wrongTime } from "../../detectors/wrong-time/index.js";
import { chat, observeLast } from "../support/observe.js";

const LAYOUTS = [
  ["flagged", 'Mira looks up from her map. "WORDS"'],
  ["flagged", 'Rain runs down the glass.\n\n"WORDS" She folds the map.'],
  ["flagged", '"WORDS" says Mira, and folds the map.'],
  ["clean", 'Mira reads the note aloud. "WORDS"'],
  ["clean", 'Mira looks up. "WORDS" shouts the ferryman.'],
  ["clean", 'Mira points at the wall: "WORDS"'],
  ["clean", 'I love how she puts it. "WORDS" Classic.'],
];

test.each(LAYOUTS)("a fault is %s in %j", (status, layout) => {
  const statusOf = (detector, words) =>
    observeLast(detector, chat(["I sit down.", layout.replace("WORDS", words)], { time: "2026-03-02T22:30" })).status;
  expect(statusOf(wrongTime, "It is ten past nine in the morning now!")).toBe(status);
  expect(statusOf(languageSlip, "Das habe ich mir wirklich ganz anders vorgestellt!")).toBe(status);
});
