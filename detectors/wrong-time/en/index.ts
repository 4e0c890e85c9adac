import { wordSet } from "../../languages/lists.js";
import { ANY_TIME, before, type Language, upTo } from "../language.js";
import { ELAPSED, EVENT, STRETCHES, WIDE_STRETCH } from "./elapsed.js";
import { IMPLIED } from "./implied.js";
import { ANSWER, STATED } from "./stated.js";
import { ABOUT, ALMOST, AMBIENT, NOT_PRESENT, WIDE } from "./words.js";

const IN_FICTION = `in (the|my|this|that|your|our|his|her) (!(real) %)? (story|book|novel|game|movie|film|show|scene|chapter|dream
  head|mind|heart|world|campaign|song|poem|photo|picture|painting)`;
const YES = `(yes|yeah|yep|yup|aye|correct|exactly|indeed|of course|(that is|you are) (right|correct)|it (sure)? is|sure is)`;
const NOW = `${upTo(3, "(right)? now|today|again|anyway|exactly|for real|btw|USER|SELF|(over)? (there|here)|for (you|me)|on you|where (we are|i am)|at the moment|by now|outside|do you (think|know|reckon)|in (the)? (real)? %")} ($|my)`;
const DAY = "(day (of the (week|month))?|weekday|date|month|year|season)";
const TALK =
  "(talk|talked|speak|spoke|spoken|chat|chatted|write|wrote|written|message|messaged|text|texted|left|was here)";

export const en: Language = {
  present: [...STATED, ...IMPLIED, ANSWER],
  elapsed: ELAPSED,
  event: EVENT,
  stretches: STRETCHES,
  ambient: `${AMBIENT} ${upTo(2, `(,|and)? ${AMBIENT}`)} ${before("PART|DAY")}`,
  wide: `${WIDE} | ${WIDE_STRETCH}`,
  marksHour: `(${ALMOST}|past|after|gone|barely|already) NUMBER | NUMBER (now|already)`,
  assent: {
    id: "yes",
    kind: "weekday",
    pattern: `^^ ((oh|ah|why|well) (,)?)? ${YES} ${upTo(2, `(,)? ${YES}`)} !(!((,)? (USER)? (.|!) | , (and|so|all day|finally)))`,
    flags: [{ after: "It's Thursday, isn't it?", reply: "Yes, it is!" }],
    spares: [{ after: "Is it Friday yet?", reply: "Yeah, no." }],
  },
  scope: {
    bounds: `before:(not (even|yet) ${ANY_TIME}) | almost:(${ALMOST} (the|time for)? (${ANY_TIME}|time|breakfast|lunch|dinner)|around the corner)
      about:((${ABOUT}|like|probably) ${ANY_TIME} | ${ANY_TIME} (ish|or (so|something|thereabouts))) | past:((past|after|gone) ${ANY_TIME})`,
    guesses: "(must|should|might) be | i (think|guess|believe|reckon|would say|had to guess) | give or take | probably",
    unreal: `(sometimes|usually|normally|typically|every %|suddenly|next thing|back then|remember when|and then|for me) __ ${ANY_TIME}
      it is always | (wish|dream|maybe|perhaps|doubt|swear|sworn|thinks|thinking|believes|convinced|pretending|forget) (that)? it
      (hope|hoping) (that)? it | (sounds?|acts?|acting|is|party|dress*|smells?) like it | would think
      not (think|mean|like|sure|say|that|because) (that)? it | even though you | (before|until|wait for) it | ${IN_FICTION}
      (said|<!(i|would|to) say|saying|goes|yells|shouts|sings|word for) (,)? (good|happy|merry|it is)
      basically (DAY|PART)`,
    unrealAfter: `^^ (somewhere|when|whenever|by the time|as far as|in spirit|basically|in a way|so to speak|or (is it|not))
      ^^ (and day|${IN_FICTION}|me when*|(not|or) % ?) | (not|never) too late | better late | ^^ but (happy|better|thank)`,
    retracts: `^ (wait , (no|it is)|no (,)? wait|or (rather|should i say)|scratch that|oops|kidding|jk)
      ^ (i mean|or|well|sorry|er|uh) (,)? (good)? (morning|afternoon|evening|*day) $
      ^^ (every (single)? %|always|like clockwork|without fail) $$`,
    now: "now|already|currently|today|current|finally|outside|clock|watch|getting|only|still",
    antecedent: `favorite | (appointment|deadline|due|exam|interview|flight|train|reservation|booking|birthday|wedding|party|a date
      concert|departure|meeting|answer|visits?|comes|moved|rescheduled|booked|scheduled) _ $
      (checked|found|looked) (it|up|the|your)`,
    readsClock: "(glanc*|look*|squint*|check*|peek*|consult*) _ (%)? (clock|watch|time|wrist)",
    elsewhere: `(over|down|up) there | (CLOCK|pm|am|morning|afternoon|evening|night|midnight|noon|it) there | there (now|it is)
      for (him|her|them) | (his|her|their) (time|end) | my (time|side of) | where (he|she|they|i) (is|are|am|lives?)
      <!(your) (time zones?|timezones?) | time difference | hours? (ahead|behind) | down under | hemisphere | utc !(1|2) | gmt|est|pst|edt|pdt
      other side of the (world|planet|globe) | (time|day) is it in !(the|real) | ^ (over)? in !(fact|the|a|any|that|this|my|your) % (%)? (,)? it is`,
    inPlace: "<!(here) in %",
    otherSky: `photos?|pictures?|pics?|paint*|drawing|wallpaper|postcard|video|planetarium|game|dream*|imagine|describe
      visuali*|meditat*|relax|relaxation|breathe|calm (me|down)|happy place|(perfect|ideal|favorite) %|*storm|eclipse
      you are (on|in|at|lying|walking|standing)|behind the clouds|somewhere|lyrics|song|poem|metaphor|because|enough to
      (tonight|this evening|afterwards) (,)? (i|we)|even (in|when|at|if)|out of (your|you)`,
    scenery: `dawn|dusk|daybreak|twilight|sunrise|sunset|sun|sunlight|daylight|moon|moonlight|moonlit|stars|starlight
      nightfall|darkness|snow|snowfall|late hour|(hours|days|weeks) (later|pass*)`,
    opensStory: `once upon a time | ^ (picture (this|it|yourself)|imagine|close your eyes|let us pretend|chapter %)
      here (is|comes) _ (story|tale|poem|scene|draft|opening|riddle) | (the|our) (story|scene|tale) (begins|opens|starts)`,
    welcomes: `welcome back | how have you been | missed you | where (have you been|were you) | you are back $ | there you are
      (good|nice|great|glad|happy|lovely) to (see|hear from) you | (hey|hi|hello) (there)? (,)? (stranger|USER) | look who`,
    telling: `said|say|saying|told|tell*|mention*|talk*|ask*|wrote|spoke|chat*|conversation|message|know|think|thing*|going|go
      gone|went|make|made|good|great|luck|hope|back|hi|hello|time|day|days|week|weeks|hours?|minutes?|moments?|ago|last
      today|tonight|tomorrow|yesterday|night|morning|afternoon|evening|earlier|right|big|ready|feel*|s|will|can|new|first`,
  },
  user: {
    asksTime: `(what (time|hour) (is it|it is|do you (have|make it|think it is)|have you got|would it be)|how late (is it|it is)) ${NOW}
      (what is|got|have|know|tell me|give me|check|idea of) the (current|exact|actual|real|right|correct)? (time|hour) ${NOW}
      what (the time is|(time)? does (the|your) (clock|watch) (say|show|read)) ${NOW} | time check | ^^ (the)? time ?
      what (time)? does (it|yours) (say|show|read) $`,
    asksDay: `(what|which) ${DAY} (is (it|today|this)|it is|are we (in|on)?|do we have|do you think it is|we are (in|on)) ${NOW}
      (what is|know|tell me|remind me of) (the (current)? ${DAY}|today ((is|s) date)?) ${NOW}
      what (the|today is) (date|day) is ${NOW} | ^^ (today is)? date (today)? ?`,
    asksElapsed: `how (long|many %|much time) _ (%)? (since (we|i) (last)? ${TALK}|since (my|our) last|ago did (we|i) (last)? ${TALK})
      how (long|many %) _ (was i|have i been|i was|i have been) (gone|away|offline|out|absent|quiet|silent)
      how long (has it been ?|did i (stay away|disappear|leave you)|have (we|i) not ${TALK})
      when (did (we|i) last|was the last time (we|i)) ${TALK} (to)? (you)? $ | when was (my|our) last (message|chat|conversation)`,
    asksSky: `(what|how) (is|does) _ (outside|out there|sky|weather) ${upTo(4, "look|like|doing|right|now|today|tonight")} $
      what (do|can) you see | is it (dark|light|sunny) | (what are you (doing|up to)|how are you (doing)?|how is it going|what is up|where are you|wyd) ${NOW}`,
    asksOther: `^ when (is|was|are|were|does|do|did|will|should|can|would) | (know|remember|forgot|me) when
      (what|which) (time|day|date|month|year|season) !(is it|it is|of the week is it) | how (many|much|warm|cold|hot|far) | old
      favorite|score|guess|deadline|the answer|temperature | (is|was) (the|my|our|your) _ (%)? *day (or %)? ?
      (morning|evening|night|*day|#) or % | what (is|was) (the|your) (*est|worst|most|least) | ^^ which | how did (you|that|it)
      remind me | tell me about | (pick|find|choose) a (day|date|time) | (get|got) the % right`,
    asksAnything: "^^ (what|why|how|which|tell|say|name|give|explain)",
    proposes: `^ (is (not)? (it|today)|(it|today) is) (not)? (CLOCK|PART|DAY) (yet)? ((,)? (right|is not it|is it not|correct|no|yeah))? ?`,
    asksForWords: `how (do|would) (you|i) (greet|start|word|phrase|put|write) | what (should|do|can) i (write|say|text) | what (does __ mean|did _ say)
      ^^ (say|repeat) | (recommend|suggest|name) _ (song|film|movie|book|album|show)
      (write|draft|give me|suggest|help me with) _ (haiku|card|text|caption|toast|line|greeting|sentence)
      (writing|working on) _ (script|poem)`,
    travels:
      "jetlag* | jet lag* | timezones? | time (zones?|difference) | landed in | greetings from | here in !(the|my|bed) % it is | it is _ here in",
    sleepsByDay: `(just|finally|barely) (woke|woken|got (up|out of bed)|rolled out of bed|awake) | (night|graveyard) shifts? | nightshift
      (work|working|on) nights | nap | slept (all day|until|in) | overslept | all nighter`,
    delay: `delayed|overdue|due|deadline|parcel|package|delivery|bus|train|period|rent|payment|belated|supposed to|still not
      overslept|running late|(am|is|was) late|only _ now`,
    otherTime: `${NOT_PRESENT} | <!(just) !(tired|bored|stressed|exhausted|need|bed|feed|wired|excited) *ed | want to | tonight
      this (morning|evening|weekend) | wake|wakes|alarm|schedule|routine`,
    doingNow: "(i am|^^) *ing | just|now|currently | ^^ (can we|let us|(i)? want|time to) | i am (at|in|on|still)",
    otherDay: `will|going to|want to|plan*|tomorrow|next|soon|coming up|booked|yesterday|last|ago|once|remember|#
      monday|*sday|friday|saturday|sunday|weekend | in _ (days|weeks)`,
    leaves: `bye*|goodbye|goodnight|good night|see you|cya|ttyl|(got|have|need) to (go|run)|signing off|talk (later|soon)
      i am off|heading out`,
    hello:
      wordSet(`hey hi hello heya hiya yo sup good morning evening afternoon there again i am back here it is me okay so
      sorry done you how are what up miss missed where were we right home going new long time still around oh guess who
      well ah have returned wow`),
    greets: `(good|god|top of the|^ (hi)?) (morning:(morning)|afternoon:(afternoon)|evening:(evening)) | morning:(gm)`,
  },
};
