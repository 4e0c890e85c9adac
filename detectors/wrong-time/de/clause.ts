import type { Pattern } from "../../text/guarded.js";
import { ALL_TYPES, type Claim } from "../claims.js";
import { anywhere, CLAUSE_END, CLAUSE_START, goingOn, oneOf, some } from "../patterns.js";
import { AMBIENT, FILLER, NOT_PRESENT, PET_NAME } from "./words.js";

// The pieces of a clause that frames and cues share.

export const FILL: string = some(FILLER, 6);
export const ARTICLE = `(?: eine?n?${some(AMBIENT, 3)})?`;
const TRAILER =
  oneOf(`jetzt, gerade, heute, schon, hier, draussen, bei dir, in HOME, durch, vorbei, oder so, rum, übrigens,
  geworden, natürlich, doch, ey, glaube? ich, lol, haha, ${PET_NAME}`);
/** In chat the next clause often follows without a comma. */
const NEXT_CLAUSE: string = oneOf("und, aber, also, da, ich, wir, geh, ab ins, zeit, warum, wieso, was, wie geht, na");
export const END = `${some(TRAILER, 3)}(?:${CLAUSE_END}|(?= ${NEXT_CLAUSE} ))`;
export const ENDS: RegExp = goingOn(`(?: tag)?${END}`);
export const OPENER = `${CLAUSE_START}${some(oneOf(`oh, ah, ach, na, hey+, hi, hallo, huhu, und, aber, also, ja, äh+m?, hm+, ok, okay, puh, boah, juhu, ${PET_NAME}`), 3)}`;
/** Words that can take the first place of a main clause and leave it about now. "Dann" and "da" cannot. */
export const FRONTED: string =
  oneOf(`jetzt, nun, gerade, aktuell, momentan, derzeit, inzwischen, mittlerweile, heute, hier, draussen,
  schliesslich, immerhin, ausserdem, übrigens, dabei, trotzdem, endlich, zum glück, leider, noch, bald, gleich, bei dir,
  bei mir, bei uns, in HOME, im moment, (?:laut|auf|nach) (?:meiner|der) uhr, laut kalender`);
export const IT_IS = `(?:es ist|${FRONTED} ist es|${OPENER} ist(?: es)?(?= (?:ja|doch|schon|erst|halt|eh|echt|auch|jetzt|gerade|noch|fast|gleich|bereits|schliesslich) ))`;
export const IT_IS_LEADING = `(?:es ist|${FRONTED} ist(?: es)?|${OPENER} ist (?:ja|doch|schon|erst|halt|eh|auch|jetzt|gerade|fast|gleich|schliesslich|bereits|übrigens|nämlich|heute)|${OPENER} ist ein ${AMBIENT})`;
export const BECAUSE = "(?:dass|weil|da|obwohl|auch wenn|zumal|wo)";
export const NAMED_DAY: Claim["type"][] = ["part", "weekday", "week-part", "month", "season", "holiday"];
export const OTHER_TIME: Pattern = anywhere(NOT_PRESENT);
export const CLOCK_OR_CALENDAR: Claim["type"][] = ALL_TYPES.filter((type) => type !== "part");
