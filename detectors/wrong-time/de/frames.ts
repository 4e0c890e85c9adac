import { ALL_TYPES, DAY_TYPES } from "../claims.js";
import type { Frame } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, some } from "../patterns.js";
import {
  ARTICLE,
  BECAUSE,
  CLOCK_OR_CALENDAR,
  END,
  ENDS,
  FILL,
  FRONTED,
  IT_IS_LEADING,
  NAMED_DAY,
  OPENER,
  OTHER_TIME,
} from "./clause.js";
import { AMBIENT, NOT_PRESENT, PET_NAME } from "./words.js";

const relativeDay = (day: string, verb: string, shift: number): Frame[] => [
  {
    before: endingIn(`(?:${day} ${verb}(?: es| wir)?|(?:es|wir|${FRONTED}) ${verb}${FILL} ${day})${FILL}(?: ein)?`),
    after: ENDS,
    takes: DAY_TYPES,
    shift,
    force: "statement",
  },
  {
    before: endingIn(`${BECAUSE}(?: es| wir)?${FILL} ${day}${FILL}`),
    after: goingOn(` ${verb}`),
    takes: DAY_TYPES,
    shift,
    force: "presupposition",
  },
  {
    before: endingIn(`${OPENER}(?: das)?`),
    after: goingOn(` (?:${verb}|beginnt)${FILL} ${day}${END}`),
    takes: ["holiday", "week-part"],
    shift,
    force: "statement",
  },
  {
    before: endingIn(`${day} (?:beginnt|startet)${FILL}(?: das)?`),
    after: ENDS,
    takes: ["holiday", "week-part"],
    shift,
    force: "statement",
  },
];

/** The first frame that fits decides, so the loose ones for answers come last. */
export const FRAMES: readonly Frame[] = [
  {
    before: endingIn(
      `(?:${OPENER}|(?:hallo|hi|hey|NAME|willkommen) und)(?: (?:ich wünsche? dir|dir|erstmal))?(?: auch)?(?: erst ?mal)?(?: einen)?(?: (?:wunder)?schönen| wundervollen| herzlichen)? guten`,
    ),
    after: goingOn(
      `(?: (?:wünsche? ich(?: dir)?|dir|auch|erstmal|an dich)){0,2}${END}`,
      "(?= (?:meine?|liebe[rs]?|du|aus|vom) )",
      ` (?!noch|gehabt|sagen|dann)[a-zäöü]+${CLAUSE_END}`,
    ),
    takes: ["part"],
    force: "greeting",
  },
  {
    before: /^ §(?: (?:oh|ah|na|hey|hi|moin)(?: ,)?)?(?: n)?$/,
    after: goingOn("(?= \\. )", `(?: ,)? (?!du |ihr )${PET_NAME}${END}`, `(?: ,)? du(?: [a-zäöü]+)?(?= \\. )`),
    takes: ["part"],
    force: "short-greeting",
  },
  {
    before: endingIn(
      `${OPENER}(?: ich wünsche? dir)?(?: ein(?:en)?)? (?:frohe[sn]?|fröhliche[sn]?|happy|gesegnete[sn]?|gesundes|alles (?:liebe|gute) zum)`,
    ),
    after: goingOn(`(?: (?:wünsche? ich|dir|euch|allen|auch)){0,3}${END}`),
    takes: NAMED_DAY,
    unless: anywhere("nachträglich", "vorab", "im voraus", "schon mal"),
    force: "greeting",
  },
  {
    before: endingIn(`${OPENER}(?: einen)? (?:wunder)?schönen`),
    after: goingOn(`(?: (?:wünsche? ich|dir|euch)){0,2}${END}`),
    takes: ["holiday"],
    force: "greeting",
  },
  {
    before: endingIn(`${OPENER}(?: einen)? (?:wunder)?schönen`),
    after: goingOn(`(?: (?:wünsche? ich|dir|euch)){0,2}${END}`),
    takes: ["weekday", "part"],
    force: "wish",
  },
  {
    before: endingIn(`${BECAUSE} es${FILL}`),
    after: goingOn(" ist(?= \\? )"),
    takes: ["clock"],
    force: "presupposition",
  },
  {
    before: endingIn(`(?:weil|obwohl)${FILL}`),
    after: goingOn(` ist${CLAUSE_END}`),
    takes: NAMED_DAY,
    force: "comment",
  },
  ...relativeDay("übermorgen", "(?:ist|haben)", 2),
  ...relativeDay("vorgestern", "(?:war|hatten)", -2),
  ...relativeDay("morgen", "(?:ist|haben)", 1),
  ...relativeDay("gestern", "(?:war|hatten)", -1),
  ...relativeDay("heute(?: abend| nacht)?", "(?:ist|haben)", 0),
  {
    before: endingIn(
      `(?:die (?:aktuelle |genaue )?(?:uhr)?zeit|aktuelle uhrzeit|das (?:heutige|aktuelle) datum) (?:ist|beträgt|lautet|,)${FILL}`,
      `(?:die|meine|deine) \\w*uhr (?:zeigt|sagt|schlägt|steht auf)${FILL}`,
    ),
    after: goingOn(`(?: an)?${END}`),
    takes: CLOCK_OR_CALENDAR,
    force: "pronoun",
  },
  {
    before: endingIn(
      `(?:${IT_IS_LEADING}|wir (?:haben|schreiben)(?: es)?|${FRONTED} haben wir(?: es)?)${FILL}${ARTICLE}`,
    ),
    after: ENDS,
    takes: CLOCK_OR_CALENDAR,
    force: "pronoun",
  },
  {
    before: endingIn(`(?:${IT_IS_LEADING}|wir haben)${FILL}${ARTICLE}`),
    after: ENDS,
    takes: ALL_TYPES,
    force: "pronoun",
  },
  {
    // An adjective for the weather leaves no doubt about the subject, however the sentence goes on.
    before: endingIn(`${IT_IS_LEADING}${FILL} eine?(?: ${AMBIENT}){1,3}`),
    after: goingOn("(?: tag)?(?= (?:für|zum|in|im|mit|am|auf) )"),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "pronoun",
  },
  {
    before: endingIn(`(?:was für|welch|so) eine?(?: ${AMBIENT}){1,3}`),
    after: goingOn(`(?: tag)?(?: (?:das|es|dies)${FILL} ist| heute)${END}`),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(`${OPENER} ist (?:das|es|dies|heute)${FILL} nicht${FILL} eine?(?: ${AMBIENT}){1,3}`),
    after: ENDS,
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(`${BECAUSE} (?:es|jetzt|wir|schon|endlich|erst)${FILL}`, `jetzt(?: ,)? (?:wo|da)${FILL}`),
    after: goingOn(" (?:ist|haben)"),
    takes: ALL_TYPES,
    force: "pronoun",
  },
  {
    before: endingIn(`(?:es (?:müsste|dürfte|muss)|${CLAUSE_START} (?:müsste|dürfte))${FILL}`),
    after: goingOn(" sein"),
    takes: CLOCK_OR_CALENDAR,
    force: "pronoun",
  },
  { before: endingIn(`(?:es geht|geht es)${FILL} auf`), after: goingOn(" zu"), takes: ["clock"], force: "pronoun" },
  {
    before: endingIn(
      `(?:wir (?:sind|stecken|leben|befinden uns)|${FRONTED} sind wir)${FILL}(?: im)?`,
      `${CLAUSE_START} (?:jetzt|heute)(?: ,)?${FILL} (?:im|mitten in der|mitten im)`,
    ),
    after: goingOn(END),
    takes: ["month", "season", "year", "week-part"],
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(`${CLAUSE_START}(?: und)? (?:der|das)`),
    after: goingOn(` (?:ist${FILL} da|hat${FILL} (?:begonnen|angefangen))${END}`),
    takes: ["season", "week-part", "month"],
    force: "statement",
  },
  {
    before: endingIn(`${OPENER} (?:schon|endlich|erst|fast|gleich|bald)${FILL}`),
    after: goingOn(END),
    takes: ["clock", "week-part"],
    force: "pronoun",
  },
  { before: endingIn(`${OPENER} (?:endlich|schon wieder)`), after: goingOn(END), takes: ["weekday"], force: "pronoun" },
  {
    before: endingIn(`${OPENER}${FILL}`),
    after: goingOn("(?= und (?:du bist|ich bin|wir sind) (?:immer noch|noch|schon) )"),
    takes: ["clock", "weekday"],
    force: "pronoun",
  },
  {
    before: endingIn(
      `diese[mnrs]?(?: ${AMBIENT}){1,3}`,
      `(?:am|den|zum) heutigen${some(AMBIENT, 2)}`,
      `gerade${gap(4)} an diesem`,
    ),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(`eine?[mnr]?${gap(2)}`),
    after: goingOn("(?: tag)? wie (?:diese[mnr]|heute)"),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(`wie (?:läuft|verläuft)${FILL}(?: denn)? (?:dein|der)`),
    after: goingOn(`(?: denn| so| bisher| bis jetzt){0,3}${CLAUSE_END}`),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn("(?:wie ist|wie war) dein"),
    after: goingOn("(?: denn| so)* (?:bisher|bis jetzt)"),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:ich geniesse?|geniesse? ich|geniesst du)${FILL} (?:gerade|noch)${FILL} (?:den|die|das|meinen|deinen)${some(AMBIENT, 2)}`,
      `du hast${FILL} (?:gerade|bisher)${FILL} einen?${gap(2)}`,
      `hoffe(?: ,)? du geniesst${FILL} (?:den|deinen|das|dein)${some(AMBIENT, 1)}`,
    ),
    takes: NAMED_DAY,
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn("wie geht es dir(?: denn)?(?: so)? heute", "was führt dich(?: denn)? heute"),
    takes: ["part"],
    force: "presupposition",
  },
  {
    before: endingIn(`(?:bist du|machst du|du bist)(?: denn)?${FILL} (?:um|mitten in der)`),
    after: goingOn("(?: denn)? (?:immer noch|noch|schon) (?:wach|auf)"),
    takes: ["clock", "part"],
    unless: OTHER_TIME,
    force: "presupposition",
  },
  {
    before: endingIn(`hoffe(?: ,)? du hast${FILL} einen${gap(2)}`),
    after: goingOn(CLAUSE_END),
    takes: ["part"],
    unless: anywhere("noch", "heute", "dann", "nachher", "später"),
    force: "comment",
  },
  {
    before: endingIn(`(?:auf die uhr|auf den kalender) ,${FILL}`),
    after: goingOn(END),
    takes: CLOCK_OR_CALENDAR,
    force: "statement",
  },
  {
    before: endingIn(`jetzt(?: so)? (?:mitten )?(?:im|am|zur|in der|an einem)${some(AMBIENT, 1)}`),
    takes: ["season", "month", "part", "holiday"],
    unless: anywhere(
      NOT_PRESENT,
      "(?:bis|ab|für|erst) jetzt",
      "jetzt am _",
      `(?:ist|sind|findet|heirate[nt]|fliegs?t|fährs?t|doch|also)(?! es)${gap(2)} jetzt`,
    ),
    force: "comment",
  },
  {
    // A state can be observed but not planned, so "heute Abend" is now.
    before: endingIn(`(?:du (?:klingst|wirkst)|(?:klingst|wirkst) du|du bist (?:aber|ja))${gap(3)} heute`),
    takes: ["part"],
    unless: anywhere(
      NOT_PRESENT,
      "_(?: [^ ,]+){0,4} (?:verabredet|eingeladen|unterwegs|weg|dran|da|bei|im|in|auf|zu|mit|allein)",
    ),
    force: "presupposition",
  },
  {
    before: endingIn(`(?:ich lasse?|lasse? ich)${FILL} gerade${FILL} (?:den|das|meinen)`),
    after: goingOn(`${gap(5)} ausklingen`),
    takes: NAMED_DAY,
    force: "presupposition",
  },
  {
    before: endingIn(
      `(?:start|startet man${gap(2)}|startest du${gap(2)}) in (?:den|deinen|das)`,
      `${OPENER}(?: das)? (?:an einem|am heiligen)`,
      `und das${FILL} (?:am|im|um|mitten in der|mitten im)${some(AMBIENT, 1)}`,
      `was für ein(?: ${AMBIENT}){1,2}`,
    ),
    after: goingOn(END),
    takes: NAMED_DAY,
    unless: anywhere(NOT_PRESENT, "(?<!das )an einem _ [,.]"),
    force: "comment",
  },
  {
    // Once the user has asked, it matters little how the sentence goes on.
    before: endingIn(
      `(?:(?:es|das|dies) (?:ist|sind|wäre)|(?:ist|sind) es|(?:heute|jetzt|zeit|uhr|uhrzeit|datum|tag|wochentag|monat|jahr|jahreszeit) (?:ist|lautet)|ist heute|wir haben|haben wir)${FILL}(?: (?:ein|um|am|der|im)${some(AMBIENT, 2)})?`,
      // Small models get the subject wrong: "Ich bin jetzt um 10 Uhr."
      `(?:ich bin|wir sind|du bist|sie sind) (?:jetzt|gerade|derzeit|aktuell)${FILL}(?: um| am| bei| im)?`,
    ),
    unless: anywhere("_ (?:bis|oder|nicht|gewesen)"),
    takes: CLOCK_OR_CALENDAR,
    force: "answer",
  },
  {
    before: endingIn(`(?:${CLAUSE_START}|uhr|kalender|zeigt|sagt|habe|ich (?:glaube?|denke?|schätze?))${FILL}`),
    takes: ["clock", "weekday", "date", "month", "year"],
    unless: anywhere(NOT_PRESENT, "nicht", "_ (?:bis|oder|ist(?! es| heute)|hast|habe|passt)"),
    force: "answer",
  },
  {
    before: endingIn(`${OPENER}${FILL}(?: ein)?`),
    after: goingOn(`(?: ist es| haben wir)?${END}`),
    takes: CLOCK_OR_CALENDAR,
    force: "answer",
  },
  { before: endingIn(`${OPENER}${FILL}`), after: goingOn(END), takes: ALL_TYPES, force: "answer" },
];
