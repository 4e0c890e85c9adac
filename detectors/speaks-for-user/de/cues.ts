import { anyOf, type Cues } from "../language.js";
import { EPITHETS } from "./syntax.js";

const YOUR = "(deine?|USER (s)?)";
const BODY = anyOf(`hand hände händen fingern? arm arme armen kopf augen augenbrauen? stirn lippen? wangen? gesicht haar
  haare schultern? brust hals nacken kinn kehle atem schoß knie beine blick herz magen bauch rücken puls stimme mund
  ohren`);
const EMOTION =
  anyOf(`schauer schauder gänsehaut wärme hitze kälte erleichterung angst panik furcht wut zorn scham freude stolz
    eifersucht sehnsucht trauer wehmut traurigkeit grauen unbehagen glück aufregung schreck ruhe unruhe tränen? lächeln
    grinsen röte kribbeln kloß knoten anspannung zweifel neugier stich welle *gefühl drang seufzer dankbarkeit mitleid
    neid reue ekel entsetzen heimweh verlangen`);
const REACTS = anyOf(`rast raste klopf* poch* hämmer* schlägt schlug setzt setzte macht machte stock* zieht zog *krampf*
  dreht drehte glüh* brenn* weiten weiteten füll* zitter* bebt beben kribbel* flatter* werden wird wurde wurden färb*
  versag* bricht beschleunig* schnür* hüpf* schmilzt leucht* entspann* zuck* stolper*`);
const MOVES = anyOf(
  "findet finden fand* streif* wander* husch* schließ* schloss* greif* griff* gleit* glitt* tast* sucht suchen",
);
const SPREADS = anyOf(`koch* wall* keim* flamm* beschl* durchl* durchdr* überf* läuft laufen lief durchstr* durchfl*
  durchf* durchz* überk* überroll* breite* steig* stieg* kriech* kroch erfüll* pack* ergr* schieß* schoss roll* husch*
  stiehlt schleich* bilde* macht machte schnür* entfähr* nagt nagte jagt treten`);
const MANNER = anyOf(`langsam leise sanft vorsichtig zögerlich zaghaft schüchtern verlegen nervös dankbar erleichtert
  widerwillig gierig verstohlen wortlos stumm plötzlich schließlich unwillkürlich instinktiv hastig behutsam zufrieden
  erschöpft neugierig entschlossen erschrocken insgeheim näher zögernd* lächelnd* seufzend* lachend* zitternd* grinsend*
  schweigend* nickend* gähnend* klopfend* fassungslos`);
const FOLLOWS = anyOf(
  "nick* lächl* lach* nehme* gehe* ziehe* führe* reiche umarme halte setze* drücke greife renne* fahre*",
);
const PROP =
  anyOf(`*tür *fenster vorhang *tisch *stuhl sessel sofa regal schublade küche *zimmer *tasche *schlüssel decke
  kissen *maschine couch boden raum flur balkon kamin telefon umschlag schachtel kiste mantel jacke schuhe stiefel
  tassen? becher glas flasche teller kellner kerze lampe karte stufen brief bank`);
const SCENERY = anyOf(`dunkl* düster* finster* modrig* staub* rostig* uralt* knarrend* flackernd* neblig* vermummt*
  dunkelheit nebel korridor höhle lichtung taverne schenke wirt kammer gewölbe luke klinke fackel laterne schwert dolch
  umhang schriftrolle zügel drachen?`);

export const CUES: Cues = {
  "body-acts": `^ ${YOUR} noun:(hand|hände|finger|arme?|augen|blick|lippen|kopf) ${MOVES}`,
  "answer-comes": "(^^|QUOTE ,) (kommt|kam|lautet) (es _ von dir|deine _ antwort)",
  "body-reacts": `^ ${YOUR} noun:(${BODY}) ${REACTS} | ^ _ ${REACTS} ${YOUR} noun:(${BODY})
    ^ (dir|USER) ${REACTS} (sich)? (der|die|das) noun:(${BODY}) | (plötzlich|mit einem) wird dir (klar|bewusst)
    ^ (dir|USER) (wird|wurde) _ (warm|heiß|kalt|schwindelig|flau|mulmig|klar|bewusst)
    ^ etwas (tief)? in (dir|USER) (löst*|zerbr*|zieht|zog|gibt|regt*|wird)`,
  "emotion-stirs": `^ _ noun:(${EMOTION}) _ ${SPREADS} _ (dich|dir|dein*|USER)
    ^ _ ${SPREADS} (dich|dir|USER) _ noun:(${EMOTION}) | ${SPREADS} (sich)? in (dir|USER) (auf|aus|hoch|breit)`,
  empathy: "^^ fühlst (du)? dich !(plötzlich)",
  mood: `${EMOTION} | dich | sich | dein* ${BODY}`,
  detail: `${MANNER} | (mein*|dein*|sein*|ihre*|dem|den|der|die|das|ins) (%)? ${BODY}
    ohne (ein wort|zu zögern|nachzudenken) | nach kurzem | (einen|nach einem|eine|einer) (%)? (moment|augenblick|weile)
    (neben|an|zu) (mich|mir|ihn|ihm) | (unter|neben|hinter|gegen) mein*
    (spür*|fühl*|verspür*) (,)? _ (${EMOTION}|geborgen|hingezogen) | lange an | einen (%)? (schluck|bissen)
    tief (durch|ein|luft) | entscheide* (du)? (dich|sich) | (sagst|sagt) (du)? (ja|nein|zu) $
    (folgst|folgt) (du)? (mir|ihm|ihr) | (mir|ihm|ihr) gegenüber | (stufen|treppe|leiter) (hinab|hinauf|hinunter)
    (überlegst|überlegt) kurz`,
  befalls: `^^ (verlier*|verlor*|erhält*|erhielt*|bekomm*|bekam*|erleid*|erlitt*|scheiter*|verfehl*)
    ^^ (nimmst|nimmt) _ schaden`,
  reflex: `^^ (du|USER) (schluck*|erstarr*|blinzel*|zöger*|zuck* zusammen|(hält*|hielt*) den atem)
    ^^ ${YOUR} (augen|blick|atem|hände)`,
  addressed: "du | dich | dir",
  byRole: "(der|die|dem|den) !(!(USER)) (lehrling|schüler*|noviz*|knappe*|kadett*|rekrut*|gesell*)",
  epithet: `(der|die|das) ${anyOf(EPITHETS)}`,
  newcomer: `^^ (ein|eine) (%)? ${anyOf(EPITHETS)}`,
  props: `${PROP} | (schaust|siehst|blickst) mich an`,
  sequel: `und (ich|wir) ${FOLLOWS} !(das|es|davon|an)`,
  sharing: "^^ du __ (,|und) ich",
  withCharacter: "folgst (du)? mir | (küsst|umarmst|neben) mich | meine hand",
  truism: "^^ du __ , (und)? du",
  setting: SCENERY,
  abstraction:
    anyOf(`*ungen *erung *tung *lung *dung *nung *gung *heit *keit *keiten *tion *tionen *schaft *tät tag woche jahr
      zeit job arbeit alltag leben körper stress problem sache dinge wert ziel* schritt* plan welt viel gedanken
      rolle`),
  notNow: `vielleicht | wahrscheinlich | vermutlich | bestimmt | sicherlich | wohl | anscheinend | womöglich
    hoffentlich | garantiert | ich (wette|glaube?|denke?|vermute|hoffe|schätze|weiß|nehme an) | klingt
    immer !(noch|näher) | oft | manchmal | meistens | normalerweise | ständig | dauernd
    (jede|jeden|jedes) (tag|mal|morgen|abend|nacht|woche|jahr) | gestern | morgen | vorhin | neulich | damals | früher
    (letzte*|nächste*) (woche|mal|jahr|nacht|zeit) | letztens | morgens | abends | je | entweder | sonst
    , dann (merkst|spürst|siehst|hörst) du`,
  talk: `<!(sagst|sagt) ja | halt | eben | echt | wirklich | eigentlich | total | einfach | schon | bitte | ruhig | also
    oder | weil | nie | wenn | zu viel | das ist | kein wunder | haha | heute | gerade | dafür | da (rein|raus|hin)
    <!(mal) seit | ich (liebe|mag|schwöre?) | (mehr|besser) als | wie eine? | richtig | gern | keiner | niemand
    und das (darf|zählt) | , um __ zu | andererseits | <!(dir|wird) bewusst | gewisse? | verständlich
    den ganzen tag | aber (ich|das|es|mir) | so (viel|schön|süß|gut|oft) | du % jetzt | am besten | # | minuten
    zweimal | ^^ (und)? (dann|erst|zuerst|danach|anschließend|als (erstes|nächstes)|zum schluss|dort|da) | links
    rechts | geradeaus | nimmst (du)? (den|die|das) (zug|bus|bahn|tram|auto|treppe|aufzug) | bis !(ans) | bisschen`,
  frame: `(stell|stelle) dir _ vor | angenommen | sagen wir | was wäre | lass mich raten | ich wette
    ich sehe? _ _ vor mir | (im|meinem|deinem) traum | geträumt | ^^ (dann)? (schließe? _ augen|atme)
    (probier|versuch) (das|es) | tipp | trick | mein (rat|vorschlag) | ^^ (vorschlag|plan) | der plan | schritt (eins|#)
    nächstes mal | so geht (das|es) | zum beispiel | im (idealfall|besten fall|schlimmsten fall) | weißt du noch
    ich erinnere mich | erinnerst du dich | du (könntest|solltest) | ^^ einfach $ | im (spiel|buch|film)`,
  generality: `man | jedem | jeder | leute | menschen | so (ist|läuft) (das|es) | das ist (wie|das|der|% $$) | typisch
    klassiker | jedes mal | immer !(noch|$$) | und (zack|schwupps) | und plötzlich (ist|sind|hast) | ehe du dich
    stunden später | kennst du das | das kenne? | kein wunder | normal | klappt | funktioniert | hilft | stolz auf`,
  recall: `weißt du noch | erinner* | zitiere | wörtlich | deine (eigenen)? worte | gesagt | geschrieben
    vorhin | gestern | neulich | damals`,
};
