import { byName } from "../../languages/calendar.js";
import { CALENDAR } from "../../languages/en/calendar.js";
import { before, upTo } from "../language.js";

export const NEAR_DAY = `(${byName(CALENDAR.nearDays)})`;
const { number: NUMBER, units } = CALENDAR;
// "It's been a minute" means a long time.
const AMOUNT = `((a)? few:(few|couple (of)?|several|handful of) | half:(half) (a|an) | one:(a|an) !(minute|second|sec)
  count:(${NUMBER}) ((to|or)? upTo:(${NUMBER}))?) (whole|full|entire|short|more)?`;
export const LENGTH = `(${AMOUNT} (${byName(units)}) (and a half | (and|,)? ${NUMBER} (minutes?|hours?|days?))?
  two:((a)? (whole|full)? week:(fortnight))
  many:(hour:(hours)|day:(days)|week:(weeks)|month:(months)|year:(years)|minute:(minutes)))`;

const A_LITTLE = "(just|(a)? (little|bit)|shortly)";
export const ABOUT = `((somewhere|sometime)? around|about|roughly|approximately|maybe|${A_LITTLE} (after|past|gone))`;
export const ALMOST = `(almost|nearly|close to|near|nearing|approaching|pushing|going on|coming up (on|to)|not quite
  getting (on for|close to|on to) | ${A_LITTLE} (before|shy of))`;
/** Describes the day outside. "Long" or "perfect" would as well describe one that is remembered or planned. */
export const AMBIENT = `(fine|lovely|beautiful|gorgeous|glorious|wonderful|bright|sunny|rainy|snowy|foggy|misty|windy
  stormy|cloudy|gray|grey|gloomy|dreary|drizzly|wet|cold|chilly|crisp|frosty|freezing|cool|warm|hot|balmy|mild|muggy
  quiet|calm|peaceful|lazy|slow|sleepy|cosy|cozy|starry|moonlit|dark|early|late|little|nice|pleasant|splendid|clear
  delightful|fresh|breezy|golden|soft|gentle|relaxing|chill|miserable|dull|random|ordinary|wild|deep)`;
export const PET_NAME = `(USER|love|dear|darling|babe|baby|hon|honey|sweetheart|sweetie|sunshine|sleepyhead|friend
  buddy|mate|dude|bro|man|girl|silly|everybody|all|sir|gorgeous|beautiful|handsome|stranger)`;

const ADVERB = `${ABOUT}|${ALMOST}|past|after|gone|(right)? now|well|way|long|indeed|somehow|after all|in fact|mid|peak
  once again|freaking|fucking|bloody|damn|like ${before("CLOCK")}|!(usually|normally|practically|virtually|family) *ly`;
const PORTION = `(the)? (middle|end|start|beginning|dead|depths?|height|heart|% (days?|weeks?|half)) of
  (early|late) (in|on) (the|a)? | (the)? (day|month|year) | the ${before("DAY")} | (such)? (a|an|another)`;
const TRAILER = `(over)? here in (our|my|this) % (%)?
  (right)? now|today|(over)? here|outside|out (there)?|ish|or (so|something)|sharp|exactly|on the dot|btw
  as usual|at this point|according to % (%)?
  at the moment|currently|after all|by (now|the way)|at last|of course|as we speak|for you|where (you|we) are|your time
  on my end|on (my|the) (% s|%)? (clock|watch)|all day (long)?|no less|lmao|${PET_NAME}`;
/** A time with the words around it that leave it what it is: "already almost six here", "a lovely Sunday". */
export const WIDE = `${upTo(3, ADVERB)} (${PORTION})? (AMBIENT)? (CLOCK|NUMBER|PART|DAY (day)?) ${upTo(2, TRAILER)}`;

/** In chat the next clause often follows without a comma. */
const NEXT_CLAUSE = `which|we|go|get|why|what|how|let us|time (to|for)|no wonder|do|come on|hope|did|are
  (he|she|they|there|it|everything|everybody|nobody|nothing) (will|is|are|should|must)`;
export const END = `($|${before(NEXT_CLAUSE)})`;
export const START = `(^|(hey|hi|hello|there|you|USER) and) ${upTo(2, "hi|hello|why|um|yay|omg|USER|(hey|hi) there")}`;
export const NOT_PRESENT = `was|were|had|did|went|got|said|told|saw|made|took|came|felt|woke|spent|earlier|ago|last|will
  would|could|going to|later|next|tomorrow|yesterday|planned|planning|remember|usually|always|every|sometimes|often`;
