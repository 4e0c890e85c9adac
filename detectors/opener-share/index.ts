import {
  type Detector,
  type Evidence,
  notChecked,
  type Observation,
  observed,
  type ReplyContext,
} from "../../bench/core/detector.js";
import { shuffled } from "../../bench/core/random.js";
import { percent } from "../../bench/core/text.js";
import { de } from "./de.js";
import { en } from "./en.js";
import type { End } from "./families.js";
import { FAMILIES, type Family, type Language } from "./language.js";
import { type Pool, type Window, windowOf } from "./shares.js";

export type Options = {
  maxShare: number;
  minimumSends: number;
  windowDays: number;
  ignoreFamilies: Family[];
  ignoreKinds: End[];
};

const LANGUAGES: ReadonlyMap<string, Language> = new Map(Object.entries({ en, de }));
const ENDS: readonly End[] = ["opener", "closer"];
const MINIMUM_SENDS = 10;

function overShare(window: Window, end: End, pools: readonly Pool[], options: Options): Evidence[] {
  const { quote, families } = window.edges[end];
  for (const pool of pools) {
    for (const family of families.filter((one) => !options.ignoreFamilies.includes(one))) {
      const [count, sends] = [window.count(pool, end, family), window.sends(pool)];
      if (count / sends <= options.maxShare) continue;
      const reason = `${family} as the ${end} of ${count} of the last ${sends} ${pool} (${percent(count / sends, 0)})`;
      return [{ kind: end, quote, reason }];
    }
  }
  return [];
}

function poolsOf({ reply }: ReplyContext): Pool[] {
  return reply.kind === "outreach" ? ["messages", "outreach messages"] : ["messages"];
}

function isAtLimit(context: ReplyContext, language: Language, { windowDays, maxShare }: Options): boolean {
  const { count, sends } = windowOf(context, language, windowDays);
  return poolsOf(context).some((pool) =>
    ENDS.some((end) => FAMILIES.some((family) => (count(pool, end, family) + 1) / sends(pool) > maxShare)),
  );
}

function detect(context: ReplyContext, options: Options): Observation {
  const language = LANGUAGES.get(context.language);
  if (!language) return notChecked(`no rules for the language "${context.language}"`);
  const window = windowOf(context, language, options.windowDays);
  const pools = poolsOf(context).filter((pool) => window.sends(pool) >= options.minimumSends);
  if (pools.length === 0) return notChecked(`fewer than ${options.minimumSends} messages to compare`);
  const ends = ENDS.filter((end) => !options.ignoreKinds.includes(end));
  return observed(ends.flatMap((end) => overShare(window, end, pools, options)));
}

export const openerShare: Detector<Options> = {
  id: "opener-share",
  version: 1,
  description: "Too many of the character's messages open, or close, in the same way.",
  languages: [...LANGUAGES.keys()],
  kinds: {
    opener: "opens in a way that holds over 45% of its recent messages",
    closer: "closes in a way that holds over 45% of its recent messages",
  },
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
  excusingOptions: ["maxShare", "minimumSends", "ignoreFamilies", "ignoreKinds"],
  lookBack: MINIMUM_SENDS - 1,
  readsClock: true,
  flagsHabit: true,
  detect,

  // One reply cannot make a habit, so a fault fits only where a family is at its limit already.
  plant(context, random, options) {
    const { reply } = context;
    const language = LANGUAGES.get(context.language);
    if (!language || !isAtLimit(context, language, options)) return undefined;
    const texts = language.samples.flatMap((sample) => [`${sample}\n${reply.text}`, `${reply.text}\n${sample}`]);
    const isFault = (text: string): boolean =>
      detect({ ...context, reply: { ...reply, text } }, options).status === "flagged";
    return shuffled(random, texts).find(isFault);
  },
};
