import type { ReplyContext } from "../../bench/core/detector.js";
import { latest } from "../reading/history.js";
import { read } from "../reading/read.js";
import { talksShop, userSaid } from "../reading/situations.js";
import { within } from "../reading/spans.js";
import type { Lexicon, Tongue } from "./lexicon.js";
import { isMentioned } from "./mentions.js";
import { ANY_TONGUE, type Stance, stanceOf } from "./stance.js";
import type { Passage } from "./words.js";

const USER_MESSAGES = 100;
const ECHO_MESSAGES = 30;
const TOPIC_MESSAGES = 2;
const LONGEST_PHRASE = 3;
const LONGEST_TITLE = 6;
const LONGEST_IN_SCRIPT = 10;

export interface Licence {
  /** The user speaks this language now, or has asked for it. */
  welcomes(tongue: Tongue): boolean;
  /** Languages that the talk is about. A word, a greeting or a line of dialogue in them is deliberate. */
  topical: readonly Tongue[];
  /** The user asks about words, so a few foreign ones are deliberate. */
  asksWording: boolean;
}

/** `stances` are the user's, newest first. */
function welcomeTongues(stances: readonly Stance[]): Tongue[] {
  const welcome: Tongue[] = [];
  let [stillSpoken, stillAsked] = [true, true];
  for (const stance of stances) {
    if (stillAsked || stance.lasting) welcome.push(...stance.requested);
    if (stance.recalls) break;
    if (stillSpoken) welcome.push(...stance.written);
    stillSpoken &&= !stance.atHome && stance.written.length === 0;
    stillAsked &&= stance.followsUp;
  }
  return welcome;
}

export function licenceOf(context: ReplyContext): Licence {
  const stances = latest(context, "user", USER_MESSAGES).map((message) => stanceOf(read(context, message)));
  const topical = stances[0]?.recalls ? [] : stances.slice(0, TOPIC_MESSAGES).flatMap(({ touched }) => touched);
  const asksWording = stances[0]?.asksWording === true;
  const welcome = new Set([...welcomeTongues(stances), ...(asksWording ? topical : [])]);
  // "Shall I say it in French?" "Yes, please."
  const [offer] = stances[0]?.followsUp && !stances[0].recalls ? latest(context, "assistant", 1) : [];
  if (offer?.text.includes("?")) for (const tongue of stanceOf(read(context, offer)).requested) welcome.add(tongue);
  return {
    welcomes: (tongue) => welcome.has(tongue) || welcome.has(ANY_TONGUE),
    topical,
    asksWording,
  };
}

/** The passages that nothing in the reply or in the conversation accounts for. */
export function slipsAmong(passages: readonly Passage[], context: ReplyContext, home: Lexicon): Passage[] {
  const { welcomes, topical, asksWording } = licenceOf(context);
  const { sentences, narrated, text } = read(context);
  const previous = new Map(sentences.map((sentence, at) => [sentence, sentences[at - 1]]));
  const asked = latest(context, "user", ECHO_MESSAGES).map((message) => read(context, message));
  const recites = !narrated && userSaid(context, home.cues.recital);
  const expectsTitle = userSaid(context, home.cues.works);
  const technical = text.includes("`") || talksShop(context);

  const echoesUser = ({ keys, extent }: Passage): boolean =>
    asked.some((reading) => {
      const used = (key: string): boolean =>
        extent === "script" ? reading.text.toLowerCase().includes(key) : stanceOf(reading).keys.has(key);
      return keys.filter((key) => !used(key)).length <= keys.length / 3;
    });
  const isExcused = (passage: Passage): boolean => {
    const { tongue, extent, sentence, start, end } = passage;
    const words = within(sentence.tokens, passage).length;
    const isShort = extent === "script" ? end - start <= LONGEST_IN_SCRIPT : words <= LONGEST_PHRASE;
    const mayBeTitle = words <= LONGEST_TITLE && sentence.mark !== "?" && /\p{Lu}/u.test(text.charAt(start));
    if (expectsTitle && mayBeTitle) return true;
    if (welcomes(tongue) || ((isShort || sentence.marks === "quotes") && topical.includes(tongue))) return true;
    // A few letters of another script in the character's own sentence recite nothing.
    const isStray = extent === "script" && isShort && words * 2 < sentence.tokens.length;
    if (recites && !isStray && sentence.voice === "speech") return true;
    if ((isShort && asksWording) || (technical && extent === "noun")) return true;
    return echoesUser(passage) || isMentioned(passage, previous.get(sentence), home);
  };
  return passages.filter((passage) => !isExcused(passage));
}
