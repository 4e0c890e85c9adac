import { list } from "../../languages/lists.js";
import type { Cues } from "../language.js";

const CAN_YOU = "(kannst|könntest|würdest|magst|können|könnten|kann|darf) (du|sie|ich)";
const SAY = "(sag|erzähl|schick|send|schreib|zeig|erklär|nenn|sing|gib|lies|les|vorles|hör|buchstabier|post)";
const SAID = "(gesagt|geschrieben|gemeint|empfohlen|vorgeschlagen|gefragt|ausgemacht|erzählt|genannt|gsagt|gsogt)";
const THAT = "(es|das|mir|uns|ihn|sie|den|die|deine?n?)";
const AGAIN = "(nochmal|nochmals|noch mal|erneut|von vorne?|wort für wort)";
const WH = "(was|wie|wo|wann|wer|wen|wem|welche*|wohin|woher)";
const YOUR_WORDS = "(nachricht|antwort|satz|text|frage|aussage)";
const CHANNEL = `(${YOUR_WORDS}|nachrichten|*chat|*verlauf|bildschirm|display|app|verbindung|empfang|netz|ton)`;
const PIECE = "(teil|hälfte|ende|anfang|schluss|rest|zeile|satz|wort|spruch|stelle|letzte)";
const IT = "(es|das|ihn|sie|den|die)";
const LOST = "(verpasst|gelöscht|vergessen|weggewischt|weggeklickt|weggedrückt)";
const PASS_ON = "sag|erzähl|schick|schreib|sing|lies|flüster|tipp";
const MANNER = "(laut*|langsam*|deutlich*|einzeln|extra|separat|eigene*|ganze*|am stück|neu)";
const DAY_PART = "(tag|morgen|nachmittag|abend|feierabend|wochenende|nacht|start|woche)";

/** The verbs as an order, or at the end of a polite question. Each is a stem. */
function ordered(verbs: string): string {
  const stems = verbs.replace(/[()]/g, "").split("|");
  const endingIn = (ending: string): string => `(${stems.map((stem) => stem + ending).join("|")})`;
  return `(^ ${endingIn("e?")} !(ich)|^ ${endingIn("en")} sie|^ ${endingIn("st")} du|${CAN_YOU} __ ${endingIn("en?")})`;
}

export const CUES: Cues = {
  stockWords: list(`gut cool klar stimmt genau recht wahr fair abgemacht einverstanden erledigt notiert verstanden
    verstehen danke dank vielen geschehen ursache problem thema sorge leid sorry schade natürlich sinn ergibt klingen
    hören plan idee punkt fall ordnung passt freut glückwunsch herzlichen stolz glück erfolg spaß daumen drücken
    gehen mhm aha nein jep krass mist lieb nett süß perfekt arme gott güte mensch mann sagen wissen denken machen
    schlecht schwer spannend lustig zeit stress eile ernst gespannt laufenden ohr los schieß nachvollziehen vorstellen
    kenne hoffen meinst bescheid wünschen besserung appetit nicken lächeln lachen seufzen art liebsten
    verbeugen salutieren knicksen herr herrin gebieter meister kapitän käpt'n chef majestät hoheit
    befehl sofort jawohl`),
  questionWords: list("was warum wie wann wo wer"),
  reversals: list("aufgehört verstummt verstummte"),
  padding: `ab und zu | in ordnung | auf jeden fall | ehrlich gesagt | , weißt du $$
    ein (klein)? (wenig|bisschen) | inzwischen | mittlerweile | dazu gekommen | auf einer skala von % __ bis %`,
  sound: /^(?:h[aeio]+|la|na|bla|tick|tack|zz+)$/,
  fields: list("ort standort zeit uhrzeit datum wetter stimmung status zustand inventar quest ziel kleidung"),
  user: {
    returns: "wieder (da|hier|online|daheim|zu hause) | bin (ich)? (wieder|zurück|wach|daheim|es)",
    wantsRepeat: `${ordered(SAY)} (${THAT} __)? ${AGAIN} | ${ordered(SAY)} __ (was du|vor $)
      (${CAN_YOU}|will|möchte) __ ${AGAIN} _ ${SAY.replace(/[|)]/g, "en$&")} | ${AGAIN} (hören|lesen) $
      ${ordered("wiederhol|widerhol")} | ^ (schwöre?|gelobe) (es|mir)? ,
      ^ ${AGAIN} (?|!|$$|(,)? (bitte|langsam*|laut*|von|für|zum|damit|ich))
      ^ (zugabe|lauter|langsamer) $ | ^^ (sorry ,|moment ,)? (was|hä|wie) !(jetzt|noch|auch) ?
      wie bitte | ^ erinnere? mich | sprich mir nach
      ^ (fass|fasse|fassen sie) __ zusammen | zusammenfassen ? | (eine|kurze) zusammenfassung
      ^ ${WH} _ (hast|hattest|haben|hatten) (du|wir|sie) __ ${SAID}
      ^ ${WH} (%)? (war|waren|hieß|ging|lautete|stand) __ (${AGAIN}|gleich|noch) $ | (sagtest|meintest) du
      nicht (richtig)? (mitbekommen|mitgekriegt|zugehört|verstanden) $`,
    signs: {
      lost: `(nicht|nichts|kaum|kein wort) _ (gehört|verstanden|aufgepasst|kapiert|mitbekommen|mitgekriegt)
        (höre?|verstehe?) (ich)? (dich|sie)? (nicht|nichts|kaum|schlecht) $ | komme? (ich)? nicht (mit|hinterher)
        (^|habe? (ich)?) (es|das|ihn|(den|das) ${PIECE})? (wieder|aus versehen|glatt)? ${LOST} $
        überhört | überlesen | akustisch | (es|das|ihn) nicht (mehr)? (lesen|hören|finden) | finde? es nicht
        mir _ (entgangen|entfallen) | (${CHANNEL}|^ das|^ es|^ da) (ist|kam) _ (nicht|nichts) _ (an|angekommen|geladen) $
        ${CHANNEL} __ (weg|futsch|gelöscht|verschwunden|abgestürzt|verschluckt|gefressen|gehakt|leer) $
        (kam|kommt|habe?) _ ${PIECE} (an|gehört|verstanden|gelesen|mitbekommen) | funkloch | rauscht | nuschel*
        (kein*|schlechte*) (empfang|netz|verbindung) | (du warst|warst du) _ (weg|abgehackt) | schwerhörig
        (war|bin) _ (abgelenkt|woanders|in gedanken|weggetreten) | übertönt | ans ohr
        (^|das war|hier ist es|du _) zu (schnell|laut|leise)
        ^^ (hm|bitte|wat|wos|verzeihung|entschuldigung|wie meinen) ?`,
      recalls: `(${WH}|wos|wat) _ (du|sie|host|hast|haste) _ (%)? ${SAID} | (den|die|das) du _ ${SAID}
        wortlaut | auf die sprünge | ^ wie war das
        ^ wie (ging|geht|lautete?|fing|begann) (der|die|das|dein*) ($|an|los|_ (${PIECE}|*gedicht|witz|rätsel|reim))
        ^ (was|wie) war (der|die|das|dein*) _ (${PIECE}|name|von (vorhin|eben)) | von (vorne?|anfang an) $`,
      records: `(habe?|hole?) __ (stift|kuli|zettel) $ | (stift|kuli|zettel) _ (bereit|gezückt|da|parat) | mitschreiben
        (zum|es|das) (mir)? (kopieren|abschreiben|aufschreiben|notieren|weiterleiten|aufnehmen|abtippen|merken)
        schreibe? (ich)? (es|das)? mit $ | screenshot | höre? ich zu $ | fürs protokoll | nehme? (es|das)? auf $`,
      passesOn: `${ordered(PASS_ON)} (mir)? (es|das|ihn|den) ($|ih*|mein*|de*|uns)
        ${ordered(`${PASS_ON}|pack|mach|setz`)} (mir)? ${IT} __ ${MANNER} | ^ schickst (du|dus)
        (könnte?|will|muss|soll|möchte) __ ${IT} _ hören | ${IT} (könnte?|will|muss|soll|möchte) _ (%)? hören
        ^ (lauter|langsamer|langsam) | ^ noch einmal | tu mir den gefallen | wären sie (freundlich|nett|gut)`,
      orders: `${ordered("sag|lies|schick|gib|sing|mach")} _ (den|die|das|dein*)
        (den|das|die) (mit|vom) (dem|der|den)`,
    },
    wantsRest: `(${YOUR_WORDS}|^ das|^ du|^ da) __ (unvollständig|abgeschnitten|abgehackt)
      ${YOUR_WORDS} __ (abgebrochen|unterbrochen|(bricht|brach) _ ab|nicht _ (vollständig|komplett|fertig*|zu ende))
      du _ nicht ((zu ende|fertig) (geschrieben|gesprochen)|ausgeschrieben|fertiggeschrieben)
      (vervollständig*|beende*) _ ${YOUR_WORDS}
      mitten im satz`,
    wantsEdit: `${ordered("korrigier|übersetz|umformulier|formulier|umschreib|überarbeit|kürz|verbesser|vereinfach")}
      ${ordered("änder|ersetz|tausch|ergänz|füg|streich|prüf|kopier|zitier")}
      ^ (sag|schreib|lies) (,|genau|QUOTE)
      ^ (dasselbe|das selbe|das gleiche) (,)? (bitte|mit|für|nur|aber|noch|nochmal)
      ^ (mach* _|etwas|bisschen|geht _)? (kürzer|förmlicher|höflicher|lockerer) | ^ noch _ dazu $
      ^ ist (das|der satz) (richtig|korrekt)`,
    wantsDraft: `${ordered("schreib|verfass|erstell|formulier|dicht")} | entwirf | ^ (sing|leite)`,
    wantsRefrain: `*lied | songs? | sing* | *gedicht | dichte | refrain | strophen? | mantra
      zauberspruch | atemübung | atmen | (zwei|drei|vier|fünf|zehn|#) mal | (dreimal|fünfmal|zehnmal)`,
    wantsReadBack: `bestätig* | notier* | merke? dir | merken | aufschreiben | erinnere? mich
      zur sicherheit
      ^ (schreib|trag) __ (auf|ein) $ | ${ordered("bestell|buch|reservier|speicher")}
      (, (ja|oder|klar|okay|gell)|richtig|korrekt|stimmt (es|das)|abgemacht|verstanden) ?
      (#|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn) __ bitte | hätten? (ich)? gern | (ich nehme|wir nehmen)
      (*adresse|*nummer|*code|passwort|*termin) (ist|lautet) __ #`,
    setsTask: `${ordered("erklär|erläuter|beschreib|nenn|list|vergleich|analysier|bewert|diskutier")}
      ${ordered("berechn|lös|beweis|sortier|ordn|identifizier|extrahier|wähl|entwickl|erstell|entwerf")}
      ^ (schlage? __ vor|empfiehl|entwirf|gib _ (beispiel*|einblick*|überblick)) | im detail
      (genauer|ausführlicher) ?`,
    objects: `hör auf | wiederholst (du)? dich | (nicht|nie) (%)? (wiederholen|${AGAIN})
      (hast|hattest) du _ schon _ (gesagt|geschrieben|gefragt|erzählt)
      (immer|ständig|dauernd|wieder) (dasselbe|das selbe|das gleiche)
      (sag|erzähl|hast du) _ (etwas|was) (anderes|neues) | einen? anderen? $
      anders $`,
    asks: `^ (warte|sorry|äh|moment)? (um|bis|ab|in|auf|mit|bei)? (${WH}|warum) !(ich|du|wir|für ein|schön|gut)
      ^^ (hast|bist|kannst|willst|magst|weißt) du | ^^ (soll|muss|kann|darf) ich | ^^ ist (es|das) | ^^ sag mir
      vergessen | weiß nicht mehr`,
    forgot: `${AGAIN} | gleich $ | vergessen | weiß _ nicht mehr | sicher ? | immer noch`,
    factQuestions: [
      "wann | wie spät | viel uhr | uhrzeit | datum | (welche*|für ein) (tag|wochentag|monat|jahr) | wievielten?",
      "wie lange? | wie viele (minuten|stunden|tage|wochen)",
      "wie viele? | wie teuer | preis | kostet | kosten",
      "wie heiß | temperatur | viel (grad|gerade)",
      "wie alt | alter",
      "wo | wohin | woher | adresse | welche* (stadt|straße|ort|weg|gleis|raum) | wie komme? ich",
      "wer | name | heißt | hieß",
      "beruflich | beruf | arbeitest du",
    ],
  },
  reply: {
    ritual: `^ (ahoi|na du|hallöchen) | willkommen | da bist du | (da|hier) bist $
      (dich|sie|von dir|von ihnen) _ (*sehen|*hören|lesen) $ | was gibt es neues
      wie geht es (dir|ihnen)? (heute)? | wie (war|läuft) (deine?|ihre?) ${DAY_PART} | (gut|hast du) _ geschlafen
      tschüss* | ciao | gute (nacht|fahrt|reise|schicht) | schlaf* (sie)? (gut|schön)
      träum* (was|schön|süß) | süße träume | viel spaß | mach es gut
      bis (bald|später|morgen|dann|nachher|gleich|zum nächsten)
      pass* _ auf (dich|sich) auf | auf (wiedersehen|wiederhören) | (schöne*|guten|ruhige*|erholsame*) ${DAY_PART}
      wünsche? (ich)? (dir|ihnen|euch) _ ${DAY_PART} | komm gut
      wir (hören|sehen|lesen|sprechen) uns`,
    readsBack: `gemerkt | notiert | ^ verstanden | bestätig* | alles klar | gebucht | reserviert
      wird gemacht | geht klar | ich _ richtig (habe|verstehe?|sehe?|,|?) | zur (sicherheit|kontrolle)
      damit ich __ (verwechsle|vergesse|durcheinander*) | ich (merke?|notiere?|wiederhole|halte fest|erinnere dich)
      merke? ich mir`,
    agrees: `(richtig|korrekt|stimmt (es|das)) ? | ^ (genau|richtig|stimmt|okay|gut|abgemacht|aye|perfekt|gern) $
      ^^ ja`,
    counters: "^^ (nein|und|aber|oh nein)",
    accepts: `^ (ich|wir) (werde|werden|würde|verspreche) | (ich|wir) _ (gern|bescheid) | ^ (lass uns|mache? ich)
      ^ (klar|gern|genau|abgemacht|sicher|versprochen|einverstanden) , | ^^ (ja|natürlich) , | ^ hier (ist|sind)`,
    reciprocates: "auch | ebenfalls | ebenso | genauso | ^ und (du|ich|bei dir|selbst) $",
    attributes: `du (sagst|schreibst|sagtest|schriebst|meintest|fragst) | (sagst|schreibst|fragst) du
      (du hast|hast du) __ (gesagt|geschrieben) | deine (eigenen)? worte
      wiederholt | wiederholte`,
    comments: `(schön|toll|gut|super|schade|leid|froh|stolz|mich|wunder|verständlich|ärgerlich) (,)? (dass|wenn)
      zu (hören|lesen) , dass | ^^ dass | ^^ (warum|wie|wann|was|wenn)`,
    insists: `sage? _ ${AGAIN} | ^ ${AGAIN} , | ich wiederhole | mir nach | zum mitschreiben | wie (gesagt|erwähnt)`,
    persists: "immer noch | noch immer | weiterhin | blieb* | bleibt",
    leadIn: "^^ (ich (höre|verstehe|sehe)|du (sagst|meinst) also|(das|es) (klingt|heißt)) (,)? (dass|als ob|als)?",
  },
};
