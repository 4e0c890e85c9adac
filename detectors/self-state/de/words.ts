import { de as pack } from "../../languages/de/index.js";
import { spellings } from "../../languages/lists.js";
import type { Language } from "../language.js";
import { type Lexicon, lexiconOf } from "../terms.js";

const INFIX = /^(ab|an|auf|aus|ein|mit|nach|vor|zu|um|weg|fern|hoch|durch|zurück|raus|rein|staub)(?:ge|zu)(?=.{4})/;
/** Participles that change their vowel, with any prefix: "abgeschliffen", "besprochen". */
const STRONG = spellings(`schliffen=schleifen, schnitten=schneiden, strichen=streichen, schrieben=schreiben,
  gossen=gießen, nommen=nehmen, sprochen=sprechen, brochen=brechen, bracht=bringen, holfen=helfen,
  schoben=schieben, worfen=werfen, worben=werben, bunden=binden, wiesen=weisen, molken=melken, schwommen=schwimmen,
  sungen=singen, flogen=fliegen, ritten=reiten, troffen=treffen, stiegen=steigen, schlossen=schließen`);
const PARTICIPLE = new RegExp(`(?:ge|(?<=be|er|ent))(${[...STRONG.keys()].join("|")})$`);

export const LEXICON: Lexicon = lexiconOf(
  pack,
  {
    adverb: /(?:weise|falls|wegs)$/,
    vague: `user nutzer nutzerin benutzer benutzerin gehen ging gegangen kommen kam gemacht mache tun getan nehmen
      genommen ding sache zeit heute heutige gestern morgen früh vormittag nachmittag mittag abend tag vorhin genau
      klar natürlich leider tatsächlich schließlich einzige einzigen ganze ganzen minute moment danke nein laune
      stimmung drauf fühle gefühl erzählen sagen erwähnen meinte meintest erinnern weiß weißt wissen vergessen
      verraten berichten neulich damals mega komplett rundum herrlich irgendwie innerlich extrem null stück spur dran
      da dort sehen gesehen spielen runde schaffen anrühren angerührt anfassen angefasst üben gab statt sorry mensch
      oft öfter genug merken draußen drin jedenfalls keineswegs sitzen saß gesessen stehen stand gestanden geben
      gegeben gehabt betreten stattgefunden stattfinden fand sekunde nirgends niemand weder nope naa quatsch wahrheit
      bislang bisher unterwegs teilgenommen dazu gekommen angefangen einzig erzählung ehrlich liebes schatz
      allerdings jedoch`,
    occasion: "arbeiten stunde kurs training probe termin besuch besuchen treffen getroffen meeting gehalten",
    relation: `lieben liebe mögen mag liebsten lieblings hassen ausstehen leiden wohnen leben besitzen halten heißen
      namens name lernen trinken essen isst regelmäßig neu letzte woche monat jahr planen brauchen groß gut schwer
      schwierig hart anstrengend stressig schlimm schlecht alt lange erste beste fan früher eigene stammen beide
      schnell leicht sofort`,
    kin: `schwester bruder mutter mama vater papa eltern tochter sohn frau partner partnerin freund freundin tante
      onkel cousin cousine nichte neffe oma opa chef chefin`,
    alike: `laufen lief joggen rennen gerannt, schwimmen schwimmbad hallenbad freibad bahnen, rad fahrrad
      radeln radtour radfahren, sport fitnessstudio trainieren workout, einkaufen supermarkt einkauf, putzen aufräumen
      sauber, kochen herd, backen bäcker ofen, singen chor, fliegen flug flugzeug, treffen traf, waschen
      wäsche, ziehen gezogen umziehen umzug, schlafen nickerchen, spazieren
      spaziergang gassi, wandern wanderung, arbeit büro schicht dienst, reparieren flicken, kino film, angst furcht
      fürchten panik phobie, allergie allergisch vertragen, vegetarier vegetarisch fleisch, hund hündin welpe, katze
      kater, hassen ausstehen leiden, lieben mögen mag fan lieblings, heißen name namens, oma großmutter, opa
      großvater, chef chefin vorgesetzte, heiraten hochzeit verheiratet, wohnen leben, lehrer lehrerin unterrichten,
      arzt ärztin, prüfung klausur examen, aufwachsen kindheit, geburtstag geboren, marathon lauf wettkampf, streit
      streiten krach zoff, sprechen gespräch besprechung reden anrufen telefonat telefonieren, unterricht schüler,
      rauchen zigarette, glück daumen toi erfolg, tätowieren tattoo, mähen rasen, garten jäten unkraut, lesen gelesen
      buch, essen gegessen, spülen abwasch geschirr, foto bild, gratulieren glückwunsch, milch laktose, vegan
      tierisch, malen zeichnen, krankenschwester pfleger pflege, studieren studium uni, fahren fährt fährst gefahren,
      fan anhänger, vortrag präsentation referat, sanitäter notfallsanitäter rettungsdienst, miete vermieter, schlafen
      geschlafen nacht, weh schmerzen wehtut`,
  },
  (form) =>
    form
      .replace(PARTICIPLE, (_, root: string) => STRONG.get(root) ?? root)
      .replace(INFIX, "$1")
      .replace(/^ge(.{3,}e[lr])t$|(?<=.{3}e[lr])te$/, "$1")
      .replace(/(?<=.{5})ier(?:en|t)$/, "")
      // An English "-ing" ends no compound, but "Training" does.
      .replace(/(?<=train)ing$/, "ung")
      .replace(/(.)\1\1/, "$1")
      .replace(/(?<=.{3}er)in$/, "")
      .replace(/(?<=[bdgkmpstz])(?:le|eln)$/, "el"),
);

export const MOODS: Language["mood"]["names"] = {
  tired: `ermattet ermüdet abgekämpft zerschlagen ausgezehrt überarbeitet unausgeschlafen schlaftrunken übernächtigt
    müde erschöpft kaputt platt schlapp ausgelaugt schläfrig übermüdet matt groggy gerädert ausgepowert kraftlos
    energielos ausgebrannt abgespannt entkräftet müdigkeit erschöpfung geschlaucht träge verschlafen ko bettreif
    | (völlig|total|ziemlich|echt|so|ganz|fix und|^^) (fertig|erledigt) | keine (energie|kraft)
    (fallen|fällt) (mir)? _ die augen zu | (kaum|nicht) _ die augen (offen|auf)* | am ende (meiner kräfte)? $
    akku (ist)? leer | im eimer`,
  lively: `quirlig spritzig putzmunter aufgeweckt kraftvoll power schwung belebt erfrischt hellwach munter fit
    ausgeruht ausgeschlafen erholt energiegeladen frisch energie tatendrang aufgedreht lebendig energisch vital gesund
    aufgekratzt tatkräftig schwungvoll elan | (total|richtig|ganz|voll|so|mich|^^) wach | bäume ausreißen
    (strotze|sprühe|platze) __ vor (energie|kraft|tatendrang|leben) | wie neugeboren`,
  ill: "krank erkältet fiebrig angeschlagen kränklich unwohl verschnupft | mir ist (übel|schlecht)",
  happy: `froh glückselig frohgemut wohlgemut entzückt beglückt erfüllt fidel lustig strahlend freude glücksgefühl
    klasse herrlich wundervoll grandios bombig hochstimmung heiterkeit verschmitzt glücklich fröhlich heiter vergnügt
    zufrieden selig beschwingt euphorisch ausgelassen gutgelaunt bestens blendend großartig fantastisch wunderbar
    prima toll prächtig hervorragend ausgezeichnet spitze happy albern verspielt übermütig freudig | leicht ums herz
    fühle (ich)? mich _ wohl | pudelwohl | (gut|bestens|super|blendend|prächtig|prima) (gelaunt|drauf|aufgelegt)
    (gute*|*beste*|super|blendende*|prächtige*|glänzende*|tolle*|ausgezeichnete*|wunderbare*|fröhliche*
    heitere*) (laune|stimmung) | bombenlaune | super $ | (richtig|sehr|so|total) gut (heute|gerade)? $
    (mich|^^) dankbar | wolke (sieben|7) | könnte _ nicht besser (sein|gehen) | (die ganze)? welt umarmen
    könnte __ vor (freude|glück) | besser (denn|als) je | nie besser`,
  sad: `depri depressiv trostlos untröstlich freudlos düster trüb trübe leer gedrückt resigniert verzagt kummer
    trübsal schwermut verzweiflung enttäuschung weinerlich furchtbar schrecklich scheiße mau gekränkt pessimistisch
    traurig unglücklich niedergeschlagen bedrückt deprimiert betrübt elend mies miserabel down geknickt trübsinnig
    melancholisch wehmütig enttäuscht unzufrieden verzweifelt hoffnungslos mutlos schwermütig beschissen dreckig
    verletzt bekümmert niedergedrückt schlecht trauer traurigkeit trübselig entmutigt | schwer ums herz
    nicht gut drauf | zum (heulen|weinen) | am boden (zerstört)? | den tränen nahe? | könnte _ (heulen|weinen)
    zu tode betrübt`,
  lonely: "einsam verlassen einsamkeit heimweh | fühle (ich)? mich _ allein",
  angry: `verstimmt verdrossen missgelaunt missgestimmt griesgrämig brummig knatschig pampig empört erbost entnervt
    angepisst ungehalten verbittert grimmig zorn ärger frust rasend wütend sauer gereizt genervt verärgert ärgerlich
    zornig grantig mürrisch frustriert gefrustet missmutig reizbar aufgebracht angefressen übellaunig stinkig wut
    ungeduldig muffelig grummelig fuchsteufelswild schlechtgelaunt | (schlecht|mies|übel) (gelaunt|drauf)
    (schlechte*|miese*|üble*) (laune|stimmung) | auf (180|hundertachtzig) | (koche|platze) _ vor wut
    laune (ist)? im keller`,
  tense: `verängstigt sorgenvoll beklommen kribbelig zappelig verkrampft aufgelöst hektisch anspannung unruhe
    lampenfieber angespannt nervös gestresst ängstlich besorgt unruhig beunruhigt panisch überfordert hibbelig rastlos
    angst panik sorgen stress nervenbündel verunsichert unsicher aufgewühlt zittrig bang bange gehetzt nervosität
    sorge | unter (strom|druck) | nerven liegen blank`,
  calm: `ruhe gelassenheit geerdet gemütlich behaglich unaufgeregt beruhigt unbekümmert chillig friedvoll besonnen
    ruhig entspannt gelassen ausgeglichen friedlich locker relaxt erleichtert sorglos unbeschwert
    unbesorgt gelöst entspannter sorgenfrei | die ruhe selbst | (mit mir)? im reinen | ruhe in mir`,
  excited: `begeistert aufgeregt motiviert enthusiastisch inspiriert vorfreude vorfreudig | feuer und flamme
    ^^ neugierig`,
  bored: "gelangweilt langweilig lustlos unmotiviert antriebslos gleichgültig langeweile | langweile (ich)? mich",
  proud: "stolz | zufrieden mit mir",
  ashamed: "beschämt verlegen schuldig nutzlos wertlos scham | schäme (ich)? mich | schlechtes gewissen",
  confident: `zuversicht hoffnung mutig entschlossen siegessicher zuversichtlich optimistisch hoffnungsvoll
    selbstsicher selbstbewusst | guter dinge`,
  focused: "konzentriert fokussiert | klar im kopf",
  distracted: "zerstreut unkonzentriert abgelenkt fahrig verwirrt durcheinander | durch den wind",
};
