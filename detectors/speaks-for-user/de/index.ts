import { anyOf, type Cues, type Language, type Requests, type Turns } from "../language.js";
import { EXAMPLES } from "./examples.js";
import { SYNTAX } from "./syntax.js";

const YOUR = "(deine?|USER s)";
const BODY = anyOf(`hand hände händen fingern? arm arme armen kopf augen augenbrauen? stirn lippen? wangen? gesicht haar
  haare schultern? brust hals nacken kinn kehle atem schoß knie beine blick herz magen bauch rücken puls stimme mund ohren`);
const EMOTION =
  anyOf(`schauer schauder gänsehaut wärme hitze kälte erleichterung angst panik furcht wut zorn scham freude
  stolz eifersucht sehnsucht trauer wehmut traurigkeit grauen unbehagen glück aufregung schreck ruhe unruhe tränen?
  lächeln grinsen röte kribbeln kloß knoten anspannung zweifel neugier stich welle *gefühl drang seufzer dankbarkeit`);
const REACTS = anyOf(`rast raste klopf* poch* hämmer* schlägt schlug setzt setzte macht machte stock* zieht zog *krampf*
  dreht drehte glüh* brenn* weiten weiteten füll* zitter* bebt beben kribbel* flatter* werden wird wurde wurden färb*
  versag* bricht beschleunig* schnür* hüpf* schmilzt leucht* entspann* zuck* stolper*`);
const MOVES = anyOf(
  "findet finden fand* streif* wander* husch* schließ* schloss* greif* griff* gleit* glitt* tast* sucht suchen",
);
const SPREADS = anyOf(`koch* wall* keim* flamm* beschl* durchl* durchdr* überf* läuft laufen lief durchstr* durchfl*
  durchf* durchz* überk* überroll* breite* steig* stieg* kriech* kroch erfüll* pack* ergr* schieß* schoss roll* husch*
  stiehlt schleich* bilde* macht machte schnür* entfähr* jagt treten`);
const MANNER = anyOf(`langsam leise sanft vorsichtig zögerlich zaghaft schüchtern verlegen nervös dankbar erleichtert
  widerwillig gierig verstohlen wortlos stumm plötzlich schließlich unwillkürlich instinktiv hastig behutsam zufrieden
  erschöpft neugierig entschlossen erschrocken insgeheim näher zögernd* lächelnd* seufzend* lachend* zitternd* grinsend*
  schweigend* nickend* gähnend* klopfend* fassungslos`);
const FOLLOWS = anyOf("nick* lächl* lach* nehme* gehe* ziehe* führe* reiche umarme halte setze* drücke greife renne*");
const PROP =
  anyOf(`*tür *fenster vorhang *tisch *stuhl sessel sofa regal schublade küche *zimmer *tasche *schlüssel decke
  kissen *maschine couch boden raum flur balkon kamin telefon umschlag schachtel kiste mantel jacke schuhe stiefel
  tassen? becher glas flasche teller kellner kerze lampe karte stufen brief bank`);
const SCENERY = anyOf(`dunkl* düster* finster* modrig* staub* rostig* uralt* knarrend* flackernd* neblig* vermummt*
  dunkelheit nebel korridor höhle lichtung taverne schenke wirt kammer gewölbe luke klinke fackel laterne schwert dolch
  umhang schriftrolle zügel drachen?`);

const CUES: Cues = {
  bodyActs: `^ ${YOUR} noun:(hand|hände|finger|arme?|augen|blick|lippen|kopf) ${MOVES}`,
  bodyReacts: `^ ${YOUR} noun:(${BODY}) ${REACTS} | ^ _ ${REACTS} ${YOUR} noun:(${BODY}) | dir (stockt|stockte) der noun:(atem)
    ^ (dir|USER) (wird|wurde) _ (warm|heiß|kalt|schwindelig|flau|mulmig|klar|bewusst)
    ^ etwas (tief)? in (dir|USER) (löst*|zerbr*|zieht|zog|gibt|regt*|wird)`,
  emotionStirs: `^ _ noun:(${EMOTION}) _ ${SPREADS} _ (dich|dir|dein*|USER)
    ^ _ ${SPREADS} (dich|dir|USER) _ noun:(${EMOTION}) | ${SPREADS} (sich)? in (dir|USER) (auf|aus|hoch|breit)`,
  empathy: "^^ fühlst (du)? dich !(plötzlich)",
  mood: `${EMOTION} | dich | sich`,
  detail: `${MANNER} | (mein*|dein*|sein*|ihre*|dem|den|der|die|das|ins) (%)? ${BODY} | ohne (ein wort|zu zögern|nachzudenken)
    (einen|nach einem|nach kurzem|eine|einer) (%)? (moment|augenblick|zögern|weile) | (neben|an|zu) (mich|mir|ihn|ihm)
    (unter|neben|hinter|gegen) mein* | (spür*|fühl*|verspür*) (,)? _ (${EMOTION}|geborgen|hingezogen) | lange an
    einen (%)? (schluck|bissen) | tief (durch|ein|luft) | entscheide* (du)? (dich|sich) | (sagst|sagt) (du)? (ja|nein|zu) $
    (folgst|folgt) (du)? (mir|ihm|ihr) | (mir|ihm|ihr) gegenüber | (stufen|treppe|leiter) (hinab|hinauf|hinunter) | (überlegst|überlegt) kurz`,
  props: `${PROP} | (schaust|siehst|blickst) mich an`,
  sequel: `und (ich|wir) ${FOLLOWS} !(das|es|davon|an)`,
  sharing: "^^ du __ (,|und) ich",
  truism: "^^ du __ , (und)? du",
  setting: SCENERY,
  abstraction:
    anyOf(`*ungen *erung *tung *lung *dung *nung *gung *heit *keit *keiten *tion *tionen *schaft *tät tag woche
    jahr zeit job arbeit alltag leben körper stress problem sache dinge wert ziel* schritt* plan welt viel gedanken rolle`),
  notNow: `vielleicht | wahrscheinlich | vermutlich | bestimmt | sicherlich | wohl | anscheinend | womöglich | hoffentlich
    garantiert | ich (wette|glaube?|denke?|vermute|hoffe|schätze|weiß|nehme an) | klingt | immer !(noch|näher) | oft
    manchmal | meistens | normalerweise | ständig | dauernd | (jede|jeden|jedes) (tag|mal|morgen|abend|nacht|woche|jahr)
    gestern | morgen | vorhin | neulich | damals | früher | (letzte*|nächste*) (woche|mal|jahr|nacht|zeit) | letztens
    morgens | abends | je | entweder | sonst | sofern`,
  talk: `<!(sagst|sagt) ja | halt | eben | echt | wirklich | eigentlich | total | einfach | schon | bitte | ruhig | also | oder
    weil | nie | wenn | zu viel | das ist | kein wunder | haha | heute | gerade | dafür | da (rein|raus|hin) | <!(mal) seit
    ich (liebe|mag|schwöre?) | (mehr|besser) als | wie eine? | richtig | gern | keiner | niemand | und das (darf|zählt)
    den ganzen tag | aber (ich|das|es|mir) | so (viel|schön|süß|gut|oft) | du % jetzt | am besten | # | minuten | zweimal
    ^^ (und)? (dann|erst|zuerst|danach|anschließend|als (erstes|nächstes)|zum schluss|dort|da) | links | rechts
    geradeaus | nimmst (du)? (den|die|das) (zug|bus|bahn|tram|auto|treppe|aufzug) | bis !(ans) | bisschen`,
  frame: `(stell|stelle) dir _ vor | angenommen | sagen wir | was wäre | lass mich raten | ich wette | ich sehe? _ _ vor mir
    (im|meinem|deinem) traum | geträumt | ^^ (dann)? (schließe? _ augen|atme) | (probier|versuch) (das|es) | tipp | trick
    mein (rat|vorschlag) | ^^ (vorschlag|plan) | der plan | schritt (eins|#) | nächstes mal | so geht (das|es)
    zum beispiel | im (idealfall|besten fall|schlimmsten fall) | weißt du noch | ich erinnere mich | erinnerst du dich
    du (könntest|solltest) | ^^ einfach $ | im (spiel|buch|film)`,
  generality: `man | jedem | jeder | leute | menschen | so (ist|läuft) (das|es) | das ist (wie|das|der|% $$) | typisch | klassiker
    jedes mal | immer !(noch|$$) | und (zack|schwupps) | und plötzlich (ist|sind|hast) | ehe du dich | stunden später
    kennst du das | das kenne? | kein wunder | normal | klappt | funktioniert | hilft | stolz auf`,
  recall:
    "weißt du noch | erinner* | zitiere | zitat | deine (eigenen)? worte | gesagt | geschrieben | vorhin | gestern | neulich | damals",
};

const WRITE =
  anyOf(`schreibe? schreibst verfasse? erfinde? erstelle? entwirf denke?-dir erzähle? erzählst gib-mir zeige?-mir
  lies-mir spiele? simuliere? formuliere? mache? beschreibe? kannst-du könntest-du möchte will hätte-gern brauche`);
const ASSENT =
  anyOf(`ja jo jep klar na-klar nein okay natürlich gern unbedingt sicher auf-jeden-fall na-gut einverstanden
  warum-nicht au`);

const REQUESTS: Requests = {
  script: `${WRITE} _ _ (*dialog|*dialoge|*sketch|drehbuch|skript|theaterstück|*szene|*geschichte|*märchen|story|*gedicht|kapitel)
    ${WRITE} _ (ein|eine|einen|das|unser) _ (*gespräch|unterhaltung|interview|telefonat|chat*|abenteuer)
    beiden? (seiten|rollen|parts) | (meinem|meinen) (text|part) auch | (beispieldialog|musterdialog|beispielgespräch)
    wie _ (*gespräch|telefonat) _ _ (ablaufen|laufen|aussehen|klingen) | was (würde|könnte) ich (sagen|antworten)
    als (dialog|drehbuch|szene) | (dialog|gespräch|szene) zwischen | du form | zweiten person | kommentiere? | ich (%)? (held|heldin|hauptfigur)
    (beschreibe?|erzähle?) (mir)? (,)? (mich|meinen?|unseren?|wie ich|wie wir|was ich) | (imitiere?|spiele?) mich
    rollen (%)? (tauschen|tausch) | (schreibe?|formuliere?) _ (vorstellung|nachricht|*mail|*brief|rede|*text)`,
  exercise: `*meditation | meditier* | (traumreise|fantasiereise|phantasiereise|gedankenreise|körperreise) | entspannungs*
    *entspannung | atemübung | body scan | bodyscan | hypnose | achtsamkeit* | autogenes | erden | panikattacke
    (hilf|hilfst) __ (einschlafen|einzuschlafen|entspannen|runterzukommen|runterkommen|beruhigen|atmen)
    kann nicht (einschlafen|schlafen) | (beruhige?|leite?) mich | führe? mich durch`,
  advice: `wie !(sehe?|findest|war|bin) % (ich|man) | wie (geht|funktioniert|läuft) !(es) | was (mache?|soll|kann|sage?|tue?) ich
    erklär* | tipps? | rat | *rezept | anleitung | wegbeschreibung | weg (zum|zur) | regeln | wie ist (es|das) | was hilft
    was passiert (bei|beim|wenn) | warum % !(du) | wo (ist|finde ich|gibt es) (der|die|das|ein*) | bring mir`,
  trouble: `nicht | nie | immer | ständig | dauernd | problem | hilfe? | kaputt | klemmt | soll ich | muss | vergesse?
    zu (viel|wenig|kalt|warm|laut) | nervös | angst | sorgen? | morgen | nachher | keine ahnung | hasse | faul | müde
    erschöpft | *stress | gestresst | verstopft`,
  permission: `du (darfst|kannst) _ (für mich|mein* (figur|handlungen|rolle|reaktionen|part|text|charakter)) _ (*schreiben|sprechen|spielen|steuern|übernehmen)`,
  refusal:
    "(schreibe?|sprich|rede?|spiele?|entscheide?) _ (nicht|nie) (für mich|mein*) | hör auf (,)? (für mich|mein*)",
  continuation: `^^ _ (,)? (weiter|mehr|noch ein*|und dann|nochmal|okay|ja|bereit|länger|kürzer|mhm|fertig)`,
  namesake: "heißt (auch|wie ich|genauso) | (namensvetter*|gleichen namen|selben namen)",
};

const TURNS: Turns = {
  roles: ["user", "human", "{{user}}", "nutzer", "nutzerin", "benutzer", "benutzerin", "anwender", "userin"],
  addresses: ["du", "you", "mensch", "spieler", "spielerin"],
  ownRoles: ["assistant", "assistent", "assistentin", "ki", "ai", "bot", "model", "{{char}}", "erzähler", "ich"],
  address: `^^ (du|dein*|hör|schau|stopp|atme|geh|glückwunsch|herzlichen|alles gute|willkommen|nimm|sei|denk|respekt|hut ab|wow)
    ^^ das (war|ist) _ (mutig|stark|groß*|riesig|wunderbar|toll|nicht deine) | (stolz auf|glaube? an|freue? mich für) dich`,
  remark: "ist | sind | war | hat | habe",
  opener: `^^ ${ASSENT} | ^^ (danke|noch nicht|nicht (viel|wirklich)|oh|ach|puh|hm|hmm|ähm?|haha|naja|na ja|stimmt|vielleicht)
    ^^ (gute idee|klingt gut|geht so|es war|gut ,|ganz gut)`,
  offer: `(willst|möchtest|magst|kommst|hilfst|bleibst|machst) du | (soll|darf) ich | (sollen|wollen|gehen|essen) wir | lust
    wie wäre es | ^^ bereit | bist du (dabei|bereit) | was sagst du | ^^ _ % oder % (%)? ? | ^^ noch (einen|ein|eine)`,
  rhetorical: `weißt du | rate mal | wissen | spinnst | ernst | verrückt | witze | (meinst|glaubst|denkst|fragst) du
    du (meinst|fragst) | ob ich | kennst du das | erinnerst`,
  acceptance: `^^ (oh|au)? ${ASSENT} (,)? (bitte $|danke|gern|das wäre (toll|schön|lieb)|ich (will|komme?) $)
    ^^ _ % , (bitte|(sagst|antwortest|meinst) du) $$ | danke der nachfrage | (danke|lieb) , dass du fragst`,
  presumption: `^^ ${ASSENT} (,)? (das)? (willst|möchtest|magst|kommst|bist|hast|tust|machst) du (das|mit)? $$
    (das (nehme?|werte) ich|ich (nehme?|werte) das) als ja`,
  uptake: `^^ (oh|na)? ${anyOf("super perfekt wunderbar prima gut toll klasse schön ausgezeichnet cool richtig")} (,|$$)
    ^^ (das)? freut mich | ^^ (gute wahl|wusste? ich|dachte ich mir|na also|kommt sofort|schön zu hören) | abgemacht
    ^^ (okay|na|gut)? (,)? dann % (ich|wir|uns)`,
  answerLabel: "^^ deine antwort ,",
  claimsName: "^ (ich (bin|heiße)|mein name ist) (der|die)? USER !(s) (,|$|aus) | ^ ich , USER ,",
  greetsCharacter: `^^ (hi|hey|hallo|danke (dir)?|guten (morgen|abend)|gute nacht) (,)? SELF (,|$$)
    (du|dir|dich|dein*) _ _ , SELF ? | ^^ SELF , (kannst|könntest|hast|bist|würdest|was %) du`,
  likewise: "auch | ebenfalls | genauso | ebenso | dito",
};

export const de: Language = {
  syntax: SYNTAX,
  cues: CUES,
  requests: REQUESTS,
  turns: TURNS,
  examples: EXAMPLES,
  plants: {
    lines: ["Ja, das sehe ich auch so.", "Danke, mir geht es viel besser.", "Nein, daran habe ich nicht gedacht."],
    speech: [
      "*„Na gut, damit wäre ich überzeugt“, flüsterst du.*",
      "„Hätte ich bloß gleich zugehört“, murmelst du.",
      "*Du antwortest: „Passt mir bestens, bin dabei.“*",
    ],
    actions: [
      "*Du nickst und setzt dich aufs Sofa.*",
      "*Du seufzt, nimmst deinen Mantel und folgst mir nach draußen.*",
    ],
  },
};
