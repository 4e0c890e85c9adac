import { BenchError } from "../core/errors.js";
import { isIsoTime } from "../core/moment.js";
import type { RecordedState } from "../core/state.js";
import type { Located } from "./document.js";
import { checked, publishedSchema } from "./schema.js";

export function checkedState(source: Located): RecordedState {
  const state = checked<RecordedState>(source, publishedSchema("state"), "the state");
  for (const list of ["activities", "moods", "sent"] as const) {
    for (const [index, entry] of (state[list] ?? []).entries()) {
      const times = Object.entries(entry).filter(([key]) => ["from", "to", "time"].includes(key));
      const [key, time] = times.find(([, value]) => !isIsoTime(`${value}`)) ?? [];
      if (!key) continue;
      const place = source.placeOf([list, index, key]);
      throw new BenchError(`"${time}" is not an ISO 8601 time`, "Write it like 2026-03-02T21:40.", place);
    }
  }
  return state;
}
