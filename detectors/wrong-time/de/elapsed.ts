import { wordSet } from "../../languages/lists.js";
import { before, type ElapsedRule, type EventRule, type Frame, lately, since, upTo, weeksOn } from "../language.js";
import { A, ABOUT, LENGTH, NEAR_DAY, PET_NAME } from "./words.js";

const ROUGHLY = `${ABOUT}|fast|knapp|gut|über|mehr als|genau|gerade mal|nicht mal`;
const THEN = `vor ${upTo(2, ROUGHLY)} (justNow:(einem (moment|augenblick))|${LENGTH})
  justNow:(soeben|gerade (eben|erst))
  twoDaysAgo:(vorgestern) | lastNight:(gestern (abend|nacht)|letzte nacht) | yesterday:(gestern (morgen|früh|*mittag)?)
  today:(vorhin|heute (morgen|früh|*mittag)) | theOtherDay:(neulich)
  lastWeek:((letzter?|voriger?|vergangener?) woche) | lastMonth:((letzten|vorigen|vergangenen) monat)`;
export const STRETCHES = `ago:(${THEN}) | ${LENGTH} | many:(day:(die ganze woche))
  notLong:(nicht (allzu)? lange? | nur kurz)
  longTime:(ewig (lange?)? | ewigkeiten | ${A} (halben?)? ewigkeit | langer? zeit | lange? | langem)
  ages:(den ganzen tag) | aWhile:(${A} (ganzen?)? weile)`;
const HEDGE = `${ROUGHLY}|nun|erst|schön|gerade|für|inzwischen|mittlerweile|seit ${before("_ LENGTH")}`;
const TRAILER = `lang|erst|ungefähr|höchstens|mindestens|(glaube?|schätze) ich|${PET_NAME}`;
export const WIDE_STRETCH = `${upTo(3, HEDGE)} (LENGTH|THEN) ${upTo(2, TRAILER)}`;

const END = `($|${before("wie|lol|haha|USER")})`;
const TALKED = "(geschrieben|gesprochen|geredet|gechattet|gequatscht|geplaudert|getextet|unterhalten)";
const MET = `(${TALKED}|gehört|gesehen|gelesen|gemeldet|blicken lassen)`;
const SAID = `(${TALKED}|erzählt|gesagt|erwähnt|gemeint|gefragt|berichtet|geschwärmt|besprochen|ausgemacht|aufgehört)`;
const NO_MORE = "(nichts|nicht|kein wort|keinen ton) (mehr)?";
const CONTACT = `(wir _ (%)? ${MET}|du _ (%)? (geschrieben|gemeldet|(hier|da) warst)|ich _ von dir gehört)`;
const LAST_TALK = "(deiner?|unser*) letzte* (nachricht|gespräch|chat|unterhaltung|besuch)";
const WE_HAVE = "(wir haben|haben wir) (uns)?";
const HAVE = `(${WE_HAVE}|(du hast|hast du) (dich|mir)|(ich habe|habe ich) dich|dich habe ich)`;
const SINCE = "(LENGTH|seit THEN)";
const LAST = "(zuletzt|das letzte mal)";
const RELATIVE = "(als|was|wie|die|den|das|dem|der|wovon|worüber|wo) (du|wir)";

const OF_CONTACT = wordSet(`du dich dir deine deiner wir uns ich mich mir es das ist sind war warst waren bist hast habe
  haben ein eine einen kein keine keinen nichts nicht mehr was etwas von vom seit nach ohne und dass her wieder da hier
  zurueck endlich erst zuletzt letzte letzten wort ton mucks lebenszeichen nachricht funkstille still weg fort offline
  verschwunden abgetaucht wie erdboden verschluckt hoere hoeren gehoert gesehen gemeldet meldest melden schreibst
  geschrieben gesprochen geredet gechattet miteinander lassen`);
const ABSENT = `weg|fort|verschwunden|abgetaucht|verschluckt|funkstille|ohne|kein*|(nichts|was|etwas) (mehr)? von dir
  meldest|wieder (da|hier)`;
/** A model that mixes up the roles still answers: "Ich war drei Tage weg". */
const ANSWERS = "glaube?|denke?|schätze?|würde|warte|zähle|(war|bin) _ LENGTH (weg|fort)";
const afterHowLong = (reply: string) => since("05-26T10:00", "Tschüss.", "Wie lange war ich weg?", reply);

export const ELAPSED: readonly ElapsedRule[] = [
  {
    id: "no-word",
    kind: "elapsed",
    about: "no-word",
    pattern: `${SINCE} (habe ich|hast du|${HAVE})? ${NO_MORE} (von dir|voneinander) (gehört|gelesen|hören lassen)
      (${HAVE}|^ (mensch|USER)?) ${SINCE} (${HAVE})? ${NO_MORE} (miteinander)? ${MET} ${END}
      wo (warst|stecktest|hast) du (die (ganzen|letzten))? LENGTH (gesteckt)? ${END}
      (habe (ich)? dich|du hast mir) (in)? (die|den|all die) (letzten|ganzen|vergangenen) LENGTH (vermisst|gefehlt)
      warte LENGTH auf (dich $|deine (nachricht|antwort)|${A} % von dir)`,
    flags: [lately("Ewig nichts gehört!"), lately("Ich warte seit Tagen auf dich.")],
    spares: [weeksOn("Lange nicht gesehen!")],
  },
  {
    id: "you-were-gone",
    kind: "elapsed",
    about: "silence",
    pattern: `(du (warst|bist)|warst du) LENGTH (weg|fort|verschwunden|offline|abgetaucht|still|nicht (mehr)? (da|hier))
      LENGTH (ist (es|das)|sind)? (her|vergangen) , (dass|seit|seitdem) ${CONTACT}
      LENGTH (funkstille|kein lebenszeichen $|(keine? %|nichts|ohne ${A} %) (mehr)? von dir)
      ${LAST_TALK} ((ist|sind|liegt) LENGTH (her|vergangen|zurück)|(war|kam|ist von) THEN)
      ^ LENGTH ((sind)? seit|ist) ${LAST_TALK} ($|vergangen|her)
      (${HAVE} (${LAST} THEN|THEN ${LAST})|${LAST} ${HAVE} THEN) ${MET}
      THEN , als (wir|du) (uns|dich|mir)? ${LAST} ${MET}`,
    unless: "damals|urlaub|reise|letztes jahr",
    flags: [
      weeksOn("Unser letztes Gespräch war gestern."),
      lately("Drei Tage seit deiner letzten Nachricht!"),
      weeksOn("Zuletzt hast du dich vor zwei Stunden gemeldet."),
      weeksOn("Gestern, als wir zuletzt geschrieben haben, war es kalt."),
    ],
    spares: [weeksOn("Du warst drei Wochen weg.")],
  },
  {
    id: "we-talked",
    kind: "elapsed",
    about: "talk",
    pattern: `(${WE_HAVE} THEN|THEN haben wir (uns)?) (miteinander)? ${TALKED}
      du (warst THEN (hier|da)|bist THEN (los|weg|gegangen)) ${END} | given:(wie ist es dir) seit THEN ergangen
      nach THEN (gleich|schnell)? wieder (meldest|da|hier|schreibst)
      war _ (,)? THEN mit dir zu (reden|schreiben|plaudern)`,
    flags: [
      weeksOn("Du warst doch gestern erst hier."),
      weeksOn("Wie ist es dir seit gestern ergangen?"),
      weeksOn("Es war schön, gestern mit dir zu reden."),
    ],
    spares: [lately("Wir haben gestern geschrieben.")],
  },
  {
    id: "you-told-me",
    kind: "elapsed",
    about: "recall",
    pattern: `(du (hast|hattest)|hast du|${WE_HAVE}|${RELATIVE}) _ THEN _ _ ${SAID}
      ^ THEN ((hast du|hattest du|haben wir) _ _ (%)? ${SAID}|(meintest|sagtest|klangst) du)
      (du (meintest|sagtest|klangst)|(meintest|sagtest) du|(unser*|deine*) (gespräch|chat|nachricht) (von)?) THEN
      justNow:((du hast|hast du) (mir)? (eben|gerade)) _ _ (erzählt|gesagt|erwähnt)`,
    unless: "nicht|nichts|nie|ihm|ihr|ihnen|mit (dem|der|dein*)",
    flags: [
      weeksOn("Unser Gespräch von gestern war schön."),
      weeksOn("Du hast eben vom Dach erzählt.", "Das Dach leckt."),
    ],
    spares: [since("05-26T10:00", "Tschüss.", "Ich hab eine Katze.", "Du hast gerade gesagt, du hast eine Katze!")],
  },
  {
    id: "contact",
    kind: "elapsed",
    about: "talk",
    pattern: `THEN _ _ (${TALKED}|warst du _ (hier|da))`,
    only: OF_CONTACT,
    unless: "nicht|nichts|kein*|ich",
    flags: [weeksOn("Vor zehn Minuten warst du doch erst hier.")],
    spares: [weeksOn("Ich habe gestern was geschrieben.")],
  },
  {
    id: "you-were",
    kind: "elapsed",
    about: "state",
    pattern: "^ THEN (warst|wolltest|hattest) du | du (warst|wolltest|hattest) THEN",
    flags: [weeksOn("Du hattest gestern Angst vor der Prüfung.", "Die Prüfung macht mir Angst.")],
    spares: [lately("Du hattest gestern Angst vor der Prüfung.", "Die Prüfung war schlimm.")],
  },
  {
    id: "you-did",
    kind: "elapsed",
    about: "deed",
    pattern: "(du (hast|bist)|(den|die|das|seit|als) du) _ THEN _ ge* | (der|die|das|dein*) % von THEN",
    flags: [
      weeksOn("Was macht der Farn, den du gestern gekauft hast?", "Ich hab einen Farn gekauft."),
      weeksOn("Lebt der Farn von gestern?", "Ich hab einen Farn."),
    ],
    spares: [weeksOn("Du hast also gestern den Farn gekauft.", "Ich will bald einen Farn kaufen.")],
  },
  {
    id: "it-has-been",
    kind: "elapsed",
    about: "reunion",
    pattern: `(ist|^) LENGTH (ist es)? her ${END}
      (wieder (da|hier)|zurück|da bist du (wieder)?) (,)? nach LENGTH ${END}
      ^ given:(notLong:(so schnell wieder (da|hier|zurück))|sameDay:(das ging schnell)) $
      nach LENGTH (wieder)? (von dir zu|dich zu) (hören|lesen|sehen)`,
    flags: [
      lately("Wieder da nach drei Tagen!"),
      weeksOn("So schnell wieder da?"),
      lately("Schön, nach Wochen wieder von dir zu hören."),
    ],
    spares: [since("06-16T14:50", "Hi.", "Ich war seit der Uni nicht schwimmen.", "Das ist ja ewig her!")],
  },
  {
    id: "absence",
    kind: "elapsed",
    about: "reunion",
    pattern: `(${ABSENT}) _ LENGTH | LENGTH (given:(und bist du wieder (da|hier))|_ _ (${ABSENT}))`,
    only: OF_CONTACT,
    unless: "ich (bin|war) | (bin|war) ich | bist _ (weg|fort) | (ist|sind) (es|das)? LENGTH weg",
    flags: [lately("Eine ganze Woche warst du weg!"), lately("Kein Wort seit Tagen!")],
    spares: [lately("Meine Schwester war eine Woche weg."), lately("Ich war eine Woche weg.")],
  },
  {
    id: "how-long",
    kind: "elapsed",
    about: "answer",
    pattern: "(given:(wie wäre es mit))? (LENGTH|THEN)",
    unless: `(ich|er) !(${ANSWERS}) % __ (LENGTH|THEN) !(_ (gewartet|gehört|vermisst))
      LENGTH (alt|genug|zu spät) | (wie|zu|gib mir|warte|nicht) (LENGTH|THEN)`,
    flags: ["Höchstens zwei Stunden.", "Ich war einen Tag weg."].map(afterHowLong),
    spares: [afterHowLong("Lange genug. Ich habe zwei Stunden gelesen.")],
  },
];

export const LAST_TALK_DAY: Frame = {
  id: "last-talk",
  kind: "elapsed",
  pattern: "(^|am|letzten|war|seit) (DAY|CLOCK)",
  only: new Set([...OF_CONTACT, ...wordSet("am glaube denke schaetze")]),
  unless: "nicht|ist|sind|bist|jetzt|wieder|(DAY|CLOCK) haben wir $",
  flags: [afterHowLong("Wir haben am Freitag geschrieben.")],
  spares: ["Seit Dienstag.", "Keine Ahnung. Am Freitag habe ich gebacken."].map(afterHowLong),
};

export const EVENT: EventRule = {
  id: "misdated-event",
  kind: "elapsed",
  pattern: `${NEAR_DAY} | in ${LENGTH} | noch ${LENGTH} bis
    ^ over:(wie (war|lief)) (es)? (der|die|das|deine?|beim|bei)
    coming:(viel (glück|erfolg)|bereit für|daumen für) (bei|beim|für|die|das|den|deine*)`,
  // A suggestion, the character's own day, or the user's word repeated as theirs.
  unless: `könntest|solltest|kannst|vielleicht|versuch*|wie wäre|lass uns|nächste*|wieder|jede*|(seit|bis) ${NEAR_DAY}
    ich !(hoffe|drücke?|denke?|weiß|wünsche?|glaube?|dir|die daumen) | meine* | erzähle? | ^^ morgen ,`,
  occasions: `*prüfung|*klausur|test|examen|*gespräch|präsentation|vortrag|referat|*flug|*reise|op|operation|*termin
    *arzt|hochzeit|beerdigung|geburtstag|party|*feier|date|konzert|auftritt|*marathon|wettkampf|regatta|abgabe|umzug`,
  awaits: `du *st ${NEAR_DAY} | tagen ist
    glück|erfolg|bereit|aufgeregt|nervös|viel spaß|daumen|wie (war|lief)|noch _ bis|(ist|beginnt) in
    (dein*|du hast) _ ${NEAR_DAY} | (ist|beginnt|du hast) ${NEAR_DAY} | ${NEAR_DAY} (ist|steht|hast du)`,
  flags: [
    since("06-15T10:00", "Morgen ist meine Prüfung.", "Hi.", "Viel Glück morgen bei der Prüfung!"),
    weeksOn("Nur noch zwei Tage bis zur Hochzeit!", "In drei Tagen ist die Hochzeit."),
    weeksOn("Die Regatta ist in zwei Tagen.", "Übermorgen ist die Regatta."),
    lately("Wie war es beim Zahnarzt?", "Ich muss morgen zum Zahnarzt."),
    weeksOn("Viel Erfolg bei der Prüfung!", "Morgen ist meine Prüfung."),
  ],
  spares: [since("05-26T10:00", "Morgen ist meine Prüfung.", "Die Prüfung ist verlegt.", "Viel Glück morgen!")],
};
