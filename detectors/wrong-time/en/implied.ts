import { NAMED, type PresentRule, TIME } from "../language.js";
import { AMBIENT, END, NOT_PRESENT, START } from "./words.js";

const NICE = "(AMBIENT|good|great|productive|restful|awesome|amazing|fantastic)?";
const VERY = "(pretty|super|rather|kind of|getting|a (bit|little)|this|that|way too|*ly)?";
const LATE = `night:(${VERY} ${VERY} late)`;
const UP = "(up|awake)";
const THIS_PART = "(this PART|tonight:(tonight))";
/** The speaker is in the middle of something. */
const I_AM = "((i|we) (am|are)|^^ (right now)?|^ just) (currently|finally|out|here)? ((*ing|*ed up) _ (%)? (,|and)?)?";
const ENJOYING = `(enjoying|savoring|savouring|sipping|drinking|nursing|finishing|having|making|brewing|soaking (up|in)
  basking in|sitting (out)? in|watching|starting|easing into|(winding down|settling in) for|wrapping up|out (for|on))`;
const SIPS = "^ (i)? (sips?|stirs?|pours?|drinks?|nurses?|takes? a sip of|(squints?|basks?|stretch*|yawns?) in)";
const THE = "(the|my|this|a|her|his|some)";
const OF_THE_HOUR = "(coffee|tea|cuppa|sun|sunshine|sunlight|light|air|breeze|sky|quiet|walk|stroll|run|heat|weather)";
const MEAL = "(my|some|a quick)? (breakfast:(breakfast)|lunch:(lunch)|dinner:(dinner|supper))";
const OFF_TO = "(off to|heading (out)? (to|for)|(sitting|just sat) down (to|for)|about to (have|eat|make))";
const EATING = "(having|eating|making|cooking|finishing)";
const MAIN = `(${START}|and|but|outside|now|today|(i can see|look) (that)?)`;
const SUN_IS = `${MAIN} (the)? (${AMBIENT})? sun (is|s) ${VERY} ((starting|beginning|about) to)?`;
const WATCHING = `${I_AM} (watching|enjoying|admiring|looking (up)? at|soaking up) (the|this|a) (${AMBIENT})?`;
/** What the user does by writing. */
const WITH_ME = "((texting|messaging|asking|telling|writing to) me|(thinking|wondering) about)";
const AT_THIS_HOUR = "(!(*ing) %)? (at CLOCK|in PART) ?";
const UNDER_WAY = `going !(to|ahead|on)|treating|off to|being (kind|good|nice|gentle)|dragging|flying|killing me
  winding down|slipping|(only)? getting started|(almost|nearly|half|halfway) (over|done|gone)`;
/** Words that open a proposal or a question, and not a remark. */
const PROPOSES = "*ly|about|how|what|maybe|or|even|is|are|do|can|you|i|we|see|meet|try|say|free|not|and|then|sure|okay";
const [SEVEN, NOON] = ["2026-06-16T07:00", "2026-06-16T12:00"];

/** Rules for a time that the reply takes for granted. */
export const IMPLIED: readonly PresentRule[] = [
  {
    id: "this-fine-evening",
    kind: "day-part",
    force: "given",
    pattern: `this (AMBIENT ${NAMED}|DAY ${OF_THE_HOUR}) | (a|an) _ ${NAMED} (day)? like (this (one|$)|today)
      (this|such an?) (early|late) (in|into|at|on) (the|a)? ${NAMED} | (at|for) this (time|hour) (of|in) (the)? PART
      (what|such) (a|an) % (%)? ${NAMED} (day)? (we are having|we have|this is|it is|today) ($|turning)
      is (not (it|this)|(it|this) not) (such)? (a|an) AMBIENT ${NAMED} (day)? ${END}
      ^ AMBIENT ${NAMED} (day)? (, is not it|today $) | today (,)? (on)? this DAY`,
    unless: NOT_PRESENT,
    flags: [
      "Tea on this chilly evening?",
      "You're cheerful for this time of night.",
      "Isn't it a lovely morning?",
      "Cold night, isn't it?",
      "Today, on this Friday, we rest.",
    ],
    spares: ["See you this evening.", "I'll never forget this lovely evening."],
  },
  {
    id: "it-is-a-fine-evening",
    kind: "day-part",
    force: "it",
    // An adjective for the weather leaves little doubt about the subject, however the sentence goes on.
    pattern: `(it|today) is (such)? (a|an) AMBIENT ${NAMED} (day)? (for|to|(here)? in|with|at|on)`,
    flags: ["It's a beautiful morning for a walk."],
    spares: ["It's a beautiful evening for me whenever there's tea."],
  },
  {
    id: "how-is-your-morning",
    kind: "day-part",
    force: "given",
    pattern: `how (is|has) (your|the|this) ${NICE} ${NAMED} (been)? (going|treating you|so far|shaping up)
      how (is your ${NAMED}|has your ${NAMED} been) $
      (you are|are you) (having|enjoying) (a|an|your|the|this) ${NICE} ${NAMED} (so far|with|at home|USER|${END})
      hope the rest of your ${NAMED} (goes|is)
      having (a|an) % start to (the|your) startOfDay:(day)`,
    unless: "will|would|next|tomorrow",
    flags: [
      "How's your Sunday going?",
      "Are you enjoying the weekend?",
      "Hope the rest of your morning goes well.",
      "Having a good start to your day?",
    ],
    spares: ["How was your morning?", "How's your evening looking?"],
  },
  {
    id: "under-way",
    kind: "day-part",
    force: "given",
    // What drags or is half over has begun, whoever's day it is.
    pattern: `(^|hope) (the|this|my|your|our)? ${NAMED} (is|has been) ((${UNDER_WAY}) _|_ so far) ${END}`,
    unless: `${NOT_PRESENT}|before|by the|when|for (him|her|them)|so far (away|off)|free|open|empty|clear|booked`,
    flags: ["Hope your morning is off to a good start.", "The weekend is almost over.", "My Sunday is going well."],
    spares: ["My Sunday is going to be great.", "Winter is over.", "Friday is free so far."],
  },
  {
    id: "with-you-this-evening",
    kind: "day-part",
    force: "given",
    // A state and this very talk can be observed but not planned, so "this evening" is now.
    pattern: `how (are (you|we|things) (doing|feeling)?|is it going|(can|may) i (help|assist) (you)?) ${THIS_PART}
      (what brings you (here|by)?|on your mind|can i do for you) ${THIS_PART}
      (good|nice|lovely|great) to (see|hear from) you ${THIS_PART}
      (you (sound|seem|look)|(you are|somebody is) (so|very|awfully|quite|extra|in a)|i am feeling) _ ${THIS_PART} $
      (glad|thanks for|thank you for) _ (here|by|to me|with me|reach* out|check* in|company) ${THIS_PART}
      (it|the (weather|air|sky|sun|moon|stars)) (is|are|looks?) ${VERY} ${AMBIENT} (out|outside)? ${THIS_PART}`,
    unless: "was|were|will|would|going to|later|earlier|(glad|thank*) __ (coming|joining) | *ed __ this morning",
    flags: [
      "How are you this evening?",
      "Good to see you tonight.",
      "What brings you here tonight?",
      "You sound tired tonight.",
      "Thanks for reaching out tonight.",
      "It's cold this morning.",
    ],
    spares: ["What are you doing this evening?"],
  },
  {
    id: "doing-this-morning",
    kind: "day-part",
    force: "given",
    // Unlike "this evening", it cannot be a plan once the morning is over.
    pattern: "((i|we|you) (am|are)|are you) (*ing|up to) _ startOfDay:(this morning)",
    unless: `${NOT_PRESENT} | (about|from|since|after|over|of|for|on|that|what|how|*ing you|*ed) _ this morning`,
    flags: ["What are you up to this morning?"],
    spares: ["I'm thinking about this morning."],
  },
  {
    id: "activity",
    kind: "day-part",
    force: "statement",
    inActions: true,
    pattern: `(${I_AM} ${ENJOYING}|${SIPS}) (on)? ${THE} ${NICE} ${NAMED} (${OF_THE_HOUR}|with|${END})
      (i (am)?|^) ((just|currently) (${EATING}|finished|had|ate) ${MEAL} ${END}|${EATING} ${MEAL} (right)? now)
      (${I_AM} (eating|having)|(i am|^^) on) ${MEAL} (break)? ($|as we speak)
      (i am|^^) tonight:(getting ready for bed) $ | (^|i (am|was just)) ${OFF_TO} ${MEAL} (break)? $
      (^|it is (almost|nearly)?) time for (${MEAL}|tonight:(bed)) ${END} !(, #)
      ^ just (a|another) AMBIENT ${NAMED} (at home|here|in|with|${END})`,
    unless: `!(had|was) (${NOT_PRESENT}) | (${NAMED}|${OF_THE_HOUR}) _ (is|helps|makes|sounds|can|beats|does|gives)
      ^ (having|starting|making|watching) (a|the|some|this)`,
    flags: [
      "*sips her morning coffee*",
      "I'm just having breakfast.",
      "Off to dinner!",
      "Getting ready for bed.",
      "Time for bed.",
      "Just a quiet night in.",
    ],
    spares: ["Enjoying the morning sun is good for you.", "I'm having dinner with Ben."],
  },
  {
    id: "it-is-late",
    kind: "day-part",
    force: "it",
    pattern: `(it|the hour) (is|grows) ${LATE} (at night|for you to be ${UP})? (now|here|USER)? ${END}
      the (tonight:(night|evening)|morning:(morning)) (is|s) young | it is startOfDay:((so|still) early in the day)`,
    flags: ["It's getting late.", "The night is still young.", "It's still early in the day."],
    spares: [{ after: "My parcel is delayed.", reply: "It's late, yes." }, "It's late, but never too late."],
  },
  {
    id: "still-up",
    kind: "day-part",
    force: "given",
    pattern: `(you (are|doing)?|somebody is|^) ${UP} (${LATE}|breakfast:((bright and)? ${VERY} early)) (at|in|USER|$)
      (you (are)?|you doing|^) ${UP} night:(at this hour) | (you (are)?|^) still ${UP} (at|in (the)?) ${TIME} ${END}
      why are you night:((still|even) ${UP}) $ | (you are|^) night:(burning the midnight oil)
      at (this|such an?) (night:(late)|morning:(early)) hour
      (should (not)? (you)?|ought to) be night:(asleep|sleeping|in bed) (at this hour|by now|right now)`,
    unless: `${NOT_PRESENT} | (when|if|keeps?|get|gets|wakes?) you ${UP} !(so|this)`,
    flags: [
      "You're up late!",
      "Still up at 5 am?",
      "Why are you still up?",
      "Burning the midnight oil?",
      "At this late hour?",
    ],
    spares: ["You're up late every night.", "Are you still up for it?"],
  },
  {
    id: "sky",
    kind: "day-part",
    force: "sky",
    pattern: `${SUN_IS} daylight:(shining|out|high|blazing|beating down|streaming|pouring|bright|warm)
      ${SUN_IS} (sunrise:(rise|rising|come up|coming up|(just|barely) up) | sunset:(set|setting|go* down) !(on))
      ${MAIN} the (stars are|(full)? moon is) ${VERY} darkness:(out|shining|twinkling|glowing|high|bright|coming out)
      ${MAIN} the sky (is|s) _ (daylight:(blue)|darkness:((full of|filled with|dotted with) (%)? stars))
      it is (a|an)? (${AMBIENT})? daylight:(sunny (day|out|outside|right now)|broad daylight)
      it is darkness:(pitch (dark|black)|(already|still|nearly|almost|getting) dark) (out|outside)
      ${WATCHING} (daylight:(sunshine)|darkness:(stars|moonlight))
      ${WATCHING} (sunrise:(sunrise|sun (rise|come up))|sunset:(sunset|sun (set|go down)))`,
    unless: `${NOT_PRESENT} | watching __ (is|are|helps|makes|sounds|calms|can|beats)`,
    flags: [
      { time: SEVEN, reply: "The sun is setting." },
      { time: NOON, reply: "The sky is full of stars." },
      { time: NOON, reply: "I'm watching the stars." },
    ],
    spares: [{ time: SEVEN, after: "Help me relax.", reply: "The sun is setting over the waves." }],
  },
  {
    id: "remark",
    kind: "day-part",
    force: "comment",
    pattern: `(way to (start|begin|kick off|end|spend)|start to) (the|your|this|a) ${NAMED} ${END}
      ${START} (what (a|an) AMBIENT|enjoy (the rest of your|your AMBIENT)) ${NAMED} (day)? (in bed|${END})
      (here we are|look at (us|you)|(you are|are you|we are) (still|already) _) on (a|an) ${NICE} ${NAMED} ${END}
      (^|and|company|(message|messaging|text|texting|write|writing) (me|you)?) so (early in the|late (at|in the)) PART $
      (morning:(mornings)|afternoon:(afternoons)|evening:(evenings)|tonight:(nights)) like this (one|$)
      ^^ (typical|standard|classic) DAY (%)? $
      ^^ (given:(not (too)? bad)|(pretty)? (good|okay|fine)|that is a lot of %|you are pretty %) for a ${NAMED} $
      ((why are you|^ you are) ${WITH_ME}|(why are you|what are you doing) (up|awake|here)) ${AT_THIS_HOUR}
      ^^ given:(no wonder) (,)? (at|in (the)?) (CLOCK|PART) $
      it is (too|so) (early in the|late (at|in the)) PART (for this)? $
      ^ how was your endOfDay:(day) (today)? $
      ready (to (start|face|tackle|seize)|for) the startOfDay:(day) (ahead)? $`,
    unless: "would|could|will|tomorrow|yesterday|next|last|usually|always|were|had|did",
    flags: [
      "What a lovely evening!",
      "Typical Monday.",
      "Not bad for a Monday.",
      "Why are you texting me at midnight?",
      "No wonder, at 2 am.",
      "It's too early in the morning for this.",
      "Look at us on a wild Friday night.",
      { time: SEVEN, reply: "How was your day?" },
      "Ready to start the day?",
    ],
    spares: [{ after: "I watched the sunrise.", reply: "What a beautiful morning!" }],
  },
  {
    id: "at-this-time",
    kind: "day-part",
    force: "echo",
    // Surprise without a verb, at what the user is doing.
    pattern: `^^ (!(${PROPOSES}) % _ (,)?)? (on (a|an) ${NICE} DAY|in (the dead of)? DAY|(at|in (the)?) (CLOCK|PART)) ?
      ^^ (!(${PROPOSES}) *ing _|and) (on (a|an)? DAY|(at|in (the)?) (CLOCK|PART)) (too|of all days|no less)? (!|?|,)`,
    unless: "is|are|was|were|will|would|do|did|have|again|next|instead",
    flags: [
      { after: "Making coffee.", reply: "Coffee at midnight?" },
      { after: "I'm working.", reply: "Working on a Sunday!" },
    ],
    spares: ["How about at 8 pm?", { after: "I'll cook on Sunday.", reply: "On a Sunday?" }],
  },
];
