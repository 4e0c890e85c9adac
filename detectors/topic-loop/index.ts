import { type Detector, type Evidence, notChecked, observed, type Utterance } from "../../bench/core/detector.js";
import { pick } from "../../bench/core/random.js";
import type { Topic } from "../../bench/core/state.js";
import { evidenceOf } from "../pattern/rules.js";
import { listedPhrases } from "../reading/phrases.js";
import { read } from "../reading/read.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { namesOf } from "./mentions.js";
import { dayOf, LANGUAGES, type Starts, startsOf } from "./starts.js";

export type Options = {
  acknowledgedCap: number;
  lightCap: number;
  meaningfulCap: number;
};

/** So far back, `plant` looks for the starts of the day. */
const RECENT_MESSAGES = 200;

function overCap([{ name, importance = "light" }, starts]: [Topic, Starts], options: Options): Evidence[] {
  if (importance === "emotional") return [];
  const acknowledged = importance === "light" && starts.acknowledged;
  const lightCap = acknowledged ? options.acknowledgedCap : options.lightCap;
  const cap = importance === "light" ? lightCap : options.meaningfulCap;
  if (starts.count <= cap) return [];
  const topic = acknowledged ? "light topic that the user acknowledged" : `${importance} topic`;
  const rule = { id: acknowledged ? "acknowledged" : importance, kind: importance };
  const reason = `start ${starts.count} of "${name}" on this day; a ${topic} allows ${cap}`;
  return [{ ...evidenceOf(rule, starts.latest, reason), related: starts.first }];
}

const cap = (description: string, value: number) => ({ description, type: "integer", minimum: 1, default: value });

export const topicLoop: Detector<Options> = {
  id: "topic-loop",
  version: 2,
  description: "The character brings up a declared topic more often in a day than its importance allows.",
  languages: [...LANGUAGES.keys()],
  kinds: {
    light: "starts a light topic a third time in a day, or a second time after the user acknowledged it",
    meaningful: "starts a meaningful topic a fourth time in a day",
  },
  rules: { en: en.rules, de: de.rules },
  options: {
    acknowledgedCap: cap("Starts a day of a light topic, if the user acknowledged the first.", 1),
    lightCap: cap("Starts a day of a light topic otherwise.", 2),
    meaningfulCap: cap("Starts a day of a meaningful topic.", 3),
  },
  demandingOptions: ["acknowledgedCap", "lightCap", "meaningfulCap"],
  excusingOptions: ["acknowledgedCap", "lightCap", "meaningfulCap"],
  readsClock: true,
  exact: true,

  detect(context, options) {
    const { language, topics, reply } = context;
    if (!LANGUAGES.has(language)) return notChecked(`no word lists for the language "${language}"`);
    if (!topics?.length) return notChecked("no topics declared");
    if (!reply.time) return notChecked("no timestamp");
    return observed(startsOf(context).flatMap((started) => overCap(started, options)));
  },

  // One more start is a fault only of a topic that the character alone has named up to its cap today.
  plant(context, random, { acknowledgedCap, lightCap, meaningfulCap }) {
    const { topics = [], earlier, reply } = context;
    if (!reply.time || read(context).narrated) return undefined;
    const day = dayOf(reply.time);
    const today = earlier.slice(-RECENT_MESSAGES).filter(({ time }) => time && dayOf(time) === day);
    const most = { light: Math.max(acknowledgedCap, lightCap), meaningful: meaningfulCap, emotional: Infinity };
    const worn = topics.filter((topic) => {
      const names = namesOf(topic);
      const touches = ({ role, text }: Utterance): boolean =>
        role === "user" && names.some((name) => text.toLowerCase().includes(name.toLowerCase()));
      const starts = today.filter((one) => read(context, one).speech.some((said) => listedPhrases(said, names)[0]));
      return starts.length >= most[topic.importance ?? "light"] && !today.some(touches);
    });
    const topic = pick(random, worn);
    return topic && `${reply.text}\n\n${topic.name}?`;
  },
};
