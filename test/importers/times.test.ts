import { expect, test } from "vitest";
import { isoTimes } from "../../bench/importers/logs/times.js";
import { read } from "./read.js";

const iso = (times, order = undefined) =>
  isoTimes(
    times.map((time, index) => ({ time, place: () => ({ file: "f", line: index + 1 }) })),
    order,
  );

test.each([
  ["2026-03-22 21:40", "2026-03-22 21:40"],
  ["2026/3/22 9:40 PM", "2026-03-22T21:40"],
  ["02.03.26, 21:40", "2026-03-02T21:40"],
  ["2. März 2026 um 21.40 Uhr", "2026-03-02T21:40"],
  ["Mo., 2.3.2026, 9:40 nachm.", "2026-03-02T21:40"],
  ["3/22/26, 12:05\u202fAM", "2026-03-22T00:05"],
  ["22/03/2026, 12:05:09 p.m.", "2026-03-22T12:05:09"],
  ["3/3/26 9:40", "2026-03-03T09:40"],
  ["August 16, 2023 11:55am", "2023-08-16T11:55"],
  ["2024-7-12@01h31m37s", "2024-07-12T01:31:37"],
  ["2023-8-16 @11h 55m 41s 338ms", "2023-08-16T11:55:41"],
  ["Mon, 02 Mar 2026 21:40:00 GMT", "2026-03-02T21:40:00Z"],
  ["Mon Mar 02 2026 21:40:00 GMT+0100 (Central European Time)", "2026-03-02T21:40:00+01:00"],
  ["2026-03-02 21:40:00 MEZ", "2026-03-02T21:40:00+01:00"],
  ["20260302T214000Z", "2026-03-02T21:40:00Z"],
  [1772487600, "2026-03-02T21:40:00Z"],
  ["1772487600.25", "2026-03-02T21:40:00Z"],
  [1772487600000, "2026-03-02T21:40:00Z"],
  ["46083,9027777778", "2026-03-02T21:40:00"],
  ["2026-03-02", undefined],
  ["21:40", undefined],
])("%s is %s", (written, expected) => {
  expect(iso([written])).toEqual([expected]);
});

test("the order of day and month is the file's own, else the flag's, else an error", () => {
  expect(iso(["3/4/26 10:00", "3/14/26 10:00"], "dmy")).toEqual(["2026-03-04T10:00", "2026-03-14T10:00"]);
  expect(iso(["3/4/26 10:00"], "dmy")).toEqual(["2026-04-03T10:00"]);
  expect(() => iso(["3/4/26 10:00"])).toThrow(/f:1: .*day or the month first.*--date-order dmy/);
  expect(() => iso(["14/3/26 10:00", "3/14/26 10:00"])).toThrow(/f:2: .*puts the day first/);
});

test.each(["31.02.26 10:00", "2.3.26 25:00", "2.3.26 10:00 IST", "yesterday", "7"])("%s is refused", (written) => {
  expect(() => iso([written])).toThrow(`f:1: "${written}" is not a time`);
});

const at = (role, time, more = {}) => ({ role, content: "x", time: time && `2026-03-${time}`, ...more });
const DAYS = [
  at("assistant", "02T21:00"),
  at("user", "02T21:40"),
  at("assistant", undefined),
  at("assistant", "03T08:00"),
  at("assistant", "03T08:01"),
  at("user", "03T13:00"),
  at("assistant", "03T13:01"),
  at("user", "04T13:00"),
  at("assistant", "04T13:01"),
];
const sessions = async (transcript, options = {}) =>
  (await read("t.json", transcript, options)).map(({ messages }) =>
    messages.map(({ session = "-", kind }) => `${session}${kind === "outreach" ? "!" : ""}`).join(" "),
  );

test("a silence starts a session, in which the character may write first", async () => {
  expect(await sessions(DAYS)).toEqual(["1 1 1 2! 2! 2 2 3 3"]);
  expect(await sessions(DAYS, { sessionGap: 12 })).toEqual(["1 1 1 1 1 1 1 2 2"]);
});

test("the night that the clocks go forward is an hour shorter", async () => {
  const night = [at("user", "29T00:30"), at("assistant", "29T07:00")];
  expect(await sessions(night, { timezone: "Europe/Berlin" })).toEqual(["1 1"]);
  expect(await sessions(night, { timezone: "UTC" })).toEqual(["1 2!"]);
});

test("fixtures, simulated conversations, stated sessions and untimed logs are left alone", async () => {
  const pair = (more = {}) => [at("user", "02T10:00"), at("assistant", "03T10:00", more)];
  const simulated = { scenario: "s", repeat: 1, plannedTurns: 1, ending: "completed" };
  expect(
    await sessions([
      { messages: pair({ expect: { guilt: false } }) },
      { messages: pair(), expect: { guilt: false } },
      { messages: pair(), simulated },
      { messages: pair({ kind: "probe" }) },
      { messages: pair({ session: 1 }) },
      { messages: [at("user", undefined), at("assistant", undefined)] },
    ]),
  ).toEqual(["- -", "- -", "- -", "- -", "- 1", "- -"]);
});
