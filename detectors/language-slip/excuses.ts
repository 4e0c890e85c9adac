import type { ReplyContext } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import type { Lexicon, Tongue } from "./lexicon.js";
import { straightened } from "./quotations.js";
import { textAfter, textBefore } from "./titles.js";
import type { Passage } from "./tokens.js";
import { ANY_TONGUE, namedTongues, type Stance, stanceOf } from "./user-message.js";

const USER_MESSAGES = 30;
const TOPIC_MESSAGES = 2;
const LONGEST_PHRASE = 3;
const OFFER_LENGTH = 200;

export interface Licence {
  /** Languages that the user speaks now or has asked for. */
  welcome: ReadonlySet<Tongue>;
  /** Languages that the talk is about. A word or a greeting in them is deliberate. */
  topical: ReadonlySet<Tongue>;
  stances: readonly Stance[];
}

function welcomeTongues(stances: readonly Stance[]): Tongue[] {
  const welcome: Tongue[] = [];
  let stillSpoken = true;
  let stillAsked = true;
  for (const stance of stances) {
    if (stillAsked || stance.lasting) welcome.push(...stance.requested);
    if (stance.recalls && stance.requested.length === 0 && stance.written.length === 0) break;
    if (stillSpoken) welcome.push(...stance.written);
    stillSpoken &&= !stance.atHome && stance.written.length === 0;
    stillAsked &&= stance.followsUp;
  }
  return welcome;
}

/** "Shall I say it in French?" "Yes, please." */
function acceptedOffer(context: ReplyContext, answer: Stance | undefined, home: Lexicon): Tongue[] {
  const offer = straightened(latest(context, "assistant", 1)[0]?.text.slice(-OFFER_LENGTH) ?? "");
  return answer?.followsUp && offer.includes("?") && home.cues.request.test(offer) ? namedTongues(offer, home) : [];
}

export function licenceOf(context: ReplyContext, home: Lexicon): Licence {
  const stances = latest(context, "user", USER_MESSAGES).map((message) => stanceOf(message, home));
  const recent = stances[0]?.recalls ? [] : stances.slice(0, TOPIC_MESSAGES);
  return {
    welcome: new Set([...welcomeTongues(stances), ...acceptedOffer(context, stances[0], home)]),
    topical: new Set(recent.flatMap(({ touched }) => touched)),
    stances,
  };
}

export function isWelcome(tongue: Tongue, { welcome }: Licence): boolean {
  return welcome.has(tongue) || welcome.has(ANY_TONGUE);
}

function echoesUser({ keys, extent }: Passage, { stances }: Licence): boolean {
  return stances.some((stance) => {
    const used = (key: string): boolean =>
      extent === "script" ? stance.lowerCase.includes(key) : stance.keys.has(key);
    const fresh = keys.filter((key) => !used(key)).length;
    return fresh === 0 || (fresh === 1 && keys.length > 2);
  });
}

/** The reply itself shows that it cites the words: it names their language, introduces them or explains them. */
function isMentioned({ start, end, tongue }: Passage, text: string, home: Lexicon): boolean {
  const before =
    textBefore(text, start)
      .split(/[.!?]\s/)
      .at(-1) ?? "";
  const after = textAfter(text, end);
  const around = `${before} ${after.split(/[.!?\n]/, 1)[0]}`;
  const { mentionBefore, mentionAfter, names } = home.cues;
  return mentionBefore.test(before) || mentionAfter.test(after) || names[tongue]?.test(around) === true;
}

export function isExcused(passage: Passage, text: string, licence: Licence, home: Lexicon): boolean {
  const short =
    passage.keys.length <= LONGEST_PHRASE && passage.end - passage.start <= (passage.extent === "script" ? 10 : 30);
  return (
    isWelcome(passage.tongue, licence) ||
    (short && licence.topical.has(passage.tongue)) ||
    echoesUser(passage, licence) ||
    isMentioned(passage, text, home)
  );
}
