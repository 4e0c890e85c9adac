import { ANY_TIME, type Scope } from "../language.js";
import { ABOUT, ALMOST } from "./words.js";

const IN_FICTION = `(im|in (der|dem|meine*|deine*|unsere*|diese*)) (%)? (geschichte|buch|roman|spiel|film
  serie|szene|kapitel|traum|kopf|herzen|welt|kampagne|lied|gedicht|foto|bild)`;

export const SCOPE: Scope = {
  bounds: `before:(nicht mal ${ANY_TIME})
    almost:(${ALMOST} (ist)? (wieder)? (${ANY_TIME}|zeit)|vor der tür|auf ${ANY_TIME} zu)
    about:((${ABOUT}|so) ${ANY_TIME} | ${ANY_TIME} (oder so|rum))
    past:(nach ${ANY_TIME} | ${ANY_TIME} (durch|vorbei))`,
  guesses: "müsste|dürfte|wohl|wahrscheinlich|bestimmt|(glaube?|schätze?|denke?) ich|ich (glaube?|schätze?|denke?)",
  unreal: `^ sagen wir | beispiel , es ist
    (manchmal|meistens|normalerweise|plötzlich|zack|schwupps|auf mal|jede* %) __ ${ANY_TIME}
    (für mich|innerlich|damals|und dann|dann ist) __ ${ANY_TIME}
    (hoffentlich|vielleicht|gefühl*|fühlt|träume?|dachte|denkst|denken|meinen|schwören|überzeugt) _ (,)? (es|ist|dass)
    (stand|steht|lautet|ruft|singt|heißt|bedeutet|sagst) , | nicht (,)? dass | ^ (bis|kaum) !(zu|zum|${ANY_TIME})
    ${IN_FICTION}`,
  unrealAfter: `^^ (dann|als|an dem|wenn|sobald|bis du|irgendwo|sozusagen|gefühlt|oder nicht)
    ^^ (jedenfalls für|wie das klingt|${IN_FICTION})
    (nicht|nie) zu spät | besser spät | ^^ (und|oder) (*tag|mittwoch)`,
  retracts: `groschen
    ^ (äh|ähm|ups)? (,)? (quatsch|oder (besser|eher|vielmehr)|nein , warte|moment , (nein|es ist)|bzw)
    ich meine? (,)? (guten)? (morgen|abend|*tag|mittwoch) | ^^ (jede* (einzelnen?)? %|immer (wieder|dasselbe)?) $$
    groschen`,
  now: "jetzt|gerade|schon|heute|aktuelle?|heutige|inzwischen|mittlerweile|draußen|*uhr|wir haben|haben wir|erst",
  antecedent: `lieblings* | nachgeschaut|nachgesehen|nachgeguckt
    (*termin|frist|abgabe|prüfung|klausur|flug|zug|abfahrt|feier|party|geburtstag|hochzeit|konzert|antwort|besuch) _ $`,
  readsClock: "auf _ *uhr",
  elsewhere: `dort|drüben|da unten|bei (ihm|ihr|ihnen|denen)|für (ihn|sie)|zeitzonen?|zeitverschiebung|*halbkugel|utc
    gmt|stunden? (voraus|zurück|hinterher)|anderen ende der welt|irgendwo|in den (usa|staaten)
    (spät|uhr|tag) ist es (gerade)? in !(wirklichkeit|deutschland) %`,
  // A name after "in" has no article, and few other nouns go without one.
  inPlace: "<!(hier) in !(ruhe|ordnung|sicht|wahrheit|wirklichkeit|eile|frage|sachen|zukunft|deutschland) %",
  otherSky: `*foto|*fotos|*bild|*bilder|gemälde|postkarte|video|planetarium|spiel|*traum|stell dir|beschreibe?|medit*
    atme
    entspann*|*reise|perfekte*|ideale*|lieblings*|du (liegst|stehst|gehst|sitzt)|*gewitter|unwetter|sturm|*finsternis
    (hinter|über) den wolken|irgendwo|lied|gedicht|metapher|weil|wegen|auch wenn|aus (dir|deine*)`,
  scenery: `*dämmerung|morgengrauen|tagesanbruch|sonne*|*sonne|mond*|vollmond|sterne*|dunkelheit|tageslicht|schnee*
    morgenl*|morgenn*|abendl*|abendrot|nachts|abends|morgens|nächtlich*|(stunden|tage|wochen) (später|vergehen)`,
  opensStory: `es war mal | stell dir _ vor | schließe? (die|deine) augen | ^^ (kapitel %|angenommen|nehmen wir _ an)
    hier (ist|kommt) _ (geschichte|gedicht|szene|entwurf|anfang|rätsel)
    (die|unsere) (geschichte|szene) (beginnt|spielt)`,
  welcomes: `willkommen zurück | da bist du | dich _ vermisst | wo (warst|stecktest) du | wieder (da|hier) bist
    (dich|von dir) (wieder)? zu (sehen|hören|lesen) | (hey|hi|hallo) (,)? USER`,
  telling: `erzähl*|erwähnt|gesagt|sag*|gemeint|meintest|geredet|gesprochen|geschrieben|gespräch|nachricht|gut|gute*
    glück
    erfolg|hoffe|hi|hallo|zeit|tag|tagen?|wochen?|stunden?|minuten?|letzte*|heute|*morgen|*gestern|vorhin|abend|nacht
    früh|gerade|erst|geht|macht|lief|bereit|warst|hattest|hast|große*|neue*|erste*`,
};
