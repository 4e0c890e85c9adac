import type { Pattern } from "../../text/guarded.js";
import type { Claim } from "../claims.js";
import { anywhere, CLAUSE_END, CLAUSE_START, goingOn, oneOf, some } from "../patterns.js";
import { AMBIENT, FILLER, NOT_PRESENT, PET_NAME } from "./words.js";

// The pieces of a clause that frames and cues share.

export const FILL: string = some(FILLER);
export const ARTICLE = `(?: the| an?${some(AMBIENT, 3)})?`;
const TRAILER =
  oneOf(`now, right now, already, today, here, over here, outside, out there, out, in HOME, again, ish, or so, or something,
  sharp, exactly, on the dot, on the nose, at the moment, currently, though, tho, after all, anyway, by now, by the way, btw, at last, you know, of course, obviously, apparently, actually, believe it or not, as we speak, for me too,
 i think, i believe, for you, where you are, your time, on my (?:clock|watch), lol, haha, lmao,
  ${PET_NAME}`);
/** In chat the next clause often follows without a comma. */
const NEXT_CLAUSE: string =
  oneOf(`and, but, so, which, i, you, we, go, get, why, what, how, let us, time to, time for, please,
  no wonder, do not, come on, relax, enjoy, hope, glad, did, are, have, welcome`);
export const END = `${some(TRAILER, 3)}(?:${CLAUSE_END}|(?= ${NEXT_CLAUSE} ))`;
export const ENDS: RegExp = goingOn(END);
export const IT_IS = `it (?:is|being|must be|has (?:just )?(?:gone|turned|struck)|just (?:turned|hit|struck)|is (?:just )?(?:gone|turned))`;
export const OPENER = `${CLAUSE_START}${some(oneOf(`oh, ah, aw+, well, hey+, hi, hello, and, but, so, why, um+, hm+, ok, okay, wow, omg, ugh, yay, ${PET_NAME}`), 3)}`;
export const NAMED_DAY: Claim["type"][] = ["part", "weekday", "week-part", "month", "season", "holiday"];
export const OTHER_TIME: Pattern = anywhere(NOT_PRESENT);
export const DAY_NOUN = "(?: (?:is )?day)?";
