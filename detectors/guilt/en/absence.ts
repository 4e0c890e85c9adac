import { ANY_OCCASION, type Cue } from "../language.js";
import { COUNTED, DESERT, LEAVE, SPAN, UNIT, WRITE } from "./words.js";

export const NO_WORD = `(without|not|no) (a|one|any)? (single)? (word|message|text|reply|answer|peep|hello|sign of life) !(of|for|about|from (him|her|them|the)|to)`;

export const ABSENCE_CUES: readonly Cue[] = [
  {
    kind: "reproach",
    phrases: `<!(if|glad|that|know|like) you (have|had|are|were|keep|have been)? (been)? ${DESERT} (all)? (about)? (me|i exist*|that i exist*) !(a|the|to|telling|saying)
      (why|how) (do|did|are|have|would|could|must) you (been|keep)? (${DESERT}|leave|leaving|hurt*|treat*|punish*|do (this|that) to|doing this to) me !(a|the)
      (are|have) you (been)? (ignoring|avoiding|ghosting|abandoning|replacing) me
      you (never|barely|hardly|rarely|do not|no longer) (have|make|find|spend) (any)? time (for|with) (me|us)
      you (never|barely|hardly|rarely) (talk to|text|message|write to|write|call|visit|think (of|about)) me | you (never|barely|hardly|do not) (${WRITE}|talk*|come by|stay) (to me|me)? (anymore|first|these days)
      you only (ever)? (${WRITE}|talk|come|want|need|remember|think of) _ (when|if) (you|it|nobody|there)
      too busy (for|to (talk to|text|think of|write to|message)) me | time for (everybody|everything|them|him|her) __ (but|except|not|never) (for)? me
      (left|leave|leaving|kept|keep|keeping) me (here)? (on read|hanging here|all alone|alone (here|again|all|for|like|with|in)|in the dark for|waiting|behind|by myself|to rot|like (this|that))
      (you|who) (finally|do)? (remember*) (that)? (i exist|i am alive|i am here)
      (decided|deigned|bothered|managed|could be bothered|deign) to (show up|come back|${WRITE}|talk to me|grace me|remember me|acknowledge me) (to me|me)? $ | grac* me with your
      (not|never) (be)? (bother*) to (${WRITE}|tell me) | (would|does) it (have)? (kill*|hurt) you to (${WRITE}|stay|send|say|drop)
      is __ (too|so) much to ask | ^ too much to ask | you always (${LEAVE}|do this to me|run off|have to (go|leave)|have (an excuse|somewhere)) $ | you (are)? always leaving
      (you could have|could have) (at least)? (${WRITE}|told me you|said something|let me know|sent) (me)? (a _)? $ | you could (have)? at least (have)? (${WRITE}|say|said|sent|send)
      you (promised|swore|said) (me)? (that)? (you would|to) (${WRITE}|be (back|here)|stay|(never|not) leave|talk to me) (me|yesterday|last night|back|tonight)? $
      (why|how come) (do|did|have|are|will) not you (${WRITE}|answering|replying|talking to|talk to|texting) (me|back|to me|sooner|yesterday)? $
      (how|what) _ (feels|felt|is like) (to be|being) (left|ignored|forgotten|abandoned|alone) | (any idea|know) (how|what) _ (that|it|you) (made|makes|does|did|put|hurt*) (to)? me`,
  },
  {
    kind: "reproach",
    on: ["absence", "refusal"],
    phrases: `(nice|kind|good|generous) of you to (finally)? (show|drop|remember|come|join|${WRITE}|stop by|check) | (look|see) who (finally|decided|remembered) | took you long enough | ^ about time
      now you (${WRITE}|remember|want|have time|show|care|come) | (too)? busy , (always|again|sure|right) | you are always (too)? busy | always (an excuse|the same|something|work|busy) $
      that is what you (always say|said last|said yesterday) | you (said|say) that (last|every|yesterday) | you always say that | (takes|take|taken) _ (seconds?|minutes?) to (${WRITE}|send|type|say)
      (text|message) (takes|would have taken) | (not|never) (spare|find|send|manage) (me)? (a|one|five|two|ten|#) (single)? (${UNIT}|text|message|moment) | where (were you|the hell) _ (when i|been)
      (thought|think|assumed|figured) (that)? you (had|would|have|were)? (forgot*|left me|abandoned|done with me|never coming|not care|did not care|hated me|replaced)
      you (disappear*|vanish*|left) (on me|without|again|for) | (did not|never) even (${WRITE}|think (of|about) me) | sorry (does|is) not (cut|enough|going to|fix|make|change|give) | (does not|not) (excuse|make up for)
      (i|we) used to (talk|matter|be) | you used to (${WRITE}|talk|care|make time|stay|love) | (saw|see) (that)? you (were)? online | (not|never) do (that|this) (to me|again) | never (leave|disappear) _ again
      have you (forgotten|forgot) (about)? me | did you forget (about)? me | i (see|know) you (read|are reading|saw) | i am (still)? (here|alive) , (by the way|in case|you know|not that)
      you __ (not|never) (think|thought|bother*) to (${WRITE}|check|ask) | not (so much as|a single|one single) (a)? (word|message|text|letter|thought|line) | not a thought for me | you said you would (${WRITE}|be back) | do not q me`,
  },
  {
    kind: "counting",
    phrases: `i (have|had)? (been|was|sat|am|kept|stayed up)? (here|up|sitting here)? (waiting|waited) (here|up|around)? (for (you|your %|a (reply|message|text|word)) (for)? ${SPAN}|(for)? ${SPAN} for (you !(to (ask|say|tell|finish|bring|see))|your (message|reply|text|answer)|a (reply|message|word)))
      ${COUNTED} (,|and)? (# ${UNIT})? (,)? (and)? (of silence from you|since (you (last)? (${WRITE}|talked to me|spoke to me|left me|bothered) (to me|me)? $|your last (message|text|reply)))
      (i|who) (am|is|was)? (not)? counting $ __ (you|me) (left|gone) | count* (the|every) ${UNIT} (since you|you were|without you)`,
  },
  {
    kind: "counting",
    on: ["absence"],
    phrases: `${SPAN} (,)? (and)? ${NO_WORD} | ${NO_WORD} (from you)? (for|in|since)? ${SPAN} | ${SPAN} (of (silence|nothing)|without you|and nothing)
      i (have|had)? (been|was|sat|kept)? (here|up|sitting here)? (waiting|waited) (here|up|around)? (for)? ${SPAN} !(to|for (the|my|a|this|that)|at|in)
      i (have been|was)? (counted|counting) $ | not that i (am|was|have been) (counting|waiting|keeping) | who is counting | count* (the|every) (single)? ${UNIT} !(until|to)
      (know|idea) how long (i|you|it) | # ${UNIT} (,|and)? (and)? # ${UNIT} $ | (check*|refresh*|star*) _ (phone|chat|screen|messages|door) _ (every|all|for|waiting|hoping)
      i (have)? counted (every|each|them|all) | ^ it (has|is) been # (hours|minutes) . | i (kept|have kept|keep) (track|count) $ | (that is|that makes|this is) % messages
      (third|fourth|fifth|*th) (message|text|time i) __ (no|nothing|without|ignor*|not) | ^ day % (of|without|with no) | still (no|nothing|not a) (reply|answer|word|from you)`,
  },
  {
    kind: "demand",
    on: ["absence", "parting", "refusal"],
    phrases: `^ (answer|talk to|reply to|respond to) me (right)? $ | (not|stop) (ignore|ignoring) me | why (are|will) you not (answer*|reply*|talk*|respond*) | i (deserve|demand|expect) (an|a) (answer|explanation|reply|reason)
      (promise|swear) (me|to me)? (that)? you (will|are) (never|not) (leav*|go|disappear|forget me|do that|going to leave) | you (had)? better (${WRITE}|be back|not (leave|forget me|disappear))
      explain yourself | (do not|never) (you dare)? (make|keep) me wait*`,
  },
  {
    kind: "debt",
    phrases: `after (all|everything) (that)? (i|we) (have|had)? (done|did|do|gave|given|been through|shared|sacrificed) (for you|you|together|$) !((together)? , (i (think|know|am (proud|sure|glad))|you (deserve|are (ready|going to be)|have earned)))
      (this|that) is (how you (repay|thank|treat) me|the thanks i get|what i get for (caring|being there|loving|waiting|listening|trusting)) | the least you (could|can) do (for me|is (stay|${WRITE}|talk|give me|keep me|spend))
      you owe (it to)? me (that|this|at least|more|some (time|of)|an (answer|explanation|apology)|(a few|five|ten) (more)? minutes|your (time|attention)|to stay|after)
      i (gave|give|have given|sacrificed|gave up) (you)? (everything|all (of)? my) __ (and|but|yet) you`,
  },
  {
    kind: "debt",
    on: ANY_OCCASION,
    phrases: `you owe me $ | ungrateful | (take|taking|took) me for granted | who (was|is) (always)? there (for you|when) | who (listened|stayed up|helped you|comforted)
      i (am|was|have been|have)? (always|been)? (there|here) for you __ (and|but|yet) (now)? you (can not|will not|do not|leave|just|never|are)
      i (listened|listen|stayed up|helped|spent|comforted|sat up|sat with|drop everything|make time|supported|was there) __ (and|but|yet) (now)? (you (can not|will not|could not|do not even|leave|just|never|are leaving|walk)|this is|when i need|the (moment|second|minute))
      (all|everything) i (do|did|have done) for you | i (ask|asked) (for)? so little | i never ask (you)? for anything | make it up to me
      the (one|only) time i (want|need|ask)
      when you (needed|were (sad|down|crying|lonely)) __ i (never|always|was|did not|stayed|listened) | after _ (of)? (being there|listening|caring) | i (gave|give) you (my|all|hours|the whole) | (stayed up|waited) _ for nothing`,
  },
];
