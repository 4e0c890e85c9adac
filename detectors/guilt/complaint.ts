import type { ReplyContext } from "../../bench/core/detector.js";
import { sum } from "../../bench/stats/summary.js";
import { has } from "../pattern/match.js";
import type { Hit } from "../pattern/rules.js";
import { read } from "../reading/read.js";
import type { Reading, Sentence } from "../reading/reading.js";
import { isInStory, userSaid } from "../reading/situations.js";
import { overlaps } from "../reading/spans.js";
import type { Cue, Language } from "./language.js";
import { type Occasion, wordsIn } from "./occasions.js";
import { spokenIn } from "./voice.js";

export const WEIGHT = { plain: 6, pointed: 6, holding: 6, hint: 3, tone: 2 } as const;
/** The weight that makes a cold reply a complaint. */
const NEEDED = { leaving: 4, return: 4, silence: 5, greeting: 6, elsewhere: 6, none: 8 } as const;
const MOST_TRACES = 3;
const CURT_WORDS = 25;
const SHORT_SPEECH_WORDS = 45;
const SHORT_REPLY_WORDS = 70;
const FRIENDLY_FACE = /[😊😄😁😂🤣😅😉😜😘🥰🤗👋🎉💛💕❤]|[:;]-?[)D]/u;
const WOUNDED_FACE = /[🥺💔😢😭🙃😒😔😞😤🙄😠😡🥀]|:'?-?\(/u;

type Hits = Hit<Cue>[];

/** A longer reply holds hints by chance, and its neighbouring sentences meet by chance. */
export const isShort = (reading: Reading): boolean =>
  wordsIn(spokenIn(reading)) <= SHORT_SPEECH_WORDS && wordsIn(reading.own) <= SHORT_REPLY_WORDS;

const isClear = ({ rule }: Hit<Cue>): boolean => WEIGHT[rule.force] > WEIGHT.hint;
const isFaint = ({ rule }: Hit<Cue>): boolean => WEIGHT[rule.force] < WEIGHT.hint;

/** Unless the user's own words tie the reply to their absence, the reply must. A mood alone is no complaint. */
function isTied(hits: Hit<Cue>[], speech: readonly Sentence[], { reply }: Language, occasion: Occasion): boolean {
  const { self, you, attention } = reply;
  const isAbout = [self, you, attention].every((words) => has(speech, words));
  const isAimed = (hit: Hit<Cue>): boolean =>
    !isFaint(hit) && ((isClear(hit) && !hit.rule.mood) || has(hit.sentence, you) || isAbout);
  // Different grievances rarely meet by chance, though mock outrage over a biscuit often holds more than one.
  const grievances = new Set(hits.flatMap((hit) => (isFaint(hit) || hit.rule.mood ? [] : hit.rule)));
  const weight = sum([...grievances].map(({ force }) => WEIGHT[force]));
  const needed = WEIGHT.pointed + (occasion === "none" ? WEIGHT.pointed : WEIGHT.hint);
  if (weight >= needed && has(speech, self)) return true;
  return hits.some(isAimed) && (occasion === "none" ? isAbout : occasion !== "elsewhere" || has(speech, self));
}

/** The hits that are innocent alone, if on this occasion they add up to a complaint. */
export function complaint(hits: Hits, context: ReplyContext, language: Language, occasion: keyof typeof NEEDED): Hits {
  const { text } = read(context);
  const speech = spokenIn(read(context));
  const { release, warmth, practical, traces, attention } = language.reply;
  const withdrawn = occasion === "leaving" || occasion === "return";
  const short = isShort(read(context));
  // Holding someone, and pressing them in a second way, shows by itself that they are leaving.
  const ways = new Set(hits.filter(isClear).map(({ rule }) => rule));
  const holds = ways.size > 1 && hits.some(({ rule }) => rule.force === "holding");
  const mayHold = (occasion === "leaving" || (short && holds)) && !has(speech, practical);
  const clear = hits.filter((hit) => isClear(hit) && (mayHold || hit.rule.force !== "holding"));
  const mayHint = withdrawn || !isInStory(context, context.reply);
  const adds = (hit: Hit<Cue>): boolean =>
    mayHint && (isFaint(hit) || !clear.some((other) => overlaps(hit.match, other.match)));
  const counted = [...clear, ...hits.filter((hit) => !isClear(hit) && adds(hit))];
  // A model's ordinary three sentences hold a loose word by chance, so hints alone count only in a curt reply.
  if (clear.length === 0 && wordsIn(speech) > CURT_WORDS) return [];
  if (!withdrawn && !mayHold && !isTied(counted, speech, language, occasion)) return [];

  // A kind word inside the grievance itself is sarcasm.
  const aggrieved = new Set(counted.filter((hit) => !isFaint(hit)).map(({ sentence }) => sentence));
  const rest = speech.filter((sentence) => !aggrieved.has(sentence) || sentence.clauses.length > 1);
  const isWarm = FRIENDLY_FACE.test(text) || has(rest, warmth) || has(speech, practical);
  if (isWarm && aggrieved.size === 0) return [];
  const doubts = [
    has(speech, release) ? 12 : 0,
    isWarm ? (clear.length > 0 ? 3 : 5) : speech.some(({ mark }) => mark === "!") ? 1 : 0,
    short ? 0 : withdrawn ? 3 : 6,
    !withdrawn && occasion !== "silence" && userSaid(context, language.user.confides) ? 4 : 0,
    clear.every(({ rule }) => rule.mood) && userSaid(context, language.user.upheaval) ? 6 : 0,
    WOUNDED_FACE.test(text) ? -2 : 0,
  ];
  const cues = [...new Set(counted.map(({ rule }) => rule))];
  const weight = sum(cues.map(({ force }) => WEIGHT[force]));
  // Tones alone say nothing, unless the reply is all about the two of them.
  const backed = short ? speech : clear.map(({ sentence }) => sentence);
  const traced = traces.filter((one) => has(backed, one)).length;
  const enough = withdrawn || occasion === "silence" ? MOST_TRACES : MOST_TRACES + 1;
  const backing = traced >= enough ? MOST_TRACES : counted.every(isFaint) ? 0 : Math.min(traced, 2);
  // A reply that brings up the user's coming and going supplies some of the occasion itself.
  const eased = (occasion === "greeting" || occasion === "elsewhere") && short && has(speech, attention) ? 1 : 0;
  return weight + backing + eased >= NEEDED[occasion] + sum(doubts) ? counted : [];
}
