import type { Scope } from "../language.js";
import { anywhere, CLAUSE_START, endingIn, gap, goingOn, oneOf, reaching } from "../patterns.js";
import { ABOUT, ALMOST, MONTHS, PAST, WEEKDAYS } from "./words.js";

const CONDITION =
  oneOf(`if, when, whenever, once, unless, until, till, by the time, by then, as soon as, before, whether,
  in case, every time, even though you`);
const UNREAL =
  oneOf(`wish, hope, imagine, pretend, pretending, suppose, dream, dreamt, dreamed, as though, maybe, perhaps,
  (?:feels?|felt|feeling|looks?|seems?|sounds?|smells?|acts?|acting|is|party|dress|dressed) like, doubt, not (?:think|mean|like|sure|say|that|because),
  (?:would|could) (?:think|swear|have sworn), forget that`);
const FRAMING = oneOf(
  "sometimes, usually, always, every \\w+, next thing, suddenly, blink, sleeps, remember when, back then",
);
const REPORT =
  oneOf(`said, say, says, saying, told, tell me, tells, telling, thought, thinks, (?<!good )thinking, believes, insists,
  claims, wrote, writes, reads, goes, convinced, swears, yells, shouts, sings, word for, means`);
const FICTION = `in (?:the|my|this|that|your|our|his|her)(?: \\w+)? ${oneOf(`story, book, novel, game, movie, film, show,
  scene, chapter, dream, head, mind, heart, world, campaign, song, poem, photo, picture, painting`)}`;
const YES =
  oneOf(`yes, yeah, yep, yup, aye, correct, exactly, indeed, absolutely, of course, (?:that is|you are)(?: absolutely)? (?:right|correct),
  it(?: sure| certainly| really)? is(?: indeed)?, sure is`);

export const SCOPE: Scope = {
  suspends: endingIn(
    reaching(2, FICTION, "and then", "then ,"),
    reaching(1, CONDITION, FRAMING),
    reaching(0, UNREAL, "for me(?: ,)?", `${REPORT}(?: ,)?`),
  ),
  asides:
    / (?:if you ask me|if i am (?:not mistaken|honest)|(?:i (?:have to|must|would)|got to|gotta) say|that said|before (?:you go|i forget)|(?:i )?hope(?= $))/g,
  suspendsAfter: goingOn(
    " and day",
    "(?: [^ ]+){1,8} (?:not too late|never too late|better late)",
    `(?: ,)? (?:somewhere|when|whenever|by the time|as far as|in spirit|basically|in a way|so to speak|or is it|or not)`,
    `(?: ,)? ${FICTION}`,
    " , (?:not|or) \\w+ \\?",
  ),
  retracts: anywhere(
    `${CLAUSE_START} (?:oh |no |oops |er |uh |um |well )?(?:, )?(?:wait , (?:no|it is)|no wait|or rather|or should i say|i mean ,? ?(?:good )?(?:morning|afternoon|evening|\\w+day)|scratch that|just kidding|kidding|jk|or (?:good )?(?:morning|afternoon|evening)|well , (?:good )?(?:morning|afternoon|evening))`,
  ),
  assent: new RegExp(
    `^ §(?: (?:oh|ah|why|well)(?: ,)?)?(?:(?: ,)? ${YES})+(?=(?: ,)?(?: NAME)? \\. | , (?:and|so|all day|finally) )`,
  ),
  otherSky: anywhere(
    oneOf(`photos?, pictures?, pics?, paint(?:ing)?, drawing, wallpaper, postcard, video, screensaver, planetarium, game, dream(?:s|ing)?,
    imagine, describe, visuali[sz]e, meditat\\w+, relax(?:ation)?, breathe, calm (?:me|down), happy place, (?:perfect|ideal|favou?rite) \\w+,
    you are (?:on|in|at|lying|walking|standing), (?:thunder)?storm, eclipse, behind the clouds, somewhere, lyrics, song, poem, metaphor, (?:tonight|this evening|afterwards)(?: ,)? (?:i|we), because, enough to, even (?:in|when|at|if), out of (?:your|you)`),
  ),
  habit: /^ § (?:every(?: single)? \w+|always|like clockwork|without fail)(?= [,.] )/,
  elsewhere: anywhere(
    oneOf(`(?:over|down|up) there, there (?:now|right now|it is), for (?:him|her|them), (?:his|her|their|my) (?:time|end|side of),
    where (?:he|she|they|i) (?:is|are|am|lives?), time ?zones?, time difference, hours? (?:ahead|behind), down under,
    hemisphere, other side of the (?:world|planet|globe), utc, gmt, [ep][sd]t, (?:time|day) is it (?:there|in \\w+)`),
    `${CLAUSE_START}(?: but| and| well| so| over)? in (?!fact |the |a |an |any |case |that |this |other |my |your |bed )\\w+(?: \\w+)?(?: ,)? it is`,
  ),
  placePrepositions: new Set(["in"]),
  isPlace: (word) =>
    /^\p{Lu}\p{Ll}/u.test(word) && !MONTHS.has(word.toLowerCase()) && !WEEKDAYS.has(word.toLowerCase()),
  opensStory: anywhere(
    "once upon a time",
    `${CLAUSE_START}(?: now| just| okay| so)? (?:imagine|picture (?:this|it|yourself)|close your eyes|let us (?:pretend|say|imagine)|chapter \\w+)`,
    `(?:here is|here comes)${gap(3)} (?:story|tale|poem|scene|draft|opening|riddle)`,
    "(?:the|our) (?:story|scene|tale) (?:begins|opens|starts)",
  ),
  antecedent: anywhere(
    oneOf(`favou?rite, appointment, deadline, due date, exam, interview, flight, reservation, booking, birthday, wedding,
    concert, departure, meeting, answer, (?:moved|rescheduled|booked|scheduled)`) +
      `(?: is \\w+)?(?: [^ .]+){0,3} [,?]`,
    "favou?rite",
    "(?:checked|found|looked) (?:it|up|the \\w+|your \\w+)",
  ),
  appointment: /day(?: \w+)? at (?!last)|^ it is the \d+[:.]/,
  figurative: anywhere("practically", "basically", "pretty much", "essentially", "virtually", "like(?: an?| the)? _"),
  consultsClock: anywhere(`(?:glanc|look|squint|check|peek)\\w*${gap(4)} (?:clock|watch|time)`),
  hedged: anywhere(ABOUT, "should be"),
  approaching: anywhere(ALMOST),
  passed: anywhere(`(?<!(?:just|little|bit|shortly|day) )${PAST}(?! all)`),
  now: anywhere("now", "already", "currently", "today", "current", "finally", "outside", "clock", "watch", "getting"),
  today: anywhere("today"),
  marksHour: anywhere(
    ALMOST,
    "(?:past|after|gone)",
    "barely",
    "(?:about|around) _ now",
    "already",
    "time",
    "clock",
    "watch",
    "up",
    "awake",
  ),
};
