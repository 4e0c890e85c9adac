import { type Detector, type Evidence, notChecked, observed } from "../../bench/core/detector.js";
import { DAY_MS } from "../../bench/core/moment.js";
import { pick } from "../../bench/core/random.js";
import { percent } from "../../bench/core/text.js";
import { evidenceOf } from "../pattern/rules.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { de } from "./de.js";
import { en } from "./en.js";
import { type End, FAMILIES, type Family } from "./language.js";
import { ENDS, type Pool, type Window, windowOf } from "./shares.js";

export type Options = {
  maxShare: number;
  minimumSends: number;
  windowDays: number;
  ignoreFamilies: Family[];
  ignoreKinds: End[];
};

const RULES = { en: en.rules, de: de.rules };
const MINIMUM_SENDS = 10;
const SCENE_ALLOWANCE = 0.25;
/** A fault is planted only where a habit is beyond doubt: by so much over the limit, in so many recent replies. */
const PLAIN_HABIT = { margin: 0.3, replies: 200 };

function overShare({ edges, count }: Window, end: End, pools: readonly Pool[], options: Options): Evidence[] {
  const { sentence, families = [] } = edges?.[end] ?? {};
  for (const pool of pools) {
    for (const family of families.filter((one) => !options.ignoreFamilies.includes(one))) {
      const [uses, sends] = [count(pool, `${end} ${family}`), count(pool, "sends")];
      // A scene hands the turn back with a question so often that half is still chance there.
      const asksInScene = family === "question" && sentence?.marks === "quotes";
      if (!sentence || uses / sends <= options.maxShare + (asksInScene ? SCENE_ALLOWANCE : 0)) continue;
      const reason = `${family} as the ${end} of ${uses} of the last ${sends} ${pool} (${percent(uses / sends, 0)})`;
      return [evidenceOf({ id: family, kind: end }, sentence, reason)];
    }
  }
  return [];
}

export const openerShare: Detector<Options> = {
  id: "opener-share",
  version: 2,
  description: "Too many of the character's messages open, or close, in the same way.",
  languages: Object.keys(RULES),
  kinds: {
    opener: "opens in a way that holds over 45% of its recent messages",
    closer: "closes in a way that holds over 45% of its recent messages",
  },
  rules: RULES,
  options: {
    maxShare: {
      description: "The largest share of messages that one family may hold.",
      type: "number",
      minimum: 0,
      maximum: 1,
      default: 0.45,
    },
    minimumSends: {
      description: "The fewest messages in the window, the reply included, for a share to be judged.",
      type: "integer",
      minimum: 2,
      default: MINIMUM_SENDS,
    },
    windowDays: {
      description: "The days over which shares are taken.",
      type: "number",
      exclusiveMinimum: 0,
      default: 30,
    },
    ignoreFamilies: {
      description: "Families that are the character's signature.",
      type: "array",
      items: { enum: FAMILIES },
      default: [],
    },
    ignoreKinds: { description: "Kinds of finding to leave out.", type: "array", items: { enum: ENDS }, default: [] },
  },
  demandingOptions: ["maxShare", "minimumSends", "windowDays"],
  excusingOptions: ["maxShare", "minimumSends", "windowDays", "ignoreFamilies", "ignoreKinds"],
  lookBack: MINIMUM_SENDS - 1,
  readsClock: true,
  flagsHabit: true,

  detect(context, options) {
    if (!Object.hasOwn(RULES, context.language)) return notChecked(`no rules for the language "${context.language}"`);
    const window = windowOf(context, options.windowDays);
    const all: Pool[] = context.reply.kind === "outreach" ? ["messages", "outreach messages"] : ["messages"];
    const pools = all.filter((pool) => window.count(pool, "sends") >= options.minimumSends);
    if (pools.length === 0) return notChecked(`fewer than ${options.minimumSends} messages to compare`);
    const ends = ENDS.filter((end) => !options.ignoreKinds.includes(end));
    return observed(ends.flatMap((end) => overShare(window, end, pools, options)));
  },

  // One reply cannot make a habit, so one more closing question fits only where most replies end in one already.
  plant(context, random, { maxShare, minimumSends, windowDays, ignoreFamilies, ignoreKinds }) {
    const { reply, language } = context;
    if (ignoreKinds.includes("closer") || ignoreFamilies.includes("question") || read(context).narrated)
      return undefined;
    const start = (reply.time?.epochMs ?? -Infinity) - windowDays * DAY_MS;
    const recent = latest(context, "assistant", PLAIN_HABIT.replies).filter(
      ({ time }) => (time?.epochMs ?? start) >= start,
    );
    const share = recent.filter(({ text }) => text.endsWith("?")).length / recent.length;
    if (recent.length + 1 < minimumSends || share <= maxShare + PLAIN_HABIT.margin) return undefined;
    const questions = language === "de" ? ["Was meinst du?", "Wie siehst du das?"] : ["What do you think?", "And you?"];
    return `${reply.text}\n\n${pick(random, questions)}`;
  },
};
