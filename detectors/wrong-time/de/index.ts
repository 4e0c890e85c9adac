import { wordSet } from "../../languages/lists.js";
import { ANY_TIME, before, type Language, upTo } from "../language.js";
import { ELAPSED, EVENT, STRETCHES, WIDE_STRETCH } from "./elapsed.js";
import { IMPLIED } from "./implied.js";
import { ANSWER, STATED } from "./stated.js";
import { ABOUT, ALMOST, AMBIENT, NOT_PRESENT, WIDE } from "./words.js";

const IN_FICTION = `(im|in (der|dem|meine*|deine*|unsere*|diese*)) (%)? (geschichte|buch|roman|spiel|film|serie|szene|kapitel
  traum|kopf|herzen|welt|kampagne|lied|gedicht|foto|bild)`;
const YES =
  "(ja|jo|jep|jap|jawohl|genau|richtig|korrekt|klar|(das)? stimmt|du hast recht|(das)? ist (es|richtig|korrekt))";
const FILL = upTo(3, "gerade|heute|nochmal|genau|USER|SELF|bei (dir|mir|uns)|dort|hier|in (%)?");
const END = `${FILL} ($|meine?)`;
const DAY = "(tag|wochentag|datum|monat|jahr|jahreszeit)";
const TALKED = "(geschrieben|gesprochen|geredet|gemeldet|geplaudert|gequatscht|gechattet|gehört|gesehen|von mir hören)";

export const de: Language = {
  present: [...STATED, ...IMPLIED, ANSWER],
  elapsed: ELAPSED,
  event: EVENT,
  stretches: STRETCHES,
  ambient: `(richtig)? ${AMBIENT} ${upTo(2, `(,|und)? ${AMBIENT}`)} ${before("PART|DAY")}`,
  wide: `${WIDE} | ${WIDE_STRETCH}`,
  marksHour: `(${ALMOST}|gegen|nach|schon|erst|punkt|gerade mal) NUMBER | NUMBER durch`,
  assent: {
    id: "yes",
    kind: "weekday",
    pattern: `^^ ((oh|ah|na) (,)?)? ${YES} ${upTo(2, `(,)? ${YES}`)} !(!((,)? (USER)? (.|!) | , (und|den ganzen tag|endlich)))`,
    flags: [{ after: "Ist heute Freitag?", reply: "Ja, genau!" }],
    spares: [{ after: "Ist die Feier am Freitag?", reply: "Ja, genau!" }],
  },
  scope: {
    bounds: `before:(nicht mal ${ANY_TIME}) | almost:(${ALMOST} (ist)? (wieder)? (${ANY_TIME}|zeit)|vor der tür|auf ${ANY_TIME} zu)
      about:((${ABOUT}|so) ${ANY_TIME} | ${ANY_TIME} (oder so|rum)) | past:(nach ${ANY_TIME} | ${ANY_TIME} (durch|vorbei))`,
    guesses: "müsste|dürfte|wohl|wahrscheinlich|bestimmt|(glaube?|schätze?|denke?) ich|ich (glaube?|schätze?|denke?)",
    unreal: `(manchmal|meistens|normalerweise|plötzlich|zack|schwupps|auf mal|jede* %|für mich|innerlich|damals|und dann|dann ist) __ ${ANY_TIME}
      (hoffentlich|vielleicht|gefühlt|gefühl|fühlt sich|träume?|dachte|denkst|meinen|denken|schwören|überzeugt) _ (,)? (es|ist|dass)
      (stand|steht|lautet|ruft|singt|heißt|bedeutet|sagst) , | nicht (,)? dass | ^ (bis|kaum) !(zu|zum|${ANY_TIME}) | ${IN_FICTION}`,
    unrealAfter: `^^ (dann|als|an dem|wenn|sobald|bis du|irgendwo|sozusagen|gefühlt|oder nicht|jedenfalls für|wie das klingt|${IN_FICTION})
      (nicht|nie) zu spät | besser spät | ^^ (und|oder) (*tag|mittwoch) | groschen`,
    retracts: `^ (äh|ähm|ups)? (,)? (quatsch|oder (besser|eher|vielmehr)|nein , warte|moment , (nein|es ist)|beziehungsweise|bzw)
      ich meine? (,)? (guten)? (morgen|abend|*tag|mittwoch) | ^^ (jede* (einzelnen?)? %|immer (wieder|dasselbe)?) $$ | groschen`,
    now: "jetzt|gerade|schon|heute|aktuelle?|heutige|inzwischen|mittlerweile|draußen|*uhr|wir haben|haben wir|erst",
    antecedent: `lieblings* | nachgeschaut|nachgesehen|nachgeguckt
      (*termin|frist|abgabe|prüfung|klausur|flug|zug|abfahrt|feier|party|geburtstag|hochzeit|konzert|antwort|lösung|besuch) _ $`,
    readsClock: "auf _ *uhr",
    elsewhere: `dort|drüben|da unten|bei (ihm|ihr|ihnen|denen)|für (ihn|sie)|zeitzonen?|zeitverschiebung|*halbkugel|utc|gmt
      stunden? (voraus|zurück|hinterher)|anderen ende der welt|irgendwo|in den (usa|staaten)
      (spät|uhr|tag) ist es (gerade)? in !(wirklichkeit|deutschland) %`,
    // A name after "in" has no article, and few other nouns go without one.
    inPlace:
      "<!(hier) in !(ruhe|ordnung|sicht|wahrheit|wirklichkeit|eile|form|frage|gedanken|sachen|stimmung|zukunft|deutschland) %",
    otherSky: `*foto|*fotos|*bild|*bilder|gemälde|postkarte|video|planetarium|spiel|*traum|stell dir|beschreibe?|medit*|atme
      entspann*|*reise|perfekte*|ideale*|lieblings*|du (liegst|stehst|gehst|sitzt)|*gewitter|unwetter|sturm|*finsternis
      (hinter|über) den wolken|irgendwo|lied|gedicht|metapher|weil|wegen|auch wenn|aus (dir|deine*)`,
    scenery: `*dämmerung|morgengrauen|sonne*|*sonne|mond*|vollmond|sterne*|dunkelheit|tageslicht|schnee*|morgenl*|morgenn*
      abendl*|abendrot|nachts|abends|morgens|nächtlich*|(stunden|tage|wochen) (später|vergehen)`,
    opensStory: `es war mal | stell dir _ vor | schließe? (die|deine) augen | ^^ kapitel %
      hier (ist|kommt) _ (geschichte|gedicht|szene|entwurf|anfang|rätsel) | (die|unsere) (geschichte|szene) (beginnt|spielt)`,
    welcomes: `willkommen zurück | da bist du | dich _ vermisst | wo (warst|stecktest) du | wieder (da|hier) bist
      (dich|von dir) (wieder)? zu (sehen|hören|lesen) | (hey|hi|hallo) (,)? USER`,
    telling: `erzähl*|erwähnt|gesagt|sag*|gemeint|meintest|geredet|gesprochen|geschrieben|gespräch|nachricht|gut|gute*|glück
      erfolg|hoffe|hi|hallo|zeit|tag|tagen?|wochen?|stunden?|minuten?|letzte*|heute|*morgen|*gestern|vorhin|abend|nacht
      früh|gerade|erst|geht|macht|lief|bereit|warst|hattest|hast|große*|neue*|erste*`,
  },
  user: {
    asksTime: `(wie spät|wie viel uhr|welche uhrzeit) ${FILL} (ist (es)?|hast du es|haben wir (es)?|es ${FILL} ist)? ${END}
      (hast du|sage? mir|(sagst|kannst|könntest|verrätst) du mir|weißt du|kennst du|(was|wie) ist) _ die (genaue|aktuelle)? uhrzeit !(für !(mich|uns)|vom|von|des|der)
      was (sagt|zeigt) ((die|deine) uhr|(deine|die|sie) ${FILL} (an)? $) | ^^ uhrzeit ?`,
    asksDay: `(welche*|was für (ein|einen)) ${DAY} ${FILL} (ist (es)?|(haben|schreiben|sind) wir|wir ${FILL} haben|es ${FILL} ist) ${END}
      was (ist|haben wir) ${FILL} für (ein|einen)? ${DAY} | wievielten? ${FILL} (haben wir|ist) ${END} | welche* ${DAY} (wir)? heute
      (was ist|sage? mir|(sagst|kannst) du mir|weißt du|kennst du) _ das datum (sagen)? ${END} | (heutige|aktuelle) datum`,
    asksElapsed: `wie (lange?|viele %) (war|bin) ich ${FILL} (weg|fort|offline|abwesend|verschwunden|nicht (mehr)? (da|hier))
      wie (lange?|viele %) (haben wir|habe ich) _ (nicht|nichts) (mehr)? ${TALKED} | wie lange? ist (es|das) her (?|, (dass|seit) (wir|ich))
      wann (haben wir|habe ich) _ (zuletzt|das letzte mal) ${TALKED} | (wann war|wie lange ist) (meine|unser) letztes? (nachricht|gespräch)`,
    asksSky: `(wie|was) (ist|sieht|macht) _ (%)? (draußen|himmel|wetter) (aus|los)? ${END} | was siehst du | ist es _ (dunkel|hell|sonnig)
      (was (machst|treibst) du|wie geht es (dir)?|wo bist du) ${END}`,
    asksOther: `wann | um (wie viel|welche) | (an|in|auf) welche* ${DAY} | welche* ${DAY} (ist|war) (der|die|das|mein*|dein*)
      wie (viele? !(uhr)|alt|warm|kalt|weit|steht es) | lieblings*|rate|frist|lösung | (heute|morgen|morgens|abends|*tag|mittwoch|#) oder %
      was (ist|war) _ (das|der|die|deine?) *ste | ^^ welche* | wie (hast du|habt ihr|war das) | erinnere? mich | erzähle? _ von
      (tag|termin) _ (finden|suchen|ausmachen)`,
    asksAnything: "^^ (was|warum|wie|welche*|erzähle?|sage?|nenne?|erkläre?)",
    proposes: `^ (ist (heute|es|schon)|(heute|es) ist|haben wir|wir haben) (heute|nicht|erst)? (CLOCK|PART|DAY) (heute)? ((,)? (oder (nicht)?|richtig|eine|gell|nicht wahr|stimmt es|stimmts))? ?`,
    asksForWords: `was (heißt|bedeutet) | was (soll|kann) ich _ (schreiben|sagen) | ^^ wiederhole?
      (kennst du|empfiehl|nenne?|gib mir) _ (*lied|song|*film|buch|album|serie|schlager|ohrwurm)
      (schreibe?|formuliere?|gib mir|hilf mir) __ (haiku|*karte|*gruß|satz|*spruch)`,
    travels: "jetlag | zeitzonen? | zeitverschiebung | in % (%)? gelandet | grüße aus | hier in % ist es",
    sleepsByDay: `(gerade|eben|erst|jetzt) _ (aufgestanden|aufgewacht|wach geworden|aus dem bett) | nachtschicht*|nachtdienst
      mittagsschlaf|nickerchen|verschlafen|durchgemacht|ausgeschlafen|bis % geschlafen`,
    delay: "verspätung|verspätet|überfällig|frist|abgabe|paket|lieferung|nachträglich|verschlafen|(zu spät|spät dran)",
    otherTime: `${NOT_PRESENT} | morgen | will | heute (früh|abend) | am # | wecker`,
    doingNow: "gerade|jetzt | ^^ (ich)? (mach*|koch*|back*|putz*|schreib*|sitz*|lieg*|lern*|ess*|räum*|lese?|bin)",
    otherDay:
      "werde|will|gebucht|*gestern|letzte*|damals|*morgen|nächste*|bald|demnächst|*tag|mittwoch|wochenende|# | in _ (tagen|wochen)",
    leaves:
      "tschüss*|ciao|tschau|gute nacht|bis (morgen|später|dann|bald|*tag)|(muss|bin) (dann)? (los|weg)|schönen abend",
    hello:
      wordSet(`hey hi hallo huhu moin servus na guten morgen abend tag du ich bin wieder da zurück hier so okay sorry
      fertig wo waren wir hallöchen jo bist noch was geht alles klar wie es dir oh ach nochmal`),
    greets: `morning:(guten morgen|^ (hi)? morgen ($|SELF|schatz|zusammen)|moin*|morgenchen|gumo|good morning)
      evening:(guten abend|^ (n)? abend)`,
  },
};
