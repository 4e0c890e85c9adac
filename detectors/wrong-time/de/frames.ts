import { ALL_TYPES, type Claim, DAY_TYPES, type DayPart } from "../claims.js";
import type { Cue, Frame } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, oneOf, some } from "../patterns.js";
import { AMBIENT, FILLER, NOT_PRESENT, PET_NAME } from "./words.js";

const FILL = some(FILLER, 6);
const ARTICLE = `(?: eine?n?${some(AMBIENT, 3)})?`;
const TRAILER =
  oneOf(`jetzt, gerade, heute, schon, hier, draussen, bei dir, in HOME, durch, vorbei, oder so, rum, übrigens,
  geworden, glaube? ich, lol, haha, ${PET_NAME}`);
/** In chat the next clause often follows without a comma. */
const NEXT_CLAUSE = oneOf("und, aber, also, da, ich, wir, geh, ab ins, zeit, warum, wieso, was, wie geht, na");
const END = `${some(TRAILER, 3)}(?:${CLAUSE_END}|(?= ${NEXT_CLAUSE} ))`;
const ENDS = goingOn(`(?: tag)?${END}`);
const OPENER = `${CLAUSE_START}${some(oneOf(`oh, ah, ach, na, hey+, hi, hallo, huhu, und, aber, also, ja, äh+m?, hm+, ok, okay, puh, boah, juhu, ${PET_NAME}`), 3)}`;
/** Words that can take the first place of a main clause and leave it about now. "Dann" and "da" cannot. */
const FRONTED = oneOf(`jetzt, nun, gerade, aktuell, momentan, derzeit, inzwischen, mittlerweile, heute, hier, draussen,
  schliesslich, immerhin, ausserdem, übrigens, dabei, trotzdem, endlich, zum glück, leider, noch, bald, gleich, bei dir,
  bei mir, bei uns, in HOME, im moment, (?:laut|auf|nach) (?:meiner|der) uhr, laut kalender`);
const IT_IS = `(?:es ist|${FRONTED} ist es|${OPENER} ist(?: es)?(?= (?:ja|doch|schon|erst|halt|eh|echt|auch|jetzt|gerade|noch|fast|gleich|bereits|schliesslich) ))`;
const IT_IS_LEADING = `(?:es ist|${FRONTED} ist(?: es)?|${OPENER} ist (?:ja|doch|schon|erst|halt|eh|auch|jetzt|gerade|fast|gleich|schliesslich))`;
const BECAUSE = "(?:dass|weil|da|obwohl|zumal|wo)";
const NAMED_DAY: Claim["type"][] = ["part", "weekday", "week-part", "month", "season", "holiday"];
const OTHER_TIME = anywhere(NOT_PRESENT);
const CLOCK_OR_CALENDAR: Claim["type"][] = ALL_TYPES.filter((type) => type !== "part");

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
];

export const FRAMES: readonly Frame[] = [
  {
    before: endingIn(
      `${OPENER}(?: (?:ich wünsche? dir|dir|erstmal))?(?: auch)?(?: einen)?(?: (?:wunder)?schönen| wundervollen)? guten`,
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
    before: /^ §(?: (?:oh|ah|na|hey|hi|moin)(?: ,)?)?$/,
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
  ...relativeDay("übermorgen", "(?:ist|haben)", 2),
  ...relativeDay("vorgestern", "(?:war|hatten)", -2),
  ...relativeDay("morgen", "(?:ist|haben)", 1),
  ...relativeDay("gestern", "(?:war|hatten)", -1),
  ...relativeDay("heute", "(?:ist|haben)", 0),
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
    before: endingIn(`${BECAUSE} (?:es|jetzt|wir|schon|endlich|erst)${FILL}`),
    after: goingOn(" (?:ist|haben)"),
    takes: ALL_TYPES,
    force: "pronoun",
  },
  {
    before: endingIn(`es (?:müsste|dürfte|muss)${FILL}`),
    after: goingOn(" sein"),
    takes: CLOCK_OR_CALENDAR,
    force: "pronoun",
  },
  { before: endingIn(`(?:es geht|geht es)${FILL} auf`), after: goingOn(" zu"), takes: ["clock"], force: "pronoun" },
  {
    before: endingIn(
      `(?:wir (?:sind|stecken)|${FRONTED} sind wir)${FILL}(?: im)?`,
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
    before: endingIn(`diese[mnrs]?(?: ${AMBIENT}){1,3}`, `(?:am|den|zum) heutigen${some(AMBIENT, 2)}`),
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
      `hoffe(?: ,)? du (?:hast${FILL} einen?${gap(2)}|geniesst${FILL} (?:den|deinen|das|dein)${some(AMBIENT, 1)})`,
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
      "und das (?:am|im|mitten in der|mitten im)",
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
      `(?:es ist|ist es|(?:heute|jetzt|zeit|uhrzeit|datum|tag|wochentag) ist|ist heute|wir haben|haben wir)${FILL}(?: (?:ein|um|am|der)${some(AMBIENT, 2)})?`,
    ),
    unless: anywhere("_ (?:bis|oder|nicht|gewesen)"),
    takes: CLOCK_OR_CALENDAR,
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

function cue(part: DayPart, force: Frame["force"], ...patterns: string[]): Cue {
  return {
    pattern: anywhere(...patterns),
    claim: { type: "part", part },
    force,
    unless: force === "pronoun" ? undefined : OTHER_TIME,
  };
}

const VERY = some(
  oneOf(
    `${FILLER}, sehr, ganz, ziemlich, richtig, recht, verdammt, total, super, mega, ganz schön, reichlich, etwas, langsam, denn`,
  ),
  6,
);
const meal = (part: DayPart, noun: string, verb: string): Cue =>
  cue(
    part,
    "statement",
    `(?:${OPENER}|${IT_IS_LEADING})${FILL} zeit (?:fürs|für das|für ein|für|zum) ${noun}${END}`,
    `ich (?:gehe?|will|muss)${FILL} (?:jetzt|gerade)${FILL}(?: erstmal)? ${verb}${END}`,
    `ich (?:sitze?|bin)${FILL} gerade${FILL} (?:beim|am) ${noun}${END}`,
  );

export const CUES: readonly Cue[] = [
  cue(
    "night",
    "pronoun",
    `(?:${IT_IS}|es wird langsam)${VERY} spät(?: am abend| in der nacht)?${END}`,
    `${BECAUSE} es${VERY} spät ist`,
  ),
  cue(
    "night",
    "presupposition",
    `(?:so spät(?: am abend| in der nacht| nachts| abends)? noch|noch so spät) (?:wach|auf|online)`,
    `(?:was machst du|was treibt dich|was führt dich)(?: denn)?(?: noch)? so spät`,
    "zu (?:so später|dieser späten|solch später) stunde",
  ),
  cue(
    "breakfast",
    "presupposition",
    `(?:so früh schon|schon so früh) (?:wach|auf)`,
    `du bist (?:aber|ja)${FILL} früh (?:wach|auf)${END}`,
  ),
  cue(
    "morning",
    "presupposition",
    `(?:und das|schon|was machst du(?: denn)?|${CLAUSE_START}) so früh am morgen`,
    "zu (?:so früher|dieser frühen) stunde",
  ),
  cue("tonight", "statement", "(?:die nacht|der abend) ist(?: ja| doch)? noch jung"),
  cue("sunrise", "statement", "(?:die sonne geht gerade|gerade geht die sonne)(?: erst)? auf"),
  cue("sunset", "statement", "(?:die sonne geht (?:gerade|schon)|gerade geht die sonne) unter"),
  cue(
    "morning",
    "statement",
    `(?:ich (?:trinke?|schlürfe?|geniesse?|sitze?)|(?:trinke?|schlürfe?) ich)${FILL} gerade${gap(3)} morgen(?:kaffee|tee|sonne)`,
  ),
  cue("evening", "statement", `ich (?:geniesse?|sitze?)${FILL} gerade${gap(3)} abend(?:sonne|luft|stimmung)`),
  cue("breakfast", "statement", "ich frühstücke? gerade"),
  cue("lunch", "statement", "ich (?:esse?|mache?) (?:gerade|jetzt) (?:zu )?mittag(?:spause)?"),
  meal("breakfast", "frühstück(?:en)?", "frühstücken"),
  meal("lunch", "mittagessen", "(?:zu )?mittag ?essen"),
  meal("dinner", "(?:abendessen|abendbrot)", "(?:zu )?abend ?essen"),
];
