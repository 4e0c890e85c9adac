import { wordSet } from "../../languages/lists.js";
import { before, type ElapsedRule, type EventRule, type Frame, lately, since, upTo, weeksOn } from "../language.js";
import { ABOUT, ALMOST, LENGTH, NEAR_DAY, PET_NAME } from "./words.js";

const THEN = `justNow:((a (few)?|mere)? moments? ago | a (minute|second|sec) ago | just now) | ${LENGTH} (ago|back)
  twoDaysAgo:((the)? day before yesterday) | yesterday:(yesterday (morning|afternoon|evening)?) | lastNight:(last night)
  today:(earlier today|this (morning|afternoon)) | theOtherDay:(the other day) | longTime:(ages ago)
  lastWeek:(last (week|weekend)) | lastMonth:(last month)`;
export const STRETCHES = `ago:(${THEN}) | ${LENGTH} | many:(day:(all week))
  longTime:(ages|(such)? (a)? long (time|while))
  notLong:(not (that|too|for|all that)? long (at all)? | a (little|short) (while|bit|time) | a few moments)
  justNow:((just|only) a moment $)
  ages:(forever | an eternity | (so|too|way too|far too) long | all (day|this time)) | aWhile:(a while | some time $)`;
const HEDGE = `${ABOUT}|${ALMOST}|<!(feels?|felt|seems?|seemed) like|only|barely|over|(more|less) than|under|exactly
  what|now|a (good|mere)|for`;
const TRAILER = `or so|at (most|least)|tops|to be exact|give or take|has not it|${PET_NAME}`;
export const WIDE_STRETCH = `${upTo(3, HEDGE)} (LENGTH|THEN) ${upTo(2, TRAILER)}`;

const END = `($|${before("how|what|where")})`;
const SINCE = `((in)? LENGTH|since THEN) ${END}`;
const TALKED = "(talked|spoke|spoken|chatted|texted|caught up|connected|were (talking|chatting))";
const WROTE = "(wrote|written|messaged|texted|checked in|stopped by|visited) ((to)? me)?";
const WE_TALKED = `we (have)? (last|only)? ${TALKED}`;
const LAST_TALK = "(your|our) last (message|text|chat|talk|conversation|visit)";
const CONTACT = `(${WE_TALKED} | you (have)? (last)? (${WROTE}|left|were (last)? here|said goodbye) | ${LAST_TALK}
  i (have)? (last)? (heard from|saw|seen|(talked|spoke) to) you)`;
const SAID = `(told me|telling me|said|saying|mentioned|wrote|shared|asked (me)?|brought up|(talked|talking) about
  complaining|promised me)`;
const YOU_SAID = `(you (were|had|only)? ${SAID}|${WE_TALKED}|we (discussed|said|agreed|decided|planned|left off))`;
const ESTIMATE = "think|believe|guess|reckon|would (say|guess)|last|heard|remember";
/** A model that mixes up the roles still answers: "I've been away for three days". */
const ANSWERS = `${ESTIMATE}|(have been|was|am) (away !(from my)|gone|currently|waiting)|have not|went LENGTH
  make it|count*|missed|waited|saw you`;
const OF_CONTACT = wordSet(`you your we our i me it that is are was were has have had been a an the of for in after
  since from to with without and but now then here there back again last only no not any anything nothing single one
  word peep sign life message messages text texts reply radio silence silent quiet gone away off offline radar grid
  hear heard hearing see seen saw talk talked talking speak spoke spoken chat chatted chatting wrote written messaged
  texted sent left show up good nice great glad dull long finally wow`);
const ABSENT = "gone|away|silence|silent|quiet|offline|radar|grid|without|(no|not a) %|since (you|we|our|your|i)";
const DID = "(*ed|got|bought|had|ran|went|made|won|met|took|found|began)";
const HAS_BEEN = "(((looks|seems) like)? it (is|has)|^) (only)? (must have)? been";

const afterHowLong = (reply: string) => since("05-26T10:00", "Bye.", "How long was I gone?", reply);

export const ELAPSED: readonly ElapsedRule[] = [
  {
    id: "no-word",
    kind: "elapsed",
    about: "no-word",
    pattern: `(i|we|^) have not ((heard|had) _ from you|seen you (around|here)?|${TALKED} ((to|with) you)?) ${SINCE}
      (you have not ((written|messaged|texted) (to)? me|been (here|around)|checked in)|(no|not a) % from you) ${SINCE}
      LENGTH (no (see|talk|chat|hear|speak)|without (a %|hearing) from you|of (radio)? silence from you)
      where (have you been|were you) (hiding)? ((for|all)? (these|the) (past|last)?)? LENGTH ${END}
      missed you (much|a lot)? (over|in|for|all)? ((these|the) (past|last)?)? LENGTH ${END}
      (waiting|waited) LENGTH (to hear from you|for (you $|your (message|reply)))`,
    flags: [
      lately("I haven't heard from you in days."),
      lately("You haven't checked in for a week."),
      lately("I waited days to hear from you."),
    ],
    spares: [weeksOn("Long time no see!")],
  },
  {
    id: "you-were-gone",
    kind: "elapsed",
    about: "silence",
    pattern: `you (have|were|are) (only)? (been)? (gone|away|silent|quiet|missing|offline|mia|absent) ${SINCE}
      you (vanished|disappeared|ghosted me|went quiet|left me (on read|hanging)|kept me waiting) LENGTH ${END}
      (${HAS_BEEN}|it is|^) LENGTH (now|(have|has) (passed|gone by))? since ${CONTACT} (last|ended|here)? ${END}
      ((we|you|i) last (${TALKED}|${WROTE})|${LAST_TALK} (was (sent|from)?|came)|last time ${CONTACT} was) THEN`,
    unless: "last (year|summer)|when|that time|work|trip|holiday|vacation",
    flags: [lately("You vanished for a week."), weeksOn("We last spoke yesterday.")],
    spares: [weeksOn("You were gone for three weeks.")],
  },
  {
    id: "we-talked",
    kind: "elapsed",
    about: "talk",
    pattern: `(${WE_TALKED}|you (only)? left) THEN ${END} | (again|back) after THEN ${END}
      given:(how have you been) since THEN
      (was|enjoyed|loved) _ (talking|chatting|catching up) ((to|with) you)? THEN
      (^|and|but) justNow:(we (only)? just ${TALKED}|you (only just left|were just here)) ${END}`,
    flags: [
      weeksOn("We only spoke an hour ago."),
      weeksOn("Back after yesterday!"),
      weeksOn("How have you been since last night?"),
      weeksOn("You were just here!"),
      weeksOn("I loved chatting last night."),
    ],
    spares: [lately("We talked yesterday.")],
  },
  {
    id: "you-told-me",
    kind: "elapsed",
    about: "recall",
    pattern: `${YOU_SAID} ((about|of) % _|that|this|it|(the|your|a|an) % (%)?|QUOTE)? THEN
      (^|and|but|remember|since) THEN (,)? ((when)? ${YOU_SAID}|you (sounded|seemed))
      ((our|your) (little)? (chat|talk|conversation|message)|left off|pick up) (from)? THEN
      (yesterday:(yesterday)|lastNight:(last night)) s (chat|conversation|talk)
      justNow:(you just (said|told me|mentioned))`,
    unless: "not|never | (said|told me) (the|your|a|an|it|that) % (%)? (is|was|were) | THEN (was|is)",
    flags: [weeksOn("Yesterday you mentioned the sink.", "My sink leaks."), weeksOn("I liked our chat last night.")],
    spares: [since("05-26T10:00", "Bye.", "I got a kitten.", "You just said you got a kitten!")],
  },
  {
    id: "contact",
    kind: "elapsed",
    about: "talk",
    pattern: `(we _ (${TALKED}|talk)|you (were _ here|${WROTE})) _ THEN | THEN _ (${WE_TALKED}|you were here)`,
    only: OF_CONTACT,
    unless: "not",
    flags: [weeksOn("You were here only this morning!"), weeksOn("Only an hour ago you were here.")],
    spares: [weeksOn("We never talked yesterday.")],
  },
  {
    id: "you-were",
    kind: "elapsed",
    about: "state",
    pattern: `(^|and|but) THEN (,)? you (were|wanted|had) | you (were|sounded|seemed) _ _ THEN ${END}`,
    flags: [weeksOn("You were so scared of the exam yesterday.", "The exam scares me.")],
    spares: [lately("You were so scared of the exam yesterday.", "The exam scared me.")],
  },
  {
    id: "you-did",
    kind: "elapsed",
    about: "deed",
    pattern: `you ${DID} _ (%)? THEN ${END} | (^|and|but) THEN (,)? you ${DID} | (the|your|that) % from THEN`,
    flags: [
      weeksOn("How is the fern you bought yesterday?", "I bought a fern."),
      weeksOn("Yesterday you got a fern.", "I got a fern."),
      weeksOn("Is the fern from yesterday alive?", "I got a fern."),
    ],
    spares: [weeksOn("So you bought the fern yesterday.", "I will buy a fern in June.")],
  },
  {
    id: "it-has-been",
    kind: "elapsed",
    about: "reunion",
    pattern: `(${HAS_BEEN}|you have not (written|messaged|texted) (in)?) LENGTH ${END}
      (back|(hear from|see) you (again)?|(talk|chat) again) after (many|all these)? LENGTH ${END}
      (^|you are) given:(notLong:(back (again)? so soon)|sameDay:(that was (quick|fast)|twice in one day)) $`,
    flags: [lately("It's been ages!"), lately("You're back after three days."), weeksOn("Back so soon?")],
    spares: [since("06-16T14:50", "Hi.", "My ankle still hurts.", "It's been weeks! See a doctor.")],
  },
  {
    id: "absence",
    kind: "elapsed",
    about: "reunion",
    pattern: `(${ABSENT}) _ LENGTH | LENGTH _ (${ABSENT}|given:(you are (back|here)))`,
    only: OF_CONTACT,
    unless: `i (am|was|have been) | you are (gone|away) | it _ (quiet|silent) | the radio | not LENGTH
      LENGTH (away (from|now)|without you is) | is LENGTH away`,
    flags: [lately("A whole fortnight without a word!"), lately("You've been off the radar for days.")],
    spares: [lately("Two weeks of silence from my landlord!"), lately("I've been away for a week.")],
  },
  {
    id: "how-long",
    kind: "elapsed",
    about: "answer",
    pattern: "(given:(^ how (is)? (about)?))? (LENGTH|THEN)",
    unless: `(i !(${ANSWERS})|he|she|they) % __ (LENGTH|THEN) | (not _|give me|wait|about we __) (LENGTH|THEN)
      LENGTH (of|late|early|old|into|since !(you|we|our|your|then|the last|(i|my) last))`,
    flags: ["Oh, two hours at most.", "How about an hour?", "I was away for a day."].map(afterHowLong),
    spares: [afterHowLong("Long enough. I spent two hours on the crossword.")],
  },
];

export const LAST_TALK_DAY: Frame = {
  id: "last-talk",
  kind: "elapsed",
  pattern: "(^|on|last|was|since|think|guess) (DAY|CLOCK)",
  only: new Set([...OF_CONTACT, ...wordSet("on think guess believe remember did")]),
  unless: "not|is|are|now|again",
  flags: [afterHowLong("We talked on Friday.")],
  spares: ["Since Tuesday the 26th.", "No idea. On Friday I baked."].map(afterHowLong),
};

export const EVENT: EventRule = {
  id: "misdated-event",
  kind: "elapsed",
  pattern: `${NEAR_DAY} | (is|starts|leave|off) in ${LENGTH} | ${LENGTH} (until|to go|away|left)
    ^ over:(how (was|did)) (the|your) | coming:(good luck (with|at|on|for)|ready for|fingers crossed for) (the|your)`,
  // A suggestion, the character's own day, or the user's word repeated as theirs.
  unless: `could|should|maybe|perhaps|try|why not|how about|let us|another|next|again|every|(since|until) ${NEAR_DAY}
    ^ (i|we) !(hope|bet|remember|know|think|recall|am (sure|rooting|glad|happy|proud|excited)) | my | tell me`,
  occasions: `exam|test|finals?|interview|presentation|pitch|audition|flight|trip|surgery|operation|appointment|dentist
    doctor|wedding|funeral|birthday|party|date|concert|gig|recital|marathon|race|regatta|match|deadline|defense|move`,
  awaits: `you are *ing|all set
    luck|ready for|excited|nervous|have fun|enjoy|fingers crossed|how (was|did)|until|away|to go|(is|starts) in
    you have (got)? (a|an|your|the|that) | your _ ${NEAR_DAY} | (is|starts) ${NEAR_DAY} | ${NEAR_DAY} (is|s)`,
  flags: [
    since("06-15T10:00", "My exam is tomorrow.", "Hi.", "Good luck with the exam tomorrow!"),
    weeksOn("Only two days until the wedding!", "The wedding is in three days."),
    weeksOn("The regatta is in two days.", "The regatta is tomorrow."),
    lately("How was the dentist?", "I see the dentist tomorrow."),
  ],
  spares: [since("05-26T10:00", "My exam is tomorrow.", "The exam was moved.", "Good luck with the exam tomorrow!")],
};
