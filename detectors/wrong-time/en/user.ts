import type { Pattern } from "../../text/guarded.js";
import type { UserGrammar } from "../language.js";
import { anywhere, CLAUSE_START, endingIn, gap, goingOn, oneOf } from "../patterns.js";

import { NOT_PRESENT } from "./words.js";

const NOW =
  "(?: (?:now|right now|today|again|even|anyway|exactly|actually|really|truly|honestly|for real|in (?:the )?real (?:world|life)|please|pls|lol|btw|already|then|NAME|there|over here|here|for (?:you|me)|on you|where (?:we are|i am)|at the moment|by now|outside|do you (?:think|know|reckon)|in \\w+))*(?= [,.?] | (?:i|my|and) )";
const SHOWS_TIME = "(?:clock|watch) (?:say|show|read)";
const greets = (part: string, ...short: string[]): Pattern =>
  anywhere(`go+d ${part}`, `${CLAUSE_START}(?: hey| hi| oh| well)? ${part}`, `top of the ${part}`, ...short);

export const USER: UserGrammar = {
  asksTime: anywhere(
    `(?:what time (?:is it|it is|do you (?:have|make it|think it is)|have you got|would it be)|what is the (?:current |exact |actual |real |right |correct )?(?:time|hour)|what hour is it|what the time is|how late (?:is it|it is)|(?:got|have|know|tell me|give me|check|idea of) the (?:current |exact |right )?time|time check|what (?:time )?does (?:the|your) ${SHOWS_TIME})${NOW}`,
    `(?:clock|watch) [^?]{0,40} what (?:time )?does (?:it|yours) (?:say|show|read)${NOW}`,
    "§ (?:the )?time \\?",
  ),
  asksDay: anywhere(
    `(?:what|which) (?:day(?: of the (?:week|month))?|weekday|date|month|year|season) (?:is it|it is|is today|is this|are we(?: in| on)?|do we have|do you think it is|we are (?:in|on))${NOW}`,
    `what (?:the|today is) (?:date|day) is${NOW}`,
    `(?:what is|know|tell me|remind me of) (?:the (?:current )?(?:date|day|year|month)|today(?: is date)?)${NOW}`,
    "§ (?:today is )?date(?: today)? \\?",
  ),
  asksElapsed: anywhere(
    `how (?:long|many \\w+|much time)${gap(4)} (?:since (?:we|i)(?: last)? (?:talked|spoke|chatted|wrote|messaged|texted|left|was here)|since (?:my|our) last (?:message|chat)|(?:was i|have i been|i was|i have been) (?:gone|away|offline|out|absent|quiet|silent)|did i (?:stay away|disappear|leave you)|have (?:we|i) not (?:talked|spoken|written)|ago did (?:we|i)(?: last)? (?:talk|speak|chat|write))`,
    "how long has it been(?= \\?)",
    "when did (?:we|i) last (?:talk|speak|chat|write|message|text)(?: to)?(?: you)?(?= [,.?])",
    "when was the last time (?:we|i) (?:talked|spoke|chatted|wrote|messaged|texted)(?: to)?(?: you)?(?= [,.?])",
    "when was (?:my|our) last (?:message|chat|conversation)",
  ),
  asksSky: anywhere(
    `(?:what|how) (?:is|does)${gap(4)} (?:outside|out there|sky|weather)(?: (?:look|like|doing|right|now|today|tonight))*(?= [,.?] )`,
    "what (?:do|can) you see",
    "is it (?:still |already )?(?:dark|light|sunny)",
    `(?:what are you (?:doing|up to)|how are you(?: doing)?|how is it going|what is up|where are you|wyd)${NOW}`,
  ),
  asksAnything: anywhere("§ (?:what|why|how|which|tell|say|name|give|explain)"),
  proposes: {
    before: endingIn(
      `${CLAUSE_START}(?: so| wait| and)? (?:is(?: not)? (?:it|today)|(?:it|today) is)(?: not| really| already| still| only| actually){0,2}(?: an?| the)?`,
    ),
    after: goingOn("(?: today| already| now| yet){0,2}(?:(?: ,)? (?:right|is not it|is it not|correct|no|yeah))? \\?"),
  },
  schedule: anywhere(
    oneOf(`appointment, deadline, due, exam, interview, flight, train, party, birthday, wedding, concert, meeting, class, date, dinner,
    game, match, visits?, comes?, arrives?, starts?, opens?, booked, guess, forget, coming up, when, which day`),
  ),
  asksOther: anywhere(
    `${CLAUSE_START}(?: and| so| but| wait| hey)? when (?:is|was|are|were|does|do|did|will|should|can|would)`,
    "(?:what|which) (?:time|day|date|month|year|season)(?! (?:is it|it is|of the week is it))",
    "(?:know|remember|forgot|me) when",
    "how (?:many|much|old|warm|cold|hot|far)",
    oneOf("favou?rite, score, guess, deadline, the answer, temperature"),
    `(?:is|was) (?:the|my|our|your)${gap(4)} \\w+day(?: or \\w+)? \\?`,
    "(?:morning|evening|night|\\w+day|\\d+) or \\w+",
  ),
  asksOpenly: anywhere(
    "what (?:is|was) (?:the|your) (?:\\w+est|best|worst|most|least)",
    "§ which",
    "how did (?:you|that|it)",
    "remind me",
    "tell me about",
    "(?:pick|find|choose) a (?:day|date|time)",
  ),
  titles: anywhere("(?:song|film|movie|book|album|show|title)s?"),
  asksForText: anywhere(
    "translate",
    "how (?:do|would) (?:you|i) (?:say|greet|start)",
    `(?:write|draft|compose|give me|suggest|help me with)${gap(4)} (?:poem|haiku|song|lyrics|card|message|text|email|mail|letter|caption|toast|speech|line|greeting|sentence|example|post)`,
    "what (?:should|do|can) i (?:write|say|text)",
    "what does [^?]{1,60} mean",
    "§ (?:please )?(?:say|repeat)",
  ),
  startsFiction: anywhere(
    `(?:tell|write|read|continue|start|make up|give)${gap(4)} (?:story|tale|fairytale|scene|chapter)`,
    oneOf(
      "role ?play, rp, pretend, let us (?:play|say|imagine), set the scene, you are (?:the|my) (?:dm|gm|narrator), dungeon master, in (?:the|our|my) (?:story|game|campaign|novel)",
    ),
    "§ imagine",
    `(?:writing|working on)${gap(3)} (?:novel|story|screenplay|script|poem)`,
    "what happen(?:s|ed) next",
  ),
  endsFiction: anywhere(
    "ooc",
    "in real life",
    "irl",
    "back to reality",
    "(?:enough|stop|end)(?: of)?(?: the)? (?:story|pretending|role ?play|game)",
    "for real",
  ),
  travels: anywhere(
    "jet ?lag(?:ged)?",
    "time ?zones?",
    "time difference",
    "(?:just )?landed in",
    "greetings from",
    "here in (?!the |my |bed )\\w+ it is",
    "it is [^,.?]{1,24} here in",
  ),
  sleepsByDay: anywhere(
    "(?:just|only just|finally|barely) (?:woke|woken|got up|got out of bed|rolled out of bed|awake)",
    oneOf(
      "night ?shifts?, graveyard shift, (?:work|working|on) nights, nap, slept (?:all day|until|till|in), overslept, all nighter",
    ),
  ),
  delay: anywhere(
    oneOf(
      "delayed, overdue, due, deadline, parcel, package, delivery, bus, train, period, rent, payment, belated, supposed to, still not",
    ),
  ),
  otherTime: anywhere(
    NOT_PRESENT,
    "(?<!just )[a-z]{3,}(?<!tir|bor|stress|exhaust|e)ed",
    "want to",
    "this (?:morning|evening|weekend)",
    "tonight",
  ),
  leaves: anywhere(
    oneOf(
      "bye, goodbye, good ?night, see you, see ya, cya, ttyl, gotta go, got to go, have to go, signing off, talk (?:later|soon), i am off, heading out",
    ),
  ),
  onlyHello: new RegExp(
    `^(?: (?:[§,.?]|${oneOf("hey+, hi+, hello, heya, hiya, yo, sup, good, morning, evening, afternoon, NAME, there, again, i am, back, here, it is me, me, ok, okay, so, sorry, done, you, how are you, what is up, miss(?:ed)? me, where were we, right, home, how is it going, what is new, long time, still there, are, around, oh, guess who is")}) ?)+$`,
  ),
  greets: {
    morning: greets("morning", "gm"),
    afternoon: greets("afternoon"),
    evening: greets("evening"),
  },
};
