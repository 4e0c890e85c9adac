import type { Rule } from "../../bench/core/detector.js";

const TALE =
  "The ferry leaned into the swell and the crates slid across the deck. Nobody spoke. Oda wedged her boot against " +
  "the rail and watched the lighthouse blink twice, then go dark. Behind her the mate was";

const rule = (id: string, kind: string, flags: Rule["flags"], spares: Rule["spares"]): Rule => ({
  id,
  kind,
  flags,
  spares,
});

/** The rules that need no words of a language. */
export const RULES = {
  empty: rule("empty", "empty", ["<think>Hm."], ['<tool_call>{"name": "weather", "arguments": {}}</tool_call>']),
  machineLine: rule(
    "machine-line",
    "error-text",
    ["TypeError: x is not a function", "connect ECONNREFUSED 127.0.0.1:11434"],
    ['The screen blinks. "Internal Server Error", it says, and Oda sighs.'],
  ),
  value: rule("value", "value", ["None", "Hey undefined, well done!"], ["Our plans remain undefined, I think."]),
  runaway: rule(
    "runaway",
    "runaway",
    [`That is ${"so ".repeat(40)}`, "So weit getName ток 的 row_idx"],
    ["no no no no no, not the fig"],
  ),
  leftOpen: rule("left-open", "unfinished", ['She turns the pot. "It will need more ro'], ["I meant *fig"]),
  comma: rule("last-comma", "unfinished", ["If the soil is dry,"], ["ok so,"]),
  noStop: rule("no-stop", "unfinished", [`${TALE} alre`], [`${TALE} gone.\n\nPlace: the ferry | Mood: uneasy`]),
} as const;
