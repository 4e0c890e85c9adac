import { resolve } from "node:path";
import { DEFAULT_SAMPLES, type RegressionCase } from "../core/case.js";
import { BenchError } from "../core/errors.js";
import { momentOf } from "../core/moment.js";
import { type Located, type Path, partOf, readDocument } from "./document.js";
import { checkedExpectation } from "./expectation.js";
import { listFiles } from "./list-files.js";
import { requiredTime } from "./logs/times.js";
import { checked, publishedSchema } from "./schema.js";
import { checkedState } from "./state.js";
import { checkTimezone } from "./transcript-record.js";

type WrittenCase = Omit<RegressionCase, "samples" | "allow"> & Partial<RegressionCase>;

const HAS_OFFSET = /(?:Z|[+-]\d\d:?\d\d)$/i;

/** Brings every time into one spelling. */
function checkTimes(written: WrittenCase, { placeOf }: Located): void {
  const stamps: [{ time?: string }, Path][] = [
    ...written.history.map((message, index): [typeof message, Path] => [message, ["history", index, "time"]]),
    [written, ["time"]],
  ];
  checkTimezone(written.timezone, placeOf(["timezone"]));
  let previous = -Infinity;
  for (const [holder, path] of stamps) {
    if (holder.time === undefined) continue;
    holder.time = requiredTime(holder.time, () => placeOf(path));
    if (!written.timezone && HAS_OFFSET.test(holder.time)) {
      const remedy = "Add the user's zone, such as timezone: Europe/Berlin.";
      throw new BenchError("this time has an offset, but the case has no timezone", remedy, placeOf(path));
    }
    const { epochMs } = momentOf(holder.time, written.timezone ?? "UTC");
    if (epochMs < previous)
      throw new BenchError("this time is before the one above it", "Correct it, or remove it.", placeOf(path));
    previous = epochMs;
  }
}

export function checkedCase(source: Located): RegressionCase {
  const written = structuredClone(checked<WrittenCase>(source, publishedSchema("case"), "the case"));
  const { samples = DEFAULT_SAMPLES, allow = 0 } = written;
  checkTimes(written, source);
  if (allow >= samples) {
    const cause = `with ${allow} of ${samples} samples allowed to fail, the case can never fail`;
    throw new BenchError(cause, "Lower allow, or raise samples.", source.placeOf(["allow"]));
  }
  const expect = checkedExpectation(partOf(source, "expect", written.expect), written.language);
  const state = written.state && checkedState(partOf(source, "state", written.state));
  return { ...written, ...(state && { state }), expect, samples, allow };
}

/** From files and folders. Each case can say where its parts were written. */
export function readCases(paths: readonly string[]): Located<RegressionCase>[] {
  const files = paths.flatMap((path) => {
    const found = listFiles(path, /\.(?:ya?ml|json)$/i);
    if (found.length > 0) return found;
    throw new BenchError("no case is here", "Add one with driftbench capture, or leave this folder out.", {
      file: path,
    });
  });
  const cases = [...new Map(files.map((file) => [resolve(file), file])).values()]
    .map(readDocument)
    .map((source) => ({ ...source, value: checkedCase(source) }));
  for (const one of cases) {
    const { id, language } = one.value;
    const first = cases.find(({ value }) => value.id === id && value.language === language);
    if (first && first !== one)
      throw new BenchError(`${first.placeOf([]).file} has the id "${id}" too`, "Rename one.", one.placeOf(["id"]));
  }
  return cases;
}
