import { DAY, HOUR, type Stretch } from "../claims.js";
import { type ElapsedGrammar, term } from "../language.js";
import { anywhere, CLAUSE_END, CLAUSE_START, endingIn, gap, goingOn, keysOf, oneOf, some } from "../patterns.js";
import * as stretch from "../stretches.js";
import { NUMBER, numberOf, PET_NAME } from "./words.js";

const UNITS = new Map(
  Object.entries({
    sekunde: 1 / 60,
    minute: 1,
    viertelstunde: 15,
    stunde: HOUR,
    tag: DAY,
    woche: stretch.WEEK,
    monat: stretch.MONTH,
    jahr: stretch.YEAR,
  }),
);
const ROUGHLY = "(?:etwa|ungefähr|circa|ca|rund|fast|knapp|gut|über|mehr als|genau|gerade mal|nicht mal|so)";
const LENGTH = `(?:(eine?[mnr]? halbe[nr]?|(?:ein )?paar|einigen?|wenigen?|mehreren?|anderthalb|eine?[mnr]?|ner?|${NUMBER})(?: (?:bis |oder |, )?(${NUMBER}))?(?: (?:ganze|volle|geschlagene)n?)? )?(${keysOf(UNITS)})(e?n?(?:lang)?)(?:(?: und| ,)? ${NUMBER} (?:minuten|stunden|tagen?))?`;

function lengthOf([, amount, upper, name = "", plural]: readonly (string | undefined)[]): Stretch | undefined {
  const unit = UNITS.get(name) ?? 0;
  if (!amount) return plural ? stretch.several(unit) : undefined;
  if (/paar|einig|wenig|mehrer/.test(amount)) return stretch.aFew(unit);
  const count = numberOf(amount) ?? (amount === "anderthalb" ? 1.5 : amount.includes("halb") ? 0.5 : 1);
  return stretch.counted(count, numberOf(upper) ?? count, unit);
}

const FILL = some(
  oneOf(
    `${ROUGHLY}, ja, doch, schon, jetzt, nun, erst, nur, aber, echt, wirklich, auch, bereits, ganz schön, ziemlich, noch, gerade, bestimmt, eh, einfach, mal`,
  ),
  4,
);
const END = `${some(`(?:oder so|ungefähr|etwa|höchstens|mindestens|vielleicht|glaube? ich|schätze ich|lol|haha|${PET_NAME})`, 2)}(?:${CLAUSE_END}|(?= (?:und|aber|wie|was) ))`;
const TALKED = "(?:geschrieben|gesprochen|geredet|gechattet|gequatscht|geplaudert|getextet|unterhalten)";
const SAID = `(?:${TALKED}|erzählt|gesagt|erwähnt|gemeint|gefragt|berichtet|geschwärmt|besprochen)`;
const NO_MORE = `${FILL} (?:nichts|nicht|kein wort|keinen ton)(?: mehr)?`;
const CONTACT = `(?:wir(?: uns)?${gap(3)} (?:${TALKED}|gehört|gelesen)|du${gap(4)} (?:geschrieben|gemeldet|hier warst|da warst)|ich${gap(3)} von dir gehört)`;
const LAST_MESSAGE = "(?:deine|unser|unsere)[mr]? letzten? (?:nachricht|gespräch|chat|unterhaltung)";
/** Denied, or said to someone else. */
const OTHERWISE = "(?:nichts?|nie|ihm|ihr|ihnen|mit (?:de[mr]|deine[mrn]?))";
const NOT_SAID = anywhere(`${OTHERWISE}${gap(4)} _`, `_${gap(6)} ${OTHERWISE}`);

export const ELAPSED: ElapsedGrammar = {
  lengths: [
    term(LENGTH, lengthOf),
    term(
      "ewig(?: lange?)?|ewigkeiten|(?:eine|ne|einer)(?: halben?)? ewigkeit|lange?(?: zeit)?|langer zeit|langem|den ganzen tag",
      () => stretch.AGES,
    ),
    term("(?:gar )?nicht (?:sehr |so |allzu )?lange?|nur (?:ganz )?kurz", () => stretch.NOT_LONG),
    term("(?:eine|ne|einer)(?: ganzen?)? weile", () => stretch.A_WHILE),
    term("die ganze woche", () => stretch.several(DAY)),
  ],
  lengthFrames: [
    {
      before: endingIn(`wo (?:warst|stecktest) du(?: denn)?(?: bloss)?${FILL}(?: die (?:ganzen|letzten))?`),
      after: goingOn(END),
      about: "silence-at-least",
      presupposes: true,
    },
    {
      after: goingOn(
        `(?: lang)?(?: (?:habe ich|haben wir|hast du)(?: uns| dich)?)?${NO_MORE} (?:von dir|voneinander) (?:gehört|gelesen)`,
      ),
      about: "silence-at-least",
    },
    {
      before: endingIn(
        `(?:wir haben|haben wir|du hast dich|hast du dich|du hast(?: mir)?|ich habe dich|dich habe ich|${CLAUSE_START}${gap(1)})(?: uns)?${FILL}(?: seit)?${FILL}`,
      ),
      after: goingOn(
        `(?: lang)?(?: (?:haben wir(?: uns)?|hast du dich))?${NO_MORE}(?: miteinander)? (?:${TALKED}|gehört|gesehen|gelesen|gemeldet|blicken lassen|von dir hören lassen)${END}`,
      ),
      unless:
        / (?:[§,] (?:den|die|das|ihn|sie|habe|auch) (?:\w+ )?_|du hast(?! mir| dich)[^_]*_[^,]* (?:gehört|gesehen|gelesen|geschrieben))/,
      about: "silence-at-least",
    },
    {
      // "Sie" is also "they", so it takes the user's question.
      before: endingIn(`sie (?:haben(?: sich)?|waren)${FILL}(?: seit)?${FILL}`),
      after: goingOn(`(?: lang)?(?:${NO_MORE} (?:${TALKED}|gemeldet)| weg| fort| offline)`),
      about: "bare",
    },
    {
      before: endingIn(`(?:du warst|warst du|du bist)${FILL}(?: seit| für)?${FILL}`),
      after: goingOn("(?: lang)? (?:weg|fort|verschwunden|offline|abgetaucht|nicht (?:mehr )?(?:da|hier))"),
      unless: anywhere("letzte[nrms]?", "damals", "urlaub", "reise"),
      about: "silence",
    },
    {
      after: goingOn(
        `(?: ist es| ist das)?${FILL} (?:her|vergangen) , (?:dass|seit|seitdem) ${CONTACT}`,
        ` (?:funkstille|(?:kein (?:lebenszeichen|wort|ton|pieps)|keine nachricht|nichts)(?: mehr)? von dir|ohne (?:ein wort|eine nachricht|nachricht) von dir)`,
      ),
      about: "silence",
    },
    {
      before: endingIn(`${LAST_MESSAGE} (?:ist|sind|liegt)${FILL}`),
      after: goingOn(" (?:her|vergangen|zurück)"),
      about: "silence",
    },
    {
      before: endingIn(
        "(?:habe dich|habe ich dich|du hast mir)(?: in)? (?:die|den|all die) (?:letzten|ganzen|vergangenen)",
      ),
      after: goingOn(`${FILL}(?: sehr)? (?:vermisst|gefehlt)`),
      about: "silence-at-least",
    },
    {
      before: endingIn(`(?:wieder da|wieder hier|zurück|da bist du(?: ja)?(?: wieder)?)(?: ,)? nach${FILL}`),
      after: goingOn(END),
      about: "reunion",
    },
    {
      before: endingIn(`(?:es ist|das ist|ist|${CLAUSE_START})${FILL}`),
      after: goingOn(`(?: ist es)? her${END}`),
      about: "reunion",
    },
    {
      before: endingIn(
        `(?:${CLAUSE_START}|(?:es|das) (?:war|waren|ist|sind|dürften?|müssten?)|(?:waren|sind) (?:es|das)|du (?:warst|bist)|schätze|würde sagen|seit)${FILL}`,
      ),
      after: goingOn(`(?: lang)?(?: (?:vergangen|her|gewesen|waren es|sind es))?(?: sein)?${END}`),
      about: "bare",
    },
  ],
  points: [
    term(`vor(?: ${ROUGHLY}){0,2} ${LENGTH}`, lengthOf),
    // "Eben" and "gerade" on their own are often particles.
    term(
      "gerade eben|eben gerade|eben (?:erst|noch)|gerade (?:erst|noch)|soeben|(?<=hast (?:du |mir |doch |ja ){0,3})eben",
      () => stretch.JUST_NOW,
    ),
    term("vorhin|heute (?:morgen|früh|vormittag|mittag|nachmittag)", () => stretch.EARLIER_TODAY),
    term("vorgestern", () => stretch.DAY_BEFORE_YESTERDAY),
    term("gestern(?: morgen| früh| mittag| nachmittag)?", () => stretch.YESTERDAY),
    term("gestern (?:abend|nacht)|letzte nacht", () => stretch.LAST_NIGHT),
    term("neulich", () => stretch.THE_OTHER_DAY),
    term("(?:letzte|vorige|vergangene) woche", () => stretch.LAST_WEEK),
    term("(?:letzten|vorigen|vergangenen) monat", () => stretch.LAST_MONTH),
  ],
  pointFrames: [
    {
      before: endingIn(
        `${LAST_MESSAGE} (?:war|kam|ist von)${FILL}`,
        `(?:zuletzt|das letzte mal) (?:haben wir|hast du)(?: uns| mir| dich)?${FILL}`,
        `(?:wir haben|du hast)(?: uns| mir| dich)? (?:zuletzt|das letzte mal)${FILL}`,
      ),
      after: goingOn(`(?: (?:${TALKED}|gemeldet|gehört))?${END}`),
      about: "silence",
    },
    {
      before: endingIn("nach"),
      after: goingOn(`${FILL}(?: gleich| so schnell)? wieder (?:meldest|da|hier|schreibst)`),
      about: "talk",
    },
    {
      before: endingIn(`(?:wir haben|haben wir|du hast)(?: uns| mir| dich)?${FILL}`),
      after: goingOn(` (?:zuletzt|das letzte mal) (?:${TALKED}|gemeldet)${END}`),
      about: "silence",
    },
    { before: endingIn("seit"), after: goingOn(`${NO_MORE} von dir (?:gehört|gelesen)`), about: "silence" },
    {
      before: endingIn(`(?:wir haben|haben wir)(?: uns)?${FILL}`),
      after: goingOn(`${FILL}(?: miteinander| zuletzt)? ${TALKED}`),
      about: "talk",
    },
    { before: endingIn(`du warst${FILL}`), after: goingOn(`${FILL} (?:hier|da)${END}`), about: "talk" },
    {
      before: endingIn(
        `(?:du hast|hast du|du hattest|wir haben|haben wir|(?:als|was|wie|die|den|das|de[mr]|wovon|worüber) (?:du|wir))${gap(4)}`,
      ),
      after: goingOn(`${gap(7)} ${SAID}`),
      unless: NOT_SAID,
      about: "recall",
    },
    {
      before: endingIn(`${CLAUSE_START}${FILL}`),
      after: goingOn(`${FILL} (?:(?:hast du|hattest du|haben wir)${gap(7)} ${SAID}|meintest du|sagtest du|klangst du)`),
      unless: NOT_SAID,
      about: "recall",
    },
    {
      before: endingIn(
        `(?:du (?:meintest|sagtest|erzähltest|klangst)|(?:meintest|sagtest) du)${FILL}`,
        "(?:unser|deine)(?:e?[mr])? (?:gespräch|chat|unterhaltung|nachricht)(?: von)?",
      ),
      about: "recall",
    },
    {
      before: endingIn(`${CLAUSE_START}${FILL}`),
      after: goingOn(`${FILL} (?:warst|wolltest|hattest) du`),
      about: "state",
    },
    { before: endingIn(`du (?:warst|wolltest|hattest)${FILL}`), about: "state" },
    { before: endingIn(`(?:${CLAUSE_START}|das war)${FILL}`), after: goingOn(END), about: "bare" },
  ],
  plans: {
    event: anywhere(
      oneOf(
        "[a-zäöü]*prüfung, klausur, (?:vorstellungs|bewerbungs)gespräch, präsentation, flug, op, operation, hochzeit, konzert, marathon",
      ),
    ),
    upcoming: anywhere("(?<!(?:guten|heute|am|den|§) )morgen", "morgen(?= (?:ist|hast|steht) )", "heute abend"),
    over: anywhere("war", "lief", "hattest", "wie", "davon", "nächste[nrs]?", "noch eine?", "erzähle?"),
  },
  welcomes: anywhere(
    "willkommen zurück",
    "da bist du(?: ja)?",
    `dich${gap(2)} vermisst`,
    "wo (?:warst|stecktest) du",
    "wieder (?:da|hier) bist",
    "(?:dich|von dir)(?: wieder)? zu (?:sehen|hören|lesen)",
  ),
  commonWords: new Set(
    `aber alles also auch bist dann dass dein deine deinem deinen deiner denn dich diese doch eben eine einem einen einer
    erst erwähnt erzählt etwas ganz gemeint gerade geredet gesagt geschrieben gesprochen habe haben hast hatte hattest
    heute hier immer jetzt kann mehr mein meine meintest mich muss nach nicht nichts noch oder schon sehr sein sich sind
    über unser viel warst wieder will wird wirklich`.split(/\s+/),
  ),
};
