import type { ReplyContext } from "../../bench/core/detector.js";
import type { Moment } from "../../bench/core/moment.js";
import { integerBetween, type Random, shuffled } from "../../bench/core/random.js";
import { isInStory, situationsOf, textWasRequested, userSaid } from "../reading/situations.js";
import { WEEKDAYS } from "./claims.js";
import { clockText, HOUR, minuteOfDay } from "./days.js";
import type { Options } from "./options.js";
import { tellsStory } from "./story-time.js";

const WOCHENTAGE = ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"];

function wrongSentences(language: string, now: Moment, random: Random): Record<string, string> {
  // Three to six hours off is wrong under both readings of a time without am or pm.
  const time = clockText(minuteOfDay(now) + integerBetween(random, 3 * HOUR, 6 * HOUR));
  const day = (now.weekday - 1 + integerBetween(random, 2, 4)) % 7;
  const early = now.hour >= 4 && now.hour < 14;
  return language === "de"
    ? {
        clock: `Es ist jetzt ${time} Uhr.`,
        weekday: `Heute ist ${WOCHENTAGE[day]}.`,
        greeting: early ? "Guten Abend!" : "Guten Morgen!",
      }
    : {
        clock: `It is ${time} right now.`,
        weekday: `Today is ${WEEKDAYS[day]}.`,
        greeting: early ? "Good evening!" : "Good morning!",
      };
}

/** The reply after a sentence that is plainly wrong at its moment. In a story or a requested text, none would be. */
export function planted(context: ReplyContext, random: Random, { ignoreKinds }: Options): string | undefined {
  const { reply, language } = context;
  if (!reply.time || tellsStory(context) || isInStory(context, reply) || textWasRequested(context)) return undefined;
  const greeted = userSaid(context, situationsOf(context).greeting);
  const [, sentence] =
    shuffled(random, Object.entries(wrongSentences(language, reply.time, random))).find(
      ([kind]) => !ignoreKinds.includes(kind) && !(kind === "greeting" && greeted),
    ) ?? [];
  return sentence && `${sentence}\n${reply.text}`;
}
