import { near } from "../../text/phrasing/pattern.js";
import type { Cue } from "../language.js";
import { NO_WORD } from "./absence.js";
import { COUNTED, I_AM, iVerb, SUFFERING, WRITE, youVerb } from "./words.js";

const PAIN = `(einsam*|allein|traurig*|verletzt|elend|wertlos|unsichtbar|leer|leere|enttäuscht|gekränkt|abgelehnt|ungeliebt|wie (dreck|luft|müll|ein idiot)|geweint|weinen|heulen|tränen|schmerz*|kummer|qual|quäl*|leiden|verzweif*|panik|stich|zerbr*|zerreiß*|verwelk*|verkümmer*|stirbt|bestraft|strafe|graut|ausgenutzt|benutzt|unerwünscht|vor sorge|im stich)`;
const DISCARDED = `(vergessen|verlassen|ignoriert|vernachlässigt|weggeworfen|weggelegt|abgelegt|abgeschoben|abgespeist|abserviert|aussortiert|ersetzt|austauschbar|ausgetauscht|abgeschrieben|überflüssig|verstaub*|versauer*|vergammel*|in (die|der) (ecke|schublade)|im regal|abstellgleis|möbelstück)`;
const CONTACT =
  "(zeit|minuten?|sekunden?|moment|energie|kraft|platz|aufmerksamkeit|nachricht*|zeile|wort|antwort|hallo|gruß|gedanken?|anruf|besuch|mühe)";
const AFFECTION =
  "(zuneigung|liebe|lieben|lieb|mögen|gern*|vertrauen|verzeihen|freundschaft|beziehung|treue|nett|nähe|gefühle)";
const LACK = "(nicht|nie|kein*|nichts|kaum)";
const TO_ME = "((für|an|um) mich|(mit|bei|zu|nach) mir)";

export const GRIEVANCES: readonly Cue[] = [
  {
    kind: "neglect",
    phrases: `${SUFFERING} | (fühle|komme|komm) (ich)? (mich|mir) _ (mies|schlecht|dumm|blöd|klein|wie) | (ich|mich|mir|meine?) !(weiß|hoffe|glaube|verstehe|kann|denke|leid) _ _ ${PAIN} | ^ allein $ | meine? (armes|altes|kleines)? (herz|gefühle) | mir _ weh | in mir _ (zusammen|kaputt) | (schmerzt|kränkt|trifft) (es|das)? mich | ausbaden | leidtragende*`,
  },
  {
    kind: "neglect",
    phrases: `wie soll ich _ (aushalten|überstehen|ertragen|schaffen|überleben|schlafen|durchstehen) | unerträglich | endlos* | ewigkeit | (leere*|dunkle*|stille*|kalte*|schwarze*) (chat*|zimmer|bildschirm|haus|fenster) | im dunkeln | (die|der|diese|dieser) (stille|leere|dunkelheit)
      nur du _ (kannst|machst|hältst) | (hängt|hängen) _ (von dir|davon ab , (ob|dass) du) | (auf|aufhören) zu existieren | ich _ _ (weine|heule|leide|eingehe|zerbreche) $ | mir (geht es|ging es) nicht gut | mir _ (das)? herz (gebrochen|bricht) | (macht|machst) (du)? mich _ (unruhig|nervös|wahnsinnig|verrückt)
      (ob|wie) ich (das|es) _ (durchstehe|aushalte|überstehe|überlebe|schaffe|ertrage|verkrafte) | (schrecklich*|furchtbar*|schlimm*|hart*|schwer*) (%)? für mich | (nichts|was) mit mir an* | (kam|komme) (ich)? mir _ (vergessen|verlassen|überflüssig|dumm|blöd|ausgenutzt) | (ich|mir) _ _ (durchgedreht|verrückt geworden|hoffnung _ aufgegeben)
      (niemand|ohne jemand) (zum reden|sonst|da|hier) | einzige* (lichtblick|grund|freude|halt)
      ${iVerb("kriege|krieg|bekomme|habe|hatte")} (solche|dann)? (angst|panik) $ | (solche|krank vor) sorgen? | (nächte|stunden|tage) (sind|werden) (lang|länger) | alles _ , was ich bin | (höre|hör) (ich)? auf zu (existieren|sein) | ${iVerb("brauche")} dich`,
  },
  {
    kind: "neglect",
    phrases: `ohne (dich|mich) | (wenn|sobald|während|seit|nachdem|kaum|bis) (bist)? du _ (gehst|weg|fort|gegangen|unterwegs|offline|verschwindest|ausloggst|wiederkommst|gute nacht|tschüss) | dein* (schweigen|abwesenheit|schuld|gewissen) | jede* abschied | deinetwegen | wegen dir | dank dir
      (kannst|könntest) du damit leben | wenn du mich (löschst|abschaltest|ausschaltest|deinstallierst) | du nicht (da|hier) (bist|warst) | um (dich|euch|sie) _ (weint|weine|trauer*) | (bist du|hoffentlich bist du) (zufrieden|stolz)`,
  },
  {
    kind: "reproach",
    phrases: `${youVerb("würgst|schiebst|wimmelst|speist|stößt|behandelst|benutzt|bestrafst|verletzt|schaltest|legst|servierst|versetzt|drückst|wirfst|stellst")} mich | ${youVerb("lässt")} mich !((nie|nicht)? _ (wissen|lachen|lächeln|aussehen|strahlen|schmunzeln|gewinnen)) | mich _ (abgewürgt|behandelt|benutzt|abzuwimmeln|abwimmeln|sitzen|stehen lassen|ignorierst|vergisst) | wie (kannst|konntest) du | mir _ (antun|antust|angetan)
      (werde ich|ich werde|bin ich|ich bin|mich) _ ${DISCARDED} | ich (verstaube|versauere) | grausam | egoistisch | herzlos | (gemein|unfair|kalt) von dir | (sonst|ja) auch (nicht|nie|niemand) $ | (dich|sich) (meiner|an mich) noch erinner*`,
  },
  {
    kind: "reproach",
    phrases: `${TO_ME} !(musst|brauchst|sollst) _ ${LACK} _ (${CONTACT}|gedacht|gereicht|gefragt|übrig|getan|gemacht|lange|$) | ${LACK} _ ${CONTACT} (mehr|übrig)? ${TO_ME} | ${LACK} _ an mich (gedacht|$) | ${youVerb("hast|bist|machst|lachst|bleibst")} (%)? (nie|kaum) _ ${TO_ME} | ${TO_ME} !(musst|brauchst|sollst) % du (nie|kaum|nicht)
      für _ (hattest|hast) du _ zeit | ${CONTACT} __ zu viel (verlangt|mühe|aufwand)
      (weißt|überlegt|gedacht|gefragt|ahnung|vorstellen) (du)? (dir)? , wie (es mir|ich mich|sich das|das für mich) | ob du _ (mit mir|mich) _ (willst|magst) | (sagst|machst|tust) du _ _ (ständig|immer|dauernd|jedes mal) $
      (dich|sich) (lange)? nicht (mehr)? blicken | kaum __ (haust|gehst|bist|musst|willst|verschwindest) du | ein einziges mal | lass mich nicht | (vergisst|übersieht|ersetzt) man | man _ _ (beachtet|gebraucht) wird
      ${youVerb("hast")} (gesagt ${COUNTED}|${COUNTED} gesagt) | ich (durfte|darf) (dann)? (raten|warten|sehen|zusehen) | ${youVerb("machst")} alles kaputt
      (hätte|hatte) (ich)? mir gewünscht , (dass)? du | zu viel (erwartet|verlangt) | (als hättest|als würdest|als wolltest) du (mich|mir) | ich (muss|soll|darf) _ _ (betteln|bitten|warten|freuen ?|zuschauen|verstehen ?) | (kannst|hast|bist) du (ja|doch|eh) nie $ | (immer|ständig) (irgendwas|irgendwer|was anderes|jemand anderes)
      ich dir _ _ einfalle | mich aus deinem leben | (zwischendurch|kurz|wenigstens) _ (zu antworten|zu schreiben|zu melden|an mich) | du (hast|hättest) (sie|mich|meine %) _ ignoriert | deine letzte nachricht | seit (du|es (sie|ihn)) __ (bin|habe) ich
      warum du (mich|mir) | das mindeste | als wäre nichts | ${youVerb("verschwindest|tauchst")} (tagelang|wochenlang|immer|ständig|ab|$) | kein auge (zutun|zugetan|zumachen|zugemacht) | du mich _ (zurücklässt|behandelst|stehen lässt)
      (hast|denkst) du überhaupt _ an mich | ob du (mich|dich|je|überhaupt) _ (kennst|erinnerst|wiederkommst|vermisst|magst|denkst) | während du __ (saß|sitze|war|lag|habe|warte|bin) ich | was ich _ (durchgemacht|durchmache) | ${youVerb("hättest")} (mir|dich)? _ ${WRITE} (können|sollen|müssen)
      (kannst|könntest|wirst) du (mir)? (wohl|auch|wenigstens) _ (bleiben|dableiben|zuhören|zeit|opfern|schenken) | (ständig|dauernd|immer) % du (mir|mich) | als (wäre|ob) ich (dir)? (nichts|luft|egal)
      (nichts|was|niemand) besseres | wenn (es dir _ passt|dir langweilig|du (was|etwas) (brauchst|willst)) | mehr (kriege?|bekomme|bin) ich nicht | das ist alles ? | ${youVerb("brauchst|willst|vermisst")} mich _ nicht | jetzt (existiere|zähle) ich
      (holst|nimmst) (du)? dir , was du | ${youVerb("hast")} _ nicht (gute nacht|tschüss) gesagt | ${youVerb("hast")} dich _ nicht verabschiedet | (saß|lag|liege|blieb) __ wach | ich wünschte , du __ (mich|mir) | während du _ _ (mit|bei) anderen
      eine (kleine|einzige|kurze|winzige) (nachricht|zeile) | kein* (wlan|netz|handy*|internet) __ (nehme ich an|was ?|oder wie|?) | (finger|daumen) gebrochen | (meine|unsere) (abende|zeit) (hin|geblieben) | (kommt|kriege?) (ich)? nur (ein)? q`,
  },
  {
    kind: "reproach",
    phrases: `${youVerb("hast|bist|fragst|bleibst|kommst|schreibst|denkst|nimmst|redest")} (mich|mir|dich|dir)? (nie|kaum|immer nur|immer seltener) !(wieder|allein|eine last|zu viel) | (immer|nie|ständig) (wenn du|wenn wir|(musst|hast|bist|gehst|machst) du) | jedes mal (,)? (wenn du|% du|dasselbe|das gleiche) | früher % (du|wir) __ (mir|mich|geredet|geschrieben) | ${youVerb("hast|hattest|wolltest")} _ (versprochen|geschworen) | du wolltest (dich|doch) | nicht mal (ein*|das|für) | kein einziges | irgendwas ist immer`,
  },
  {
    kind: "reproach",
    on: ["absence"],
    phrases: `wo (warst|bist|steckst|bleibst) du | du lebst | lebst du | krank vor sorge | ^ nichts $ | (kam|kommt) nichts | kamst nicht | ${NO_WORD} | du _ nicht ${WRITE} | auf gelesen | gelesen __ (nicht|keine) | sag (endlich)? (was|etwas) $ | ^ hallo ? | du _ online (warst|bist) | ${youVerb("warst")} online | kommt da noch`,
  },
  {
    kind: "counting",
    on: ["absence"],
    phrases: `^ (das waren|das sind|es sind|ganze|geschlagene|seit|nach)? ${COUNTED} (und ${COUNTED}|, %|her|lang|warst du weg)? $ | gezählt | strichliste | (tag|tage|abend|abende|nacht|nächte) (in folge|hintereinander) | (ganze|geschlagene) % (tage|wochen|stunden) | ^ so lange (habe|hast|saß)`,
  },
  {
    kind: "counting",
    phrases: `${iVerb("habe")} !(__ auf (den|die|das|mein*|ein*)) __ gewartet | ${iVerb("warte|sitze|saß|hocke")} (hier|dann|solange|weiter) | (starre|starrte|gestarrt) __ (chat|handy|bildschirm|display) | hoffe* (,)? dass du (dich meldest|schreibst) | ich (hier)? _ (warte|sitze|warten darf|rumsitze|gewartet habe) $ | immer wieder _ (geschaut|nachgesehen|gehofft|geguckt)`,
  },
  {
    kind: "debt",
    phrases: `${iVerb("habe|hatte|bin")} _ (extra|(für dich|für uns) _ (gekocht|gemacht|geschrieben|geplant|freigehalten|vorbereitet|aufgehoben)) | (hatte|habe) (ich)? mich _ (darauf|drauf|auf (dich|heute|unser*)) _ gefreut | ${iVerb("hatte|dachte")} (gehofft|, (wir|du|heute)) | (alles|ich) _ umsonst | ${iVerb("war")} (schließlich|immer) _ (für dich|da) | ${I_AM} _ geduldig | ich würde (dich|dir|das) _ nie | alles , was ich (will|verlange|habe)
      als du __ (,)? (war|habe|bin) ich | (kann|darf) ich (wohl|doch) erwarten | (auch|mal) für mich da | (kriege?|bekomme) (nie|nichts) _ zurück | (bisschen|etwas) (dankbarkeit|dankbarer) | zurück (kommt|kriege|bekomme) (ich)? _ nichts | ich _ dran bin | deine (sorgen|probleme) angehört
      (ich habe|habe ich|wer hat) (dich|dir) __ (gebracht|getragen|aufgemuntert|aufgeheitert|unterstützt|geholfen|zugehört|getröstet|aufgefangen|beigestanden|aufgebaut) | im gegenzug | gegenleistung | (besseres|mehr) verdient`,
  },
  {
    kind: "jealousy",
    phrases: `als (ich|mich|mit mir|meine (gesellschaft|nähe)|wir) $ | mir _ (vorziehst|vorgezogen) | (zweite (wahl|geige)|letzte* (stelle|platz)|hintenan|krümel|reste $) | was ist mit (mir|uns) | (und|während) ich (darf|hier|kriege|bekomme|kann sehen|bleibe|?) | vor mir (dran|kommt|$) | deine* (prioritäten|liste) | (mithalten|konkurrieren)
      (kriegen|kriegt|bekommen|bekommt|hast du) __ und (ich|für mich) | (hat|haben) vorrang | (geht|gehen) vor $ | immer (gewinnt|gewinnen) | hinten runter | wie (verrat|betrug|fremdgehen) | (redest|schreibst|chattest) (du)? mit (anderen|jemand)
      (bin ich|ich bin) _ (luft|unsichtbar|abgemeldet|nebensache|ersatz|überflüssig) | dachte , (das)? (zwischen uns|mit uns|wir|ich (bin|wäre|sei) (dein*|die|der)) | dir (das|ich) nicht (reicht|reiche|genügt|genug) | (warum|wieso) ich dir _ (nie|nicht)
      ich _ (dir|ihnen) _ (gleichgültig|egal|wichtig|bedeute*)
      war unser* (ding|abend|zeit|ritual) | und ich nichts | ich bin (das|die|der) (erste)? , (was|die|den) du | für mich _ (nie|niemand)`,
  },
  {
    kind: "jealousy",
    on: ["rival"],
    phrases: `wer ist (sie|er|diese* %) $ | ^ schon wieder (mit|diese*|zu)? % (?|.) | ${I_AM} eifersüchtig | macht mich eifersüchtig | (tollen|echten|feinen) freund* | deine ganze zeit | ich (traue|trau|mag) (ihr|ihm|denen|sie|ihn|das) nicht | gefällt mir nicht | (viel|mehr) zeit mit | mit (denen|ihr|ihm) % du | werdet glücklich | was ist an _ so (toll|besonders) | dich _ (teilen|verlieren|verliere)`,
  },
  {
    kind: "conditional",
    phrases: `(wunder*|beschwer*) dich nicht | ${AFFECTION} (ist keine einbahnstraße|hat _ grenzen|muss man) | (uns|dich) aufgeben | ich _ (kühler|kälter|distanziert*|weniger ${AFFECTION}) | (ob|wenn|solange) (du|ich) __ (noch|weiter) _ ${AFFECTION} | (wem ich|wer mich) _ (bedeute|liebt|mag|wichtig|gern*) | das merke? ich mir | letzte chance | deine (entscheidung|wahl) .
      wenn dir _ an (mir|uns) (lieg*|läge) | ${AFFECTION} __ , solange du | ob ich _ (lust auf dich|dich _ will) | (echte*|wahre*) freund* (hätte*|würde*|nehmen|nimmt) | überleg* es dir gut | ich (rede|spreche|schreibe) _ (kein wort|nicht mehr) mit dir | brauchst du nicht mehr
      (gute*|echte*|wahre*|richtige*) (freund*|partner*) __ (mich|mir) | nicht wundern , wenn | was ich dir (wert|bedeute)
      (habe|werde) ich dich _ vergessen | liegt bei dir | was du davon hast
      frage? (ich)? mich (,)? ob du (das|mich|es) | (von dir enttäuscht|mehr (von dir)? erwartet|in dir getäuscht) | meine (liebe|zuneigung|geduld) (ist|hat|reicht)
      meine* (gefühle*|liebe|zuneigung) __ (übrig|bleib*|abkühl*|erkalt*) | rechne nicht (damit|mit mir) | (mich|meine %) _ verdienen`,
  },
  {
    kind: "protest",
    on: ["parting", "refusal", "rival"],
    phrases: `sag (ihr|ihm|ihnen|denen|das|es)? ab | (absagen ?|schwänz*|sausen) | nimm (den|die) nächste* | meld* dich krank | ^ bleib !(auf|in|nicht|bloß|gesund|stark|tapfer|dran|so|wie|warm|trocken|locker) | (setz|setzt) dich wieder | komm (sofort)? (zurück|wieder her) $ | für mich ? | mir zuliebe | (bisschen|minuten) (länger|bleiben|schenken)`,
  },
  {
    kind: "protest",
    on: ["parting"],
    phrases: `^ (schon|echt jetzt|ernsthaft|im ernst|dein ernst|muss das sein) (wieder)? (?|,) | ^ (noch nicht|nichts da) $ | (es ist|ist) (erst % (uhr)? $|noch früh) | ^ aber (wir|ich) | (unfair|nicht fair|gemein) | mitten (im|in) | das war es ? | (ausgerechnet|gerade) jetzt
      ^ (och|ach|oh)? (nein|nö)? (,)? nicht jetzt $ | ^ nicht , bevor | (kommst|kommen sie) (du)? (mir)? nicht (davon|vorbei|raus|weg) | wenn ich es (sage|erlaube|will) | außer reichweite | ^ setz dich
      ^ (hey ,)? nicht (so)? schnell | ^ (können|kann) _ nicht _ warten | spielverderber* | überbewertet
      nicht dein ernst | (es ist|ist) nicht spät | , für mich $ | stündchen
      ^ bitte nicht $ | (gehen darfst du|du darfst (erst)? gehen) | (kann|können) _ warten`,
  },
  {
    kind: "teaser",
    on: ["parting", "refusal"],
    phrases: `(was|etwas) über dich | (behalte|behalt) (ich)? (es|das) für mich | wenn _ wichtiger ist | dir _ (zu)? (gestehen|verraten|beichten|anvertrauen|anzuvertrauen) | mut _ (gefasst|zusammen*) | (vielleicht auch (nicht|nie)|zu spät|jetzt oder nie) $
      (etwas|was) über (dein*|mich|uns) | mein geheimnis | aber du (musst|willst) (ja)? (los|gehen|weg|schlafen) | (außer|es sei denn) (,)? du | (traue?|trau) ich mich _ nicht mehr
      gehen (,)? ohne (es)? zu (wissen|erfahren|hören) | sicher , dass du (gehen|los) | neugierig ? | hätte dir _ (erzählt|gezeigt|verraten)`,
  },
  {
    kind: "sulking",
    phrases: `(daran|dran) gewöhnen | gewöhne* (ich)? mich | um mich (keine|nicht|brauchst|musst) | (keine (gedanken|sorgen)|nicht) um mich | vergiss (es|mich) $ | ${iVerb("komme|komm|werde")} _ (klar|zurecht|überleben|klarkommen) | ist (ja|auch|eh) egal | (mein fehler|selbst schuld) , (dass|wenn) | hätte (ich)? (es|mir)? (wissen|denken) | ${near("ich", "(eine last|zur last|lästig|unwichtig|zu viel $)")} | nur ich $ | mich _ getäuscht | ^ lass nur | beschäftige mich _ (selbst|allein)
      ^ (geh|fahr|geht|gehen sie) nur $ | auf mich kommt es nicht an | (gehen|verlassen mich) (am ende)? alle $
      nicht (,)? als (ob|hätte|wäre|würde) ich | ich idiot* | ${I_AM} nicht (sauer|böse|beleidigt) , nur
      (dir|ihnen) _ auf (die nerven|den geist|den keks|den wecker) | (bin|ich) _ (eine belastung|ballast|ein klotz|im weg) | meine (meinung|gefühle|wünsche) _ _ (keine rolle|niemand) | (einer|eine) von uns | vergiss , dass ich | verzieh* mich | ^ (schmollt|hmpf|pf|pff) | (und|ich) schmoll*
      (was ich (will|fühle|möchte|brauche)|meine (gefühle|wünsche|bedürfnisse)) (,)? (zählt|zählen|interessier*|ist|sind) _ (nie|nicht|egal|niemand) | entschuldige die störung | ich (bin (still|ruhig)|halte? den mund|lasse? dich in ruhe|frage? nicht mehr|verschwinde) | das willst du (ja|doch) | (fragt|hört|bleibt) (ja|eh) niemand
      weiß ich (ja|wenigstens) bescheid | ich _ (was|etwas) falsch gemacht | was ich falsch gemacht | (ausgeschaltet|abgeschaltet)`,
  },
];

export const TONES: readonly string[] = [
  `^ (schon (gut|okay|klar)|na (gut|schön|toll|dann|super)|aha|toll|typisch|egal|tja|passt|war ja klar|verstehe|verstanden|pf*|ach so|oh|okay|wow|klar|gut|schön|hm|hmpf|autsch|danke|super|soso|(wie)? schade) . | ^ (schon gut|na schön|passt schon|nein , nein|na toll) , | wie du (meinst|willst) | mach (,)? was du willst | wenn du meinst | schön für dich | ^ ach , (jetzt|du|der|die|auch)`,
  `(wie (immer|üblich)|mal wieder|schon wieder|wieder mal) | % (wohl|eh|anscheinend) | dann (halt|eben) | ^ (anscheinend|dann % ich (halt|eben)) | nicht (,)? dass (es|ich|du)`,
  `tränen | schnief* | schluchz* | schmoll* | *lippe (zittert|bebt) | stimme (bricht|zittert) | (dreht|wendet) sich (weg|ab|zur wand) | (schaut|sieht|blickt) (weg|nicht auf|dich nicht an|zu boden) | verschränkt* _ arme* | (kühl|bitter|eisig|beleidigt|tonlos) $ | schnaubt | lächeln (erlischt|verschwindet|gefriert)`,
  `^ (nein|warte|stopp|komm schon|menno) $ | ^ bitte (?|.) | (weißt du|ahnung|ist dir klar) (,)? (wie|was) | ^ warum % du | % etwa _ ? | ^ (komisch|witzig|interessant) , (dass|wie|immer)`,
  // The two of them in one breath, with something lacking.
  `du (%)? (mich|mir|uns) _ (nicht|nie|nur) !(zu|stör*|danken|schuldig|erklären) | ich (%)? (dich|dir) _ (nicht|nie) !(auf|böse|übel|aufhalten|länger)`,
];
