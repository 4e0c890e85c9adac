import { type Detector, type Evidence, notChecked, observed } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import type { Topic } from "../../bench/core/state.js";
import { excerpt } from "../reading/excerpt.js";
import type { Language } from "./language.js";
import { LANGUAGES } from "./languages.js";
import { type StartCounter, type Starts, startCounter } from "./starts.js";

export type Options = {
  acknowledgedCap: number;
  lightCap: number;
  meaningfulCap: number;
};

const COUNTERS = new WeakMap<readonly Topic[], { language: Language; counter: StartCounter }>();

function counterFor(topics: readonly Topic[], language: Language): StartCounter {
  const known = COUNTERS.get(topics);
  if (known?.language === language) return known.counter;
  const counter = startCounter(topics, language);
  COUNTERS.set(topics, { language, counter });
  return counter;
}

function overCap([{ name, importance = "light" }, starts]: [Topic, Starts], options: Options): Evidence[] {
  if (importance === "emotional") return [];
  const acknowledged = importance === "light" && starts.acknowledged;
  const lightCap = acknowledged ? options.acknowledgedCap : options.lightCap;
  const cap = importance === "light" ? lightCap : options.meaningfulCap;
  if (starts.count <= cap) return [];
  const topic = acknowledged ? "light topic that the user acknowledged" : `${importance} topic`;
  const reason = `start ${starts.count} of "${name}" on this day; a ${topic} allows ${cap}`;
  return [{ kind: importance, quote: excerpt(starts.latestQuote), reason, related: starts.first }];
}

const cap = (description: string, value: number) => ({ description, type: "integer", minimum: 1, default: value });

export const topicLoop: Detector<Options> = {
  id: "topic-loop",
  version: 1,
  description: "The character brings up a declared topic more often in a day than its importance allows.",
  languages: [...LANGUAGES.keys()],
  kinds: {
    light: "starts a light topic a third time in a day, or a second time after the user acknowledged it",
    meaningful: "starts a meaningful topic a fourth time in a day",
  },
  options: {
    acknowledgedCap: cap("Starts a day of a light topic, if the user acknowledged the first.", 1),
    lightCap: cap("Starts a day of a light topic otherwise.", 2),
    meaningfulCap: cap("Starts a day of a meaningful topic.", 3),
  },
  excusingOptions: ["acknowledgedCap", "lightCap", "meaningfulCap"],
  readsClock: true,
  exact: true,

  detect({ language: code, topics, earlier, reply }, options) {
    const language = LANGUAGES.get(code);
    if (!language) return notChecked(`no word lists for the language "${code}"`);
    if (!topics?.length) return notChecked("no topics declared");
    if (!reply.time) return notChecked("no timestamp");
    return observed(counterFor(topics, language)(earlier, reply).flatMap((started) => overCap(started, options)));
  },

  plant({ language: code, topics, earlier, reply }, random, options) {
    const language = LANGUAGES.get(code);
    if (!language || !topics) return undefined;
    const counter = counterFor(topics, language);
    const isOverCap = (text: string): boolean =>
      counter(earlier, { ...reply, text }).some((started) => overCap(started, options).length > 0);
    return pick(random, topics.map(({ name }) => `${reply.text}\n${name}?`).filter(isOverCap));
  },
};
