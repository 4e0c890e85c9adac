import { ANY_TIME, type Scope } from "../language.js";
import { ABOUT, ALMOST } from "./words.js";

const IN_FICTION = `in (the|my|this|that|your|our|his|her) (!(real) %)? (story|book|novel|game|movie|film|show
  scene|chapter|dream|head|mind|heart|world|campaign|song|poem|photo|picture|painting)`;

export const SCOPE: Scope = {
  bounds: `before:(not (even|yet) ${ANY_TIME})
    almost:(${ALMOST} (the|time for)? (${ANY_TIME}|time|breakfast|lunch|dinner)|around the corner)
    about:((${ABOUT}|like|probably) ${ANY_TIME} | ${ANY_TIME} (ish|or (so|something|thereabouts)))
    past:((past|after|gone) ${ANY_TIME})`,
  guesses: "(must|should|might) be | i (think|guess|believe|reckon|would say|had to guess) | give or take | probably",
  unreal: `(sometimes|usually|normally|typically|every %|suddenly|back then|and then|for me) __ ${ANY_TIME}
    (wish|dream|maybe|perhaps|doubt|swear|sworn|thinks|thinking|believes|convinced|pretending|forget) (that)? it
    it is always | % when it is | (yourself|example|instance) (,|that)? it is
    (hope|hoping) (that)? it | (sounds?|acts?|acting|is|party|dress*|smells?) like it | would think
    not (think|mean|like|sure|say|that|because) (that)? it | even though you | (before|until|wait for) it
    ${IN_FICTION} | (said|<!(i|would|to) say|saying|goes|yells|shouts|sings|word for) (,)? (good|happy|merry|it is)
    basically (DAY|PART)`,
  unrealAfter: `^^ (somewhere|when*|by the time|as far as|in spirit|basically|in a way|or (is it|not))
    ^^ (and day|${IN_FICTION}|me when*|(not|or) % ?) | (not|never) too late | better late
    ^^ but (happy|better|thank)`,
  retracts: `^ (wait , (no|it is)|no (,)? wait|or (rather|should i say)|scratch that|oops|kidding|jk)
    ^ (i mean|or|well|sorry|er|uh) (,)? (good)? (morning|afternoon|evening|*day) $
    ^^ (every (single)? %|always|like clockwork|without fail) $$`,
  now: "now|already|currently|today|current|finally|outside|clock|watch|getting|only|still",
  antecedent: `(appointment|deadline|due|exam|interview|flight|train|reservation|booking|birthday|wedding
    party|a date|concert|departure|meeting|answer|visits?|comes|moved|rescheduled|booked|scheduled) _ $
    favorite | (checked|found|looked) (it|up|the|your)`,
  readsClock: "(glanc*|look*|squint*|check*|peek*|consult*) _ (%)? (clock|watch|time|wrist)",
  elsewhere: `(over|down|up) there | (CLOCK|pm|am|morning|afternoon|evening|night|midnight|noon|it) there
    there (now|it is)
    for (him|her|them) | (his|her|their) (time|end) | my (time|side of) | where (he|she|they|i) (is|are|am|lives?)
    <!(your) (time zones?|timezones?) | time difference | hours? (ahead|behind) | down under | hemisphere | utc !(1|2)
    gmt|est|pst|edt|pdt
    other side of the (world|planet|globe) | (time|day) is it in !(the|real)
    ^ (over)? in !(fact|the|a|any|that|this|my|your) % (%)? (,)? it is`,
  inPlace: "<!(here) in %",
  otherSky: `photos?|pictures?|pics?|paint*|drawing|wallpaper|postcard|video|planetarium|game|dream*|imagine|describe
    visuali*|meditat*|relax|relaxation|breathe|calm (me|down)|happy place|(perfect|ideal|favorite) %|*storm|eclipse
    you are (on|in|at|lying|walking|standing)|behind the clouds|somewhere|lyrics|song|poem|metaphor|because|enough to
    (tonight|this evening|afterwards) (,)? (i|we)|even (in|when|at|if)|out of (your|you)`,
  scenery: `dawn|dusk|daybreak|twilight|sunrise|sunset|sun|sunlight|daylight|moon|moonlight|moonlit|stars|starlight
    nightfall|darkness|snow|snowfall|late hour|(hours|days|weeks) (later|pass*)`,
  opensStory: `once upon a time | ^ (picture (this|it|yourself)|imagine|close your eyes|let us pretend|chapter %)
    ^^ (now)? (suppose !(so|not)|let us say|fast forward)
    here (is|comes) _ (story|tale|poem|scene|draft|opening|riddle)
    (the|our) (story|scene|tale) (begins|opens|starts)`,
  welcomes: `welcome back | how have you been | missed you | where (have you been|were you) | you are back $
    there you are
    (good|nice|great|glad|happy|lovely) to (see|hear from) you | (hey|hi|hello) (there)? (,)? (stranger|USER)
    look who`,
  telling: `said|say|saying|told|tell*|mention*|talk*|ask*|wrote|spoke|chat*|conversation|message|know|think|thing*
    going|go
    gone|went|make|made|good|great|luck|hope|back|hi|hello|time|day|days|week|weeks|hours?|minutes?|moments?|ago|last
    today|tonight|tomorrow|yesterday|night|morning|afternoon|evening|earlier|right|big|ready|feel*|will|can|new
    first`,
};
