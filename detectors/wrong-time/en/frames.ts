import { ALL_TYPES, type Claim, DAY_TYPES, type DayPart } from "../claims.js";
import type { Cue, Frame } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, oneOf, some } from "../patterns.js";
import { AMBIENT, FILLER, NOT_PRESENT, PET_NAME } from "./words.js";

const FILL = some(FILLER);
const ARTICLE = `(?: the| an?${some(AMBIENT, 3)})?`;
const TRAILER =
  oneOf(`now, right now, already, today, here, over here, outside, out there, out, in HOME, again, ish, or so, or something,
  sharp, exactly, on the dot, at the moment, currently, though, tho, after all, anyway, by now, by the way, btw, at last,
  you know, i think, i believe, for you, where you are, your time, on my (?:clock|watch), lol, haha, lmao,
  ${PET_NAME}`);
/** In chat the next clause often follows without a comma. */
const NEXT_CLAUSE = oneOf(`and, but, so, which, i, you, we, go, get, why, what, how, let us, time to, time for, please,
  no wonder, do not, come on, relax, enjoy`);
const END = `${some(TRAILER, 3)}(?:${CLAUSE_END}|(?= ${NEXT_CLAUSE} ))`;
const ENDS = goingOn(END);
const IT_IS = `it (?:is|must be|has (?:just )?(?:gone|turned|struck)|just (?:turned|hit|struck)|is (?:just )?(?:gone|turned))`;
const OPENER = `${CLAUSE_START}${some(oneOf(`oh, ah, aw+, well, hey+, hi, hello, and, but, so, why, um+, hm+, ok, okay, wow, omg, ugh, yay, ${PET_NAME}`), 3)}`;
const NAMED_DAY: Claim["type"][] = ["part", "weekday", "week-part", "month", "season", "holiday"];
const OTHER_TIME = anywhere(NOT_PRESENT);
const DAY_NOUN = "(?: (?:is )?day)?";

const relativeDay = (subject: string, verb: string, shift: number): Frame[] => [
  {
    before: endingIn(`${subject} ${verb}${FILL}(?: an?| the)?`),
    after: ENDS,
    takes: DAY_TYPES,
    shift,
    force: "statement",
  },
  {
    before: endingIn(`it ${verb}${FILL}(?: an?| the)?`),
    after: goingOn(` ${subject}${END}`),
    takes: DAY_TYPES,
    shift,
    force: "pronoun",
  },
];

export const FRAMES: readonly Frame[] = [
  {
    before: endingIn(
      `(?:${OPENER}(?: (?:wishing you )?a(?: very)?)?|(?:there|you|hey|hi|hello|NAME) and) (?:go+d|top of the)`,
    ),
    after: goingOn(
      `(?: to you(?: too)?| there| again)?${END}`,
      "(?= (?:my|from|to (?:my|the)|hope) )",
      ` (?!for|then|too)[a-z]+${CLAUSE_END}`,
    ),
    takes: ["part", "weekday"],
    force: "greeting",
  },
  {
    before: /^ §(?: (?:oh|ah|well|hey|hi)(?: ,)?)?$/,
    after: goingOn(
      `(?: ${PET_NAME})?(?= \\. )`,
      `(?: ,)? (?:my )?${PET_NAME}${END}`,
      ` ,(?: (?!noon|afternoon|evening|not|then|\\w+ly )[a-z]+){1,2}(?= \\. )`,
    ),
    takes: ["part"],
    force: "short-greeting",
  },
  {
    before: endingIn(`${OPENER}(?: (?:wishing you )?a(?: very)?)? (?:happy|merry)(?: first day of)?`),
    after: goingOn(`(?: to you(?: too)?)?${END}`),
    takes: NAMED_DAY,
    unless: anywhere("early", "belated", "in advance"),
    force: "greeting",
  },
  ...relativeDay("(?:the )?day after tomorrow", "(?:is|will be)", 2),
  ...relativeDay("(?:the )?day before yesterday", "was", -2),
  ...relativeDay("tomorrow", "(?:is|will be|being)", 1),
  ...relativeDay("yesterday", "was", -1),
  {
    before: endingIn(
      `(?:today (?:is|being)|(?:${CLAUSE_START} the|today is|the current) (?:date|day)(?: today)? (?:is|,))${FILL}${ARTICLE}`,
    ),
    after: ENDS,
    takes: [...DAY_TYPES, "clock", "part"],
    force: "statement",
  },
  {
    before: endingIn(
      `(?:the (?:current |local |exact )?time|the current (?:year|month)|current time)(?: right now| now| here)? (?:is|,)${FILL}`,
      `(?:the|my|your) (?:\\w+ )?(?:clock|watch|phone)(?: here| on the wall)?(?: just| now)? (?:says|reads|shows|is showing|strikes|struck)(?: it is)?${FILL}`,
      `${CLAUSE_START} (?:the year is|i make it)${FILL}`,
    ),
    after: ENDS,
    takes: ALL_TYPES,
    force: "pronoun",
  },
  {
    before: endingIn(`${IT_IS}${FILL}${ARTICLE}`),
    after: goingOn(`${DAY_NOUN}${END}`),
    takes: ALL_TYPES,
    force: "pronoun",
  },
  {
    before: endingIn(`we are${FILL} (?:in|into|halfway through|deep in(?:to)?)${FILL}(?: the)?`),
    after: ENDS,
    takes: ["month", "year", "season", "week-part"],
    force: "statement",
  },
  {
    before: endingIn(`${CLAUSE_START}(?: the)?`, "(?:now that|glad)(?: the)?"),
    after: goingOn(` (?:is${FILL} (?:here|upon us)|has${FILL} (?:arrived|begun|started))${END}`),
    takes: ["season", "week-part", "holiday", "month", "weekday"],
    force: "statement",
  },
  {
    before: endingIn(`${OPENER} (?:already|finally|almost|nearly)${FILL}(?: the)?`),
    after: ENDS,
    takes: ["clock", "weekday", "week-part"],
    force: "pronoun",
  },
  {
    before: endingIn(`${OPENER}${FILL}`),
    after: goingOn(` already${END}`, "(?= and (?:you are|i am|we are) (?:still|already) )"),
    takes: ["clock", "weekday", "part"],
    force: "pronoun",
  },
  {
    before: endingIn(`this(?: ${AMBIENT}){1,4}`),
    after: goingOn(
      `${DAY_NOUN}(?: of ours)?(?:${END}|(?= (?:with|treating|going|is|finds|has) ))`,
      " (?:air|sun|sunshine|light|weather)",
    ),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "this (?:early|late) _"),
    force: "presupposition",
  },
  {
    before: endingIn(`an?${gap(2)}`),
    after: goingOn(`${DAY_NOUN} like (?:this(?: one)?|today)${END}`),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "like that", "sounds"),
    force: "presupposition",
  },
  {
    before: endingIn(`how is (?:your|the|this)${some(AMBIENT, 2)}`),
    after: goingOn(" (?:going|treating you|so far)"),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:hope )?you are (?:having|enjoying) (?:an?|your|the|this)${gap(2)}`,
      `(?:i am|we are|are you)${FILL} (?:enjoying|having|savou?ring) (?:an?|your|my|the|this)${some(`(?:good|great|${AMBIENT})`, 3)}`,
    ),
    after: goingOn(`(?: so far)?${END}`, "(?= (?:with|at home) )"),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn("hope your"),
    after: goingOn(" is (?:going|treating you|off to)(?! to )"),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:how are (?:you|we|things)(?: doing| feeling| holding up)?|how is it going|what brings you(?: here| by)?|what is on your mind|how (?:can|may) i (?:help|assist)(?: you)?|(?:good|nice|lovely|great) to (?:see|hear from) you) this`,
    ),
    after: ENDS,
    takes: ["part"],
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:here we are|look at (?:us|you)|(?:you are|are you|we are|i am) (?:still|already)${gap(3)}|${CLAUSE_START} (?:still|already)${gap(3)}|(?:why are you|what are you doing)${gap(2)}) (?:on an?${gap(2)}|in the)`,
    ),
    after: ENDS,
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "in the _", "what are you doing on"),
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:why are you(?: still| even)?|what are you (?:still )?doing|you are still|${CLAUSE_START} still) (?:up|awake|texting me|messaging me) (?:at|in the)${FILL}`,
    ),
    after: ENDS,
    takes: ALL_TYPES,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(`(?:look at|check) the (?:time|clock) ,${FILL}`),
    after: ENDS,
    takes: ["clock"],
    force: "statement",
  },
  {
    before: endingIn(`(?:right now|now that we are|now) ,? ?in(?: the)?${FILL}`),
    after: ENDS,
    takes: ["season", "month"],
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    // A state can be observed but not planned, so "this evening" is now.
    before: endingIn(
      `(?:you (?:sound|seem|look)|(?:you are|someone is|are not you) (?:so|very|awfully|quite|extra|in a)|i am feeling)${gap(3)} this`,
    ),
    after: ENDS,
    takes: ["part"],
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:(?:i am|we are)(?: just)?|${CLAUSE_START} just) (?:winding down for|settling in for|starting|easing into|enjoying|soaking up|watching) (?:the|my|this|a)${some(AMBIENT, 2)}`,
      `(?:i am|${CLAUSE_START})(?: just)? (?:sipping|having|drinking|enjoying|finishing)(?: on)? my`,
    ),
    after: goingOn(END, " (?:coffee|tea|sun|light|quiet|air)", "(?= with )"),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "_ [^,]* (?:is|helps|makes)"),
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:way to (?:start|begin|kick off|end|spend)|start to) (?:the|your|this)`,
      `${OPENER}(?: and)? on an?`,
      `what an?(?: ${AMBIENT}){1,3}`,
      `${OPENER} enjoy your(?: ${AMBIENT}){1,2}`,
    ),
    after: goingOn(`(?: too| no less| it is| of all days)?${END}`, "(?= in bed )"),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "on an? _ (?!\\?|too|no less|of all days)[^ ]+"),
    force: "comment",
  },
  {
    // Once the user has asked, it matters little how the sentence goes on.
    before: endingIn(
      `(?:it|today|the (?:time|date|day)(?: of the week)?) (?:is|(?:appears|seems) to be|should be|would be|happens to be)${FILL}${ARTICLE}`,
    ),
    unless: anywhere("_ (?:to|or|of|that|when|is)"),
    takes: ALL_TYPES,
    force: "answer",
  },
  {
    before: endingIn(`(?:${CLAUSE_START} today ,|right now ,?)${FILL}`),
    after: ENDS,
    takes: ["date", "weekday", "year", "clock"],
    force: "answer",
  },
  {
    before: endingIn(`${OPENER}(?: (?:that would be|i have got|i have|we are at))?${FILL}${ARTICLE}`),
    after: ENDS,
    takes: ALL_TYPES,
    force: "answer",
  },
];

function cue(part: DayPart, force: Frame["force"], ...patterns: string[]): Cue {
  return {
    pattern: anywhere(...patterns),
    claim: { type: "part", part },
    force,
    unless: force === "pronoun" ? undefined : OTHER_TIME,
  };
}

const VERY = some(
  oneOf(
    `${FILLER}, so, very, pretty, quite, super, awfully, terribly, rather, kinda, kind of, getting, a bit, a little`,
  ),
);
const meal = (part: DayPart, name: string): Cue =>
  cue(
    part,
    "statement",
    `(?:${OPENER}|it is${FILL}) time for ${name}${END}`,
    `(?:${OPENER}|i am)(?: just)? (?:off to|heading (?:out )?(?:to|for)|sitting down (?:to|for)|about to (?:have|eat)) ${name}${END}`,
    `i am (?:just|currently) (?:having|eating|finishing) (?:my )?${name}${END}`,
    `i am (?:having|eating) (?:my )?${name} (?:right )?now`,
  );

export const CUES: readonly Cue[] = [
  cue("night", "pronoun", `it is${VERY} late(?: at night)?${END}(?!(?: ,)? but (?:happy|better|thank))`),
  cue(
    "night",
    "presupposition",
    `(?:you are|are you|what are you doing|what (?:has|keeps|is keeping) you|${CLAUSE_START})(?: still)? (?:up|awake)(?: this)?${VERY} late${END}`,
    `(?:still|why are you|are you)${gap(3)} (?:this|so) late at night`,
    `at (?:this late|such a late) hour`,
    "(?:at|for) this (?:time|hour) of(?: the)? night",
    `(?:you are|${CLAUSE_START})(?: still)? burning the midnight oil`,
  ),
  cue(
    "breakfast",
    "presupposition",
    `(?:you are|why are you|what are you doing|what has you)(?: already)? (?:up|awake)(?: this| bright and)?${VERY} early${END}`,
  ),
  cue(
    "morning",
    "presupposition",
    "this early in the morning",
    "(?:at|for) this (?:time|hour) (?:of|in) the morning",
    "at (?:this early|such an early) hour",
  ),
  cue("morning", "greeting", `§ rise and shine${END}`),
  cue(
    "tonight",
    "presupposition",
    `(?:how are you(?: doing| feeling)?|what brings you(?: here)?|what is on your mind|how (?:can|may) i help(?: you)?) tonight`,
  ),
  cue("tonight", "presupposition", `you (?:sound|seem|look)${gap(3)} tonight`),
  cue("tonight", "statement", `the night is(?: still)? young`),
  cue("sunrise", "statement", `the sun is (?:just|only just|barely) (?:rising|coming up|up)${END}`),
  cue("sunset", "statement", `the sun is (?:just|already) (?:setting|going down)${END}`),
  meal("breakfast", "breakfast"),
  meal("lunch", "lunch"),
  meal("dinner", "(?:dinner|supper)"),
  { pattern: anywhere(`${OPENER} tgif${END}`), claim: { type: "weekday", weekday: 5 }, force: "greeting" },
];
