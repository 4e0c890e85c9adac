import type { RecordedState } from "../core/state.js";
import type { Located } from "./document.js";
import { requiredTime } from "./logs/times.js";
import { checked, publishedSchema } from "./schema.js";

/** With every time as ISO 8601. */
export function checkedState(source: Located): RecordedState {
  const state = structuredClone(checked<RecordedState>(source, publishedSchema("state"), "the state"));
  for (const list of ["activities", "moods", "sent"] as const) {
    for (const [index, entry] of (state[list] ?? []).entries()) {
      for (const [key, time] of Object.entries(entry)) {
        if (time === undefined || !["from", "to", "time"].includes(key)) continue;
        Object.assign(entry, { [key]: requiredTime(`${time}`, () => source.placeOf([list, index, key])) });
      }
    }
  }
  return state;
}
