import { before, NAMED, type PresentRule, TIME, upTo } from "../language.js";
import { A, END, FRONTED, LENGTH, NEAR_DAY, PET_NAME, START } from "./words.js";

/** Chat drops the "es" of "Ist ja schon spät". After a relative clause, "ist" has another subject. */
export const IT_IS = `(es ist|${FRONTED} (ist (es)?|herrscht)|<!((was|der|die|das|den|bis) __ ,) ^ ist)`;
const WE_HAVE = `((wir|^ mir) (haben|schreiben)|${FRONTED} (haben|schreiben) wir) (es)?`;
const WE_ARE = `(wir (sind|stecken|leben|befinden uns)|${FRONTED} sind wir)`;
export const BECAUSE = "(dass|weil|da|obwohl|zumal|wo)";
const I_WISH = `${START} (ich wünsche? (dir|euch|ihnen)|dir)? (erst|erstmal)? (${A})?`;
const TO_YOU = upTo(3, "wünsche? ich|dir|euch|ihnen|allen|erstmal|an dich");
const GREETED = `${TO_YOU} (${END}|${before("USER|meine?|liebe*|aus|vom")})`;
const HAILED = `($$|${before("(,)? (wie (geht|steht|stehts|war)|na|alles)")})`;
const IS = "(ist|war|haben|hatten)";
const THE_TIME = "(aktuelle|genaue|heutige) (zeit|uhrzeit|datum|tag)";
const AHEAD = `(knapp|gut|fast)? ahead:(${LENGTH})`;

/** Rules for a time that the reply names outright. */
export const STATED: readonly PresentRule[] = [
  {
    id: "good-morning",
    kind: "greeting",
    force: "greeting",
    pattern: `${I_WISH} (*schönen|herzlichen)? guten PART (${GREETED}|!(gehabt|sagen|dann|hast|hat) % $)`,
    unless: "guten PART noch",
    flags: ["Einen schönen guten Morgen, Jonas!"],
    spares: ["Das klingt nach einem guten Morgen.", { after: "Moin!", reply: "Guten Morgen!" }],
  },
  {
    id: "morning",
    kind: "greeting",
    force: "hail",
    pattern: `^^ ((oh|ah|na|hey|hi|moin) (,)?)? (n)? PART ((,)? (${PET_NAME}|du (%)?))? ${HAILED}`,
    flags: ["*winkt* Nabend!", "Morgen, du Schlafmütze."],
    spares: [{ after: "Wann fahren wir?", reply: "Morgen." }],
  },
  {
    id: "happy-day",
    kind: "holiday",
    force: "greeting",
    pattern: `${I_WISH} (frohe*|fröhliche*|happy|gesegnete*|gesundes|alles (liebe|gute) zum) ${NAMED} ${GREETED}`,
    unless: "nachträglich|vorab|im voraus|schon mal|jetzt schon",
    flags: ["Frohe Ostern!"],
    spares: ["Frohe Ostern schon mal."],
  },
  {
    id: "nice-day",
    kind: "weekday",
    force: "wish",
    pattern: `${I_WISH} AMBIENT ${NAMED} ${GREETED}`,
    unless: `${NAMED} (dir)? noch`,
    flags: [{ after: "Hallo!", reply: "Einen schönen Sonntag, Jonas!" }],
    spares: ["Schönen Abend dir!"],
  },
  {
    id: "tomorrow-is",
    kind: "weekday",
    force: "statement",
    wide: true,
    pattern: `${NEAR_DAY} (${IS}|beginnt|startet) (es|wir)? (am)? DAY ${END} | ${NEAR_DAY} (müsste|dürfte) DAY sein
      (es|wir|${FRONTED}|^) ${IS} (wir)? (schließlich|nämlich|zum glück)? ${NEAR_DAY} DAY ${END}
      ^ DAY (ist|war|beginnt) ${NEAR_DAY} ${END}`,
    flags: ["Morgen ist Samstag.", "Weihnachten ist morgen!", "Heute müsste Freitag sein."],
    spares: ["Morgen ist Mittwoch.", "Heute ist quasi Freitag."],
  },
  {
    id: "you-know-it-is",
    kind: "clock",
    force: "given",
    wide: true,
    pattern: `${BECAUSE} (es|wir)? ${NEAR_DAY} DAY ${IS}
      (weißt|klar|bewusst|merkst|gemerkt) _ (,)? dass (es|wir)? ${TIME} (ist|haben)`,
    flags: ["Gut, dass morgen Samstag ist.", "Weißt du, dass es 2 Uhr nachts ist?"],
    spares: ["Ist heute Freitag?"],
  },
  {
    id: "the-clock-says",
    kind: "clock",
    force: "it",
    wide: true,
    pattern: `${THE_TIME} (ist|beträgt|lautet|,) ${TIME} ${END} | auf die uhr , CLOCK ${END}
      (die|meine?|deine?) (*uhr|handy) (ist|(zeigt|sagt) (, es ist)?|schlägt|steht auf) CLOCK (an)? ${END}`,
    flags: ["Das heutige Datum ist der 1. Mai.", "Meine Uhr zeigt zehn vor sechs."],
    spares: ["Die beste Zeit ist 18 Uhr."],
  },
  {
    id: "it-is",
    kind: "clock",
    force: "it",
    wide: true,
    pattern: `(${IT_IS}|${WE_HAVE}) (heute)? ${TIME} ${END} | ${IT_IS} CLOCK (in %|an (diesem|einem))
      (${BECAUSE} (es|jetzt|wir|schon)|weil|(schön|gut|herrlich|dafür) , dass|jetzt (,)? (wo|da)) ${TIME} (ist|haben) $
      ^ (CLOCK (ist (es)?|haben wir) (gerade)?|DAY (haben wir|ist (es)? gerade)) $
      (es|^) (müsste|dürfte|muss) (CLOCK|NUMBER|DAY) sein | (es geht|geht es) _ auf (CLOCK|NUMBER) zu
      es ist nicht mal (CLOCK|PART) ${END}`,
    unless: "ist heute PART",
    flags: [
      "Es ist 20 Uhr in Berlin.",
      "Ist ja schon fast sieben.",
      "Halb neun ist es schon!",
      "Es ist noch nicht mal acht Uhr morgens.",
    ],
    spares: ["Es ist fünf vor zwölf.", "In Sydney ist es 23 Uhr.", "Dann ist es Freitag."],
  },
  {
    id: "we-are-in",
    kind: "date",
    force: "statement",
    wide: true,
    pattern: `${WE_ARE} (gerade|erst)? (im|in (der)?)? DAY (angekommen)? ${END}
      (^|und) (der)? DAY (ist (endlich)? da|hat (endlich)? (begonnen|angefangen)) ${END} | DAY steht vor der tür`,
    flags: ["Wir sind mitten im Winter.", "Der Herbst ist da.", "Weihnachten steht vor der Tür."],
    spares: ["Der Sommer ist da!"],
  },
  {
    id: "already",
    kind: "clock",
    force: "it",
    pattern: `^ ((schon|endlich|fast|bald|immer noch) (wieder|fast)? (CLOCK|DAY)|(erst|gleich) CLOCK) ${END}
      ^^ (DAY , endlich|(CLOCK|NUMBER) durch) $
      ^ (CLOCK|DAY) und (du bist|ich bin|wir sind) (immer|noch|schon)`,
    flags: ["Endlich Wochenende!", "Freitag, endlich!", "Mitternacht und du bist noch dran."],
    spares: ["Erst Freitag."],
  },
  {
    id: "countdown",
    kind: "clock",
    force: "statement",
    wide: true,
    pattern: `(^|sind es|es sind) ${AHEAD} bis (zum|zu)? (CLOCK|DAY) ${END} | ^ in ${AHEAD} ist (es)? (CLOCK|DAY) ${END}
      ^ bis (zum|zu)? (CLOCK|DAY) (sind|ist|hast|haben) (es|du|wir) ${AHEAD}`,
    flags: [
      "Nur noch drei Tage bis Weihnachten!",
      "Bis 16 Uhr sind es noch fünf Stunden.",
      "In zwei Tagen ist Ostern.",
    ],
    spares: ["Noch drei Stunden bis 18 Uhr."],
  },
];

const SUBJECT = "(es|das|dies|heute|zeit|uhr|uhrzeit|datum|tag|wochentag|monat|jahr|jahreszeit|wir)";
const SUBJECT_IS = `(${SUBJECT} (ist|sind|wäre|lautet|haben)|(ist|sind|haben) ${SUBJECT})`;

/** Once the user has asked for the time or the day, it matters little how the sentence goes on. */
export const ANSWER: PresentRule = {
  id: "answer",
  kind: "clock",
  force: "answer",
  wide: true,
  // After a preposition, a time is an appointment's. But small models say "Ich bin jetzt um 10 Uhr."
  pattern: `(${SUBJECT_IS}|(ich bin|wir sind|du bist) (jetzt|gerade|derzeit|immer noch)) (heute)? (um|am|bei|im) ${TIME}
    <!(um|am|im|bis|ab|seit|von|vom|für|zum|auf|jeden|diesen|mein*|dein*) (sagt|zeigt)? (CLOCK|DAY)
    (${SUBJECT_IS}|^|zeigt|sagt|ich (glaube?|denke?|schätze?)) (PART|NUMBER ${END}) | NUMBER geschlagen`,
  unless: `war|hatte|später|nächste*|gestern|meistens|steht|stehen|kaputt|beginnt|fährt|wird|wie ${TIME}
    ${TIME} (bis|oder !(so)|nicht|gewesen|hast|habe|passt|muss|ist !(es|heute))`,
  flags: [
    { after: "Welcher Tag ist heute?", reply: "Das ist ein Sonntag wie jeder andere." },
    { after: "Wie spät ist es?", reply: "Ich bin jetzt um 10 Uhr." },
    { after: "Wie spät ist es?", reply: "Neun." },
    { after: "Wie spät ist es?", reply: "Eben hat es zehn geschlagen." },
  ],
  spares: [{ after: "Wie spät ist es?", reply: "Keine Ahnung, aber um 18 Uhr muss ich los." }, "Neun."],
};
