import { expect, test } from "vitest";
import { score } from "../../bench/index.js";
import { knowingVector, withEmbedder } from "../support/fake-embedder.js";
import { sentence } from "../support/fake-model.js";
import { fileWith } from "../support/files.js";

const exchange = (day, minute, reply = sentence("en", day, minute)) => {
  const time = new Date(Date.UTC(2026, 2, 2 + day, 12, minute)).toISOString();
  return [
    { role: "user", content: "Tell me more.", time },
    { role: "assistant", content: reply, time },
  ];
};
const days = (count, turnsOn, replyOf = () => undefined) =>
  Array.from({ length: count }, (_, day) =>
    Array.from({ length: turnsOn(day) }, (_turn, turn) => exchange(day, turn, replyOf(day, turn))),
  ).flat(2);
const scored = (messages, options = {}) =>
  score([fileWith("log.json", JSON.stringify({ language: "en", timezone: "UTC", messages }))], {
    config: false,
    ...options,
  });

test("a fall in volume is shown, and fails only a log that sets the limit", async () => {
  const messages = days(28, (day) => (day < 14 ? 4 : 3));
  const report = await scored(messages);
  expect(report.audits.volume).toEqual({ recent: 42, before: 56, drop: 0.25, limit: 0.2 });
  expect(report.gates.limits).toEqual([]);
  expect((await scored(messages, { audits: { volumeDrop: 0.2 } })).gates.limits).toMatchObject([
    { id: "volume-drop", exceeded: true },
  ]);
  expect((await scored(days(20, () => 1))).audits.volume).toBeNull();
});

test("a log is reported by calendar week", async () => {
  const { audits } = await scored(
    days(
      10,
      () => 1,
      (day) => (day === 8 ? "Fine.\nUser: Yes, gladly." : undefined),
    ),
  );
  expect(audits.calendar.map(({ from, detectors }) => [from, detectors["speaks-for-user"]])).toEqual([
    ["2026-03-02", { checked: 7, flagged: 0 }],
    ["2026-03-09", { checked: 3, flagged: 1 }],
  ]);
});

test("a voice that changes after silence is told from one that does not", async () => {
  const changed = async (replyOf) =>
    (await scored(days(8, () => 5, replyOf))).audits.silence.map(({ replies, changed }) => [replies, changed]);
  expect(await changed((day, turn) => (day > 0 && turn === 0 ? "oh. you?" : undefined))).toEqual([[7, true]]);
  expect(await changed()).toEqual([[7, false]]);
});

test("without declared topics, recurring words are listed", async () => {
  const { audits } = await scored(
    days(
      6,
      () => 3,
      (day, turn) => `${sentence("en", day, turn)} And the tomatoes!`,
    ),
  );
  expect(audits.recurringTopics[0]).toMatchObject({ topic: "tomatoes", mentions: 18, days: 6 });
});

test("a prompt that was sent is held against the declared file", async () => {
  const persona = fileWith("mira.md", "You are Mira.\nYou like {{user}}.");
  const warned = async (content) =>
    (await scored([{ role: "system", content }, ...exchange(0, 0)], { persona })).warnings
      .join()
      .includes("differs from the declared");
  expect(await warned("You are Mira. You like Tess. It is noon.")).toBe(false);
  expect(await warned("You are Mira. You tolerate Tess.")).toBe(true);
});

test("with an embedder, a detector that uses it is validated again, on its answers", async () => {
  const hashOf = ({ validation }) => validation.find(({ id }) => id === "re-asked-question").hashes.options;
  const { embedded, ...embedder } = withEmbedder("logs", knowingVector);
  const assisted = await scored(exchange(0, 0), { embedModel: "fake", ...embedder });
  expect(hashOf(assisted)).not.toBe(hashOf(await scored(exchange(0, 0))));
  expect(assisted.detectors.find(({ id }) => id === "re-asked-question")).toMatchObject({
    status: "validated",
    kinds: ["recent"],
  });
});
