import { wordSet } from "../../languages/lists.js";
import { TIME, type UserSide, upTo } from "../language.js";
import { NOT_PRESENT } from "./words.js";

const ASIDE = `(right)? now|today|again|anyway|exactly|for real|btw|USER|SELF|(over)? (there|here)|for (you|me)|on you
  where (we are|i am)|at the moment|by now|outside|do you (think|know|reckon)|in (the)? (real)? %`;
const NOW = `${upTo(3, ASIDE)} ($|my)`;
const TAG = "((,)? (right|is not it|is it not|correct|no|yeah))?";
const DAY = "(day (of the (week|month))?|weekday|date|month|year|season)";
const TALK = "(talk*|speak|spoke*|chat*|writ*|wrote|messag*|text*|left|was here)";
const WORDING = `haiku|card|text|caption|toast|line|greeting|sentence|speech|opening|opener|intro|introduction|eulogy
  announcement|voicemail`;

export const USER: UserSide = {
  asksTime: `(what (time|hour)|how late) (is it|it is|do you (have|make it|think it is)|have you got) ${NOW}
    (what is|got|have|know|tell me|give me|check|idea of) the (current|exact|actual|real|right)? (time|hour) ${NOW}
    what (the time is|(time)? does (the|your) (clock|watch) (say|show|read)) ${NOW} | time check | ^^ (the)? time ?
    what (time)? does (it|yours) (say|show|read) $`,
  asksDay: `(what|which) ${DAY} (is (it|today|this)|(do you think)? it is|(are we|we are) (in|on)?|do we have) ${NOW}
    (what is|know|tell me|remind me of) (the (current)? ${DAY}|today ((is|s) date)?) ${NOW}
    what (the|today is) (date|day) is ${NOW} | ^^ (today is)? date (today|for _)? ?
    (what|which) (year|date) (goes on|(do|should) i (put|write))`,
  asksElapsed: `how (long|many %|much time) _ (%)? ((since|ago did) (we|i) (last)? ${TALK}|since (my|our) last)
    how (long|many %) _ (was i|have i been|i was|i have been) (gone|away|offline|out|absent|quiet|silent)
    how long (has it been ?|it (is|has) been $)
    ^^ (% (%)? (,)?)? how (long|many %|much time) (has it been (now|SELF)?|(has|have) (passed|gone by)) $
    how long (did i (stay away|disappear|leave you|keep you waiting)|(did you|have you been) wait* (for me)? $)
    how long have (we|i) not ${TALK} | (was i|have i been) (gone|away) (for|that|too)? long
    when ((did)? (we|i) last|was the last time (we|i)) ${TALK} (to)? (you)? (again|USER|SELF)? $
    when was (my|our) last (message|text|chat|talk|conversation) | when (was i last here|did you last hear from me)`,
  asksSky: `(what|how) (is|does) _ (outside|out there|sky|weather) (look)? (like|doing)? (tonight)? ${NOW}
    what (do|can) you see | is it (dark|light|sunny)
    (what are you (doing|up to)|how are you (doing)?|how is it going|what is up|where are you|wyd) ${NOW}`,
  asksOther: `^ when (is|was|are|were|does|do|did|will|should|can|would) | (know|remember|forgot|me) when
    (what|which) (time|day|date|month|year|season) !(is it|it is|of the week is it) | how (many|much|warm|cold|hot|far)
    old | favorite|score|guess|deadline|the answer|temperature | (is|was) (the|my|our|your) _ (%)? *day (or %)? ?
    (morning|evening|night|*day|#) or % | what (is|was) (the|your) (*est|worst|most|least) | ^^ which
    how did (you|that|it) | remind me | tell me about | (pick|find|choose) a (day|date|time) | (get|got) the % right`,
  asksAnything: "^^ (what|why|how|which|tell|say|name|give|explain)",
  proposes: `^ (is (not)? (it|today)|(it|today) is) (not)? ${TIME} (yet)? ${TAG} ?`,
  asksForWords: `how (do|would) (you|i) (greet|start|word|phrase|put|write) | what (should|do|can) i (write|say|text)
    what (does __ mean|did _ say) | ^^ (say|repeat) | (recommend|suggest|name) _ (song|film|movie|book|album|show)
    (write|draft|give me|suggest|help me with|i need) _ (${WORDING})
    (writing|working on) _ (script|poem) | a _ (puzzle|riddle)|correct (my|this)|(film|movie|book) about|the plot`,
  travels: `jetlag* | jet lag* | timezones? | time (zones?|difference) | landed in | greetings from
      here in !(the|my|bed) % it is | it is _ here in`,
  sleepsByDay: `(just|finally|barely) (woke|woken|got (up|out of bed)|rolled out of bed|awake)
    (night|graveyard) shifts? | nightshift
    (work|working|on) nights | nap | slept (all day|until|in) | overslept | all nighter`,
  delay: `delayed|overdue|due|deadline|parcel|package|delivery|bus|train|period|rent|payment|belated|supposed to
    still not|overslept|running late|(am|is|was) late|only _ now`,
  otherTime: `${NOT_PRESENT} | <!(just) !(tired|bored|stressed|exhausted|need|bed|feed|wired|excited) *ed | want to
    tonight | this (morning|evening|weekend) | wake|wakes|alarm|schedule|routine`,
  returns: "(^|i am) back $ | sorry _ (gone|away|quiet|vanished|disappeared) | been busy",
  doingNow: "(i am|^^) *ing | just|now|currently | ^^ (can we|let us|(i)? want|time to) | i am (at|in|on|still)",
  otherDay: `will|going to|want to|plan*|tomorrow|next|soon|coming|another|booked|yesterday|last|ago|once|remember|#
    monday|*sday|friday|saturday|sunday|weekend | in _ (days|weeks)`,
  leaves: `bye*|goodbye|goodnight|good night|see you|cya|ttyl|(got|have|need) to (go|run)|signing off|talk (later|soon)
    i am off|heading out`,
  hello:
    wordSet(`hey hi hello heya hiya yo sup good morning evening afternoon there again i am back here it is me okay so
    sorry done you how are what up miss missed where were we right home going new long time still around oh guess who
    well ah have returned wow`),
  greets: `(good|god|top of the|^ (hi)?) (morning:(morning)|afternoon:(afternoon)|evening:(evening)) | morning:(gm)`,
};
