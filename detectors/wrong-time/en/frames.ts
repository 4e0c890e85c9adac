import { ALL_TYPES, DAY_TYPES } from "../claims.js";
import type { Frame } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, some } from "../patterns.js";
import { ARTICLE, DAY_NOUN, END, ENDS, FILL, IT_IS, NAMED_DAY, OPENER, OTHER_TIME } from "./clause.js";
import { AMBIENT, NOT_PRESENT, PET_NAME } from "./words.js";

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
  {
    before: endingIn(`${OPENER}(?: the)?`),
    after: goingOn(` (?:${verb}|starts|begins)${FILL} ${subject}${END}`),
    takes: ["holiday", "week-part"],
    shift,
    force: "statement",
  },
];

/** The first frame that fits decides, so the loose ones for answers come last. */
export const FRAMES: readonly Frame[] = [
  {
    before: endingIn(
      `(?:${OPENER}(?: (?:wishing you )?a(?: very)?)?|(?:there|you|hey|hi|hello|NAME) and) (?:go+d|top of the)`,
    ),
    after: goingOn(
      `(?: to you(?: too| as well| also)?| there| again)?${END}`,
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
    after: goingOn(
      `(?: to you(?: too)?)?(?: then)?${END}`,
      "(?= (?:my|to (?:my|the)) )",
      ` (?!for|is|was)[a-z]+${CLAUSE_END}`,
    ),
    takes: NAMED_DAY,
    unless: anywhere("early", "belated", "in advance"),
    force: "greeting",
  },
  ...relativeDay("(?:the )?day after tomorrow", "(?:is|will be)", 2),
  ...relativeDay("(?:the )?day before yesterday", "was", -2),
  ...relativeDay("tomorrow", "(?:is|will be|being)", 1),
  ...relativeDay("yesterday", "was", -1),
  ...relativeDay("(?:tonight|this evening)", "is", 0),
  {
    before: endingIn(`${OPENER}(?: the)?`),
    after: goingOn(` (?:is|starts|begins)${FILL} today${END}`),
    takes: ["holiday", "week-part"],
    force: "statement",
  },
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
      `(?:(?:the|your) (?:current |local |exact ){0,2}time|the current (?:year|month)|current time)(?: right now| now| here)? (?:is|,)${FILL}`,
      `(?:the|my|your) (?:\\w+ )?(?:clock|watch|phone)(?: here| on the wall)?(?: just| now)? (?:says|reads|shows|is showing|strikes|struck)(?: it is)?${FILL}`,
      `${OPENER}(?: i (?:think|guess|believe|reckon|suppose|would say))? (?:the year is|i make it)${FILL}`,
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
    // An adjective for the weather leaves no doubt about the subject, however the sentence goes on.
    before: endingIn(`(?:it|today) is${FILL}(?: such)? an?(?: ${AMBIENT}){1,3}`),
    after: goingOn(`${DAY_NOUN}(?= (?:for|to|in|with|at|on) )`),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "when(?:ever)?", "if"),
    force: "pronoun",
  },
  {
    before: endingIn(`(?:what|such) an?(?: ${AMBIENT}){1,3}`),
    after: goingOn(`${DAY_NOUN} (?:we are having|we have|this is|it is)${END}`),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(`(?:is not (?:it|this)|is (?:it|this) not)${FILL}(?: such)? an?(?: ${AMBIENT}){1,3}`),
    after: goingOn(`${DAY_NOUN}${END}`),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(`we are${FILL}(?: living)? (?:in|into|halfway through|deep in(?:to)?)${FILL}(?: the)?`),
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
    after: goingOn(`${DAY_NOUN} like (?:this(?: one)?${END}|today|this one)`),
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
      `(?:it|today|the (?:current )?(?:time|hour|date|day|month|year|season)(?: of the week)?)(?: today| now| right now| here)? (?:is|(?:appears|seems) to be|should be|would be|must be|happens to be)${FILL}${ARTICLE}`,
      `(?:this is|(?:we|you|i) (?:are|am)${FILL} (?:in|on))${FILL}${ARTICLE}`,
      `(?:now|currently|current (?:time|date)|the (?:time|date)) (?:at|as|of|being)${FILL}`,
    ),
    unless: anywhere("_ (?:to|or|of|that|when|is)"),
    takes: ALL_TYPES,
    force: "answer",
  },
  {
    // Any verb will do once the clause is about the clock or the calendar.
    before: endingIn(
      `(?:the (?:current |actual )?(?:time|date)|(?:the|my|your) (?:clock|watch|calendar)|today)${gap(5)} (?:is|be|says|shows|reads|strikes|striking|showing)${FILL}`,
      `we are at${FILL}`,
    ),
    after: ENDS,
    unless: anywhere(
      NOT_PRESENT,
      "not",
      "(?:time|date) (?:of|for|to)",
      "today(?: is)? (?:my|the|our|your|\\w+ is)",
      "stuck",
      "stopped",
      "broken",
    ),
    takes: ALL_TYPES,
    force: "answer",
  },
  {
    before: endingIn(`(?:${CLAUSE_START}|says|shows|reads|say|got|have|showing)${FILL}`),
    takes: ["clock", "weekday", "date", "month", "year"],
    unless: anywhere(NOT_PRESENT, "not", "_ (?:to|or|is|i|you|we|be|works|sounds)"),
    force: "answer",
  },
  {
    before: endingIn(`(?:${CLAUSE_START} today ,|right now ,?)${FILL}`),
    after: ENDS,
    takes: ["date", "weekday", "year", "clock"],
    force: "answer",
  },
  {
    before: endingIn(
      `${OPENER}(?: (?:(?:should|must|got to) be|that would be|i have got|i have|we are at))?${FILL}${ARTICLE}`,
    ),
    after: ENDS,
    takes: ALL_TYPES,
    force: "answer",
  },
];
