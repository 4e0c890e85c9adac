import type { Scope } from "../language.js";
import { anywhere, CLAUSE_START, endingIn, gap, goingOn, oneOf, reaching } from "../patterns.js";
import { ABOUT, ALMOST, PAST } from "./words.js";

const CONDITION = oneOf("wenn, falls, sobald, bevor, ehe, ob, solange, angenommen, [§,] bis, jedes mal, kaum(?! zu)");
const UNREAL =
  oneOf(`wünschte?, hoffentlich,  stell dir, geträumt, träume?, vielleicht, gefühlt, fühlt sich, gefühl, als wäre,
  tun? so, glaube? nicht, heisst(?: ja)? nicht, manchmal, meistens, normalerweise, plötzlich, zack,
  schwupps, auf einmal, jede[nrs]? \\w+, für mich, innerlich, weisst du noch, damals`);
const REPORT =
  oneOf(`sagt, sagte, sagst, gesagt, dachte, gedacht, denkt, denkst, glaubt, meint, (?:könnte|würde)(?: \\w+){0,2} (?:meinen|denken|glauben|schwören), meinte, meintest, behauptet,
  schreibt, schrieb, steht, stand, lautet, ruft, singt, heisst, bedeutet, überzeugt`);
const FICTION = `(?:im|in (?:der|dem|meine[mr]|deine[mr]|unsere[mr]|diese[mr]))(?: \\w+)? ${oneOf(`geschichte, buch, roman,
  spiel, film, serie, szene, kapitel, traum, kopf, herzen, welt, kampagne, lied, gedicht, foto, bild`)}`;
/** A name after "in" has no article, and few other nouns go without one. */
const NO_PLACE =
  /^(?:Ruhe|Ordnung|Sicht|Wahrheit|Wirklichkeit|Eile|Form|Frage|Gedanken|Sachen|Stimmung|Zukunft|Deutschland)$/;
const YES =
  oneOf(`ja, jo, jep, jap, jawohl, genau, ganz genau, richtig, korrekt, klar, natürlich, (?:das )?stimmt, du hast recht,
  (?:so|das) ist es, ist es, das ist (?:richtig|korrekt)`);

export const SCOPE: Scope = {
  suspends: endingIn(
    reaching(2, FICTION, "und dann", "dann ist"),
    reaching(1, CONDITION, UNREAL, REPORT, "nicht(?: so)?(?= , dass)", "und schon"),
  ),
  asides: / (?:wenn du mich fragst|wenn ich mich nicht irre|ehrlich gesagt|wie gesagt|bevor ich es vergesse)/g,
  suspendsAfter: goingOn(
    "(?: [^ ]+){1,8} (?:(?:nicht|nie) zu spät|besser spät)",
    " , (?:als|an dem)",
    "(?: ,)? (?:wenn|sobald|bis du|irgendwo|sozusagen|gefühlt|oder nicht|jedenfalls für)",
    `(?: ,)? ${FICTION}`,
  ),
  retracts: anywhere(
    `${CLAUSE_START} (?:(?:äh+m?|oh|ach|ups) (?:, )?)?(?:quatsch|oder (?:besser|eher|vielmehr)|ich meine? ,? ?(?:natürlich )?(?:guten )?(?:morgen|abend|\\w+tag|mittwoch)|nein , warte|moment , (?:nein|es ist)|(?:kleiner |nur )?(?:scherz|spass)(?= [,.])|beziehungsweise|bzw)`,
  ),
  assent: new RegExp(
    `^ §(?: (?:oh|ah|na)(?: ,)?)?(?:(?: ,)? ${YES})+(?=(?: ,)?(?: NAME)? \\. | , (?:und|also|den ganzen tag|endlich) )`,
  ),
  otherSky: anywhere(
    oneOf(`[^ ]*(?:fotos?|bild|bilder|gemälde), postkarte, video, planetarium, spiel, [^ ]*traum[^ ]*, stell dir, beschreibe?, medit[^ ]+,
    entspann[^ ]*, atme, [^ ]*reise, (?:perfekte|ideale)[nrs]?, lieblings[^ ]+, du (?:liegst|stehst|gehst|sitzt),
    gewitter, unwetter, sturm, [^ ]*finsternis, (?:hinter|über) den wolken, irgendwo, lied, gedicht, metapher, weil, wegen, auch wenn, aus (?:dir|deine[mr])`),
  ),
  habit: /^ § (?:jede[nrs]?(?: einzelnen?)? \w+|immer(?: wieder| dasselbe)?)(?= [,.] )/,
  elsewhere: anywhere(
    oneOf(`dort, drüben, da unten, bei (?:ihm|ihr|ihnen|denen), für (?:ihn|sie), zeitzonen?, zeitverschiebung,
    stunden? (?:voraus|zurück|hinterher), \\w*halbkugel, anderen ende der welt, utc, gmt, irgendwo, in den (?:usa|staaten),
    (?:spät|uhr|tag) ist es(?: gerade| jetzt| eigentlich)? in \\w+`),
  ),
  placePrepositions: new Set(["in"]),
  isPlace: (word) => /^\p{Lu}\p{Ll}/u.test(word) && !NO_PLACE.test(word),
  opensStory: anywhere(
    "es war einmal",
    `stell dir${gap(2)} vor`,
    "schliesse? (?:die|deine) augen",
    "§ kapitel \\w+",
    `hier (?:ist|kommt)${gap(3)} (?:geschichte|gedicht|szene|entwurf|anfang|rätsel)`,
    "(?:die|unsere) (?:geschichte|szene) (?:beginnt|spielt)",
  ),
  antecedent: anywhere(
    `${oneOf("\\w*termin, frist, abgabe, prüfung, klausur, flug, abfahrt, geburtstag, hochzeit, konzert, antwort, lösung")}(?: [^ .]+){0,3} [,?]`,
    "lieblings[^ ]+",
    "nach(?:geschaut|gesehen|geguckt)",
  ),
  appointment: /(?:tag|woch)(?: \w+)? um /,
  figurative: anywhere("quasi", "praktisch", "so gut wie"),
  consultsClock: anywhere(`auf${gap(2)} [^ ]*uhr`),
  hedged: anywhere(ABOUT, "auf _ zu"),
  approaching: anywhere(ALMOST),
  passed: anywhere(`(?<!(?:kurz|knapp|etwas) )${PAST}(?! (?:meiner|der) uhr)`),
  now: anywhere(
    "jetzt",
    "gerade",
    "schon",
    "bereits",
    "heute",
    "aktuelle?",
    "heutige",
    "inzwischen",
    "mittlerweile",
    "draussen",
    "\\w*uhr",
    "wir haben",
    "haben wir",
  ),
  today: anywhere("heute", "heutige"),
  marksHour: anywhere(
    "(?:es ist|ist es|ist)(?: [^ ]+){0,4} (?:fast|gleich|kurz|gegen|nach|schon|bereits|erst|punkt|gerade mal)",
    "kurz (?:vor|nach)",
    "auf _ zu",
    "_ (?:durch|sein)",
    "\\w*uhr",
    "uhrzeit",
    "wach",
  ),
};
