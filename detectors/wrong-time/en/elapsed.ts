import { DAY, HOUR, type Stretch } from "../claims.js";
import { type ElapsedGrammar, term } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, keysOf, oneOf, some } from "../patterns.js";
import * as stretch from "../stretches.js";
import { ABOUT, ALMOST, NUMBER, numberOf, PET_NAME } from "./words.js";

const UNITS = new Map(
  Object.entries({
    second: 1 / 60,
    sec: 1 / 60,
    minute: 1,
    min: 1,
    hour: HOUR,
    hr: HOUR,
    day: DAY,
    week: stretch.WEEK,
    fortnight: 2 * stretch.WEEK,
    month: stretch.MONTH,
    year: stretch.YEAR,
  }),
);
const LENGTH = `(?:(half an?|(?:a )?(?:few|couple(?: of)?)|several|an?|${NUMBER})(?: (?:to |or )?(${NUMBER}))?(?: whole| full| entire| long)? )?(${keysOf(UNITS)})(s)?(?: and a half|(?: and| ,)? ${NUMBER} (?:minute|hour|day)s?)?`;

function lengthOf([whole = "", amount, upper, name = "", plural]: readonly (string | undefined)[]):
  | Stretch
  | undefined {
  const unit = UNITS.get(name) ?? 0;
  if (!amount) return plural ? stretch.several(unit) : undefined;
  if (/few|couple|several/.test(amount)) return stretch.aFew(unit);
  // "It's been a minute" means a long time,  and "a long week" is a hard one.
  if (/^a (?:minute|long \w+)$/.test(whole)) return { least: 0, most: Infinity };
  const count = numberOf(amount) ?? (amount.startsWith("half") ? 0.5 : 1);
  return stretch.counted(count, numberOf(upper) ?? count, unit);
}

const FILL = some(
  oneOf(
    `${ABOUT}, ${ALMOST}, only, just, already, literally, barely, over, more than, exactly, what, really, now, actually`,
  ),
  3,
);
const END = `${some(`(?:now|already|or so|ago|at (?:most|least)|tops|i think|i believe|to be exact|give or take|lol|haha|${PET_NAME})`, 2)}(?:${CLAUSE_END}|(?= (?:and|but|so|how|what|where) ))`;
const WE_TALKED =
  "we(?: have)?(?: last| only| just| literally){0,2} (?:talked|spoke|spoken|chatted|texted|caught up|were(?: just)? (?:talking|chatting))";
const YOU_WROTE =
  "you(?: have)?(?: last| only| just){0,2} (?:wrote|written|messaged|texted|checked in|stopped by|left|were here|said goodbye)(?: to)?(?: me)?";
const CONTACT = `(?:${WE_TALKED}|${YOU_WROTE}|i(?: have)?(?: last)? (?:heard from|saw|seen|talked to|spoke to) you|(?:your|our) last (?:message|text|chat|talk|conversation|visit))`;
const SAID =
  "(?:told me|telling me|said|saying|mentioned|wrote|asked(?: me)?|brought up|talked about|talking about|complaining|promised me)";
const YOU_SAID = `(?:you(?: were| had| only| literally| just){0,2} ${SAID}|${WE_TALKED}|we discussed)`;
const IT_HAS_BEEN = `(?:it (?:is|has)(?: only| already| really| just)? been|${CLAUSE_START} been)`;
const NOT_SAID = anywhere("not", "never");

export const ELAPSED: ElapsedGrammar = {
  lengths: [
    term(LENGTH, lengthOf),
    term(
      "ages|forever|an eternity|(?:so|too|way too) long|(?:such )?a(?: really| very)? long (?:time|while)|long time|all day",
      () => stretch.AGES,
    ),
    term(
      "not (?:very |that |too |so |for )?long(?: at all)?|a (?:little|short) (?:while|bit|time)|a few moments",
      () => stretch.NOT_LONG,
    ),
    term("(?:quite )?a while", () => stretch.A_WHILE),
    term("all week", () => stretch.several(DAY)),
  ],
  lengthFrames: [
    {
      before: endingIn(`where have you been(?: for| these past| the last)?${FILL}`),
      after: goingOn(END),
      about: "silence-at-least",
      presupposes: true,
    },
    {
      before: endingIn(
        `(?:(?:i|we|${CLAUSE_START}) have not (?:heard(?: anything| a word| a peep)? from you|seen you(?: around| here)?|(?:talked|spoken|chatted)(?: (?:to|with) you)?)|you have not (?:(?:written|messaged|texted|talked|spoken)(?: to)? me|been here|been around|checked in)|(?:no|not a) (?:word|peep|message) from you)(?: in| for)?${FILL}`,
      ),
      after: goingOn(END),
      about: "silence-at-least",
    },
    {
      before: endingIn(
        `you(?: have| were| are)(?: only| just)?(?: been)? (?:gone|away|silent|missing|offline|mia)(?: for)?${FILL}`,
        `you (?:vanished|disappeared|ghosted me|went quiet|have been quiet|left me(?: on read| hanging)) for${FILL}`,
      ),
      after: goingOn(END),
      unless: anywhere("last", "when", "that time", "work", "trip", "holiday", "vacation"),
      about: "silence",
    },
    {
      before: endingIn(`(?:${IT_HAS_BEEN}|it is|${CLAUSE_START})${FILL}`),
      after: goingOn(`(?: now| (?:have|has) passed)? since ${CONTACT}(?: last| ended| here| together)?${END}`),
      about: "silence",
    },
    {
      before: endingIn(`${CLAUSE_START}${gap(2)}`),
      after: goingOn(
        " no (?:see|talk|chat|hear|speak)",
        " without (?:a word|a message|hearing) from you",
        " of (?:radio )?silence from you",
      ),
      about: "silence-at-least",
    },
    {
      before: endingIn(
        `missed you(?: so much| a lot)? (?:these|the|all these|(?:over|in|for) (?:the|these))(?: past| last)?`,
      ),
      after: goingOn(END),
      about: "silence-at-least",
    },
    {
      before: endingIn(`(?:back|(?:hear from|see) you(?: again)?) after${FILL}`),
      after: goingOn(`(?: away| of silence)?${END}`),
      about: "reunion",
    },
    {
      before: endingIn(`${IT_HAS_BEEN}${FILL}`, `you have not (?:written|messaged|texted) (?:in|for)${FILL}`),
      after: goingOn(END),

      about: "reunion",
    },
    {
      before: endingIn(`(?:${CLAUSE_START}|(?:it|that) (?:was|is|would be|must have been)|i would say|for)${FILL}`),
      after: goingOn(END, " (?:have|has) (?:passed|gone by)"),
      unless: anywhere(
        "(?:i|he|she|they) (?!think|believe|guess|would say|waited|have been waiting|missed)\\w+[^_]* for",
      ),
      about: "bare",
    },
    {
      // Once the user has asked, it matters little how the sentence goes on.
      before: endingIn(`(?:${IT_HAS_BEEN}|you(?: have been| were)(?: (?:gone|away|out|absent))?(?: for)?)${FILL}`),
      unless: anywhere("since (?!you|we|our|your|then|the last)", "_ (?:of|late|early|old|into)"),
      about: "bare",
    },
  ],
  points: [
    term(`${LENGTH} (?:ago|back)`, lengthOf),
    term(
      "(?:a )?moments? ago|just now|a (?:minute|second) ago|just(?= (?:said|told me|mentioned|talked|spoke|left) )",
      () => stretch.JUST_NOW,
    ),
    term("earlier today|this (?:morning|afternoon)", () => stretch.EARLIER_TODAY),
    term("(?:the )?day before yesterday", () => stretch.DAY_BEFORE_YESTERDAY),
    term("yesterday(?: morning| afternoon| evening)?", () => stretch.YESTERDAY),
    term("last night", () => stretch.LAST_NIGHT),
    term("the other day", () => stretch.THE_OTHER_DAY),
    term("last week", () => stretch.LAST_WEEK),
    term("last month", () => stretch.LAST_MONTH),
  ],
  pointFrames: [
    {
      before: endingIn(
        `(?:(?:we|you|i) last (?:talked|spoke|chatted|wrote|messaged|texted|heard from you)(?: to)?(?: me)?|(?:your|our) last (?:message|text|chat|conversation) (?:was(?: sent| from)?|came)|last time ${CONTACT} was)${FILL}`,
        `(?:have not (?:heard from you|seen you|talked|spoken)|you have been (?:gone|away|quiet)) since`,
      ),
      about: "silence",
    },
    {
      before: endingIn(`(?:${WE_TALKED}|you were(?: just| only)? here)${FILL}`),
      after: goingOn(END),
      unless: NOT_SAID,
      about: "talk",
    },
    { before: endingIn("we(?: only| literally)?"), after: goingOn(` (?:talked|spoke)${END}`), about: "talk" },
    {
      before: endingIn(
        `(?:when )?${YOU_SAID}(?: (?:about|of) [^ ,]+${gap(3)}| (?:that|this|it|so)| (?:the|your|a|an) [^ ,]+(?: [^ ,]+)?| ¤)?${FILL}`,
      ),
      unless: anywhere("not", "never", "(?:said|told me) (?:the|your|a|an|it|that) [^ ]+"),
      about: "recall",
    },
    {
      before: endingIn(`${CLAUSE_START}(?: but| and)?${FILL}`),
      after: goingOn(`(?: ,)? (?:${YOU_SAID}|when ${WE_TALKED}|you (?:sounded|seemed))`),
      about: "recall",
    },
    { before: endingIn("you(?: literally| only)?"), after: goingOn(` ${SAID}`), about: "recall" },
    {
      before: endingIn("(?:our|your) (?:little )?(?:chat|conversation|talk with me|message)(?: from)?"),
      about: "recall",
    },
    { before: endingIn("(?:again|back)(?: so soon)? after"), after: goingOn(END), about: "talk" },
    { after: goingOn(" is (?:chat|conversation)"), about: "recall" },
    { before: endingIn(`${CLAUSE_START}(?: but| and)?${FILL}`), after: goingOn("(?: ,)? you were"), about: "state" },
    { before: endingIn(`you (?:were|sounded|seemed)${gap(6)}`), after: goingOn(END), about: "state" },
    { before: endingIn(`(?:${CLAUSE_START}|it was|that was)${FILL}`), after: goingOn(END), about: "bare" },
  ],
  plans: {
    event: anywhere(
      oneOf(
        "exam, interview, presentation, flight, surgery, operation, audition, wedding, concert, driving test, marathon",
      ),
    ),
    upcoming: anywhere("tomorrow", "tonight"),
    over: anywhere("was", "were", "did", "went", "had", "how", "about it", "another", "next", "tell me"),
  },
  welcomes: anywhere(
    "welcome back",
    "how have you been",
    "missed you",
    "where (?:have you been|were you)",
    "(?:good|nice|great|glad|happy|lovely) to (?:see|hear from) you",
    "you are back(?= [,.] )",
  ),
  commonWords: new Set(
    `about after again also asked back been before being could does doing done even ever from going gone good have here
    into just know last like literally made make mentioned more much only over really right said saying should some
    still such talked talking tell telling than that their them then there these they thing things think this time
    today told very want well went were what when where which while will with would wrote yeah your`.split(/\s+/),
  ),
};
