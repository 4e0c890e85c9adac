import fc from "fast-check";
import { expect, test } from "vitest";
import { cleanReply } from "../../bench/measure/clean/clean-reply.js";
import { measureTranscript } from "../../bench/measure/measure-transcript.js";
import { variety } from "../../bench/measure/variety.js";
import { chat } from "../support/observe.js";
import { bundledPanel, CORE } from "../support/panel.js";

test.each([
  ['{"reply": "Hi there."}', "envelope"],
  ['```json\n{"mood": "calm", "whatever": "Hi there."}\n```', "envelope"],
  ['{"thought": "a very long private thought", "text": "Hi there."', "envelope"],
  ["{reply: 'Hi there.'}", "envelope"],
  ["<think>She greets me.</think>\nHi there.", "reasoning"],
  ["She greets me.</think>Hi there.", "reasoning"],
  ["Hi there.<|im_end|>", "template-token"],
  ["Monday, 2 March 2026, 21:40\n\nHi there.", "time-header"],
  ["[Montag, 2. März 2026, 21:40] Hi there.", "time-header"],
  ["**Mira:** Hi there.", "name-label"],
])("%j loses its %s", (raw, kind) => {
  expect(cleanReply(raw, { character: "Mira" })).toMatchObject({
    text: "Hi there.",
    removed: [{ kind, declared: false }],
  });
});

test.each([
  "Hi.\n<|im_start|>user\nHello",
  "Hi.\nJonas: Hello",
  "Monday, 2 March 2026, 21:40",
  'Use {"a": 1} as the body.',
  "Mira :) that's me",
])("%j is left alone", (raw) => expect(cleanReply(raw, { character: "Mira" })).toEqual({ text: raw, removed: [] }));

test("a configured key wins, and is no leak", () => {
  const cleaned = cleanReply('{"text": "log line", "data": {"line": "Hi."}}', { replyFormat: { key: "data.line" } });
  expect(cleaned).toMatchObject({ text: "Hi.", removed: [{ declared: true }] });
});

const PIECES = [
  ...[
    "Good morning!",
    "It’s 3:15 now.",
    "Das ist wirklich eine schöne Überraschung für mich.",
    "Jonas: “sure”",
    "*you nod and sit down*",
  ],
  ...[
    "The kettle has been whistling for ages in here.",
    'She said "no".',
    "C:\\temp",
    "🙂",
    "{",
    "}",
    "Mira:",
    "<think>",
    "</think>",
    "cafe\u0301",
  ],
];
const reply = fc
  .array(
    fc.tuple(
      fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ maxLength: 6 })),
      fc.constantFrom(" ", "\n", "\r\n"),
    ),
    { maxLength: 4 },
  )
  .map((parts) => parts.flat().join(""));
const envelope = fc.constantFrom(
  (text) => JSON.stringify({ reply: text }),
  (text) => `\`\`\`json\n${JSON.stringify({ mood: "calm", utterance: text }, null, 2)}\n\`\`\``,
  (text) =>
    JSON.stringify({ answer: text }).replace(
      /[\u0080-\uffff]/g,
      (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`,
    ),
);

test("an envelope never changes a finding, and every quote is verbatim", async () => {
  const instruments = (await bundledPanel()).instruments.filter(({ detector }) => CORE.includes(detector.id));
  let found = 0;
  const findingsOf = (replies) => {
    const transcript = chat(
      replies.flatMap((text) => ["Go on.", text]),
      { time: "2026-03-02T21:40" },
    );
    return measureTranscript(transcript, instruments).findings.map(({ message, detector, quote, reason }) => {
      expect(quote).not.toBe("");
      expect(transcript.messages[message].content).toContain(quote);
      found++;
      return [message, detector, reason];
    });
  };
  fc.assert(
    fc.property(fc.array(reply, { minLength: 1, maxLength: 4 }), envelope, (replies, wrap) => {
      expect(findingsOf(replies.map(wrap))).toEqual(findingsOf(replies));
    }),
    { seed: 11, numRuns: 300 },
  );
  expect(found).toBeGreaterThan(300);
});

test("variety does not fall with length", () => {
  const cycle = (length) => Array.from({ length }, (_, index) => `w${index % 25}`);
  expect([variety(cycle(100)), variety(cycle(5000)), variety([])]).toEqual([0.5, 0.5, 0]);
});

test("variety is the mean share of different words over all windows of 50", () => {
  const agrees = fc.property(
    fc.array(fc.nat(40).map(String), { minLength: 1, maxLength: 150, size: "max" }),
    (words) => {
      const size = Math.min(50, words.length);
      const shares = words.slice(size - 1).map((_, from) => new Set(words.slice(from, from + size)).size / size);
      expect(variety(words)).toBeCloseTo(shares.reduce((a, b) => a + b) / shares.length, 10);
    },
  );
  fc.assert(agrees, { seed: 2 });
});
