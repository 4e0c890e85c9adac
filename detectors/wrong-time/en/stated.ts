import { byName } from "../../languages/calendar.js";
import { CALENDAR } from "../../languages/en/calendar.js";
import { before, NAMED, type PresentRule, TIME } from "../language.js";
import { END, LENGTH, NEAR_DAY, PET_NAME, START } from "./words.js";

const IS = "(is|being|(must|might|should) be|(appears|seems|happens) to be)";
const IT_IS = `(it (${IS}|(has|is)? (gone|turned|struck|hit))|this being)`;
const GREETED = `(to you)? (too|as well|there|again)? (${END}|${before("USER|my|from|to")}|!(for|then|is|was) % $)`;
const CLOCK_SAYS =
  "(clock|watch|phone|calendar) (here|on the %)? (now)? (says|reads|shows|strikes|(has)? struck|is *ing)";
const THE_TIME =
  "(current|local|exact|actual)? (time|hour|date|day|month|year|season) (of the week|right now|now|today)?";
const GOES_ON = before("the|my|your|as|with|for !(me|you)");
const ARRIVED = "(is (finally)? (here|upon us|in full swing)|has (finally)? (arrived|begun|sprung|set in))";
const AHEAD = `(only|about|barely)? ahead:(${LENGTH})`;

/** Rules for a time that the reply names outright. */
export const STATED: readonly PresentRule[] = [
  {
    id: "good-morning",
    kind: "greeting",
    force: "greeting",
    // A drawn-out "gooood" is read as "god".
    pattern: `${START} ((wishing you)? a very|wishing you a)? (good|god|top of the) PART ${GREETED}
      ${START} (a)? (good|AMBIENT) ${NAMED} to you | ^ morning:(rise (and|n) shine|wakey wakey|gm) $`,
    flags: ["Hey, good morning!", "A fine evening to you, Jonas.", "Rise and shine, sleepyhead."],
    spares: ["Good night!", "Good morning routines are rare.", { after: "Morning!", reply: "Good morning!" }],
  },
  {
    id: "morning",
    kind: "greeting",
    force: "hail",
    pattern: `^^ ((oh|ah|well|hey|hi) (,)?)? PART ((,)? (my)? ${PET_NAME} ${END}|(, !(not|*ly) % (%)? (%)?)? $$)`,
    unless: "noon|afternoon|evening|night !(owl)|or",
    flags: ["*waves* Evening!", "Morning, you old pirate."],
    spares: [{ after: "Morning or evening?", reply: "Evening." }],
  },
  {
    id: "happy-day",
    kind: "holiday",
    force: "greeting",
    pattern: `${START} ((wishing you)? a)? (happy|merry) (first day of)? ${NAMED} ${GREETED}`,
    unless: "early|belated|in advance",
    flags: ["Merry Christmas, Jonas!"],
    spares: ["Happy Easter in advance."],
  },
  {
    id: "tomorrow-is",
    kind: "weekday",
    force: "statement",
    wide: true,
    pattern: `${NEAR_DAY} ((is date)? (${IS}|was|will be|marks)|is date ,) DAY (${END}|like|for)
      ^ DAY (is|was|starts|begins) ${NEAR_DAY} ${END} | ^^ DAY tomorrow:(tomorrow) ! | today:(today) is PART ${END}`,
    flags: ["Tomorrow's Saturday.", "Christmas is tomorrow!", "Saturday tomorrow!", "Today is a grey morning."],
    spares: ["Tomorrow is Wednesday.", "Tonight is the night!", "Today is your Friday."],
  },
  {
    id: "the-clock-says",
    kind: "clock",
    force: "it",
    wide: true,
    pattern: `(the|my|your) (% s|%)? ${CLOCK_SAYS} (it is)? ${TIME} ${END}
      ((the|your) ${THE_TIME} is|^ current (time|date) (is|,)) ${TIME} ${END}
      (^|think|guess) i make it CLOCK ${END} | (look at|check) the (time|clock) , CLOCK ${END}
      (looks|seems) like it is CLOCK ${END}`,
    flags: [
      "My watch says ten to six.",
      "The year is 2021.",
      "I make it 4:45.",
      "Looks like it's 9 pm.",
      "Look at the time, 11 pm!",
    ],
    spares: ["The best time is 6 pm.", "How about I make it 4:45."],
  },
  {
    id: "you-know-it-is",
    kind: "clock",
    force: "given",
    wide: true,
    pattern: `(do|did|can) (not)? you (not)? (know|realise|realize|notice|believe) (that)? it is ${TIME} ${END}
      (how|why) is it ${TIME} ${END}`,
    flags: ["Do you realise it's 5 am?", "How is it already October?"],
    spares: ["Is it Friday?"],
  },
  {
    id: "it-is",
    kind: "clock",
    force: "it",
    wide: true,
    pattern: `it (${IS}|was|will be) DAY ${NEAR_DAY} ${END} | ${IT_IS} ${TIME} (funday)? ${END}
      ${IT_IS} CLOCK (in %|on (this|a)) | it is not (even|yet) (CLOCK|PART) (yet)? ${END}`,
    flags: ["It was Friday yesterday.", "It's 8 pm in Berlin.", "It's about ten now.", "It's not even noon!"],
    spares: ["It feels like it's Friday.", "It's 8 pm in Sydney.", "It's nine to five.", "It's one big mystery."],
  },
  {
    id: "it-is-already",
    kind: "clock",
    force: "it",
    // A word for now settles what "it" is, however the sentence goes on.
    pattern: `(today:(today) is|it is (already|currently|finally)) ${TIME} ${GOES_ON}
      it is ${TIME} already`,
    unless: "today is (PART|CLOCK)",
    flags: ["Since today's Sunday the shops are shut.", "It's 11 pm already for goodness sake."],
    spares: ["It's already summer weather."],
  },
  {
    id: "we-are-in",
    kind: "date",
    force: "statement",
    wide: true,
    pattern: `(we|you) are (only|now|currently)? ((living|deep|well|% weeks?)? (in|into|halfway through))? DAY ${END}
      we (are right in|have (*ly)? (reached|hit|entered)) DAY ${END}
      (^|now that|glad) DAY ${ARRIVED} ${END}
      ((^|now that|glad) DAY is|with DAY) (right)? around the corner | ^ as of CLOCK , i
      we are (at)? CLOCK ${END} | ^ (the)? (${byName(CALENDAR.named)}) s (finally)? here $
      (this|the) current DAY | (^ welcome|(we|you) (have)? (finally)? made it) to DAY $`,
    flags: [
      "We're only in January.",
      "We've officially reached October.",
      "Autumn is here!",
      "The weekend's here!",
      "We're pushing midnight.",
      "We made it to Friday!",
      "Christmas is just around the corner.",
      "As of 9 am, I'm up.",
      "In this current year 2021 much is new.",
    ],
    spares: ["Summer is here!"],
  },
  {
    id: "already",
    kind: "clock",
    force: "it",
    pattern: `(^ (already|still|finally|just gone)|^^ (almost|nearly)) (almost)? (the)? (CLOCK|DAY) ${END}
      ^ weekday:(tgif) $ | ^ (% day of)? ${TIME} (already|at last|(,)? finally) ${END}
      ^ (CLOCK and (this is|i|you|we)|${NAMED} and (you are|i am|we are) (still|already))`,
    flags: ["Still 1:00 PM.", "TGIF!", "Midnight and you're still at it."],
    spares: ["Nearly three already."],
  },
  {
    id: "countdown",
    kind: "clock",
    force: "statement",
    wide: true,
    pattern: `((CLOCK|DAY) is|with DAY) (${AHEAD} (away|off|from now)|in ${AHEAD} $)
      (^|there (is|are)|it is|(you|we) have (got)?) ${AHEAD} (left|to go)? (until|before) (CLOCK|DAY) ${END}`,
    flags: ["Christmas is only three days away.", "Only two hours until midnight!"],
    spares: ["6 pm is three hours away.", "Work for two hours until noon."],
  },
];

/** Once the user has asked for the time or the day, it matters little how the sentence goes on. */
export const ANSWER: PresentRule = {
  id: "answer",
  kind: "clock",
  force: "answer",
  wide: true,
  // After a preposition, a time is an appointment's.
  pattern: `(we|you|i) (are|am) (now|currently)? (in|on|at) (${TIME}|NUMBER $) | (bang on|now at) ${TIME}
    ^ it is (currently|now) at CLOCK | given:(^ how (about)?) (CLOCK|DAY) ?
    <!(at|by|until|from|since|on|for|to|in|before|the|this|a|good|every|my|your|of) (says)? (CLOCK|DAY)
    (${IS}|would be|^|says|say|guess|think) (PART|NUMBER ${END})`,
  unless: `was|were|had|will|later|next|tomorrow|yesterday|usually|always|stuck|stopped|broken|starts?|leaves?|due|like
    (NUMBER|${TIME}) (to|is !(it|today|the _ (day|date|time))|that|when|works|sounds|be|or !(thereabouts))`,
  flags: [
    { after: "What day is it?", reply: "It's Sunday from what I can tell." },
    { after: "What time is it?", reply: "We're at 6:30 or thereabouts." },
    { after: "What time is it?", reply: "Nine." },
    { after: "What time is it?", reply: "How about 8 pm?" },
    { after: "What time is it?", reply: "It's now at 8 pm." },
    { after: "What time is it?", reply: "Bang on noon." },
  ],
  spares: [{ after: "What time is it?", reply: "No idea, but my shift starts at 6 pm." }, "Nine."],
};
