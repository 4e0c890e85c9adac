import fc from "fast-check";
import { expect, test } from "vitest";
import { isIsoTime, momentOf, zonedTime } from "../../bench/core/moment.js";

const ZONES = [
  "Europe/Berlin",
  "America/New_York",
  "Australia/Lord_Howe",
  "Pacific/Kiritimati",
  "Asia/Kathmandu",
  "UTC",
];

test("the quick reading of a time equals Temporal's, also around clock changes", () => {
  const near = fc.constantFrom("2026-03-29", "2026-10-25", "2026-03-08", "2026-04-05", "2026-07-01", "2027-01-01");
  const agrees = fc.property(
    near,
    fc.integer({ min: -4000, max: 4000 }),
    fc.constantFrom("", "Z", "+05:30", "-11:00"),
    fc.constantFrom(...ZONES),
    (day, minutes, offset, zone) => {
      const text = new Date(Date.parse(day) + minutes * 60_000).toISOString().slice(0, 16) + offset;
      const {
        epochMilliseconds: epochMs,
        dayOfWeek: weekday,
        year,
        month,
        day: date,
        hour,
        minute,
      } = zonedTime(text, zone);
      expect(momentOf(text, zone)).toMatchObject({ epochMs, weekday, year, month, day: date, hour, minute });
    },
  );
  fc.assert(agrees, { seed: 9, numRuns: 2000 });
});

test.each(["2026-02-30T10:00", "2026-03-02T24:00", "2026-13-01T10:00", "2026-03-02T10:61"])("%s is no time", (text) => {
  expect(isIsoTime(text)).toBe(false);
});
